"""A student's work on an assignment, kept on disk so that a restart loses none of it.

Each person's work is a file of its own, which holds their hand-in. Two files are never merged,
because nothing says for sure that they are one person's.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins, write_hand_in
from hearts_lab.classroom.recorded_exercise import RecordedExercise, replay_hand_in
from hearts_lab.formats.files import data_folder, write_atomically


class KeptWork(NamedTuple):
    path: Path
    text: str
    hand_in: HandIn


def kept_work(assignment: Assignment) -> list[KeptWork]:
    """Everybody's on this computer that can be read, the latest first.

    Work from before the assignment was mended counts, until its owner has gone on with it.
    """
    kept = []
    for path in _files():
        with suppress(OSError, ValueError):
            text = path.read_text(encoding="utf-8")
            (hand_in,) = read_hand_ins(text)
            if assignment.owns(hand_in):
                kept.append(KeptWork(path, text, hand_in))
    gone_on = {work.hand_in.name for work in kept if is_up_to_date(work, assignment)}
    return [
        work for work in kept if is_up_to_date(work, assignment) or work.hand_in.name not in gone_on
    ]


def is_up_to_date(work: KeptWork, assignment: Assignment) -> bool:
    """Only such a file may be written over. Another may hold what this assignment has lost."""
    return work.hand_in.assignment == assignment.code


def _has_unreadable_work(assignment: Assignment) -> bool:
    codes = (assignment.code, *assignment.version_1_codes)
    for path in _files():
        if path.name.startswith(codes):
            try:
                (hand_in,) = read_hand_ins(path.read_text(encoding="utf-8"))
            except (OSError, ValueError):
                return True
            if not assignment.owns(hand_in):
                return True
    return False


def _files() -> list[Path]:
    try:
        paths = _folder().glob("*.txt")
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []  # Saving will say what is wrong with the folder.


def _folder() -> Path:
    return data_folder() / "homework"


class StudentWork:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.open(next(iter(kept_work(assignment)), None))

    def start_afresh(self) -> None:
        """For the next person at this computer. The earlier work stays in its file."""
        self.open(None)

    def open(self, kept: KeptWork | None) -> None:
        assignment = self.assignment
        self.notice = ""
        hand_in = kept.hand_in if kept else HandIn(where="")
        self.name = hand_in.name
        self._owner = hand_in.name  # the name at its fullest, as it may be half typed or deleted
        replayed, faults = replay_hand_in(assignment, hand_in)
        self.tables = {
            name: replayed.get(name) or RecordedExercise(exercise)
            for name, exercise in assignment.exercises.items()
        }
        self.path = self._new_path()
        if kept and not faults and is_up_to_date(kept, assignment):
            self.path = kept.path
        self._in_the_file = kept.text if kept else ""
        self._last_saved = self.hand_in()
        if faults or _has_unreadable_work(assignment):
            self.notice = f"Some earlier work can't be read. It is kept in {_folder()}."

    @property
    def is_blank(self) -> bool:
        return not self.name and not self._has_answers

    @property
    def _has_answers(self) -> bool:
        return any(table.clicks for table in self.tables.values())

    def hand_in(self) -> str:
        return self._hand_in_from(self.name)

    def _hand_in_from(self, name: str) -> str:
        words = {exercise: table.clicks for exercise, table in self.tables.items()}
        return write_hand_in(self.assignment.codes, name, words)

    def save(self) -> None:
        if self.hand_in() == self._last_saved:
            return
        try:
            if self._another_cell_has_written():
                self.path = self._new_path()
            elif self._is_another_persons_name() and self._has_answers:
                write_atomically(self.path, self._hand_in_from(self._owner))
                self.path = self._new_path()
            if not self._owner.startswith(self.name):
                self._owner = self.name
            write_atomically(self.path, self.hand_in())
            self._last_saved = self._in_the_file = self.hand_in()
        except OSError as error:
            self.notice = f"Your work can't be saved ({error.strerror}). Copy it before you leave."

    def _another_cell_has_written(self) -> bool:
        return self.path.exists() and self.path.read_text("utf-8", "replace") != self._in_the_file

    def _is_another_persons_name(self) -> bool:
        return not (self.name.startswith(self._owner) or self._owner.startswith(self.name))

    def _new_path(self) -> Path:
        return _folder() / f"{self.assignment.code}-{secrets.token_hex(4)}.txt"
