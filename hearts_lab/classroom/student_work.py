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
    """Everybody's on this computer that can be read, the latest first."""
    kept = []
    for path in _files_for(assignment):
        with suppress(OSError, ValueError):
            text = path.read_text(encoding="utf-8")
            (hand_in,) = read_hand_ins(text)
            kept.append(KeptWork(path, text, hand_in))
    return kept


def _files_for(assignment: Assignment) -> list[Path]:
    codes = {assignment.code, assignment.older_code}
    try:
        paths = [path for code in codes for path in _folder().glob(f"{code}*.txt")]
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
        self.name = self._name_when_opened = hand_in.name
        replayed, faults = replay_hand_in(assignment, hand_in)
        self.tables = {
            name: replayed.get(name) or RecordedExercise(exercise)
            for name, exercise in assignment.exercises.items()
        }
        self.path = kept.path if kept and not faults else self._new_path()
        self._in_the_file = kept.text if kept else ""
        self._last_saved = self.hand_in()
        if faults or len(kept_work(assignment)) < len(_files_for(assignment)):
            self.notice = f"Some earlier work can't be read. It is kept in {_folder()}."

    @property
    def is_blank(self) -> bool:
        return not self.name and not any(table.clicks for table in self.tables.values())

    def hand_in(self) -> str:
        words = {name: table.clicks for name, table in self.tables.items()}
        return write_hand_in(self.assignment.code, self.name, words)

    def save(self) -> None:
        text = self.hand_in()
        if text == self._last_saved:
            return
        try:
            if self._file_may_be_anothers():
                self.path, self._name_when_opened = self._new_path(), ""
            write_atomically(self.path, text)
            self._last_saved = self._in_the_file = text
        except OSError as error:
            self.notice = f"Your work can't be saved ({error.strerror}). Copy it before you leave."

    def _file_may_be_anothers(self) -> bool:
        """Because a new name was typed over theirs, or because another cell has written to it."""
        if self._name_when_opened and self.name != self._name_when_opened:
            return True
        return self.path.exists() and self.path.read_text("utf-8", "replace") != self._in_the_file

    def _new_path(self) -> Path:
        return _folder() / f"{self.assignment.code}-{secrets.token_hex(4)}.txt"
