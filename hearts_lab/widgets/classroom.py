"""The three cells of an assignment: handing it out, doing it, and grading it."""

import base64
from collections.abc import Callable
from html import escape
from typing import Any

import anywidget
import ipywidgets as ui
import traitlets

from hearts_lab.classroom import reports
from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.grading import Grades, graded, handed_out_in
from hearts_lab.classroom.work import Work
from hearts_lab.classroom.worksheets import worksheet
from hearts_lab.engine.words import counted
from hearts_lab.widgets import bundle
from hearts_lab.widgets.table import MimeBundle, TableWidget, with_fallback

_HOW_TO_RUN = "<p><b>To use this, click the code above and press Shift+Enter.</b></p>"


class CopyBox(anywidget.AnyWidget):
    _esm = bundle.script("copybox.js")
    _css = bundle.styles()
    label, text, note = (traitlets.Unicode().tag(sync=True) for _ in range(3))
    name = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # None asks for no name


class _Cell(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, *children: ui.Widget) -> None:
        super().__init__(children, layout={"width": "100%"})
        self.add_class("hl-classroom")

    def _fallback(self) -> str:
        return f"{_HOW_TO_RUN}<pre>{escape(repr(self))}</pre>"

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or {}
        return with_fallback((live, {}), repr(self), self._fallback())


class HandOut(_Cell):
    """`text` is what students paste into a cell."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.text = assignment, assignment.hand_out()
        sheets = {"worksheet": worksheet(assignment), "answers": worksheet(assignment, key=True)}
        links = [_link(f"{name}.html", sheet.encode()) for name, sheet in sheets.items()]
        super().__init__(
            _words(f"✓ {escape(repr(self))}"),
            CopyBox(label="Give this text to your students", text=self.text),
            _words(f"To print: {' and '.join(links)}"),
        )

    def __repr__(self) -> str:
        exercises = self.assignment.exercises
        count = counted(len(exercises), "exercise")
        return f"{self.assignment.title}: {count}, with no faults: {', '.join(exercises)}."


class Homework(_Cell):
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
        parts = [_words(f"<h3>{escape(work.assignment.title)}</h3>Your hand-in is at the bottom.")]
        if any(table.clicks for table in work.tables.values()):
            whose = f"{escape(work.name)}'s" if work.name else "Earlier"
            afresh = _button("I am somebody else", self._start_afresh)
            parts.append(ui.HBox([_words(f"{whose} work on this computer is back."), afresh]))
        for table in work.tables.values():
            if table.exercise.kind == "deal":
                title, prompt = escape(table.exercise.title), escape(table.exercise.prompt)
                parts.append(_words(f"<h3>{title}</h3>{prompt} You get one go, with no undo."))
            parts.append(TableWidget(table, after_click=self._worked))
        self.children = [*parts, self._box]
        self._show_hand_in()

    def _start_afresh(self) -> None:
        self.work.start_afresh()
        self._box.name = ""
        self._lay_out()

    def _worked(self) -> None:
        self.work.name = self._box.name or ""
        self.work.save()
        self._show_hand_in()

    def _show_hand_in(self) -> None:
        done = [table.done for table in self.work.tables.values()]
        self._box.text = self.text
        self._box.note = f"{sum(done)} of {len(done)} done. {self.work.notice}"

    def __repr__(self) -> str:
        return "\n".join([self.work.assignment.title, *map(repr, self.work.tables.values())])


class GradingBox(_Cell):
    def __init__(self, assignment: Assignment | None, hand_ins: str) -> None:
        self._assignment = assignment
        self.grades: Grades | None = None
        wanted = (
            "every hand-in" if assignment else "the text that you handed out, and every hand-in,"
        )
        self._paste = ui.Textarea(hand_ins, description="Hand-ins", rows=7, layout={"width": "98%"})
        self._paste.placeholder = f"Paste {wanted} here, in any order."
        self._result = _words("")
        super().__init__(self._paste, _button("Grade", self._grade), self._result)
        if hand_ins:
            self._grade()

    def _grade(self) -> None:
        self._result.value, self.grades = "Playing every move again…", None
        try:
            assignment = self._assignment or handed_out_in([self._paste.value])
            if assignment is None:
                raise ValueError("Paste the text that you handed out too, to grade against.")
            self.grades = graded(assignment, {"": self._paste.value})
            link = f"<p>{_link('grades.csv', reports.as_csv(self.grades))}</p>"
            self._result.value = reports.as_html(self.grades) + link * bool(self.grades.rows)
        except Exception as error:  # Left alone, it would reach only the log console.
            self._result.value = f'<b role="alert">{escape(str(error))}</b>'

    def _fallback(self) -> str:
        return _HOW_TO_RUN + (reports.as_html(self.grades) if self.grades else "")

    def __repr__(self) -> str:
        return reports.as_text(self.grades) if self.grades else "A box to paste hand-ins into"


def _words(html: str) -> ui.HTML:
    words = ui.HTML(html)
    words.add_class("mathjax_ignore")
    return words


def _button(label: str, clicked: Callable[[], None]) -> ui.Button:
    button = ui.Button(description=label, style={"font_weight": "bold"}, layout={"width": "12em"})
    button.on_click(lambda _: clicked())
    return button


def _link(name: str, content: bytes) -> str:
    address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
    return f'<a download="{name}" href="{address}">download {name}</a>'
