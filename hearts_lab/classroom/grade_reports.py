"""Grades as text, as a spreadsheet, and as HTML with a chart for each whole deal."""

import csv
import io
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from hearts_lab.classroom.class_results import CommonestMistake, question_results
from hearts_lab.classroom.grading import Grades
from hearts_lab.draw.charts import dot_chart
from hearts_lab.draw.pictures import chart_image, table_html
from hearts_lab.lessons.kinds.whole_deal import experts_score
from hearts_lab.templates import render

_FORMULA_STARTS = ("=", "+", "-", "@")

Cells = list[str | int]


class DealResults(NamedTuple):
    """How the class did at one whole deal."""

    title: str
    scores: list[int]
    experts_score: int

    def __str__(self) -> str:
        average = f"the class scored {fmean(self.scores):.1f} on average"
        return f"{self.title}: {average}, and the expert {self.experts_score}."


def deal_results(grades: Grades) -> Iterator[DealResults]:
    """For each whole deal that anybody finished."""
    for name, exercise in grades.assignment.exercises.items():
        marks = [row.marks[name] for row in grades.rows]
        if scores := [mark for mark in marks if isinstance(mark, int)]:
            yield DealResults(exercise.title, scores, experts_score(exercise.position))


def _table(grades: Grades) -> list[Cells]:
    table: list[Cells] = [["name", "solved", "first time", *grades.assignment.exercises]]
    for row in grades.rows:
        table.append([row.name, row.solved, row.first_time, *row.marks.values()])
    return table


def grades_as_text(grades: Grades) -> str:
    rows = [[str(cell) or "-" for cell in row] for row in _table(grades)]
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    lines = [str(results) for results in question_results(grades)]
    for row in rows:
        padded = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join(padded).rstrip())
    lines += [f"Problem: {problem}" for problem in grades.problems]
    return "\n".join(lines)


def grades_as_csv(grades: Grades) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in _table(grades):
        writer.writerow([_never_a_formula(cell) for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(cell: str | int) -> str | int:
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


def grades_as_html(grades: Grades) -> Markup:
    """For a page with no kernel, where a mistake opens as a picture."""
    questions = [
        (results, CommonestMistake(results).scene() if results.wrong_answer else None)
        for results in question_results(grades)
    ]
    by_question = render("by_question.html", questions=questions, picture_of=table_html)
    return by_question + marks_html(grades)


def marks_html(grades: Grades) -> Markup:
    """The only part that has the students' names."""
    deals = [
        (
            results,
            chart_image(dot_chart(results.scores, results.experts_score, "expert"), str(results)),
        )
        for results in deal_results(grades)
    ]
    heading, *rows = _table(grades)
    return render("marks.html", deals=deals, heading=heading, rows=rows, problems=grades.problems)
