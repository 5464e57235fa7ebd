"""Where one typed hand ends and the next begins. `words/typed_cards.py` reads each of them."""

import re
from collections.abc import Sequence

from hearts_lab.engine.cards import CardsLike
from hearts_lab.formats import pbn
from hearts_lab.formats.labelled_hands import has_labelled_hands, read_labelled_hands
from hearts_lab.words.typed_cards import as_one_suit
from hearts_lab.words.user_input import unwrapped

_MOST_HANDS = 6


def read_typed_hands(text: str) -> Sequence[CardsLike]:
    """Hands in PBN, labelled with their seats, or parted by slashes, bars or line breaks."""
    if pbn.looks_like_pbn(text):
        return pbn.read_hands(text)
    if has_labelled_hands(text):
        return read_labelled_hands(text)
    text = unwrapped(text)
    parts = _parts(text)
    holdings = [holding for part in parts if (holding := as_one_suit(part))]
    sizes = {size for _, size in holdings}
    # A part that is all one suit may be a hand. But hands are of one size, and suits seldom are.
    could_be_hands = sizes == {1} or (len(sizes) == 1 and ("/" in text or "|" in text))
    if not parts or len(holdings) < len(parts) or (could_be_hands and len(parts) <= _MOST_HANDS):
        return parts
    return _hands_from_suits(text)


def only_hand(text: str, board: int | None = None) -> CardsLike | None:
    """None if the text has several hands."""
    if pbn.looks_like_pbn(text):
        known = [hand for hand in pbn.known_hands(text, board) if hand is not None]
        return known[0] if len(known) == 1 else None
    hands = read_typed_hands(text) or [""]
    return hands[0] if len(hands) == 1 else None


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[/|\n]", text) if part.strip()]


def _hands_from_suits(text: str) -> list[str]:
    """A new hand begins after a blank line, or when a suit comes again."""
    paragraphs = [parts for paragraph in re.split(r"\n\s*\n", text) if (parts := _parts(paragraph))]
    is_double_spaced = all(len(parts) == 1 for parts in paragraphs)
    if is_double_spaced:
        paragraphs = [_parts(text)]
    hands: list[dict[str, str]] = []
    for parts in paragraphs:
        hands.append({})
        for part in parts:
            holding = as_one_suit(part)
            assert holding
            suit, _ = holding
            if suit in hands[-1]:
                hands.append({})
            hands[-1][suit] = part
    return [" ".join(hand.values()) for hand in hands]
