"""Which moves get more trials. They are spent where they could still change a grade.

A position's layouts come in a fixed order, and every move is tried in the first so many of them. So
any two moves can be compared in the layouts that they share.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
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
# After the first round, the race is looked at again when these shares of a round have been played.
_CHECKS_IN_A_ROUND = (0.4, 1)
# A grade is in doubt if the trials still to come, straying by this many errors, would change it.
_DOUBT = 0.7


class Layouts:
    """Those of one position. Each round's are dealt when they are first wanted."""

    def __init__(self, view: View, sizes_of_rounds: Sequence[int]) -> None:
        self.view = view
        self.sizes_of_rounds = sizes_of_rounds
        self._rounds: dict[int, Array] = {}

    def checks(self) -> list[int]:
        """How many have been played, each time that the race is looked at."""
        played, *later_rounds = self.sizes_of_rounds
        counts = [played]
        for size in later_rounds:
            counts += [played + round(share * size) for share in _CHECKS_IN_A_ROUND]
            played += size
        return counts

    def playing(self, moves: Sequence[Cards], start: int, end: int) -> Steps[list[Results]]:
        """Each move, in the layouts with these numbers."""
        pieces = []
        for hands in self._between(start, end):
            yield
            wobble = None
            if self.view.rules.players == 2:
                # There is only one layout, so the trials differ in how it is played instead.
                wobble = rng_for(self.view, start, "wobble")
            pieces.append((yield from play_trials(self.view, moves, hands, wobble)))
            start += hands.shape[1]
        return [Results.joined(of_one_move) for of_one_move in zip(*pieces, strict=True)]

    def _between(self, start: int, end: int) -> Iterator[Array]:
        first = 0
        for number, size in enumerate(self.sizes_of_rounds):
            if start < first + size and end > first:
                if number not in self._rounds:
                    rng = rng_for(self.view, number, "coach")
                    self._rounds[number] = sample_layouts(self.view, size, rng)
                yield self._rounds[number][:, max(start - first, 0) : end - first]
            first += size


def racing(layouts: Layouts, moves: Sequence[Cards]) -> Steps[dict[Cards, Results]]:
    """Each move's trials. Only a move that is clearly worse has had fewer than the best."""
    checks = layouts.checks()
    next_check = dict(pairwise(checks))
    first_round = yield from layouts.playing(moves, 0, checks[0])
    results = dict(zip(moves, first_round, strict=True))
    while wanted := _moves_to_try_further(layouts.view, results, checks):
        start = results[wanted[0]].layouts
        more = yield from layouts.playing(wanted, start, next_check[start])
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
    view: View, results: dict[Cards, Results], checks: list[int]
) -> list[Cards]:
    """They have all had the same number of trials."""
    best = results[leader(view, results)]
    standings = {move: _Standing(view, best, its, checks[-1]) for move, its in results.items()}
    if best.layouts == checks[0] and all(each.is_precise for each in standings.values()):
        return []
    running = [move for move in results if not standings[move].is_out]
    fewest = min(results[move].layouts for move in running)
    if fewest < best.layouts:
        # The lead has changed, and a move that was dropped isn't so far behind the new leader.
        return [move for move in running if results[move].layouts == fewest]
    if fewest < checks[-1] and any(standings[move].is_in_doubt for move in running):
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
        """Whether `reaches` might well have the other answer, after all the trials."""
        final_threshold = max(least, errors * self.error * self.share_played**0.5)
        drift = _DOUBT * self.error * (1 - self.share_played) ** 0.5
        if self.reaches(least, errors):
            return bool(self.mean - drift < final_threshold)
        return bool(self.mean + drift > final_threshold)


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
