"""What a notebook's cell calls to set, do and grade an assignment."""

import re
from pathlib import Path

from hearts_lab.classroom.assignments import Assignment, read_assignment
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.formats.files import read_file
from hearts_lab.widgets.assignment_cells import GradingBox, HandOut, Homework
from hearts_lab.widgets.errors import briefly
from hearts_lab.words.user_input import MAX_TEXT

Source = str | Path | HandOut


@briefly
def assign(exercises: Source) -> HandOut:
    """Check exercises, as TOML text or a file, and make the text to hand out and a worksheet."""
    return HandOut(_read(exercises, prove=True))


@briefly
def homework(hand_out: Source) -> Homework:
    """An assignment as a student sees it: its exercises, then the text to hand in."""
    return Homework(_read(hand_out))


@briefly
def grade(assignment: Source | None = None, hand_ins: str | Path = "") -> GradingBox:
    """A box to paste hand-ins into. Without an assignment, its hand-out is pasted in with them."""
    return GradingBox(None if assignment is None else _read(assignment), _text(hand_ins, MAX_PASTE))


def _read(source: Source, *, prove: bool = False) -> Assignment:
    if isinstance(source, HandOut):
        return source.assignment
    return read_assignment(_text(source), prove=prove)


def _text(source: str | Path, limit: int = MAX_TEXT) -> str:
    """The text itself, or that of the file which it names."""
    if isinstance(source, str) and re.fullmatch(r"(?i).{1,999}\.(toml|txt)", source):
        source = Path(source)
    if not isinstance(source, Path):
        return source
    try:
        return read_file(source.expanduser(), limit)
    except OSError as error:
        raise ValueError(f"{source} can't be opened: {error.strerror}.") from None
