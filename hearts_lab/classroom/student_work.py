"""A student's work on an assignment. Only their clicks are kept: the rest is played again."""

import secrets
from collections.abc import Iterator
from contextlib import suppress

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.hand_ins import (
    HandIn,
    click_for_word,
    read_hand_ins,
    word_for_click,
    write_hand_in,
)
from hearts_lab.formats.files import data_folder, write_atomically
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.table.base import Table
from hearts_lab.table.protocol import Click, ClickCard, Press, Scene
from hearts_lab.words.user_input import quoted, unknown_name


class RecordedExercise(Table):
    """One exercise of an assignment, with a note of each click and of how it has gone."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self._table = table_for(exercise)
        self._table.gives_answers = False
        self.clicks: list[str] = []  # as a hand-in's words
        self.slips = 0  # wrong answers, illegal cards, hints and fresh starts
        self.done = False

    @property
    def score(self) -> int | None:
        return self._table.score

    @property
    def is_marked_by_score(self) -> bool:
        return self._table.is_marked_by_score

    def replay(self, word: str) -> None:
        """Make a click again, from its word in a hand-in."""
        clicks_before = len(self.clicks)
        list(self.handle(click_for_word(word, self.scene())))
        if len(self.clicks) == clicks_before:
            raise ValueError(f"{quoted(word)} can't be played there. {self.scene()['message']}")

    def _respond(self, click: Click) -> Iterator[Scene]:
        was_wrong = self.scene().get("tone") == "wrong"
        try:
            yield from self._table.handle(click)
        finally:
            if self._counts(click):
                self._record(click, was_wrong)

    def _counts(self, click: Click) -> bool:
        if self.done or click == Press("watch"):
            return False
        if self.scene().get("tone") == "refused":
            # An illegal card is a wrong answer, except in a whole deal, where it is a stray click.
            return isinstance(click, ClickCard) and not self.is_marked_by_score
        return True

    def _record(self, click: Click, was_wrong: bool) -> None:
        tone = self.scene().get("tone")
        self.clicks.append(word_for_click(click))
        # Starting again after a wrong answer is part of the same slip.
        started_afresh = click == Press("again") and not was_wrong
        if tone in ("wrong", "refused", "hint") or started_afresh:
            self.slips += 1
        self.done = tone == "right" or self.score is not None

    def _resting_scene(self) -> Scene:
        return self._table.scene()

    def __repr__(self) -> str:
        return f"{self.exercise.title}: {self.exercise.prompt}"


def replay_hand_in(assignment: Assignment, hand_in: HandIn) -> dict[str, RecordedExercise]:
    """Every exercise after the hand-in's clicks, or a ValueError that says which is impossible."""
    known = [name.casefold() for name in assignment.exercises]
    if unknown := hand_in.answers.keys() - known:
        raise unknown_name(known, min(unknown), "exercise")
    tables = {name: RecordedExercise(exercise) for name, exercise in assignment.exercises.items()}
    for name, table in tables.items():
        for number, word in enumerate(hand_in.words_for(name), start=1):
            try:
                table.replay(word)
            except ValueError as error:
                raise ValueError(f"In {name}, move {number}: {error}") from None
    return tables


class StudentWork:
    """The whole assignment, kept on disk so that a restart loses none of it."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.notice = ""
        self._path = data_folder() / "homework" / f"{assignment.code}.txt"
        try:
            self._last_saved = self._path.read_text(encoding="utf-8")
            self.name, self.tables = self._read(self._last_saved)
        except (FileNotFoundError, NotADirectoryError):
            self.start_afresh()
        except (OSError, ValueError):
            self.start_afresh()
            self.notice = f"Your earlier work can't be read. It is kept in {self._path.parent}."

    def _read(self, text: str) -> tuple[str, dict[str, RecordedExercise]]:
        (hand_in,) = read_hand_ins(text)
        return hand_in.name, replay_hand_in(self.assignment, hand_in)

    def start_afresh(self) -> None:
        """For the next person at this computer. The earlier work is put aside, not deleted."""
        self._put_file_aside()
        self.name = ""
        self.tables = replay_hand_in(self.assignment, HandIn(where=""))

    def hand_in(self) -> str:
        words = {name: table.clicks for name, table in self.tables.items()}
        return write_hand_in(self.assignment.code, self.name, words)

    def save(self) -> None:
        try:
            if self._path.exists() and self._path.read_text("utf-8", "replace") != self._last_saved:
                self._merge_other_copy()
            write_atomically(self._path, self.hand_in())
            self._last_saved = self.hand_in()
        except OSError as error:
            self.notice = f"Your work can't be saved ({error.strerror}). Copy it before you leave."

    def _merge_other_copy(self) -> None:
        """The cell was run twice. Where the other copy has got further, its work is taken over."""
        with suppress(ValueError):
            other_name, other_tables = self._read(self._path.read_text(encoding="utf-8"))
            merged = dict(self.tables)
            for name, other in other_tables.items():
                if len(other.clicks) > len(merged[name].clicks):
                    merged[name] = other
            self.tables = merged
            self.name = self.name or other_name
        self._put_file_aside()

    def _put_file_aside(self) -> None:
        self._last_saved = ""
        with suppress(OSError):
            self._path.rename(self._path.with_stem(f"{self._path.stem}-{secrets.token_hex(4)}"))
