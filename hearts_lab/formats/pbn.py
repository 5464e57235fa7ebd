"""Hands in Portable Bridge Notation: "N:AK2.Q98.J7.T6543 ...". North is seat 0."""

import re
from collections.abc import Sequence

from hearts_lab.engine.cards import Cards
from hearts_lab.words.card_names import PBN_SUIT_ORDER
from hearts_lab.words.user_input import quoted, unwrapped

_DEAL_TAG = re.compile(r'\[Deal\s+"([^"\n]*)"\]', re.IGNORECASE)
# Three dots with ranks between them, or a compass letter on a line of its own.
_HAS_HAND = re.compile(r"\.[\w-]{0,14}\.[\w-]{0,14}\.|^\s*\w:\s*$")
# A hand with a dot missing is still a hand, and has to be refused rather than passed over.
_ONLY_RANKS = re.compile(r"(\w:)?[\s.,/|-]*[\dTJQKA][\s.,/|\dTJQKA-]*", re.IGNORECASE)
_COMPASS = ("N", "E", "S", "W")


def write_hands(hands: Sequence[Cards]) -> str:
    return "N:" + " ".join(_write_hand(hand) for hand in hands)


def _write_hand(hand: Cards) -> str:
    holdings = []
    for suit in PBN_SUIT_ORDER:
        holdings.append("".join(card.code[0] for card in reversed(hand.of_suit(suit))))
    return ".".join(holdings)


def looks_like_pbn(text: str) -> bool:
    """Each hand has three dots, and a deal has at least two hands."""
    return text.count(".") >= 6


def deal_lines(text: str) -> dict[int, str]:
    """By their numbers: the line with the first Deal tag, or else each line with a hand."""
    if tag := _DEAL_TAG.search(text):
        return {text.count("\n", 0, tag.start()) + 1: tag[1]}
    lines = [line.strip() for line in unwrapped(text).splitlines()]
    return {number: line for number, line in enumerate(lines, start=1) if _has_hand(line)}


def _has_hand(line: str) -> bool:
    if _ONLY_RANKS.fullmatch(line):
        return True
    # The dots of a title such as "Try this..." would pass for a hand's.
    is_title = " " in line and line.endswith("...") and line.count(".") == 3
    return bool(_HAS_HAND.search(line)) and not is_title


def read_hands(text: str) -> list[Cards]:
    """Read a PBN deal, bare or in a file's first Deal tag. Without a letter, North comes first."""
    letter, _, listing = " ".join(deal_lines(text).values()).upper().rpartition(":")
    first_seat = letter.strip() or "N"
    hands = re.sub("[,/|]", " ", listing).split()
    if first_seat not in _COMPASS:
        raise _not_a_deal(quoted(first_seat))
    if not hands:
        raise _not_a_deal("no hands")
    for hand in hands:
        if hand.count(".") != 3:
            raise _not_a_deal(quoted(hand))
    if first_seat != "N" and len(hands) != 4:
        raise ValueError(f"A PBN deal of {len(hands)} hands must start with 'N:'.")
    shift = _COMPASS.index(first_seat)
    return [Cards(hands[seat - shift]) for seat in range(len(hands))]


def _not_a_deal(found: str) -> ValueError:
    return ValueError(
        "A PBN deal gives every hand as spades.hearts.diamonds.clubs, "
        f"as in 'N:Q.5..2 A..9.K 3.K..7 .2.4.A', but this has {found}."
    )
