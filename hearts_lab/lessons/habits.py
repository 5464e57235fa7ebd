"""Habits of play for experiments. Each narrows the legal cards, and `skilled` picks among the rest.

They work on whole batches of deals, as masks. An empty mask leaves the choice free.
"""

from collections.abc import Callable

import numpy as np

from hearts_lab.bots.search import masks
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import QUEEN, SUITS, Array, count, mask_of
from hearts_lab.engine.cards import FULL_DECK, Cards

Habit = Callable[[Batch, Array], Array]

GUARDS = mask_of(Cards("JT98765432..."))
ACES_AND_KINGS = mask_of(Cards("AK.AK.AK.AK"))
_BY_RANK = [mask_of(card for card in FULL_DECK if card.rank == rank) for rank in range(2, 15)]


def highest(cards: Array) -> Array:
    """Those of the highest rank, in whichever suits."""
    return _first(cards, _BY_RANK[::-1])


def lowest(cards: Array) -> Array:
    return _first(cards, _BY_RANK)


def _first(cards: Array, kinds: list[np.uint64]) -> Array:
    chosen = np.zeros_like(cards)
    for kind in kinds:
        chosen |= (cards & kind) * (chosen == 0)
    return chosen


def free(batch: Batch, legal: Array) -> Array:
    return legal


def passing(pick: Callable[[Array], Array]) -> Habit:
    return lambda batch, legal: pick(legal) if batch.pickers else legal


def leading(pick: Callable[[Batch, Array], Array]) -> Habit:
    return lambda batch, legal: legal if batch.pickers or batch.place else pick(batch, legal)


def ducking(pick: Callable[[Array], Array]) -> Habit:
    """When some cards would lose the trick."""
    return lambda batch, legal: pick(_ducks(batch, legal))


def discarding(pick: Callable[[Array], Array]) -> Habit:
    """When void, and not holding the queen."""
    return lambda batch, legal: pick(legal) * (_is_void(batch, legal) & (legal & QUEEN == 0))


def last_to_a_free_trick(pick: Callable[[Array], Array]) -> Habit:
    def habit(batch: Batch, legal: Array) -> Array:
        is_free = (batch.place == 3) & (batch.trick & batch.scoring.penalties == 0)
        cards: Array = pick(legal & batch.led & ~QUEEN) * is_free
        return cards

    return habit


def passing_at_random(batch: Batch, legal: Array) -> Array:
    rng = np.random.default_rng(len(batch.pickers))
    return masks.random_card(legal, rng) if batch.pickers else legal


def shortest_suit(cards: Array) -> Array:
    """The shorter of clubs and diamonds, until it has gone. Then high cards."""
    clubs, diamonds = cards & SUITS[0], cards & SUITS[1]
    shorter = np.where(count(clubs) <= count(diamonds), clubs, diamonds)
    return np.where(shorter, shorter, highest(cards))


def dead_suits(batch: Batch) -> Array:
    """The suits that no opponent holds, which anybody who counts can tell."""
    return ~masks.whole_suits(np.bitwise_or.reduce(batch.hands[1:]))


def shown_void(batch: Batch) -> Array:
    """The suits in which some opponent has failed to follow."""
    suits: Array = np.bitwise_or.reduce(batch.voids[1:])
    return suits


def always_ducking(batch: Batch, legal: Array) -> Array:
    """Lead low, duck high, and discard the queen or a high card, whatever else is going on."""
    if batch.pickers:
        return legal
    discard = np.where(legal & QUEEN, QUEEN, highest(legal))
    following = np.where(_is_void(batch, legal), discard, highest(_ducks(batch, legal)))
    return following if batch.place else lowest(legal)


def _ducks(batch: Batch, legal: Array) -> Array:
    ducks: Array = legal & batch.led & (batch.best - masks.ONE)
    return ducks


def _is_void(batch: Batch, legal: Array) -> Array:
    void: Array = (batch.led != 0) & (legal & batch.led == 0)
    return void
