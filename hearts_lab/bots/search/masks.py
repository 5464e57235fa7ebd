"""Sets of cards as 64-bit masks: 16 bits to a suit, with higher cards in higher bits."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts_lab.engine.cards import FULL_DECK, QUEEN_OF_SPADES, Card, Cards

Array = NDArray[Any]

BITS = {card: 1 << (16 * "CDHS".index(card.suit) + card.rank - 2) for card in FULL_DECK}
ONE = np.uint64(1)
SUITS = np.array([[0x1FFF << 16 * suit] for suit in range(4)], np.uint64)


def mask_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(BITS[card] for card in cards))


def cards_of(mask: Any) -> Cards:
    held = int(mask)
    return Cards(card for card, bit in BITS.items() if held & bit)


CLUBS, HEARTS = mask_of(FULL_DECK.of_suit("C")), mask_of(FULL_DECK.of_suit("H"))
QUEEN = mask_of([QUEEN_OF_SPADES])
count = np.bitwise_count


def by_suit(masks: Array) -> Array:
    """The same memory, with a last axis of four 13-bit holdings."""
    return masks.view(np.uint16).reshape(*masks.shape, 4)


def whole_suits(masks: Array) -> Array:
    """Every card of each suit that a mask touches."""
    suits: Array = (masks.view(np.uint16) != 0) * np.uint16(0x1FFF)
    return suits.view(np.uint64)


def lowest(masks: Array) -> Array:
    return masks & -masks


def unpacked(masks: Array) -> Array:
    """A last axis of 64 zeros and ones."""
    octets = np.ascontiguousarray(masks).view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(*masks.shape, 64)


def random_card(masks: Array, rng: np.random.Generator) -> Array:
    """One card from each mask, each as likely as another."""
    chances = rng.bit_generator.random_raw(len(masks) // 4 + 1).view(np.uint16)[: len(masks)]
    nth = (np.multiply(chances, count(masks), dtype=np.uint32) >> 16).astype(np.uint8)
    # Halve each mask twice, down to the suit that holds the nth card, then look the card up.
    shift = np.zeros(len(masks), np.uint8)
    for width, half in ((32, np.uint32), (16, np.uint16)):
        below = count(masks.astype(half))
        past = (nth >= below).view(np.uint8)
        nth -= below * past
        step = past * np.uint8(width)
        masks, shift = (masks >> step).astype(half), shift + step
    in_suit = _nth_of_holding().take(masks * np.uint32(13) + nth, mode="clip")
    card: Array = np.left_shift(in_suit, shift, dtype=np.uint64)
    return card


@cache
def _nth_of_holding() -> Array:
    holdings, columns = np.arange(1 << 13, dtype=np.uint16), []
    for _ in range(13):
        columns.append(lowest(holdings))
        holdings = holdings ^ columns[-1]
    return np.stack(columns, axis=1).ravel()
