"""An assignment as a student sees it, on a computer that others may share.

The cell asks for a hand-out if it has none, then for a name, and only then shows any work.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as ui
from markupsafe import Markup

from hearts_lab.classroom.assignments import HAND_OUT, Assignment, read_assignment
from hearts_lab.classroom.hand_ins import read_hand_ins
from hearts_lab.classroom.links import as_a_hand_out
from hearts_lab.classroom.student_work import (
    KeptWork,
    StudentWork,
    hand_in_file_name,
    read_students_name,
)
from hearts_lab.formats.files import read_file
from hearts_lab.storage.files import data_folder, write_atomically
from hearts_lab.table.base import Table
from hearts_lab.widgets.ask_box import AskBox
from hearts_lab.widgets.cells import ControlsCell, bold, button_widget, error_html, html_widget
from hearts_lab.widgets.copy_box import CopyBox
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.widgets.page_widget import PageWidget
from hearts_lab.words.english import counted


class HomeworkCell(ControlsCell):
    children: tuple[ui.Widget, ...]

    def __init__(self, assignment: Assignment | None, name: str | None) -> None:
        super().__init__()
        self._work = StudentWork(assignment) if assignment else None
        self._name = None if name is None else read_students_name(name)
        self._pasted = ""  # the hand-out, if it came by way of the box
        self._opened_with = ""  # the hand-in that the tables' clicks go on from
        self._tables: list[TableWidget] = []
        self._takes_a_link = assignment is None
        self._go_on()

    @property
    def work(self) -> StudentWork:
        if self._work is None:
            raise ValueError("No hand-out has been pasted in yet.")
        return self._work

    @property
    def text(self) -> str:
        """The hand-in, as it stands now."""
        return self.work.hand_in()

    def _go_on(self) -> None:
        self._tables = []
        if self._work is None:
            self._ask_for_a_hand_out()
        elif self._name is None:
            question = "Who are you? Type your name as your teacher knows it."
            parts = [
                _heading(self.work.assignment.title),
                AskBox(question, "Start", self._take_name),
            ]
            if self._pasted:
                parts.append(button_widget("Another assignment", self._change_hand_out))
            self._show(*parts)
        else:
            self.work.open_for(self._name)
            self._show_work()

    def _show(self, *parts: ui.Widget) -> None:
        views = [part for part in parts if isinstance(part, PageWidget)]
        if self.children:  # The button or the box that had the focus is about to go.
            views[0].change_state(takes_the_focus=True)
        self.children = parts
        self.send_bookmark()

    # The hand-out and the name

    def _ask_for_a_hand_out(self, problem: str = "") -> None:
        question = "Paste all the text that your teacher gave you, or their link."
        parts = [AskBox(question, "Open it", self._take_hand_out, rows=5)]
        if _last_hand_out().is_file():
            parts.append(button_widget("Open the last one again", self._open_the_last_hand_out))
        self._show(*parts, html_widget(problem))

    def _open_the_last_hand_out(self) -> None:
        try:
            self._take_hand_out(read_file(_last_hand_out()))
        except (OSError, ValueError) as error:
            self._ask_for_a_hand_out(error_html(error) + " Your answers are kept apart from it.")

    def _take_hand_out(self, text: str) -> None:
        text = as_a_hand_out(text)
        hand_outs = len(HAND_OUT.findall(text))
        if hand_outs > 1:
            raise ValueError(f"That is {hand_outs} hand-outs. Paste one at a time.")
        if not hand_outs:
            raise ValueError("That isn't a hand-out, which has the words 'hearts-lab hand-out'.")
        self._work = StudentWork(read_assignment(text))
        self._pasted = text
        with suppress(OSError):  # The first answer will say that nothing can be saved.
            write_atomically(_last_hand_out(), text)
        self._go_on()

    def _take_link(self, link: str) -> None:
        """A reloaded page brings its link again, which mustn't put the work away."""
        if as_a_hand_out(link) == self._pasted:
            return
        self._work, self._name, self._pasted = None, None, ""
        try:
            self._take_hand_out(link)
        except ValueError as error:
            self._ask_for_a_hand_out(bold("Your link can't be opened. ") + error_html(error))

    def send_bookmark(self) -> None:
        super().send_bookmark()
        if self._takes_a_link and self._is_an_output:
            self._tell_the_extension(takes_a_link=True)

    def _answer_the_extension(self, request: dict[str, Any]) -> None:
        if "link" in request and self._takes_a_link:
            self._tell_the_extension(has_the_link=True)
            self._take_link(str(request["link"]))
        super()._answer_the_extension(request)

    def _take_name(self, typed: str) -> None:
        self._name = read_students_name(typed)
        self._go_on()

    def _change_person(self) -> None:
        self._name = None
        self.work.start_afresh()
        self._go_on()

    def _change_hand_out(self) -> None:
        self._work, self._name, self._pasted = None, None, ""
        self._go_on()

    # The work

    def _show_work(self) -> None:
        work = self.work
        words = Markup("This is <b>{}</b>'s work.").format(work.name)
        if work.has_answers:
            words += " Your earlier answers are back."
        words += " Your hand-in is at the bottom. " + bold(work.notice)
        self._buttons = ui.HBox(self._choices(), layout={"flex_flow": "row wrap"})
        parts = [_heading(work.assignment.title, words), self._buttons]
        self._opened_with = work.hand_in()
        self._tables = []
        for table in work.tables.values():
            if prompt := table.prompt_beside_the_table:
                parts.append(_heading(table.exercise.title, prompt))
            # A click is saved when it is over, and nothing of it should be shown before that.
            self._tables.append(TableWidget(table, partial(self._save, table), head_start=5))
            parts.append(self._tables[-1])
        self._box = CopyBox(
            "Hand this text in to your teacher",
            can_change=True,
            file_name=hand_in_file_name(work.name),
        )
        self._show_hand_in()
        self._show(*parts, self._box)

    def _choices(self) -> list[ui.Button]:
        buttons = [button_widget("I am somebody else", self._change_person)]
        if self._pasted:
            buttons.append(button_widget("Another assignment", self._change_hand_out))
        for other in self.work.other_work():
            whose = "my other work" if other.hand_in.name else "the work with no name"
            label = f"Open {whose} ({counted(len(other.hand_in.answers), 'answer')})"
            buttons.append(button_widget(label, partial(self._open_other_work, other)))
        return buttons

    def _open_other_work(self, other: KeptWork) -> None:
        """Another cell may have added to it since its button was made."""
        as_it_is_now = [kept for kept in self.work.other_work() if kept.path == other.path]
        self.work.open(as_it_is_now[0] if as_it_is_now else other)
        self.work.save()
        self._show_work()

    def _save(self, clicked: Table) -> None:
        if clicked not in self.work.tables.values():
            return  # It was the last person's, and its click came late.
        self.work.save()
        if self.work.why_not_saved:
            clicked.add_notice(self.work.why_not_saved)
        self._show_hand_in()
        self.send_bookmark()

    def _show_hand_in(self) -> None:
        tables = self.work.tables.values()
        note = f"It has {sum(table.done for table in tables)} of {len(tables)} done."
        if not self.work.has_answers:
            note = "It has no answers in it yet."
        self._box.change_state(text=self.text, note=f"{note} {self.work.why_not_saved}".strip())

    # Coming back in a new kernel. The work is in the bookmark, as the disk may be full.

    def bookmark(self) -> dict[str, Any]:
        return {
            "pasted": self._pasted,
            "name": self._name,
            "opened_with": self._opened_with if self._tables else "",
            "tables": [table.bookmark() for table in self._tables],
        }

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        self._pasted, self._name = bookmark["pasted"], bookmark["name"]
        if self._pasted:
            self._work = StudentWork(read_assignment(self._pasted))
        if not bookmark["tables"]:
            self._go_on()
            return
        self.work.name = bookmark["name"]
        self.work.take_up(*read_hand_ins(bookmark["opened_with"]))
        self._show_work()
        for table, kept in zip(self._tables, bookmark["tables"], strict=True):
            table.go_back_to(kept)
        self.work.save()
        self._buttons.children = self._choices()
        self._show_hand_in()

    def __repr__(self) -> str:
        if self._work is None:
            return "A box to paste a hand-out into"
        return "\n".join([self.work.assignment.title, *map(repr, self.work.tables.values())])


def _heading(title: str, words: str = "") -> ui.HTML:
    return html_widget(Markup("<h3>{}</h3>{}").format(title, words))


def _last_hand_out() -> Path:
    return data_folder() / "last-hand-out.txt"
