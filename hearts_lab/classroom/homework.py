"""One student's work on a whole assignment, kept on disk so that a restart loses none of it."""

import secrets
from contextlib import suppress

from hearts_lab.classroom.answering import Answering
from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins, write_hand_in
from hearts_lab.formats.files import data_folder, write_atomically
from hearts_lab.words.user_input import unknown_name


def replayed(assignment: Assignment, hand_in: HandIn) -> dict[str, Answering]:
    """Every exercise after the hand-in's clicks, or a ValueError that says which is impossible."""
    known = [name.casefold() for name in assignment.exercises]
    if strangers := hand_in.answers.keys() - known:
        raise unknown_name(known, min(strangers), "exercise")
    tables = {name: Answering(exercise) for name, exercise in assignment.exercises.items()}
    for name, table in tables.items():
        for number, word in enumerate(hand_in.clicks(name), start=1):
            try:
                table.replay(word)
            except ValueError as error:
                raise ValueError(f"In {name}, move {number}: {error}") from None
    return tables


class Work:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.notice = assignment, ""
        self._path = data_folder() / "homework" / f"{assignment.code}.txt"
        try:
            self._on_disk = self._path.read_text(encoding="utf-8")
            (saved,) = read_hand_ins(self._on_disk)
            self.name, self.tables = saved.name, replayed(assignment, saved)
        except (FileNotFoundError, NotADirectoryError):
            self.start_afresh()
        except (OSError, ValueError):
            self.start_afresh()
            self.notice = f"Your earlier work can't be read. It is kept in {self._path.parent}."

    def start_afresh(self) -> None:
        """For the next person at this computer. The earlier work is put aside, not deleted."""
        self._put_aside()
        self.name, self.tables = "", replayed(self.assignment, HandIn(""))

    def hand_in(self) -> str:
        clicks = {name: table.clicks for name, table in self.tables.items()}
        return write_hand_in(self.assignment.code, self.name, clicks)

    def save(self) -> None:
        try:
            if self._path.exists() and self._path.read_text("utf-8", "replace") != self._on_disk:
                self._yield_to_another_copy()
            write_atomically(self._path, self.hand_in())
            self._on_disk = self.hand_in()
        except OSError as error:
            self.notice = f"Your work can't be saved ({error.strerror}). Copy it before you leave."

    def _yield_to_another_copy(self) -> None:
        """The cell was run twice. Work done in the other copy is taken over, or else put aside."""
        with suppress(ValueError):
            (other,) = read_hand_ins(self._path.read_text(encoding="utf-8"))
            theirs = replayed(self.assignment, other)
            ahead = {
                name: t
                for name, t in theirs.items()
                if len(t.clicks) > len(self.tables[name].clicks)
            }
            self.tables = self.tables | ahead
            self.name = self.name or other.name
        self._put_aside()

    def _put_aside(self) -> None:
        self._on_disk = ""
        with suppress(OSError):
            self._path.rename(self._path.with_stem(f"{self._path.stem}-{secrets.token_hex(4)}"))
