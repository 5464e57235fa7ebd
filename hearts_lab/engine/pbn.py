"""Hands in Portable Bridge Notation: "N:AK2.Q98.J7.T6543 ...". North is seat 0."""

import re
from collections.abc import Sequence

from hearts_lab.engine.cards import Cards
from hearts_lab.engine.notation import PBN_SUITS

_DEAL_TAG = re.compile(r'\[Deal\s+"([^"\n]*)"\]', re.IGNORECASE)
_HAS_HAND = re.compile(r"\.[\w-]{0,14}\.[\w-]{0,14}\.|^\s*\w:\s*$")
_COMPASS = "NESW"


def write_hands(hands: Sequence[Cards]) -> str:
    def holding(hand: Cards, suit: str) -> str:
        return "".join(card.code[0] for card in reversed(hand.of_suit(suit)))

    return "N:" + " ".join(".".join(holding(hand, suit) for suit in PBN_SUITS) for hand in hands)


def read_hands(text: str) -> list[Cards]:
    """Read a PBN deal, bare or in a file's first Deal tag. Without a letter, North comes first."""
    tag = _DEAL_TAG.search(text)
    # Without a tag, a title or a chat's code fence is any line with no hand in it.
    lines = [line.strip("` ") for line in text.splitlines() if _HAS_HAND.search(line)]
    letter, _, listing = (tag[1] if tag else " ".join(lines)).strip().upper().rpartition(":")
    words = re.sub("[,/|]", " ", listing).split()
    first = letter.strip() or "N"
    if first not in tuple(_COMPASS) or not words or any(word.count(".") != 3 for word in words):
        raise ValueError(
            "A PBN deal gives every hand as spades.hearts.diamonds.clubs, "
            "as in 'N:Q.5..2 A..9.K 3.K..7 .2.4.A'."
        )
    if first != "N" and len(words) != 4:
        raise ValueError(f"A PBN deal of {len(words)} hands must start with 'N:'.")
    shift = _COMPASS.index(first)
    return [Cards(words[seat - shift]) for seat in range(len(words))]
