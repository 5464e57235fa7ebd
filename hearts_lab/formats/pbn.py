"""Hands in Portable Bridge Notation: "N:AK2.Q98.J7.T6543 ...". North is seat 0."""

import re
from collections.abc import Sequence

from hearts_lab.engine.cards import Cards
from hearts_lab.words.card_names import PBN_SUITS, unwrapped
from hearts_lab.words.english import quoted

_DEAL_TAG = re.compile(r'\[Deal\s+"([^"\n]*)"\]', re.IGNORECASE)
_HAS_HAND = re.compile(r"\.[\w-]{0,14}\.[\w-]{0,14}\.|^\s*\w:\s*$")
_ONLY_RANKS = re.compile(r"(\w:)?[\s.,/|-]*[\dTJQKA][\s.,/|\dTJQKA-]*", re.IGNORECASE)
_COMPASS = "NESW"


def write_hands(hands: Sequence[Cards]) -> str:
    def holding(hand: Cards, suit: str) -> str:
        return "".join(card.code[0] for card in reversed(hand.of_suit(suit)))

    return "N:" + " ".join(".".join(holding(hand, suit) for suit in PBN_SUITS) for hand in hands)


def deal_lines(text: str) -> dict[int, str]:
    """By their numbers: the first Deal tag, or else each line with a hand, even a mistyped one."""
    if tag := _DEAL_TAG.search(text):
        return {text.count("\n", 0, tag.start()) + 1: tag[1]}
    return {
        number: line
        for number, line in enumerate(map(str.strip, unwrapped(text).splitlines()), start=1)
        if _ONLY_RANKS.fullmatch(line) or (_HAS_HAND.search(line) and not _is_title(line))
    }


def read_hands(text: str) -> list[Cards]:
    """Read a PBN deal, bare or in a file's first Deal tag. Without a letter, North comes first."""
    letter, _, listing = " ".join(deal_lines(text).values()).upper().rpartition(":")
    words = re.sub("[,/|]", " ", listing).split()
    first = letter.strip() or "N"
    wrong = [first] * (first not in tuple(_COMPASS)) + [w for w in words if w.count(".") != 3]
    if wrong or not words:
        found = quoted(wrong[0]) if wrong else "no hands"
        raise ValueError(
            "A PBN deal gives every hand as spades.hearts.diamonds.clubs, "
            f"as in 'N:Q.5..2 A..9.K 3.K..7 .2.4.A', but this has {found}."
        )
    if first != "N" and len(words) != 4:
        raise ValueError(f"A PBN deal of {len(words)} hands must start with 'N:'.")
    shift = _COMPASS.index(first)
    return [Cards(words[seat - shift]) for seat in range(len(words))]


def _is_title(line: str) -> bool:
    """Such as "Try this...", whose dots would pass for a hand's."""
    return " " in line and line.endswith("...") and line.count(".") == 3
