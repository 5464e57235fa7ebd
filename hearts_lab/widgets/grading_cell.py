"""A box for hand-ins, and what they add up to: by question first, and then by student."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import ipywidgets as ui
from markupsafe import Markup

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.class_results import CommonestMistake, QuestionResults, question_results
from hearts_lab.classroom.grade_reports import (
    grades_as_csv,
    grades_as_html,
    grades_as_text,
    marks_html,
)
from hearts_lab.classroom.grading import Grades, ProgressBar, find_assignment, grade_texts
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.widgets.cells import (
    ControlsCell,
    bold,
    button_widget,
    download_link,
    error_html,
    how_to_run,
    html_widget,
)
from hearts_lab.widgets.live_table import TableWidget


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
        self._grade_button = button_widget("Grade", partial(self._grade, self._bar_in_the_cell))
        self._results: list[ui.Widget] = []
        self._graded = ""  # the text that the results are of
        self._mistake: tuple[str, TableWidget] | None = None  # on show, with its exercise's name
        super().__init__()
        self._show_results()
        if hand_ins:
            self._grade(progress_bar)  # This cell isn't on the screen yet.

    def _grade(self, bar: ProgressBar) -> None:
        self.grades = None
        self._graded = self._paste.value
        try:
            assignment = self._assignment or find_assignment([self._paste.value])
            if assignment is None:
                raise ValueError("Paste the text that you handed out too, to grade against.")
            self.grades = grade_texts(assignment, {"": self._paste.value}, bar)
            self._results = self._widgets_for(self.grades)
        except Exception as error:  # Left alone, it would reach only the log console.
            self._results = [html_widget(error_html(error))]
        self._show_results()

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
        for results in question_results(grades):
            mistake = html_widget(results.what_went_wrong)
            if results.wrong_answer:
                show = partial(self._show_mistake, results)
                mistake = button_widget(f"{results.what_went_wrong}: show it", show)
            title = html_widget(bold(results.exercise.title))
            by_question += [title, html_widget(results.how_many_were_right), mistake]
        summary = ui.GridBox(by_question)
        summary.add_class("hl-by-question")
        report = marks_html(grades)
        if grades.rows:
            report += Markup("<p>{}</p>").format(download_link("grades.csv", grades_as_csv(grades)))
        return [summary, html_widget(report)]

    def _show_results(self) -> None:
        self._mistake = None
        self.children = [self._paste, self._grade_button, *self._results]
        self.send_bookmark()

    def _show_mistake(self, results: QuestionResults) -> None:
        """Everything that has a student's name on it is put away."""
        summary = self._results[0]
        back = button_widget("Back to the marks", self._show_results)
        table = TableWidget(CommonestMistake(results), self.send_bookmark)
        self._mistake = results.exercise.name, table
        self.children = [table, summary, back]
        self.send_bookmark()

    def bookmark(self) -> dict[str, Any]:
        """What has been pasted since the last grading is still in the page."""
        if self._mistake is None:
            return {"graded": self._graded}
        name, table = self._mistake
        return {"graded": self._graded, "mistake": name, "table": table.bookmark()}

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        if bookmark["graded"] != self._graded:
            self._paste.value = bookmark["graded"]
            self._grade(self._bar_in_the_cell)
        if self.grades and "mistake" in bookmark:
            by_name = {each.exercise.name: each for each in question_results(self.grades)}
            self._show_mistake(by_name[bookmark["mistake"]])
            assert self._mistake
            self._mistake[1].go_back_to(bookmark["table"])

    def _fallback_html(self) -> str:
        return how_to_run() + grades_as_html(self.grades) if self.grades else how_to_run()

    def __repr__(self) -> str:
        return grades_as_text(self.grades) if self.grades else "A box to paste hand-ins into"
