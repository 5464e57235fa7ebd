"""`assign`, `homework` and `grade`: handing an assignment out, doing it, and marking it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from markupsafe import Markup

from hearts_lab.classroom.assignments import Assignment, read_assignment
from hearts_lab.classroom.class_lists import checked_names, read_class_list
from hearts_lab.classroom.hand_in_folders import pile_at
from hearts_lab.classroom.hand_in_pile import Pile
from hearts_lab.classroom.links import advice_on, as_a_hand_out, link_to, read_site
from hearts_lab.classroom.understanding import understanding_html, understanding_lines
from hearts_lab.classroom.worksheets import answer_key_html, worksheet_html
from hearts_lab.formats.files import read_file
from hearts_lab.widgets.cells import ControlsCell, download_link, html_widget
from hearts_lab.widgets.copy_box import CopyBox
from hearts_lab.widgets.grading_cell import GradingCell
from hearts_lab.widgets.homework_cell import HomeworkCell
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import as_list, quoted

_NAME_OF_A_FILE = re.compile(r"(?i).{1,999}\.(toml|txt|zip|csv|tsv|html?|ipynb|eml|xlsx)")
_NAME_OF_A_FOLDER = re.compile(r"\S.{0,999}")  # any one line
_HAND_IN_OR_OUT = re.compile(r"(?i)hand-in\s*:|hand-out\W+\d")  # Mail may join one into a line.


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
    return HandOutCell(read_source(exercises, prove=True), site)


@without_traceback
def homework(hand_out: AssignmentSource | None = None, name: str | None = None) -> HomeworkCell:
    """An assignment as a student sees it: its exercises, and then the text to hand in.

    Args:
        hand_out: what the teacher handed out, or anything that `assign` takes. With none, there
            is a box to paste it into.
        name: whose work to open. With none, the cell asks.
    """
    return HomeworkCell(None if hand_out is None else read_source(hand_out), name)


@without_traceback
def grade(
    assignment: AssignmentSource | None = None,
    hand_ins: str | Path = "",
    class_list: str | Path | Sequence[str] | None = None,
) -> GradingCell:
    """A box to paste or upload hand-ins into, which marks them and says what to teach again.

    Args:
        assignment: anything that `assign` takes, or its result. With none, paste the hand-out in
            along with the hand-ins.
        hand_ins: text to start with, or the name of a file, a .zip or a folder.
        class_list: to name who is missing: a list of names, or a file or a text of them.
    """
    known = None if assignment is None else read_source(assignment)
    names = [] if class_list is None else _read_class_list(class_list)
    if isinstance(hand_ins, str) and _names_a_folder(hand_ins):
        hand_ins = Path(hand_ins)
    path = _as_a_path(hand_ins)
    if path is None:
        pile = Pile()
        if hand_ins:
            pile.add_text("", str(hand_ins))
        return GradingCell(known, pile, names)
    own = [_as_a_path(file) for file in (assignment, class_list) if isinstance(file, str | Path)]
    with _opening(path):
        pile = pile_at(path, *own)
    return GradingCell(known, pile, names)


def _names_a_folder(text: str) -> bool:
    return bool(_NAME_OF_A_FOLDER.fullmatch(text)) and not _HAND_IN_OR_OUT.search(text)


def _read_class_list(source: str | Path | Sequence[str]) -> list[str]:
    if isinstance(source, str | Path):
        return read_class_list(_text_or_file(source))
    return checked_names(as_list(source, "class"))


def read_source(source: AssignmentSource, *, prove: bool = False) -> Assignment:
    if isinstance(source, HandOutCell):
        return source.assignment
    return read_assignment(as_a_hand_out(_text_or_file(source)), prove=prove)


def _text_or_file(source: str | Path) -> str:
    """The text itself, or that of the file which it names."""
    path = _as_a_path(source)
    if path is None:
        return str(source)
    with _opening(path):
        return read_file(path)


def _as_a_path(source: str | Path) -> Path | None:
    """None, if it is a text."""
    if not isinstance(source, str | Path):
        raise ValueError(f"Give text, or the name of a file, and not {quoted(source)}.")
    if isinstance(source, Path) or _NAME_OF_A_FILE.fullmatch(source):
        return Path(source).expanduser()
    return None


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValueError(f"{path} can't be opened: {error.strerror}.") from None
