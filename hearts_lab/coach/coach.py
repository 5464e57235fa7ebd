"""The one door to the coach's trials, which load NumPy only when they are first wanted."""

import sys
from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from hearts_lab.bots.levels import bot, choosing_move
from hearts_lab.coach.evaluation import Effort, Evaluation, JudgedMove, Part, Tried
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import RememberedWork, Steps

if TYPE_CHECKING:
    from hearts_lab.coach.decisions import PlayedDeal
    from hearts_lab.coach.lines import Lines
    from hearts_lab.coach.trials import TrialRunner


class Coach:
    """It remembers its work, finished or not. So a cell makes one, and hands it to its tables."""

    usual_effort: ClassVar = Effort()

    def __init__(self, effort: Effort | None = None) -> None:
        self._effort = effort or self.usual_effort
        self._work = RememberedWork()

    @classmethod
    def thorough(cls) -> "Coach":
        """For exercises and puzzles, whose answers were proved with every move tried in full."""
        return cls(cls.usual_effort._replace(saves_time=False))

    @cached_property
    def trials(self) -> "TrialRunner":
        from hearts_lab.coach.trials import TrialRunner

        return TrialRunner(self._effort)

    @property
    def works_unasked(self) -> bool:
        """In a browser's Python, loading NumPy takes seconds. There it waits to be asked for."""
        return sys.platform != "emscripten" or "numpy" in sys.modules

    def waking(self) -> Steps[None]:
        """Loading is slow, so for work between clicks it is done in steps of its own."""
        for module in ("numpy", "hearts_lab.coach.trials"):
            import_module(module)
            yield

    def evaluating(self, view: View) -> Steps[Evaluation]:
        return self._work.go_on_with(self.trials.evaluating, view)

    def trying(self, evaluation: Evaluation, cards: Cards) -> Steps[Tried]:
        """Any legal move. A pass that wasn't among those evaluated is tried in the same deals."""
        if known := evaluation.find(cards):
            return known
        view, rounds, best = evaluation.view, evaluation.layouts_by_round, evaluation.best.cards
        steps = self._work.go_on_with(self.trials.trying_another, view, rounds, cards, best)
        return (yield from steps)

    def judging(self, view: View, cards: Cards) -> Steps[JudgedMove]:
        evaluation = yield from self.evaluating(view)
        made = yield from self.trying(evaluation, cards)
        return JudgedMove(evaluation, made)

    def lines(
        self,
        view: View,
        better: Cards,
        worse: Cards,
        part: Part | None = None,
        card: Card | None = None,
    ) -> Steps["Lines"]:
        """Two legal moves, in a typical one of the trials where the worse does harm.

        The harm may be named, by its `part` and by the `card` that wins the points.
        """
        evaluation = yield from self.evaluating(view)
        arguments = view, evaluation.layouts_by_round, better, worse, part, card
        return (yield from self._work.go_on_with(self.trials.finding_lines, *arguments))

    def luck_of(self, start: Deal, seat: int) -> Steps[float]:
        return self._work.go_on_with(self.trials.luck_of, start, seat)

    def score_of(self, level: str, played: "PlayedDeal", levels: Sequence[str]) -> Steps[int]:
        """A bot's, with the same cards, against bots of these `levels`. They go by seat."""
        seats = (*levels[: played.seat], level, *levels[played.seat + 1 :])
        return self._work.go_on_with(_score_among, played, seats)


def _score_among(played: "PlayedDeal", levels: Sequence[str]) -> Steps[int]:
    bots = [bot(level, seed=seat) for seat, level in enumerate(levels)]  # seeded as at a table
    game = Game.new(seed=0, totals=played.totals, deal=played.start)
    while seats := due_seats(game.deal):
        view = game.view(seats[0])
        move = yield from choosing_move(bots[view.seat], view)
        game = game.apply(move)
        yield
    assert game.deal.scores is not None
    return game.deal.scores[played.seat]
