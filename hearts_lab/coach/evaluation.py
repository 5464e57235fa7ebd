"""The one evaluation of a position, which hints, odds, reviews and exercises all read.

Every move is played out in the same trial deals. docs/coach.md has the method.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.masks import Array, cards_of
from hearts_lab.coach.candidates import PASSES_RANKED, highest_like, moves_to_try
from hearts_lab.coach.outcomes import Gap, Outcome, Results, gap_between, outcome_of, play_trials
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps, finish, remembered

# How many cards are played in each round of trials. Unlike a time limit, that repeats exactly.
_ROUNDS_FOR_A_CARD = (40_000, 90_000)
_ROUNDS_FOR_A_PASS = (120_000, 120_000)
_ROUNDS_WITH_NO_CHOICE = (5_000,)
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 24, 600  # in a round
# There is no second round if every error is below this many points, or this share of its cost.
_SMALL_ERROR, _SMALL_SHARE = 0.15, 1 / 8


@dataclass(frozen=True)
class Option:
    """One of a hint's `options`.

    Attributes:
        cards: the card or the pass.
        cost, error: the points that it is behind the best option, and the standard error of that.
        score: the seat's mean score for the deal.
        win: the chance of winning the game, or None unless this deal could end it.
        queen, moon, their_moon: the chances of taking Q♠, of shooting, and of another's moon.
    """

    cards: Cards
    cost: float
    error: float
    score: float
    win: float | None
    queen: float
    moon: float
    their_moon: float


class Tried(NamedTuple):
    cards: Cards
    outcome: Outcome
    gap: Gap  # behind the best move
    place: int  # in the order that a good player would think of the moves


@dataclass(frozen=True)
class Evaluation:
    view: View
    moves: tuple[Tried, ...]  # best first
    layouts_by_round: tuple[int, ...]

    @property
    def best(self) -> Tried:
        return self.moves[0]

    @property
    def options(self) -> tuple[Option, ...]:
        shown = self.moves[:PASSES_RANKED] if self.view.phase == "pass" else self.moves
        return tuple(self.as_option(move) for move in shown)

    def find(self, cards: Cards) -> Tried | None:
        """A card that comes to the same as one that was tried has that one's figures."""
        tried_as = highest_like(self.view, cards)
        for move in self.moves:
            if move.cards == tried_as:
                return move._replace(cards=cards)
        return None

    def as_option(self, move: Tried) -> Option:
        outcome, seat = move.outcome, self.view.seat
        return Option(
            cards=move.cards,
            cost=move.gap.cost,
            error=move.gap.error,
            score=outcome.score,
            win=outcome.win if could_end_the_game(self.view) else None,
            queen=outcome.queen,
            moon=outcome.moons[seat],
            their_moon=sum(outcome.moons[:seat] + outcome.moons[seat + 1 :]),
        )


@remembered
def evaluating(view: View) -> Steps[Evaluation]:
    moves = moves_to_try(view)
    yield
    return (yield from evaluating_within(view, moves, _budgets(view, moves)))


def evaluating_within(view: View, moves: list[Cards], budgets: Sequence[int]) -> Steps[Evaluation]:
    """Each budget is the number of cards to play in one round of trials."""
    layouts_by_round: list[int] = []
    results: list[Results] = []
    for budget in budgets:
        cards_in_a_layout = len(moves) * (len(view.hand) + len(view.unseen))
        layouts = min(max(budget // cards_in_a_layout, _FEWEST_LAYOUTS), _MOST_LAYOUTS)
        results = yield from _one_more_round(view, moves, results, len(layouts_by_round), layouts)
        layouts_by_round.append(layouts)
        ranked = yield from _ranked(view, moves, results)
        if all(_is_settled(move.gap) for move in ranked):
            break
    return Evaluation(view, ranked, tuple(layouts_by_round))


def trying(evaluation: Evaluation, cards: Cards) -> Steps[Tried]:
    """Any legal move. A pass that wasn't among those evaluated is tried in the same deals."""
    if known := evaluation.find(cards):
        return known
    return (
        yield from _trying_another(
            evaluation.view, cards, evaluation.best.cards, evaluation.layouts_by_round
        )
    )


@remembered
def _trying_another(
    view: View, cards: Cards, best: Cards, layouts_by_round: tuple[int, ...]
) -> Steps[Tried]:
    results: list[Results] = []
    for number, layouts in enumerate(layouts_by_round):
        results = yield from _one_more_round(view, [best, cards], results, number, layouts)
    after_best, after_it = results
    return Tried(cards, outcome_of(view, after_it), gap_between(view, after_best, after_it), 0)


def layouts_that_show_the_harm(view: View, best: Cards, worse: Cards) -> list[tuple[Cards, ...]]:
    """A few layouts in which the worse move does harm. The first is plain to see, and no freak."""
    hands = _layouts_in_round(view, 0, count=200)
    after_best, after_worse = finish(play_trials(view, [best, worse], hands, wobble=None))
    harm = after_worse.scores[view.seat] - after_best.scores[view.seat]
    if could_end_the_game(view):
        harm = after_best.wins - after_worse.wins
    worst_first = np.argsort(-harm, kind="stable")
    a_third_of_the_way_down = int((harm > 0).sum()) // 3
    chosen = worst_first[a_third_of_the_way_down::-1]
    return [tuple(cards_of(mask) for mask in hands[:, index]) for index in chosen]


def _layouts_in_round(view: View, number: int, count: int) -> Array:
    return sample_layouts(view, count, rng_for(view, number, "coach"))


def _budgets(view: View, moves: Sequence[Cards]) -> Sequence[int]:
    if len(moves) == 1:
        return _ROUNDS_WITH_NO_CHOICE
    return _ROUNDS_FOR_A_PASS if view.phase == "pass" else _ROUNDS_FOR_A_CARD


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
        ranked.append(Tried(moves[place], outcomes[place], gap, place))
        yield
    return tuple(ranked)


def merit(outcome: Outcome) -> tuple[float, float, float]:
    """The game comes first, then the points against the table, and then the seat's own score."""
    return outcome.win, outcome.gain, -outcome.score


def _is_settled(gap: Gap) -> bool:
    return gap.error <= max(_SMALL_ERROR, _SMALL_SHARE * gap.cost) and gap.win_error <= 0.01
