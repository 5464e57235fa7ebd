"""Setting some moves against each other, in many layouts that fit what the seat can see."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.layouts import rng_for
from hearts_lab.bots.search.lookahead import Trials, difference, layouts_within
from hearts_lab.bots.search.masks import cards_of
from hearts_lab.coach.reviews import is_clear_mistake
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.view import View

_BUDGET = 200_000


class Comparison(NamedTuple):
    """How a move compares with the best of those that were tried."""

    best: Cards
    cost: float
    is_mistake: bool
    layouts: int
    typical_hands: tuple[Cards, ...]  # a layout in which the move does harm, to show the learner


@lru_cache(maxsize=32)
def compare_moves(view: View, moves: tuple[Cards, ...], seed: int = 0) -> dict[Cards, Comparison]:
    layouts = layouts_within(_BUDGET, view, len(moves))
    trials = Trials(view, moves, layouts, rng_for(view, seed, "exercise"))
    gains, scores = trials.gains, trials.scores
    best = int(gains.mean(axis=1).argmax())
    comparisons = {}
    for index, move in enumerate(moves):
        cost, error = difference(gains[best], gains[index])
        harm = scores[index] - scores[best]
        worst_first = np.argsort(-harm, kind="stable")
        harmful_layouts = int((harm > 0).sum())
        # A third of the way down the harmful ones, the harm is plain to see and is no freak.
        typical = worst_first[harmful_layouts // 3]
        comparisons[move] = Comparison(
            best=moves[best],
            cost=float(cost),
            is_mistake=is_clear_mistake(float(cost), float(error)),
            layouts=len(harm),
            typical_hands=tuple(cards_of(mask) for mask in trials.hands[:, typical]),
        )
    return comparisons
