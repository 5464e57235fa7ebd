"""Gathering texts from files, folders and archives, as schools' systems export them."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from hearts_lab.classroom.archives import MOST_PACKED, TOO_LARGE, Allowance, Member, members_of
from hearts_lab.classroom.assignments import HAND_OUT
from hearts_lab.classroom.hand_in_files import text_of_file
from hearts_lab.classroom.hand_ins import MAX_PASTE, read_hand_ins
from hearts_lab.classroom.links import as_a_hand_out
from hearts_lab.formats.files import read_bytes
from hearts_lab.words.user_input import check_length, one_line

_LARGEST_FILE = 4 * MAX_PASTE  # in bytes
_MOST_NESTING = 2  # a school's archive, and a student's inside it
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


@dataclass
class Pile:
    texts: dict[str, str] = field(default_factory=dict)  # by where each came from
    unreadable: list[str] = field(default_factory=list)  # a line about each file that is

    def __bool__(self) -> bool:
        return bool(self.texts or self.unreadable)

    def __add__(self, other: "Pile") -> "Pile":
        both = Pile(dict(self.texts), self.unreadable + other.unreadable)
        for name, text in other.texts.items():
            both.add_text(name, text)
        return both

    def add_text(self, name: str, text: str) -> None:
        check_length(text, MAX_PASTE)
        name = free_name = one_line(name)
        number = 1
        while free_name in self.texts:
            number += 1
            free_name = f"{name} ({number})"
        text = as_a_hand_out(text)
        # A pile goes into a bookmark, which has no room for essays that hold no hand-in.
        self.texts[free_name] = text if read_hand_ins(text) or HAND_OUT.search(text) else ""

    def add_path(self, path: Path, is_left_out: Callable[[Path], bool] = lambda _: False) -> None:
        """A file that can't be read raises an error. One in a folder or an archive is noted."""
        if not path.is_dir():
            self.add_file(_name_of(Path(path.name)), _bytes_of(path))
            return
        for file in sorted(path.rglob("*")):
            name = _name_of(file.relative_to(path))
            if not file.is_file() or _is_clutter(name) or is_left_out(file):
                continue
            try:
                self.add_file(name, _bytes_of(file))
            except OSError as error:
                self._note(name, str(error.strerror))
            except ValueError as error:
                self._note(name, str(error))

    def add_file(self, name: str, data: bytes) -> None:
        self._add_file(name, data, Allowance(), nesting=0)

    def add_files(self, files: Iterable[tuple[str, bytes]]) -> None:
        for name, data in files:
            try:
                self.add_file(name, data)
            except ValueError as error:
                self._note(name, str(error))

    def _add_file(self, name: str, data: bytes, allowance: Allowance, nesting: int) -> None:
        if not _is_an_archive(name):
            self.add_text(name, text_of_file(name, data))
        elif nesting == _MOST_NESTING:
            raise ValueError("This archive is inside two others. Unpack it.")
        else:
            for member in members_of(data, allowance):
                if not _is_clutter(member.name):
                    self._add_member(f"{name}/{member.name}", member, allowance, nesting + 1)

    def _add_member(self, name: str, member: Member, allowance: Allowance, nesting: int) -> None:
        try:
            data = member.read(MOST_PACKED if _is_an_archive(name) else _LARGEST_FILE)
            self._add_file(name, data, allowance, nesting)
        except ValueError as error:
            self._note(name, str(error))

    def _note(self, name: str, cause: str) -> None:
        self.unreadable.append(f"{one_line(name)}: {cause}")


def _bytes_of(path: Path) -> bytes:
    if not _is_an_archive(path.name):
        return read_bytes(path, MAX_PASTE)
    if path.stat().st_size > MOST_PACKED:
        raise ValueError(TOO_LARGE)
    return path.read_bytes()


def _name_of(path: Path) -> str:
    """A file's name need not be UTF-8, and the reports have to be."""
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _is_an_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_clutter(name: str) -> bool:
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    return any(part.startswith(".") or part.lower() in _CLUTTER for part in parts)
