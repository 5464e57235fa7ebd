"""Playing every move out in the same trial deals. docs/coach.md has the method.

This loads NumPy, so it is reached only through a `Coach`.
"""

from itertools import accumulate

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.masks import BITS, QUEEN, mask_of
from hearts_lab.coach.candidates import moves_to_try
from hearts_lab.coach.evaluation import Effort, Evaluation, Part, Tried
from hearts_lab.coach.fates import fates_in
from hearts_lab.coach.harms import typical_lines
from hearts_lab.coach.lines import Lines
from hearts_lab.coach.outcomes import Results, gap_between, outcome_of
from hearts_lab.coach.race import leader, playing_rounds, racing
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps

_FEWEST_LAYOUTS, _MOST_LAYOUTS = 24, 600  # in a round


class TrialRunner:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def evaluating(self, view: View) -> Steps[Evaluation]:
        moves = moves_to_try(view)
        yield
        rounds = self._layouts_by_round(view, len(moves))
        results = yield from racing(view, moves, rounds, saves_time=self._effort.saves_time)
        best = leader(view, results)
        ranked = []
        for place, move in enumerate(moves):
            ranked.append(_tried(view, move, place, results[move], results[best]))
            yield
        ranked.sort(key=lambda move: (move.cards != best, _shortfall(move)))
        rounds_played = list(accumulate(rounds)).index(results[best].layouts) + 1
        return Evaluation(view, tuple(ranked), tuple(rounds[:rounds_played]))

    def _layouts_by_round(self, view: View, move_count: int) -> list[int]:
        budgets = self._effort.for_a_pass if view.phase == "pass" else self._effort.for_a_card
        if move_count == 1:
            budgets = self._effort.with_no_choice
        cards_in_a_layout = move_count * (len(view.hand) + len(view.unseen))
        sizes = [budget // cards_in_a_layout for budget in budgets]
        return [min(max(size, _FEWEST_LAYOUTS), _MOST_LAYOUTS) for size in sizes]

    def trying_another(
        self, view: View, rounds: tuple[int, ...], cards: Cards, best: Cards
    ) -> Steps[Tried]:
        after_best, after_it = yield from playing_rounds(view, [best, cards], rounds)
        return _tried(view, cards, 0, after_it, after_best)

    def finding_lines(
        self,
        view: View,
        rounds: tuple[int, ...],
        better: Cards,
        worse: Cards,
        part: Part | None,
        card: Card | None,
    ) -> Steps[Lines]:
        after_better, after_worse = yield from playing_rounds(view, [better, worse], rounds)
        yield
        return typical_lines(view, after_better, after_worse, part, card)

    def queen_chances(self, view: View) -> list[float] | None:
        """How likely each seat is to hold Q♠, while that is hidden, by the pass and the play."""
        if QUEEN_OF_SPADES not in view.unseen:
            return None
        hands = sample_layouts(view, 4000, rng_for(view, 0))
        holds_her = (hands & QUEEN) != 0
        chances: list[float] = holds_her.mean(axis=1).tolist()
        return chances

    def luck_of(self, start: Deal, seat: int) -> Steps[float]:
        """The points by which this hand beats the table's mean, with the rest dealt at random.

        The same player sits in every seat, so over many hands it averages 0.
        """
        if start.setup.leader is not None:
            return 0.0  # A position that was laid out wasn't dealt.
        layouts = self._effort.layouts_for_luck
        view, players = start.view(seat), start.rules.players
        unseen = np.array([BITS[card] for card in view.unseen], np.uint64)
        shuffled = rng_for(view, 0, "luck").permuted(np.tile(unseen, (layouts, 1)), axis=1)
        other_hands = np.bitwise_or.reduce(shuffled.reshape(layouts, players - 1, -1), axis=2).T
        hands = np.insert(other_hands, seat, mask_of(view.hand), axis=0)
        batch = Batch(start.rules, hands, start.direction, start.leg, start.setup.opener)
        yield from network.play_out(batch)
        scores = batch.scores()
        return float(scores.mean() - scores[seat].mean())


def _shortfall(move: Tried) -> tuple[float, float, float]:
    return -move.outcome.win, move.gap.cost, move.outcome.score


def _tried(view: View, cards: Cards, place: int, results: Results, best: Results) -> Tried:
    outcome, gap = outcome_of(view, results, best), gap_between(view, best, results)
    return Tried(cards, outcome, gap, place, fates_in(view, results))
