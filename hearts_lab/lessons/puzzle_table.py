"""One puzzle after another at the same table, with the learner's rating."""

from collections.abc import Iterator
from typing import cast

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.formats.progress import (
    code_for,
    note_miss,
    note_rated_puzzle,
    note_right_at_last,
    why_not_saved,
)
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.attempt import Attempt
from hearts_lab.lessons.practice import Puzzle, puzzles_for, read_theme, readable_progress
from hearts_lab.lessons.puzzle_bank import TITLES
from hearts_lab.lessons.rating import puzzle_rating
from hearts_lab.table.base import Table, remark
from hearts_lab.table.demo.settings import choice_group
from hearts_lab.table.protocol import Button, ButtonGroup, ChangeSetting, Click, Press, Scene
from hearts_lab.words.contents import CHAPTERS
from hearts_lab.words.english import with_minus


class PuzzleTable(Table):
    def __init__(self, puzzles: Iterator[Puzzle], name: str, theme: str | None = None) -> None:
        super().__init__()
        first = next(puzzles, None)
        if first is None:
            raise ValueError("There is no clear mistake to practise. Well played!")
        self._puzzles = puzzles
        self._name = name
        self._theme = theme
        self._set(first)

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.attempt = cast(Attempt, table_for(puzzle.exercise))
        self._is_noted = False
        self._about_the_rating = ""
        if puzzle.difficulty:
            progress = readable_progress()
            self._rating = puzzle_rating(progress)
            self._about_the_rating = f"Your rating is {self._rating}."
            if code_for(puzzle.question) in progress.rated:
                self._about_the_rating += " You have had this puzzle before."

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("next"):
                yield from self._next_puzzle()
            case ChangeSetting("theme", theme):
                self._theme = read_theme(str(theme)) if theme else None
                self._puzzles = puzzles_for(self._theme)
                yield from self._next_puzzle()
            case _:
                for scene in self.attempt.handle(click):
                    yield self._with_the_difficulty(scene)
                self._note_the_first_answer()

    def _next_puzzle(self) -> Iterator[Scene]:
        yield self.scene() | {"message": "Looking…", "tone": "", "buttons": [], "pause": 0}
        if puzzle := next(self._puzzles, None):
            self._set(puzzle)
        else:
            self._remark = remark("That was the last one.") | {"buttons": []}

    def _note_the_first_answer(self) -> None:
        puzzle, was_right = self._puzzle, self.attempt.was_right_first_time
        if was_right is None or self._is_noted or not puzzle.question:
            return
        self._is_noted = True
        try:
            if not was_right:
                note_miss(puzzle.question)
            elif puzzle.has_come_back:
                note_right_at_last(puzzle.question)
            if puzzle.difficulty:
                note_rated_puzzle(puzzle.question, puzzle.difficulty, was_right)
                self._show_the_new_rating()
        except (OSError, ValueError) as error:
            self._remark["notice"] = why_not_saved(error)

    def _show_the_new_rating(self) -> None:
        rating = puzzle_rating(readable_progress())
        if rating != self._rating:
            change = with_minus(f"{rating - self._rating:+}")
            self._about_the_rating = f"Your rating is now {rating} ({change})."

    def _resting_scene(self) -> Scene:
        scene = self._with_the_difficulty(self.attempt.scene())
        if scene.get("tone") == "right":
            next_puzzle: Button = {"label": "Next puzzle", "action": "next", "main": True}
            scene["buttons"] = [*scene["buttons"], next_puzzle]
        scene["menu"] = [{"label": "Skip this puzzle", "action": "next"}]
        scene["settings"] = _choice_of_theme(self._theme)
        return scene

    def _with_the_difficulty(self, scene: Scene) -> Scene:
        if not self._puzzle.difficulty:
            return scene
        words = f"{self._puzzle.difficulty}, by the bots' measure. {self._about_the_rating}"
        return scene | {"clues": [*scene["clues"], ("Difficulty", words)]}

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        return self._name


def _choice_of_theme(current: str | None) -> list[ButtonGroup]:
    """The four kinds of choice, and then the coach's ideas, chapter by chapter."""
    groups: dict[str, dict[str, str]] = {"Puzzles": {"": "Any", **TITLES}}
    for chapter in CHAPTERS:
        if taught := {key: idea.name for key, idea in IDEAS.items() if idea.chapter == chapter}:
            groups[chapter.title] = taught
    return [choice_group(label, "theme", names, current or "") for label, names in groups.items()]
