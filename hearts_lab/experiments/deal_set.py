"""The deals of an experiment. The network plays them, but for the habit on trial."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import Array, only_if, or_else
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.experiments import bot_habits
from hearts_lab.experiments.bot_habits import Habit

_DEALS_AT_ONCE = 600

HandFilter = Callable[[Array], Array]  # which of seat 0's hands an experiment is about


def _any_hand(hands: Array) -> Array:
    return np.ones(len(hands), bool)


class DealSet:
    """Some deals, which can be played again and again with different habits."""

    def __init__(
        self, rules: Rules, count: int, seed: int, advance: Callable[[int], object]
    ) -> None:
        self._rules = rules
        self._count = count
        self._seed = seed
        self._advance = advance

    def under(self, **switches: Any) -> "DealSet":
        """The same deals, with these rules changed."""
        return DealSet(self._rules.replace(**switches), self._count, self._seed, self._advance)

    def play(
        self,
        habit: Habit = bot_habits.no_habit,
        wanted: HandFilter = _any_hand,
        *,
        seats: Sequence[int] = (0,),
        direction: Direction = "left",
        tricks: int = 13,
    ) -> Iterator[Batch]:
        """Batches after so many tricks, in which these seats have had the habit."""
        for batch in self._new_batches(wanted, direction):
            while batch.cards_left > 4 * (13 - tricks):
                legal = batch.legal()
                preferred = only_if(np.isin(batch.turn, seats), habit(batch, legal) & legal)
                batch.move(network.best_cards(batch, or_else(preferred, legal)))
            yield batch

    def after_the_pass(self) -> Iterator[Batch]:
        """Batches in which everybody has passed left, and nothing has been played."""
        for batch in self._new_batches(_any_hand, "left"):
            while batch.pickers:
                batch.move(network.best_cards(batch))
            yield batch

    def _new_batches(self, wanted: HandFilter, direction: Direction) -> Iterator[Batch]:
        batches = math.ceil(self._count / _DEALS_AT_ONCE)
        for hands in np.array_split(self._deal_hands(wanted), batches, axis=1):
            yield Batch(self._rules, hands.copy(), direction)
            self._advance(hands.shape[1])

    def _deal_hands(self, wanted: HandFilter) -> Array:
        rng = np.random.default_rng(self._seed)
        hands = np.zeros((4, 0), np.uint64)
        while hands.shape[1] < self._count:
            dealt = Batch.shuffled(self._rules, 10_000, "left", rng).hands
            hands = np.hstack([hands, dealt[:, wanted(dealt[0])]])
        return hands[:, : self._count]

    def points_saved(self, tip: Habit, other: Habit, wanted: HandFilter = _any_hand) -> Array:
        """In each deal, how many fewer points seat 0 scores with the tip than with the other."""
        with_tip = np.concatenate([batch.scores()[0] for batch in self.play(tip, wanted)])
        with_other = np.concatenate([batch.scores()[0] for batch in self.play(other, wanted)])
        saved: Array = with_other - with_tip
        return saved
