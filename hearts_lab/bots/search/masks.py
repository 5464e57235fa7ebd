"""Sets of cards as 64-bit masks: 16 bits to a suit, with higher cards in higher bits.

So `a & b` is the cards in both, `a | b` those in either, `a & ~b` those in a and not in b, and 0 is
no cards. Most functions here take an array of masks, one for each of many deals.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts_lab.engine.cards import FULL_DECK, QUEEN_OF_SPADES, Card, Cards

Array = NDArray[Any]

_WHOLE_SUIT = 0x1FFF  # thirteen bits
_BITS_OF_AN_OCTET = np.array([[1 << bit] for bit in range(8)], np.uint8)

BIT_NUMBERS = {card: 16 * "CDHS".index(card.suit) + card.rank - 2 for card in FULL_DECK}
BITS = {card: 1 << number for card, number in BIT_NUMBERS.items()}
ONE = np.uint64(1)
# A column, so that `masks & SUITS` has a row for each suit.
SUITS = np.array([[_WHOLE_SUIT << 16 * suit] for suit in range(4)], np.uint64)


def mask_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(BITS[card] for card in cards))


def cards_of(mask: Any) -> Cards:
    held = int(mask)
    return Cards(card for card, bit in BITS.items() if held & bit)


SUIT_MASKS = {suit: mask_of(FULL_DECK.of_suit(suit)) for suit in "CDHS"}
CLUBS, HEARTS = SUIT_MASKS["C"], SUIT_MASKS["H"]
QUEEN = mask_of([QUEEN_OF_SPADES])
count_cards = np.bitwise_count
# The highest card of each possible holding in one suit.
HIGHEST_CARD = np.array([(1 << held.bit_length()) >> 1 for held in range(1 << 13)], np.uint16)


def overlap(these: Any, those: Any) -> Array:
    """Whether the masks share a card."""
    share: Array = (these & those) != 0
    return share


def only_if(condition: Any, masks: Any) -> Array:
    """The masks where the condition is true, and no cards elsewhere."""
    kept: Array = masks * condition  # several times quicker than np.where
    return kept


def or_else(preferred: Array, otherwise: Array) -> Array:
    """Like `preferred or otherwise`, in each deal."""
    return preferred | only_if(preferred == 0, otherwise)


def union(masks: Array) -> Array:
    """All the cards in any row."""
    cards: Array = np.bitwise_or.reduce(masks)
    return cards


def holdings(masks: Array) -> Array:
    """A row of masks becomes four rows of 13-bit holdings, one for each suit."""
    return masks.view(np.uint16).reshape(*masks.shape, 4).swapaxes(-1, -2).copy()


def whole_suits(masks: Array) -> Array:
    """Every card of each suit that a mask touches."""
    return only_if(masks.view(np.uint16) != 0, np.uint16(_WHOLE_SUIT)).view(np.uint64)


def lowest_bit(masks: Array) -> Array:
    """Within one suit, that is the lowest card."""
    return masks & -masks


def unpacked(masks: Array) -> Array:
    """A last axis of 64 zeros and ones."""
    octets = np.ascontiguousarray(masks).view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(*masks.shape, 64)


def rows_of_bits(masks: Array) -> Array:
    """Each row of masks becomes 64 rows of zeros and ones."""
    octets = masks.view(np.uint8).reshape(len(masks), -1, 8).swapaxes(1, 2).copy()
    is_set: Array = (octets[:, :, None] & _BITS_OF_AN_OCTET) != 0
    return is_set.view(np.uint8).reshape(64 * len(masks), -1)


def random_card(masks: Array, rng: np.random.Generator) -> Array:
    """One card from each mask, each as likely as another."""
    random_bits = rng.bit_generator.random_raw(len(masks) // 4 + 1).view(np.uint16)[: len(masks)]
    nth = (np.multiply(random_bits, count_cards(masks), dtype=np.uint32) >> 16).astype(np.uint8)
    # Halve each mask twice, down to the suit that holds the nth card, then look the card up.
    shift = np.zeros(len(masks), np.uint8)
    for width, half in ((32, np.uint32), (16, np.uint16)):
        in_lower_half = count_cards(masks.astype(half))
        is_in_upper_half = (nth >= in_lower_half).view(np.uint8)
        nth -= only_if(is_in_upper_half, in_lower_half)
        step = only_if(is_in_upper_half, np.uint8(width))
        masks = (masks >> step).astype(half)
        shift = shift + step
    in_suit = _nth_card_table().take(masks * np.uint32(13) + nth, mode="clip")
    card: Array = np.left_shift(in_suit, shift, dtype=np.uint64)
    return card


@cache
def _nth_card_table() -> Array:
    """At `13 * holding + n`, the nth lowest card of each possible holding in one suit."""
    held = np.arange(1 << 13, dtype=np.uint16)
    columns = []
    for _ in range(13):
        columns.append(lowest_bit(held))
        held = held ^ columns[-1]
    return np.stack(columns, axis=1).ravel()
