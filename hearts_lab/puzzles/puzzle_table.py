"""One puzzle after another at the same table, with the learner's rating."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, cast

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.course.contents import CHAPTERS
from hearts_lab.learner.rating import puzzle_rating
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.attempt import Attempt
from hearts_lab.puzzles.practice import (
    SEVERAL_TRICKS,
    Puzzle,
    has_had,
    puzzle_as_json,
    puzzle_from_json,
    puzzles_for,
    read_theme,
    readable_progress,
)
from hearts_lab.puzzles.puzzle_bank import TITLES
from hearts_lab.puzzles.several_tricks import SeveralTricks
from hearts_lab.storage.progress import (
    NOT_SAVED,
    note_miss,
    note_rated_puzzle,
    note_right_at_last,
    position_as_a_question,
    save_what_is_waiting,
)
from hearts_lab.table.base import Table, remark
from hearts_lab.table.controls import button, choice_group
from hearts_lab.table.protocol import Button, ButtonGroup, ChangeSetting, Click, Press, Scene
from hearts_lab.words.english import with_minus


class PuzzleTable(Table):
    keeps_progress = True

    def __init__(
        self, coach: Coach, puzzles: Iterator[Puzzle], name: str, theme: str | None = None
    ) -> None:
        super().__init__()
        first = next(puzzles, None)
        if first is None:
            raise ValueError("There is no clear mistake to practise. Well played!")
        self._coach = coach
        self._puzzles = puzzles
        self._name = name
        self._theme = theme
        self._notice = ""  # why some results are still waiting, for as long as they are
        self._rating_may_have_changed = False
        self._shown: list[str] = []  # each one's question
        self._set(first)

    def starting_point(self) -> dict[str, Any]:
        puzzle = puzzle_as_json(self._puzzle)
        return {"puzzle": puzzle, "theme": self._theme, "shown": list(self._shown)}

    def go_back_to(self, starting_point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        series: Iterator[Puzzle] = chain([self._puzzle], self._puzzles)
        if starting_point["theme"] != self._theme:
            self._theme = starting_point["theme"]
            series = self._series_on(self._theme)
        self._puzzles = _without(series, starting_point["shown"])
        self._set(puzzle_from_json(self._coach, starting_point["puzzle"]))
        self._shown = list(starting_point["shown"])
        super().go_back_to(starting_point, clicks)

    def _series_on(self, theme: str | None) -> Iterator[Puzzle]:
        return puzzles_for(theme)

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._shown.append(puzzle.question)
        make_table = SeveralTricks if puzzle.goes_on else table_for
        self.attempt = cast(Attempt, make_table(puzzle.exercise))
        self.attempt.coach = self._coach
        self.attempt.uses_the_learners_voice = True
        self._is_noted = False
        self._is_rated = False
        self._about_the_rating = ""
        if puzzle.difficulty:
            progress = readable_progress()
            self._rating = puzzle_rating(progress)
            self._about_the_rating = f"Your rating is {self._rating}."
            self._is_rated = not has_had(puzzle.question, progress)
            if not self._is_rated:
                self._about_the_rating += " You have had this puzzle before."

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("next"):
                yield from self._next_puzzle()
            case ChangeSetting("theme", theme):
                self._theme = read_theme(str(theme)) if theme else None
                self._puzzles = self._series_on(self._theme)
                yield from self._next_puzzle()
            case _:
                for scene in self.attempt.handle(click):
                    yield self._with_the_difficulty(scene)
                self._note_the_first_answer()
        self._notice = save_what_is_waiting()
        if self._rating_may_have_changed and not self._notice:
            self._show_the_new_rating()

    def _next_puzzle(self) -> Iterator[Scene]:
        yield self.scene() | {"message": "Looking…", "tone": "", "buttons": [], "pause": 0}
        if puzzle := next(self._puzzles, None):
            self._set(puzzle)
        else:
            self._remark = remark("That was the last one.") | {"buttons": []}

    def _note_the_first_answer(self) -> None:
        """Or the help that came before it. That brings the puzzle back, and leaves it unrated."""
        puzzle, attempt = self._puzzle, self.attempt
        is_open = attempt.was_right_first_time is None and not attempt.was_helped
        if is_open or self._is_noted or not puzzle.question:
            return
        self._is_noted = True
        if puzzle.difficulty:  # Another table may have moved it since this puzzle was set.
            self._rating = puzzle_rating(readable_progress())
        if puzzle.difficulty and attempt.was_helped:
            self._is_rated = False
            self._about_the_rating = f"With help it isn't rated, so you stay at {self._rating}."
        elif puzzle.difficulty and not self.keeps_progress:  # This is the answer that it has had.
            self._about_the_rating = f"Your rating is {self._rating}."
        if not self.keeps_progress:
            return
        was_right = bool(attempt.was_right_first_time)
        with suppress(*NOT_SAVED):
            if not was_right:
                note_miss(self._question_in_hand())
            elif puzzle.has_come_back:
                note_right_at_last(puzzle.question)
        if puzzle.difficulty and self._is_rated:
            self._rating_may_have_changed = True
            with suppress(*NOT_SAVED):
                note_rated_puzzle(puzzle.question, puzzle.difficulty, was_right)

    def _question_in_hand(self) -> str:
        """Of a puzzle that goes on, only the card that was missed comes back."""
        choice = self.attempt.exercise
        if choice is self._puzzle.exercise:
            return self._puzzle.question
        return position_as_a_question(choice.position, choice.totals)

    def _show_the_new_rating(self) -> None:
        self._rating_may_have_changed = False
        rating = puzzle_rating(readable_progress())
        if rating != self._rating:
            change = with_minus(f"{rating - self._rating:+}")
            self._about_the_rating = f"Your rating is now {rating} ({change})."

    def _resting_scene(self) -> Scene:
        scene = self._with_the_difficulty(self.attempt.scene())
        scene["buttons"] = self._with_the_ways_out(scene["buttons"])
        if self._notice:
            scene["notice"] = self._notice
        scene["settings"] = _choice_of_theme(self._theme)
        return scene

    def _with_the_ways_out(self, buttons: list[Button]) -> list[Button]:
        """An exercise offers its answer only after its hints, and a puzzle does from the start."""
        buttons = [each for each in buttons if each.get("id") != "show-answer"]
        if self.attempt.has_an_answer_to_show:
            buttons.append(button("Show the answer", "show-answer"))
        return [*buttons, button("Next", "next", main=self.attempt.is_solved)]

    def _with_the_difficulty(self, scene: Scene) -> Scene:
        if not self._puzzle.difficulty:
            return scene
        words = f"{self._puzzle.difficulty}, by the bots' measure. {self._about_the_rating}"
        return scene | {"clues": [*scene["clues"], ("Difficulty", words)]}

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        return self._name


def _without(puzzles: Iterator[Puzzle], shown: Iterable[str]) -> Iterator[Puzzle]:
    """Each is left out once, as a series may go round for ever."""
    to_leave_out = list(shown)
    for puzzle in puzzles:
        if puzzle.question in to_leave_out:
            to_leave_out.remove(puzzle.question)
        else:
            yield puzzle


def _choice_of_theme(current: str | None) -> list[ButtonGroup]:
    """The four kinds of choice, and then the coach's ideas, chapter by chapter."""
    groups = {"Puzzles": {"": "Any", **TITLES, SEVERAL_TRICKS: "Several tricks"}}
    for chapter in CHAPTERS:
        if taught := {key: idea.name for key, idea in IDEAS.items() if idea.chapter == chapter}:
            groups[chapter.title] = taught
    return [choice_group(label, "theme", names, current or "") for label, names in groups.items()]
