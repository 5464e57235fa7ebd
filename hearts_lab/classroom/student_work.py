"""A student's work on an assignment, kept on disk so that a restart loses none of it.

A file holds one person's hand-in. It is written over only by that person, and only with work that
goes on from it. So no answer is ever lost, and two files are never merged.
"""

import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.hand_ins import (
    MAX_STUDENT_NAME,
    HandIn,
    as_a_name,
    read_hand_ins,
    write_hand_in,
)
from hearts_lab.classroom.recorded_exercise import hand_in_for, replay_hand_in, words_to_replay
from hearts_lab.storage.files import data_folder, write_atomically
from hearts_lab.words.user_input import can_be_seen, folded, quoted

_LONGEST_NAME_IN_A_FILE = 50  # A letter can take 4 bytes, and a file's name may have 255.


class KeptWork(NamedTuple):
    path: Path
    hand_in: HandIn
    is_whole: bool  # and not cut short


def read_students_name(typed: object) -> str:
    if not isinstance(typed, str):
        raise ValueError(f"A name is text, not {quoted(typed)}.")
    name = as_a_name(typed)
    if not can_be_seen(name):
        raise ValueError("Type your name first.")
    if len(name) > MAX_STUDENT_NAME:
        raise ValueError(f"That name is too long: the limit is {MAX_STUDENT_NAME} characters.")
    return name


def hand_in_file_name(student: str) -> str:
    """With only the name's letters and digits, which every file system takes."""
    kept = [letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in student]
    words = "".join(kept)[:_LONGEST_NAME_IN_A_FILE].split()
    return "-".join(["hand-in", *words]) + ".txt"


def kept_work(assignment: Assignment, pattern: str = "*.txt") -> list[KeptWork]:
    """Everybody's on this computer, the latest first. Work from before a mend counts too."""
    kept = filter(None, map(_read, _files(pattern)))
    return [work for work in kept if assignment.owns(work.hand_in)]


def _read(path: Path) -> KeptWork | None:
    with suppress(OSError, ValueError):
        text = path.read_text(encoding="utf-8", errors="replace")
        is_whole = text.split()[-1:] == ["end"]
        (hand_in,) = read_hand_ins(text if is_whole else _without_the_cut_click(text))
        return KeptWork(path, hand_in, is_whole)
    return None


def _without_the_cut_click(text: str) -> str:
    """What is left of "13" would read as another answer."""
    whole_lines, _, cut_line = text.rpartition("\n")
    return f"{whole_lines}\n{cut_line.rpartition(' /')[0]}"


def _files(pattern: str) -> list[Path]:
    try:
        paths = _folder().glob(pattern)
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []  # Saving will say what is wrong with the folder.


def _folder() -> Path:
    return data_folder() / "homework"


class StudentWork:
    """It is nobody's, and is blank, until it is opened for a name."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.start_afresh()

    def start_afresh(self) -> None:
        """For the next person at this computer. The earlier work stays in its file."""
        self.name = ""
        self.take_up(HandIn(where=""))

    def open_for(self, name: str) -> None:
        """With that person's latest work, if they have any on this computer."""
        self.start_afresh()
        self.name = name
        theirs = [work for work in kept_work(self.assignment) if self._is_mine(work)]
        if theirs:
            self.open(theirs[0])
        elif self._has_unreadable_file():
            self._about_earlier_work = (
                f"Some work on this computer is too damaged to open. It is kept in {_folder()}."
            )

    def open(self, kept: KeptWork) -> None:
        if not self.take_up(kept.hand_in) or not kept.is_whole:
            self._about_earlier_work = (
                "Part of your earlier work can't be read, so look for answers to give again. "
                f"It is kept as {kept.path}."
            )

    def take_up(self, hand_in: HandIn) -> bool:
        """Make a hand-in's clicks again, as far as they go. Says whether all of them did."""
        self._about_earlier_work = self.why_not_saved = ""
        self.tables, _, faults = replay_hand_in(self.assignment, hand_in)
        return not faults

    @property
    def notice(self) -> str:
        return f"{self._about_earlier_work} {self.why_not_saved}".strip()

    @property
    def has_answers(self) -> bool:
        return any(table.clicks for table in self.tables.values())

    def other_work(self) -> list[KeptWork]:
        """What this doesn't hold: the student's from another cell, and any that has no name."""
        return [
            work
            for work in kept_work(self.assignment)
            if (self._is_mine(work) or not work.hand_in.name) and not self._goes_on_from(work)
        ]

    def hand_in(self) -> str:
        return hand_in_for(self.assignment, self.name, self.tables.values())

    def save(self) -> None:
        if not self.has_answers:
            return
        try:
            write_atomically(self._path_to_write(), self.hand_in())
        except OSError as error:
            self.why_not_saved = (
                f"Your work can't be saved ({error.strerror}). Copy your hand-in before you leave."
            )
        else:
            self.why_not_saved = ""

    def _path_to_write(self) -> Path:
        # A file from before the assignment was mended may hold what this one has lost.
        code = self.assignment.code
        for work in kept_work(self.assignment, f"{code}-*.txt"):
            if work.is_whole and self._is_mine(work) and self._goes_on_from(work):
                return work.path
        return _folder() / f"{code}-{secrets.token_hex(4)}.txt"

    def _is_mine(self, work: KeptWork) -> bool:
        # The name is read back, as a hand-in leaves out any of its own markers.
        (mine,) = read_hand_ins(write_hand_in(self.assignment.codes, self.name, {}))
        return folded(work.hand_in.name) == folded(mine.name)

    def _goes_on_from(self, work: KeptWork) -> bool:
        for name, table in self.tables.items():
            theirs = [folded(word) for word in words_to_replay(self.assignment, work.hand_in, name)]
            if [folded(word) for word in table.clicks[: len(theirs)]] != theirs:
                return False
        return True

    def _has_unreadable_file(self) -> bool:
        codes = (self.assignment.code, *self.assignment.version_1_codes)
        readable = {work.path for work in kept_work(self.assignment)}
        return any(path.name.startswith(codes) and path not in readable for path in _files("*.txt"))
