"""The word for each click in a hand-in. Students already hold these, so they must never change."""

import base64
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress

from hearts_lab.classroom.codes import digest, option_code
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.lessons.kinds.explain import as_a_sentence
from hearts_lab.table.protocol import (
    CheckCards,
    ChooseMoon,
    ChooseOption,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
    TypeText,
    read_click,
)
from hearts_lab.words.english import spaced
from hearts_lab.words.user_input import folded, quoted

# Short, with nothing that mail would alter, and none of the marks by which a hand-in is read.
_FITS_IN_A_HAND_IN = re.compile(r"(?!.*\bend\b)[\w-][\w ,'%+-]{0,39}", re.IGNORECASE | re.ASCII)
_OPTION_BY_NUMBER = re.compile(r"option (\d{1,4})")
_SENTENCE = re.compile(r"text(?P<check>\w{4})(?P<letters>\w*)")


def has_another_meaning(option: str) -> bool:
    """Whether an option would be taken for another click."""
    word = folded(option)
    return word in ("hint", "again", "watch") or bool(_OPTION_BY_NUMBER.fullmatch(word))


def word_for_click(click: Click, scene: Scene) -> str:
    """`scene` is the one that was clicked."""
    match click:
        case ClickCard(card):
            return card.code
        case PassCards(cards) | CheckCards(cards):
            return spaced(codes(Cards(cards)))
        case ChooseMoon(choice):
            return choice
        case ChooseOption(option) if _FITS_IN_A_HAND_IN.fullmatch(option):
            return option
        case ChooseOption(option) if option in _options_in(scene):
            return f"option {_options_in(scene).index(option) + 1}"
        case Press(command):
            return command
        case TypeText(text):
            return _packed(as_a_sentence(text))
    raise Refused


def click_for_word(word: str, scene: Scene) -> Click:
    """The click that a word stands for. It has to be one that the scene offers.

    A hand-in is replayed as a screen would play it, so a new kind needs no words of its own.
    """
    if "entry_words" in scene:
        return TypeText(_unpacked(word))
    buttons, options = scene.get("buttons", []), _options_in(scene)
    for button in buttons:
        value = button.get("value")
        if folded(str(value or button["action"])) == folded(word):
            return read_click(button["action"], value)
    numbered = _OPTION_BY_NUMBER.fullmatch(folded(word))
    if numbered and 1 <= int(numbered[1]) <= len(options):
        return ChooseOption(options[int(numbered[1]) - 1])
    for button in buttons:
        if button.get("takes_picks") and all(card.code in scene["active"] for card in Cards(word)):
            return read_click(button["action"], word)
    if scene.get("active") and "pick" not in scene and Card(word).code in scene["active"]:
        return ClickCard(Card(word))
    raise ValueError(f"{quoted(word)} isn't on offer there.")


def word_after_a_mend(word: str, options_then: Sequence[str], options_now: Sequence[str]) -> str:
    """The word for the same click, now that some options have changed. These go by their codes."""
    code = option_code(word)
    numbered = _OPTION_BY_NUMBER.fullmatch(folded(word))
    if numbered and 1 <= int(numbered[1]) <= len(options_then):
        code = options_then[int(numbered[1]) - 1]
    if code not in options_then or folded(word) in ("hint", "again"):
        return word
    if code in options_now:
        return f"option {options_now.index(code) + 1}"
    gone = [option for option in options_then if option not in options_now]
    new = [option for option in options_now if option not in options_then]
    if len(gone) != len(new):
        return "an option that was taken out"  # which no table offers
    return f"option {options_now.index(new[gone.index(code)]) + 1}"


def _packed(sentence: str) -> str:
    """Base 32 has none of a hand-in's marks, and outlasts a change of capitals or of lines."""
    letters = base64.b32encode(sentence.encode()).decode().rstrip("=").lower()
    return " ".join(["text", digest(sentence, 4), *textwrap.wrap(letters, 32)])


def _unpacked(word: str) -> str:
    found = _SENTENCE.fullmatch("".join(word.lower().split()))
    if found:
        # Base 32 comes in groups of eight letters, and `_packed` took off what filled the last.
        padded = "".join(group.ljust(8, "=") for group in textwrap.wrap(found["letters"], 8))
        with suppress(ValueError):
            sentence = base64.b32decode(padded, casefold=True).decode()
            if digest(sentence, 4) == found["check"]:
                return sentence
    raise ValueError("Part of its sentence is missing or changed.")


def _options_in(scene: Scene) -> list[str]:
    buttons = scene.get("buttons", [])
    return [str(button["value"]) for button in buttons if button["action"] == "answer"]
