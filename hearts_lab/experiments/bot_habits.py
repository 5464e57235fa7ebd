"""Habits of play, for experiments. Each narrows the legal cards, and the network picks among those.

They work on whole batches of deals, as masks. An empty mask leaves the choice free.
"""

from collections.abc import Callable

import numpy as np

from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import (
    ONE,
    QUEEN,
    SUIT_MASKS,
    Array,
    count_cards,
    mask_of,
    only_if,
    or_else,
    random_card,
    union,
    whole_suits,
)
from hearts_lab.engine.cards import FULL_DECK, QUEEN_OF_SPADES

Habit = Callable[[Batch, Array], Array]  # from the legal cards to those that it prefers
Pick = Callable[[Array], Array]  # some of these cards, such as the highest

GUARDS = mask_of(card for card in FULL_DECK.of_suit("S") if card < QUEEN_OF_SPADES)
_RANKS_LOW_TO_HIGH = [
    mask_of(card for card in FULL_DECK if card.rank == rank) for rank in range(2, 15)
]


def highest(cards: Array) -> Array:
    """Those of the highest rank, in whichever suits."""
    return _of_first_rank(cards, _RANKS_LOW_TO_HIGH[::-1])


def lowest(cards: Array) -> Array:
    return _of_first_rank(cards, _RANKS_LOW_TO_HIGH)


def _of_first_rank(cards: Array, ranks: list[np.uint64]) -> Array:
    chosen = np.zeros_like(cards)
    for rank in ranks:
        chosen = or_else(chosen, cards & rank)
    return chosen


def shorter_of_clubs_and_diamonds(cards: Array) -> Array:
    clubs, diamonds = cards & SUIT_MASKS["C"], cards & SUIT_MASKS["D"]
    return np.where(count_cards(clubs) <= count_cards(diamonds), clubs, diamonds)


def longer_of_clubs_and_diamonds(cards: Array) -> Array:
    both: Array = cards & (SUIT_MASKS["C"] | SUIT_MASKS["D"])
    return both & ~shorter_of_clubs_and_diamonds(cards)


def shortest_suit(cards: Array) -> Array:
    """The shorter of clubs and diamonds, until it has gone. Then high cards."""
    return or_else(shorter_of_clubs_and_diamonds(cards), highest(cards))


def no_habit(batch: Batch, legal: Array) -> Array:
    return legal


def passing(pick: Pick) -> Habit:
    def habit(batch: Batch, legal: Array) -> Array:
        return pick(legal) if batch.pickers else legal

    return habit


def passing_at_random(batch: Batch, legal: Array) -> Array:
    if not batch.pickers:
        return legal
    return random_card(legal, np.random.default_rng(len(batch.pickers)))


def at_random(batch: Batch, legal: Array) -> Array:
    return random_card(legal, np.random.default_rng([batch.cards_left, len(batch.pickers)]))


def leading(choose: Habit) -> Habit:
    def habit(batch: Batch, legal: Array) -> Array:
        is_a_lead = batch.place == 0 and not batch.pickers
        return choose(batch, legal) if is_a_lead else legal

    return habit


def leading_early(pick: Pick) -> Habit:
    """In the first four tricks."""
    return leading(lambda batch, legal: only_if(batch.cards_left >= 40, pick(legal)))


def leading_with_only_guards(pick: Pick) -> Habit:
    """While the queen is out, with no spade above the jack."""

    def choose(batch: Batch, legal: Array) -> Array:
        has_only_guards = (legal & SUIT_MASKS["S"] & ~GUARDS) == 0
        queen_is_out = (union(batch.played) & QUEEN) == 0
        return only_if(has_only_guards & queen_is_out, pick(legal))

    return leading(choose)


def to_the_first_trick(pick: Pick) -> Habit:
    def habit(batch: Batch, legal: Array) -> Array:
        return pick(legal) if batch.first_trick and not batch.pickers else legal

    return habit


def ducking(pick: Pick) -> Habit:
    """When some cards would lose the trick."""

    def habit(batch: Batch, legal: Array) -> Array:
        return pick(_ducks(batch, legal))

    return habit


def discarding(pick: Pick) -> Habit:
    """When void, and not holding the queen."""

    def habit(batch: Batch, legal: Array) -> Array:
        lacks_the_queen = (legal & QUEEN) == 0
        return only_if(_is_void(batch, legal) & lacks_the_queen, pick(legal))

    return habit


def last_to_a_free_trick(pick: Pick) -> Habit:
    def habit(batch: Batch, legal: Array) -> Array:
        is_free = (batch.trick & batch.values.penalties) == 0
        is_last = batch.place == batch.players - 1
        return only_if(is_free & is_last, pick(legal & batch.led & ~QUEEN))

    return habit


def always_ducking(batch: Batch, legal: Array) -> Array:
    """Lead low, duck high, and discard the queen or a high card, whatever else is going on."""
    if batch.pickers:
        return legal
    if batch.place == 0:
        return lowest(legal)
    discard = or_else(legal & QUEEN, highest(legal))
    return np.where(_is_void(batch, legal), discard, highest(_ducks(batch, legal)))


def dead_suits(batch: Batch) -> Array:
    """The suits that no opponent of seat 0 holds, which anybody who counts can tell."""
    return ~whole_suits(union(batch.hands[1:]))


def suits_with_a_void(batch: Batch) -> Array:
    """The suits in which some opponent of seat 0 has failed to follow."""
    return union(batch.voids[1:])


def _ducks(batch: Batch, legal: Array) -> Array:
    below_the_best = batch.best - ONE
    ducks: Array = legal & batch.led & below_the_best
    return ducks


def _is_void(batch: Batch, legal: Array) -> Array:
    void: Array = (batch.led != 0) & ((legal & batch.led) == 0)
    return void
