"""The three cells of an assignment: handing it out, doing it, and grading it."""

from html import escape

import anywidget
import ipywidgets as ui
import traitlets

from hearts_lab.classroom import grade_reports as reports
from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.grading import Grades, graded, handed_out_in
from hearts_lab.classroom.homework import Work
from hearts_lab.classroom.worksheets import worksheet
from hearts_lab.widgets import assets as bundle
from hearts_lab.widgets.controls import HOW_TO_USE, Cell, alert, button, link, words
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.english import counted


class CopyBox(anywidget.AnyWidget):
    _esm = bundle.script("copybox.js")
    _css = bundle.styles()
    label, text, note = (traitlets.Unicode().tag(sync=True) for _ in range(3))
    name = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # None asks for no name


class HandOut(Cell):
    """`text` is what students paste into a cell."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.text = assignment, assignment.hand_out()
        sheets = {"worksheet": worksheet(assignment), "answers": worksheet(assignment, key=True)}
        links = [link(f"{name}.html", sheet.encode()) for name, sheet in sheets.items()]
        super().__init__(
            words(f"✓ {escape(repr(self))}"),
            CopyBox(label="Give this text to your students", text=self.text),
            words(f"To print: {' and '.join(links)}"),
        )

    def __repr__(self) -> str:
        exercises = self.assignment.exercises
        count = counted(len(exercises), "exercise")
        return f"{self.assignment.title}: {count}, with no faults: {', '.join(exercises)}."


class Homework(Cell):
    def __init__(self, assignment: Assignment) -> None:
        self.work = Work(assignment)
        self._box = CopyBox(label="Hand this text in to your teacher", name=self.work.name)
        self._box.observe(lambda _: self._worked(), "name")
        super().__init__()
        self._lay_out()

    @property
    def text(self) -> str:
        """The hand-in, as it stands now."""
        return self.work.hand_in()

    def _lay_out(self) -> None:
        work = self.work
        parts = [words(f"<h3>{escape(work.assignment.title)}</h3>Your hand-in is at the bottom.")]
        if any(table.clicks for table in work.tables.values()):
            whose = f"{escape(work.name)}'s" if work.name else "Earlier"
            afresh = button("I am somebody else", self._start_afresh)
            parts.append(ui.HBox([words(f"{whose} work on this computer is back."), afresh]))
        for table in work.tables.values():
            if table.exercise.kind == "deal":
                title, prompt = escape(table.exercise.title), escape(table.exercise.prompt)
                parts.append(words(f"<h3>{title}</h3>{prompt} You get one go, with no undo."))
            parts.append(TableWidget(table, after_click=self._worked))
        self.children = [*parts, self._box]
        self._show_hand_in()

    def _start_afresh(self) -> None:
        self.work.start_afresh()
        self._box.name = ""
        self._lay_out()

    def _worked(self) -> None:
        self.work.name, tables = self._box.name or "", self.work.tables
        self.work.save()
        if self.work.tables != tables:
            self._box.name = self.work.name
            self._lay_out()
        self._show_hand_in()

    def _show_hand_in(self) -> None:
        done = [table.done for table in self.work.tables.values()]
        self._box.text = self.text
        self._box.note = f"{sum(done)} of {len(done)} done. {self.work.notice}"

    def __repr__(self) -> str:
        return "\n".join([self.work.assignment.title, *map(repr, self.work.tables.values())])


class GradingBox(Cell):
    def __init__(self, assignment: Assignment | None, hand_ins: str) -> None:
        self._assignment = assignment
        self.grades: Grades | None = None
        wanted = (
            "every hand-in" if assignment else "the text that you handed out, and every hand-in,"
        )
        self._paste = ui.Textarea(hand_ins, description="Hand-ins", rows=7, layout={"width": "98%"})
        self._paste.placeholder = f"Paste {wanted} here, in any order."
        self._result = words("")
        super().__init__(self._paste, button("Grade", self._grade), self._result)
        if hand_ins:
            self._grade()

    def _grade(self) -> None:
        self._result.value, self.grades = "Playing every move again…", None
        try:
            assignment = self._assignment or handed_out_in([self._paste.value])
            if assignment is None:
                raise ValueError("Paste the text that you handed out too, to grade against.")
            self.grades = graded(assignment, {"": self._paste.value})
            csv = f"<p>{link('grades.csv', reports.as_csv(self.grades))}</p>"
            self._result.value = reports.as_html(self.grades) + csv * bool(self.grades.rows)
        except Exception as error:  # Left alone, it would reach only the log console.
            self._result.value = alert(error)

    def _fallback(self) -> str:
        return HOW_TO_USE + (reports.as_html(self.grades) if self.grades else "")

    def __repr__(self) -> str:
        return reports.as_text(self.grades) if self.grades else "A box to paste hand-ins into"
