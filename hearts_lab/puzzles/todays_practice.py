"""Whatever has come back, and a drill on the learner's costliest habit, as they stand now."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from typing import Any

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.learner.coming_back import questions_due
from hearts_lab.learner.your_play import latest_play
from hearts_lab.puzzles.practice import Puzzle, exercise_for, puzzles_for, readable_progress
from hearts_lab.puzzles.puzzle_bank import TITLES
from hearts_lab.puzzles.puzzle_table import PuzzleTable
from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import Progress


class TodaysPractice(PuzzleTable):
    """It reads the progress for each puzzle, since other tables and the clock both change it."""

    def __init__(self, coach: Coach, *, only_the_drill: bool) -> None:
        self._coach = coach
        self._only_the_drill = only_the_drill
        self._day = str(progress.today())
        self._asked: list[str] = []  # on that day, of those that have come back
        self._chosen_from: list[Any] = []  # what was to do, when this puzzle was chosen
        name = "Your drill" if only_the_drill else "Today's practice"
        super().__init__(coach, self._series(), name)

    def _series(self) -> Iterator[Puzzle]:
        drills: dict[str | None, Iterator[Puzzle]] = {}
        while True:
            if self._day != str(progress.today()):
                self._day, self._asked = str(progress.today()), []
            so_far = readable_progress()
            puzzle = self._next_to_come_back(so_far)
            if puzzle is None:
                idea = _idea_to_drill(so_far)
                puzzle = next(drills.setdefault(idea, self._drill_on(idea)))
            self._chosen_from = self._what_is_to_do(so_far)
            yield puzzle

    def _due(self, so_far: Progress) -> list[str]:
        return [] if self._only_the_drill else questions_due(so_far)

    def _what_is_to_do(self, so_far: Progress) -> list[Any]:
        due = [progress.code_for(question) for question in self._due(so_far)]
        return [_idea_to_drill(so_far), *due]

    def _next_to_come_back(self, so_far: Progress) -> Puzzle | None:
        waiting = [question for question in self._due(so_far) if question not in self._asked]
        in_all = len(self._asked) + len(waiting)
        for question in waiting:
            self._asked.append(question)
            # It may be from another release's course, or have been changed by hand.
            with suppress(ValueError):
                exercise = exercise_for(self._coach, question)
                title = f"Again, {len(self._asked)} of {in_all}: {exercise.title}"
                return Puzzle(replace(exercise, title=title), question, has_come_back=True)
        return None

    def catch_up(self) -> bool:
        """Change a puzzle that nobody has begun, if it is out of date. Says whether it was."""
        if self._theme or not self.attempt.is_untouched:
            return False
        if self._chosen_from == self._what_is_to_do(readable_progress()):
            return False
        if self._puzzle.question in self._asked:
            self._asked.remove(self._puzzle.question)
        self._set(next(self._puzzles))
        return True

    def starting_point(self) -> dict[str, Any]:
        today = {"day": self._day, "asked": list(self._asked), "chosen_from": self._chosen_from}
        return super().starting_point() | today

    def go_back_to(self, starting_point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        super().go_back_to(starting_point, clicks)
        self._day, self._asked = starting_point["day"], list(starting_point["asked"])
        self._chosen_from = starting_point["chosen_from"]
        if self._theme is None:
            self._puzzles = self._series()

    def _series_on(self, theme: str | None) -> Iterator[Puzzle]:
        return puzzles_for(theme) if theme else self._series()

    def _drill_on(self, idea: str | None) -> Iterator[Puzzle]:
        if idea:
            for puzzle in puzzles_for(idea):
                title = f"Drill: {IDEAS[idea].name}"
                yield puzzle._replace(exercise=replace(puzzle.exercise, title=title))
        else:  # With no habit yet, each kind of choice takes its turn.
            for series in cycle([puzzles_for(theme) for theme in reversed(TITLES)]):
                yield next(series)


def _idea_to_drill(so_far: Progress) -> str | None:
    play = latest_play(so_far)
    step = play.next_step if play else None
    return step.idea if step else None
