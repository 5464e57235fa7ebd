"""Small pieces of English for messages."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join as a sentence does: "2♣, 5♣ and 9♣"."""
    *most, last = [str(item) for item in items]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def quoted(value: object) -> str:
    """What a user typed, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def as_list(items: Iterable[Any], what: str) -> list[Any]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise ValueError(f"Give the {what} as a list, not as {quoted(items)}.")
    return list(items)


def one_of(names: Iterable[str], typed: object, what: str) -> str:
    """The name that was typed, in any letter case, or an error that offers the nearest."""
    known = list(names)
    name = normalize("NFKC", str(typed)).strip().lower()
    if name in known:
        return name
    raise not_one_of(known, typed, what)


def not_one_of(known: list[str], typed: object, what: str) -> ValueError:
    nearest = get_close_matches(str(typed).strip().lower()[:100], known, n=1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose {listed(known, 'or')}."
    return ValueError(f"There is no {what} called {quoted(typed)}. {advice}")


def whole_number(
    value: object, what: str, least: int | None = None, most: int | None = None
) -> int:
    """The value itself, or an error that says what is allowed."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}.")
    number: int = value.__index__()
    if (least is not None and number < least) or (most is not None and number > most):
        allowed = f"{least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{what} must be {allowed}, not {number}.")
    return number
