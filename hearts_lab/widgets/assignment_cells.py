"""`assign`, `homework` and `grade`: handing an assignment out, doing it, and marking it."""

import re
from pathlib import Path

from markupsafe import Markup

from hearts_lab.classroom.assignments import Assignment, read_assignment
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.classroom.links import advice_on, as_a_hand_out, link_to, read_site
from hearts_lab.classroom.understanding import understanding_html, understanding_lines
from hearts_lab.classroom.worksheets import answer_key_html, worksheet_html
from hearts_lab.formats.files import read_file
from hearts_lab.widgets.cells import ControlsCell, download_link, html_widget
from hearts_lab.widgets.copy_box import CopyBox
from hearts_lab.widgets.grading_cell import GradingCell
from hearts_lab.widgets.homework_cell import HomeworkCell
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import MAX_TEXT, quoted


class HandOutCell(ControlsCell):
    """`text` is what students paste. `link` opens it on the class's site, if there is one."""

    def __init__(self, assignment: Assignment, site: str | None = None) -> None:
        self.assignment = assignment
        self.text = assignment.hand_out()
        self.link = None if site is None else link_to(assignment, site)
        boxes = [CopyBox("Give this text to your students", self.text)]
        if self.link:
            boxes = [
                CopyBox(
                    "Give this link to your students", self.link, note=advice_on(self.link), rows=2
                ),
                CopyBox("Or this text, to paste into Homework", self.text, rows=2),
            ]
        worksheet = download_link("worksheet.html", worksheet_html(assignment))
        answers = download_link("answers.html", answer_key_html(assignment))
        super().__init__(
            html_widget(understanding_html(assignment)),
            *boxes,
            html_widget(Markup("To print: {} and {}").format(worksheet, answers)),
        )

    def __repr__(self) -> str:
        assignment = self.assignment
        result = f"{assignment.title}: {assignment.summary()}: {', '.join(assignment.exercises)}."
        return "\n".join([result, *understanding_lines(assignment)])


AssignmentSource = str | Path | HandOutCell


@without_traceback
def assign(exercises: AssignmentSource, site: str | None = None) -> HandOutCell:
    """Check an assignment, and get the text to hand out, a worksheet and its answer key.

    Args:
        exercises: TOML text, or the name of a .toml file.
        site: the address of the class's static site or Binder, for a link that opens it there.

    >>> assign('''
    ... [no-trumps]
    ... kind = "winner"
    ... trick = "7D AS 9D KH"
    ... ''')
    Hearts: 1 exercise, with no faults: no-trumps.
    no-trumps: Which card wins this trick?
    """
    if site is not None:
        read_site(site)  # before the proofs, which can take a while
    return HandOutCell(_read_source(exercises, prove=True), site)


@without_traceback
def homework(hand_out: AssignmentSource | None = None, name: str | None = None) -> HomeworkCell:
    """An assignment as a student sees it: its exercises, and then the text to hand in.

    Args:
        hand_out: what the teacher handed out, or anything that `assign` takes. With none, there
            is a box to paste it into.
        name: whose work to open. With none, the cell asks.
    """
    return HomeworkCell(None if hand_out is None else _read_source(hand_out), name)


@without_traceback
def grade(assignment: AssignmentSource | None = None, hand_ins: str | Path = "") -> GradingCell:
    """A box to paste hand-ins into, which marks them.

    Args:
        assignment: anything that `assign` takes, or its result. With none, paste the hand-out in
            along with the hand-ins.
        hand_ins: text to start with, or the name of a .txt file.
    """
    known = None if assignment is None else _read_source(assignment)
    return GradingCell(known, _text_or_file(hand_ins, MAX_PASTE))


def _read_source(source: AssignmentSource, *, prove: bool = False) -> Assignment:
    if isinstance(source, HandOutCell):
        return source.assignment
    return read_assignment(as_a_hand_out(_text_or_file(source)), prove=prove)


def _text_or_file(source: str | Path, limit: int = MAX_TEXT) -> str:
    """The text itself, or that of the file which it names."""
    if isinstance(source, str) and re.fullmatch(r"(?i).{1,999}\.(toml|txt)", source):
        source = Path(source)
    if isinstance(source, str):
        return source
    if not isinstance(source, Path):
        raise ValueError(f"Give text, or the name of a file, and not {quoted(source)}.")
    try:
        return read_file(source.expanduser(), limit)
    except OSError as error:
        raise ValueError(f"{source} can't be opened: {error.strerror}.") from None
