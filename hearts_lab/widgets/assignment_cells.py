"""`assign`, `homework` and `grade`: handing an assignment out, doing it, and marking it."""

import re
from html import escape
from pathlib import Path

import anywidget
import ipywidgets as ui
import traitlets

from hearts_lab.classroom.assignments import Assignment, read_assignment
from hearts_lab.classroom.grade_reports import grades_as_csv, grades_as_html, grades_as_text
from hearts_lab.classroom.grading import Grades, find_assignment, grade_texts
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.classroom.student_work import StudentWork
from hearts_lab.classroom.worksheets import answer_key_html, worksheet_html
from hearts_lab.formats.files import read_file
from hearts_lab.widgets import assets
from hearts_lab.widgets.cells import (
    ControlsCell,
    button_widget,
    download_link,
    error_html,
    how_to_run,
    html_widget,
)
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.english import counted
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import MAX_TEXT


class CopyBox(anywidget.AnyWidget):
    """A text to copy, which stays in the page when Python has gone."""

    _esm = assets.script("copybox.js")
    _css = assets.styles()
    label = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)
    note = traitlets.Unicode().tag(sync=True)
    name = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # None asks for no name


class HandOutCell(ControlsCell):
    """`text` is what students paste into a cell."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.text = assignment.hand_out()
        worksheet = download_link("worksheet.html", worksheet_html(assignment).encode())
        answers = download_link("answers.html", answer_key_html(assignment).encode())
        super().__init__(
            html_widget(f"✓ {escape(repr(self))}"),
            CopyBox(label="Give this text to your students", text=self.text),
            html_widget(f"To print: {worksheet} and {answers}"),
        )

    def __repr__(self) -> str:
        exercises = self.assignment.exercises
        count = counted(len(exercises), "exercise")
        return f"{self.assignment.title}: {count}, with no faults: {', '.join(exercises)}."


class HomeworkCell(ControlsCell):
    def __init__(self, assignment: Assignment) -> None:
        self.work = StudentWork(assignment)
        self._box = CopyBox(label="Hand this text in to your teacher", name=self.work.name)
        self._box.observe(lambda _: self._save(), "name")
        super().__init__()
        self._lay_out()

    @property
    def text(self) -> str:
        """The hand-in, as it stands now."""
        return self.work.hand_in()

    def _lay_out(self) -> None:
        work = self.work
        title = escape(work.assignment.title)
        parts = [html_widget(f"<h3>{title}</h3>Your hand-in is at the bottom.")]
        if any(table.clicks for table in work.tables.values()):
            whose = f"{escape(work.name)}'s" if work.name else "Earlier"
            afresh = button_widget("I am somebody else", self._start_afresh)
            parts.append(ui.HBox([html_widget(f"{whose} work on this computer is back."), afresh]))
        for table in work.tables.values():
            if table.is_marked_by_score:  # Its table is a game's, which has no room for a title.
                heading = f"<h3>{escape(table.exercise.title)}</h3>{escape(table.exercise.prompt)}"
                parts.append(html_widget(f"{heading} You get one go, with no undo."))
            parts.append(TableWidget(table, after_click=self._save))
        self.children = [*parts, self._box]
        self._show_hand_in()

    def _start_afresh(self) -> None:
        self.work.start_afresh()
        self._box.name = ""
        self._lay_out()

    def _save(self) -> None:
        self.work.name = self._box.name or ""
        tables_before = self.work.tables
        self.work.save()
        if self.work.tables != tables_before:  # Work has come from another copy of this cell.
            self._box.name = self.work.name
            self._lay_out()
        self._show_hand_in()

    def _show_hand_in(self) -> None:
        tables = self.work.tables.values()
        done = [table for table in tables if table.done]
        self._box.text = self.text
        self._box.note = f"{len(done)} of {len(tables)} done. {self.work.notice}"

    def __repr__(self) -> str:
        return "\n".join([self.work.assignment.title, *map(repr, self.work.tables.values())])


class GradingCell(ControlsCell):
    """`grades` has the marks, once there are some."""

    def __init__(self, assignment: Assignment | None, hand_ins: str) -> None:
        self._assignment = assignment
        self.grades: Grades | None = None
        self._paste = ui.Textarea(hand_ins, description="Hand-ins", rows=7, layout={"width": "98%"})
        if assignment:
            self._paste.placeholder = "Paste every hand-in here, in any order."
        else:
            self._paste.placeholder = (
                "Paste the text that you handed out, and every hand-in, here, in any order."
            )
        self._result = html_widget()
        super().__init__(self._paste, button_widget("Grade", self._grade), self._result)
        if hand_ins:
            self._grade()

    def _grade(self) -> None:
        self.grades = None
        self._result.value = "Playing every move again…"
        try:
            assignment = self._assignment or find_assignment([self._paste.value])
            if assignment is None:
                raise ValueError("Paste the text that you handed out too, to grade against.")
            self.grades = grade_texts(assignment, {"": self._paste.value})
            report = grades_as_html(self.grades)
            if self.grades.rows:
                report += f"<p>{download_link('grades.csv', grades_as_csv(self.grades))}</p>"
            self._result.value = report
        except Exception as error:  # Left alone, it would reach only the log console.
            self._result.value = error_html(error)

    def _fallback_html(self) -> str:
        return how_to_run() + grades_as_html(self.grades) if self.grades else how_to_run()

    def __repr__(self) -> str:
        return grades_as_text(self.grades) if self.grades else "A box to paste hand-ins into"


AssignmentSource = str | Path | HandOutCell


@without_traceback
def assign(exercises: AssignmentSource) -> HandOutCell:
    """Check an assignment, and get the text to hand out, a worksheet and its answer key.

    Args:
        exercises: TOML text, or the name of a .toml file.

    >>> assign('''
    ... [no-trumps]
    ... kind = "winner"
    ... trick = "7D AS 9D KH"
    ... ''')
    Hearts: 1 exercise, with no faults: no-trumps.
    """
    return HandOutCell(_read_source(exercises, prove=True))


@without_traceback
def homework(hand_out: AssignmentSource) -> HomeworkCell:
    """An assignment as a student sees it: its exercises, and then the text to hand in.

    Args:
        hand_out: what the teacher handed out, or anything that `assign` takes.
    """
    return HomeworkCell(_read_source(hand_out))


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
    return read_assignment(_text_or_file(source), prove=prove)


def _text_or_file(source: str | Path, limit: int = MAX_TEXT) -> str:
    """The text itself, or that of the file which it names."""
    if isinstance(source, str) and re.fullmatch(r"(?i).{1,999}\.(toml|txt)", source):
        source = Path(source)
    if not isinstance(source, Path):
        return source
    try:
        return read_file(source.expanduser(), limit)
    except OSError as error:
        raise ValueError(f"{source} can't be opened: {error.strerror}.") from None
