"""Playing every move out in the same trial deals. docs/coach.md has the method.

This loads NumPy, so it is reached only through a `Coach`.
"""

from collections.abc import Sequence

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.masks import BITS, QUEEN, Array, cards_of, mask_of
from hearts_lab.coach.candidates import moves_to_try
from hearts_lab.coach.evaluation import Effort, Evaluation, Gap, Tried, merit
from hearts_lab.coach.fates import fates_in
from hearts_lab.coach.outcomes import Results, gap_between, outcome_of, play_trials
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps, finish

_FEWEST_LAYOUTS, _MOST_LAYOUTS = 24, 600  # in a round
# There is no second round if every error is below this many points, or this share of its cost.
_SMALL_ERROR, _SMALL_SHARE = 0.15, 1 / 8


class TrialRunner:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def evaluating(self, view: View) -> Steps[Evaluation]:
        moves = moves_to_try(view)
        yield
        layouts_by_round: list[int] = []
        results: list[Results] = []
        for budget in self._budgets(view, moves):
            cards_in_a_layout = len(moves) * (len(view.hand) + len(view.unseen))
            layouts = min(max(budget // cards_in_a_layout, _FEWEST_LAYOUTS), _MOST_LAYOUTS)
            results = yield from _one_more_round(
                view, moves, results, len(layouts_by_round), layouts
            )
            layouts_by_round.append(layouts)
            ranked = yield from _ranked(view, moves, results)
            if all(_is_settled(move.gap) for move in ranked):
                break
        return Evaluation(view, ranked, tuple(layouts_by_round))

    def _budgets(self, view: View, moves: Sequence[Cards]) -> Sequence[int]:
        if len(moves) == 1:
            return self._effort.with_no_choice
        return self._effort.for_a_pass if view.phase == "pass" else self._effort.for_a_card

    def trying_another(
        self, view: View, cards: Cards, best: Cards, layouts_by_round: tuple[int, ...]
    ) -> Steps[Tried]:
        results: list[Results] = []
        for number, layouts in enumerate(layouts_by_round):
            results = yield from _one_more_round(view, [best, cards], results, number, layouts)
        after_best, after_it = results
        gap = gap_between(view, after_best, after_it)
        return Tried(cards, outcome_of(view, after_it), gap, 0, fates_in(view, after_it))

    def layouts_that_show_the_harm(
        self, view: View, best: Cards, worse: Cards
    ) -> list[tuple[Cards, ...]]:
        """A few in which the worse move does harm. The first is plain to see, and no freak."""
        hands = _layouts_in_round(view, 0, count=200)
        after_best, after_worse = finish(play_trials(view, [best, worse], hands, wobble=None))
        harm = after_worse.scores[view.seat] - after_best.scores[view.seat]
        if could_end_the_game(view):
            harm = after_best.wins - after_worse.wins
        worst_first = np.argsort(-harm, kind="stable")
        a_third_of_the_way_down = int((harm > 0).sum()) // 3
        chosen = worst_first[a_third_of_the_way_down::-1]
        return [tuple(cards_of(mask) for mask in hands[:, index]) for index in chosen]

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


def _layouts_in_round(view: View, number: int, count: int) -> Array:
    return sample_layouts(view, count, rng_for(view, number, "coach"))


def _one_more_round(
    view: View, moves: Sequence[Cards], so_far: list[Results], number: int, layouts: int
) -> Steps[list[Results]]:
    hands = _layouts_in_round(view, number, layouts)
    yield
    # With two players there is only one layout, so the trials differ in how it is played instead.
    wobble = rng_for(view, number, "wobble") if view.rules.players == 2 else None
    results = yield from play_trials(view, moves, hands, wobble)
    if not so_far:
        return results
    return [earlier.followed_by(more) for earlier, more in zip(so_far, results, strict=True)]


def _ranked(view: View, moves: list[Cards], results: list[Results]) -> Steps[tuple[Tried, ...]]:
    outcomes = []
    for each in results:
        outcomes.append(outcome_of(view, each))
        yield
    places = sorted(range(len(moves)), key=lambda place: merit(outcomes[place]), reverse=True)
    ranked = []
    for place in places:
        gap = gap_between(view, results[places[0]], results[place])
        fates = fates_in(view, results[place])
        ranked.append(Tried(moves[place], outcomes[place], gap, place, fates))
        yield
    return tuple(ranked)


def _is_settled(gap: Gap) -> bool:
    return gap.error <= max(_SMALL_ERROR, _SMALL_SHARE * gap.cost) and gap.win_error <= 0.01
