"""Which moves get more trials. They are spent where they could still change a grade.

A position's layouts come in rounds. Every move is tried in the first, and a move that has had fewer
trials than another is compared with it in the layouts that they share.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.lookahead import difference
from hearts_lab.bots.search.masks import Array, only_if
from hearts_lab.coach.outcomes import Results, gains, play_trials
from hearts_lab.coach.thresholds import BLUNDER, CLEARLY_WORSE, MISTAKE
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps

# There is no second round if every error is below this many points, or this share of its cost.
_SMALL_ERROR, _SMALL_SHARE, _SMALL_WIN_ERROR = 0.15, 1 / 8, 0.01


def playing_a_round(
    view: View, moves: Sequence[Cards], number: int, layouts: int
) -> Steps[list[Results]]:
    hands = sample_layouts(view, layouts, rng_for(view, number, "coach"))
    yield
    # With two players there is only one layout, so the trials differ in how it is played instead.
    wobble = rng_for(view, number, "wobble") if view.rules.players == 2 else None
    return (yield from play_trials(view, moves, hands, wobble))


def playing_rounds(
    view: View, moves: Sequence[Cards], layouts_by_round: Sequence[int]
) -> Steps[list[Results]]:
    """With no move dropped."""
    rounds = []
    for number, layouts in enumerate(layouts_by_round):
        rounds.append((yield from playing_a_round(view, moves, number, layouts)))
    return [Results.joined(of_one_move) for of_one_move in zip(*rounds, strict=True)]


def racing(
    view: View, moves: Sequence[Cards], layouts_by_round: Sequence[int], *, saves_time: bool
) -> Steps[dict[Cards, Results]]:
    """Each move's trials. Only a move that is clearly worse has had fewer than the best."""
    layouts_so_far = list(accumulate(layouts_by_round))
    first_round = yield from playing_a_round(view, moves, 0, layouts_by_round[0])
    results = dict(zip(moves, first_round, strict=True))
    while wanted := _moves_to_try_further(view, results, layouts_so_far, saves_time):
        number = layouts_so_far.index(results[wanted[0]].layouts) + 1
        more = yield from playing_a_round(view, wanted, number, layouts_by_round[number])
        for move, its_results in zip(wanted, more, strict=True):
            results[move] = Results.joined([results[move], its_results])
    return results


def leader(view: View, results: dict[Cards, Results]) -> Cards:
    """The best of the moves that have had the most trials, by the figures of `merit`."""

    def standing(move: Cards) -> tuple[int, list[float]]:
        its = results[move]
        figures = its.wins, gains(view, its), -its.scores[view.seat]
        return its.layouts, [round(float(figure.mean()), 6) for figure in figures]

    return max(results, key=standing)


def _moves_to_try_further(
    view: View, results: dict[Cards, Results], layouts_so_far: list[int], saves_time: bool
) -> list[Cards]:
    """They have all had the same number of trials."""
    best, most = results[leader(view, results)], layouts_so_far[-1]
    standings = {move: _Standing(view, best, its, most) for move, its in results.items()}
    if best.layouts == layouts_so_far[0] and all(each.is_precise for each in standings.values()):
        return []
    if not saves_time:
        return list(results) if best.layouts < most else []
    running = [move for move in results if not standings[move].is_out]
    fewest = min(results[move].layouts for move in running)
    if fewest < best.layouts:
        # The lead has changed, and a move that was dropped isn't so far behind the new leader.
        return [move for move in running if results[move].layouts == fewest]
    if fewest < most and any(standings[move].is_in_doubt for move in running):
        return running
    return []


class _Lag(NamedTuple):
    """How far a move is behind in one figure, after some of its trials."""

    mean: float
    error: float
    share_played: float

    def reaches(self, least: float, errors: float) -> bool:
        return self.mean >= max(least, errors * self.error)

    def is_in_doubt(self, least: float, errors: float) -> bool:
        """Whether it is too soon to be sure of a lag that, after all the trials, would count."""
        in_the_end = self._replace(error=self.error * self.share_played**0.5)
        return in_the_end.reaches(least, errors) and not self.reaches(least, errors)


class _Standing:
    """One move against the leader, in the layouts that both have been tried in."""

    def __init__(self, view: View, best: Results, other: Results, most_layouts: int) -> None:
        best = best.first(other.layouts)

        def lag(of_best: Array, of_other: Array) -> _Lag:
            mean, error = difference(of_best, of_other)
            return _Lag(float(mean), float(error), other.layouts / most_layouts)

        no_own_moon = ~(best.shot[view.seat] | other.shot[view.seat])
        best_gains, other_gains = gains(view, best), gains(view, other)
        self._by_winning = could_end_the_game(view)
        self._wins = lag(best.wins, other.wins)
        self._points = lag(best_gains, other_gains)
        self._without_moon = lag(
            only_if(no_own_moon, best_gains), only_if(no_own_moon, other_gains)
        )

    @property
    def is_precise(self) -> bool:
        small = max(_SMALL_ERROR, _SMALL_SHARE * self._points.mean)
        return self._points.error <= small and self._wins.error <= _SMALL_WIN_ERROR

    @property
    def is_in_doubt(self) -> bool:
        grades = CLEARLY_WORSE, MISTAKE, BLUNDER
        if not self._by_winning:
            return any(self._points.is_in_doubt(grade.points, grade.errors) for grade in grades)
        if any(self._wins.is_in_doubt(grade.win, grade.errors) for grade in grades):
            return True
        is_slip_in_doubt = self._points.is_in_doubt(CLEARLY_WORSE.points, CLEARLY_WORSE.errors)
        return is_slip_in_doubt and not self._is_clearly_worse

    @property
    def is_out(self) -> bool:
        """One that only passes up a moon stays in, since a learner may be advised to play it."""
        is_worse_anyway = self._without_moon.reaches(CLEARLY_WORSE.points, CLEARLY_WORSE.errors)
        return self._is_clearly_worse and is_worse_anyway and not self.is_in_doubt

    @property
    def _is_clearly_worse(self) -> bool:
        """In the figure that moves are ranked by."""
        if self._by_winning:
            return self._wins.reaches(CLEARLY_WORSE.win, CLEARLY_WORSE.errors)
        return self._points.reaches(CLEARLY_WORSE.points, CLEARLY_WORSE.errors)
