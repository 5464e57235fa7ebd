"""What users type: tidying it, checking it, and saying clearly what is wrong with it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from hearts_lab.words.english import listed

MAX_TEXT = 200_000

Name = TypeVar("Name", bound=str)

# Emoji selectors, byte order marks and zero-width spaces come along with pasted text.
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b"
_PLAIN_PUNCTUATION = str.maketrans("“”‘’−–", "\"\"''--", _INVISIBLE)
_FENCE_OR_QUOTE = re.compile(r"```[a-z]{1,12}(?=\n)|[`\"']")


def tidy(text: object, limit: int = MAX_TEXT) -> str:
    """Pasted text without its invisible characters and typographic lookalikes."""
    if not isinstance(text, str):
        raise ValueError(f"Expected text, such as 'QS', but got {quoted(text)}.")
    check_length(text, limit)
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_PUNCTUATION)
    return re.sub("\r\n?", "\n", plain)


def unwrapped(text: str) -> str:
    """Tidy text without the quotes or the chat's code fence around it. Lines keep their numbers."""
    return _FENCE_OR_QUOTE.sub("", tidy(text))


def one_line(text: str) -> str:
    """Text on a single line, with single spaces and nothing invisible."""
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())


# Unicode calls these printable, though they are drawn as nothing: Hangul's fillers, and the like.
WITHOUT_BLANKS = str.maketrans("", "", "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def can_be_seen(text: str) -> bool:
    """An accent or an emoji's selector needs something to go on."""
    letters = one_line(text.translate(WITHOUT_BLANKS))
    return any(unicodedata.category(letter)[0] not in "MZ" for letter in letters)


def folded(text: str) -> str:
    """For comparing texts that may have been retyped, wrapped, or put into capitals."""
    return " ".join(tidy(text).upper().casefold().split())


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise ValueError(f"That text is too long: the limit is {limit:,} characters.")


def quoted(value: object) -> str:
    """What a user typed, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def as_list(items: Iterable[Any], what: str) -> list[Any]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise ValueError(f"Give the {what} as a list, not as {quoted(items)}.")
    return list(items)


def one_of(names: Iterable[Name], typed: object, what: str) -> Name:
    """The name that was typed, in any letter case, or an error that offers the nearest."""
    known = list(names)
    wanted = _as_name(typed)
    for name in known:
        if name == wanted:
            return name
    raise unknown_name(known, typed, what)


def unknown_name(known: Iterable[str], typed: object, what: str) -> ValueError:
    names = list(known)
    wanted = _as_name(typed)[:100]
    longer = [name for name in names if len(wanted) > 2 and name.startswith(wanted)]
    nearest = longer or get_close_matches(wanted, names, n=1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose {listed(names, 'or')}."
    return ValueError(f"There is no {what} called {quoted(typed)}. {advice}")


def _as_name(typed: object) -> str:
    return unicodedata.normalize("NFKC", str(typed)).strip().lower()


def whole_number(
    value: object, what: str, least: int | None = None, most: int | None = None
) -> int:
    """The value itself, or an error that says what is allowed."""
    # NumPy's integers aren't ints, but they have __index__. So do True and False.
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}.")
    number: int = value.__index__()
    too_small = least is not None and number < least
    too_large = most is not None and number > most
    if too_small or too_large:
        allowed = f"{least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{what} must be {allowed}, not {number}.")
    return number
