"""A box for hand-ins, and what they add up to: what to teach again, and on request, to whom.

A notebook may be saved with its outputs and its widgets' state, and its screen is often a
projector. So hand-ins and names go to and from the page only in messages, which aren't saved.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

import ipywidgets as ui
from markupsafe import Markup

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.class_results import CommonestMistake, QuestionResults, question_results
from hearts_lab.classroom.grade_reports import (
    grades_as_csv,
    grades_as_text,
    marks_html,
    summary_as_text,
    summary_html,
    totals_html,
)
from hearts_lab.classroom.grading import (
    Grades,
    ProgressBar,
    find_assignment,
    grade_texts,
    hand_ins_in,
)
from hearts_lab.classroom.hand_in_pile import Pile
from hearts_lab.classroom.hand_ins import MAX_PASTE
from hearts_lab.classroom.links import as_a_hand_out
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.widgets.cells import (
    ControlsCell,
    bold,
    button_widget,
    error_html,
    how_to_run,
    html_widget,
)
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.widgets.page_widget import PageWidget

# Jupyter drops a message of over 10 MB without a word, so the page refuses one.
_LARGEST_UPLOAD = 8_000_000
_TOO_LARGE = (
    f"That is over {_LARGEST_UPLOAD // 10**6} MB. Put it beside this notebook, and give its name: "
    'grade(assignment, "hand-ins.zip").'
)


class GradingCell(ControlsCell):
    """`grades` has the marks, once there are some."""

    def __init__(
        self, assignment: Assignment | None, given: Pile, class_list: Sequence[str] = ()
    ) -> None:
        self._assignment = assignment
        self._class_list = class_list
        self._given = given  # by the cell's code
        self._added = Pile()  # by way of the box
        self.grades: Grades | None = None
        wanted = "every hand-in" if assignment else "what you handed out, and every hand-in,"
        self._inbox = PageWidget(
            "inbox",
            placeholder=f"Paste {wanted} here, in any order. More can be added later.",
            most_letters=MAX_PASTE,
            too_long=f"That text is too long: the limit is {MAX_PASTE:,} characters.",
            most_bytes=_LARGEST_UPLOAD,
            too_large=_TOO_LARGE,
        )
        self._inbox.on_msg(lambda _widget, request, files: self._take_in(request, files))
        self._results: list[ui.Widget] = []
        self._mistake: tuple[str, TableWidget] | None = None  # on show, with its exercise's name
        super().__init__()
        self._grade(progress_bar)  # This cell isn't on the screen yet.

    # What comes in

    def _take_in(self, request: dict[str, Any], files: list[memoryview]) -> None:
        if "text" not in request:
            return
        self._inbox.send({"is_working": True})
        try:
            self._add(request["text"], list(zip(request["names"], files, strict=True)))
        except Exception as error:  # Left alone, it would appear nowhere.
            self._inbox.send({"problem": str(error)})
        else:
            self._grade(self._bar_in_the_cell)
            self._inbox.send({})

    def _add(self, text: str, files: list[tuple[str, memoryview]]) -> None:
        if len(files) == 1:  # What is wrong with it can be said at once, with no name.
            self._added.add_file(files[0][0], bytes(files[0][1]))
        elif files:
            self._added.add_files((name, bytes(data)) for name, data in files)
        else:
            hand_ins_in(as_a_hand_out(text))  # This refuses a text that has none.
            self._added.add_text("pasted", text)

    def _start_again(self) -> None:
        self._added = Pile()
        self._grade(self._bar_in_the_cell)

    # The results

    def _grade(self, bar: ProgressBar) -> None:
        self.grades, results = None, []
        pile = self._given + self._added
        try:
            if pile:
                self.grades = self._grades_of(pile, bar)
                results = self._widgets_for(self.grades)
        except Exception as error:  # Left alone, it would reach only the log console.
            results = [html_widget(error_html(error))]
        if self._added:
            results.append(button_widget("Take out what I added", self._start_again))
        self._results = results
        self._show_results()

    def _grades_of(self, pile: Pile, bar: ProgressBar) -> Grades:
        assignment = self._assignment or find_assignment(pile.texts.values())
        if assignment is None:
            raise ValueError(
                "Now paste the text or the link that you handed out, to grade against."
            )
        grades = grade_texts(assignment, pile.texts, bar, self._class_list)
        grades.problems += pile.unreadable
        return grades

    @contextmanager
    def _bar_in_the_cell(self, total: int, unit: str) -> Iterator[Callable[[int], object]]:
        bar = ui.IntProgress(max=total)
        self._results = [html_widget(f"Playing the moves of each {unit} again…"), bar]
        self._show_results()

        def advance(count: int) -> None:
            bar.value += count

        yield advance

    def _widgets_for(self, grades: Grades) -> list[ui.Widget]:
        by_question = []
        questions = question_results(grades)
        for results in questions:
            mistake = html_widget(results.what_went_wrong)
            if results.wrong_answer:
                show = partial(self._show_mistake, results)
                mistake = button_widget(f"{results.what_went_wrong}: show it", show)
            title = bold(results.label) + (f" ({results.to_whom})" if results.slipped else "")
            by_question += [html_widget(title), html_widget(results.how_many_were_right), mistake]
        self._by_question = ui.GridBox(by_question)
        self._by_question.add_class("hl-by-question")
        parts = [self._by_question, html_widget(totals_html(grades)), _names_on_request(grades)]
        if questions:
            heading = "What to teach again" if questions[0].slipped else "Nothing to teach again"
            parts.insert(0, html_widget(Markup("<h3>{}</h3>").format(heading)))
        return parts

    def _show_results(self) -> None:
        self._mistake = None
        self.children = [self._inbox, *self._results]
        self.send_bookmark()

    def _show_mistake(self, results: QuestionResults) -> None:
        """Everything that could have a student's name on it is put away."""
        back = button_widget("Back to the marks", self._show_results)
        table = TableWidget(CommonestMistake(results), self.send_bookmark)
        table.change_state(comes_into_view=True)
        self._mistake = results.exercise.name, table
        self.children = [table, self._by_question, back]
        self.send_bookmark()

    # Coming back in a new kernel

    def bookmark(self) -> dict[str, Any]:
        """What has been pasted since the last grading is still in the page."""
        bookmark: dict[str, Any] = {"added": asdict(self._added)}
        if self._mistake:
            name, table = self._mistake
            bookmark |= {"mistake": name, "table": table.bookmark()}
        return bookmark

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        self._added = Pile(**bookmark["added"])
        if self._added:
            self._grade(self._bar_in_the_cell)
        if self.grades and "mistake" in bookmark:
            by_name = {each.exercise.name: each for each in question_results(self.grades)}
            self._show_mistake(by_name[bookmark["mistake"]])
            assert self._mistake
            self._mistake[1].go_back_to(bookmark["table"])

    def _fallback_text(self) -> str:
        return summary_as_text(self.grades) if self.grades else repr(self)

    def _fallback_html(self) -> str:
        return how_to_run() + summary_html(self.grades) if self.grades else how_to_run()

    def __repr__(self) -> str:
        return grades_as_text(self.grades) if self.grades else "A box to paste hand-ins into"


def _names_on_request(grades: Grades) -> PageWidget:
    label = "names, marks and problems" if grades.problems else "names and marks"
    widget = PageWidget("names", label=label)

    def answer(_widget: PageWidget, request: dict[str, Any], _buffers: object) -> None:
        if request["wants"] == "csv":
            widget.send({"csv": grades_as_csv(grades).decode()})
        else:
            widget.send({"html": marks_html(grades)})

    widget.on_msg(answer)
    return widget
