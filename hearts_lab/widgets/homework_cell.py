"""An assignment as a student sees it, on a computer that others may share."""

from functools import partial
from html import escape

import anywidget
import ipywidgets as ui
import traitlets

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.student_work import KeptWork, StudentWork, kept_work
from hearts_lab.widgets import assets
from hearts_lab.widgets.cells import ControlsCell, button_widget, html_widget
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.english import counted


class CopyBox(anywidget.AnyWidget):
    """A text to copy, which stays in the page when Python has gone."""

    _esm = assets.script("copybox.js")
    _css = assets.styles()
    label = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)
    note = traitlets.Unicode().tag(sync=True)
    name = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # None asks for no name


class HomeworkCell(ControlsCell):
    def __init__(self, assignment: Assignment) -> None:
        self.work = StudentWork(assignment)
        self._box = CopyBox(label="Hand this text in to your teacher", name="")
        self._box.observe(lambda _: self._save(), "name")
        super().__init__()
        self._lay_out()

    @property
    def text(self) -> str:
        """The hand-in, as it stands now."""
        return self.work.hand_in()

    def _lay_out(self) -> None:
        heading = f"<h3>{escape(self.work.assignment.title)}</h3>Your hand-in is at the bottom."
        if not self.work.is_blank:
            whose = f"{escape(self.work.name)}'s" if self.work.name else "Earlier"
            heading += f" <b>{whose} work on this computer is back.</b>"
        people = [button_widget("I am somebody else", self._start_afresh), *self._other_people()]
        parts = [html_widget(heading), ui.HBox(people, layout={"flex_flow": "row wrap"})]
        for table in self.work.tables.values():
            if table.is_marked_by_score:  # Its table is a game's, which has no room for a title.
                heading = f"<h3>{escape(table.exercise.title)}</h3>{escape(table.exercise.prompt)}"
                parts.append(html_widget(f"{heading} You get one go, with no undo."))
            parts.append(TableWidget(table, after_click=self._save))
        self.children = [*parts, self._box]
        self._box.name = self.work.name
        self._show_hand_in()

    def _other_people(self) -> list[ui.Button]:
        buttons = []
        for other in kept_work(self.work.assignment):
            if other.path != self.work.path and other.hand_in.answers:
                whose = f"{other.hand_in.name}'s" if other.hand_in.name else "unnamed"
                label = f"Back to {whose} work ({counted(len(other.hand_in.answers), 'answer')})"
                buttons.append(button_widget(label, partial(self._open_again, other)))
        return buttons

    def _open_again(self, other: KeptWork) -> None:
        """Another cell may have added to it since its button was made."""
        as_it_is_now = [kept for kept in kept_work(self.work.assignment) if kept.path == other.path]
        self.work.open(as_it_is_now[0] if as_it_is_now else other)
        self._lay_out()

    def _start_afresh(self) -> None:
        self.work.start_afresh()
        self._lay_out()

    def _save(self) -> None:
        self.work.name = self._box.name or ""
        self.work.save()
        self._show_hand_in()

    def _show_hand_in(self) -> None:
        tables = self.work.tables.values()
        done = [table for table in tables if table.done]
        self._box.text = self.text
        self._box.note = f"{len(done)} of {len(tables)} done. {self.work.notice}"

    def __repr__(self) -> str:
        return "\n".join([self.work.assignment.title, *map(repr, self.work.tables.values())])
