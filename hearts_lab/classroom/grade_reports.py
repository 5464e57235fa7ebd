"""Grades as text, as a spreadsheet, and as HTML with a chart for each set deal."""

import csv
import io
from collections.abc import Iterator
from html import escape
from statistics import fmean

from hearts_lab.classroom.grading import Grades
from hearts_lab.classroom.set_deal import experts_score
from hearts_lab.draw.charts import dot_chart
from hearts_lab.draw.pictures import image

_FORMULA_STARTS = ("=", "+", "-", "@")
_CELL = 'style="padding: 0.2em 0.7em; text-align: left; border-bottom: 1px solid #8886"'


def _cells(grades: Grades) -> list[list[str | int]]:
    heading: list[str | int] = ["name", "solved", "first time", *grades.assignment.exercises]
    rows = [[row.name, row.solved, row.first_time, *row.marks.values()] for row in grades.rows]
    return [heading, *rows]


def _set_deals(grades: Grades) -> Iterator[tuple[list[int], int, str]]:
    """For each one that anybody finished: the class's scores, the expert's, and both in words."""
    for name, exercise in grades.assignment.exercises.items():
        if scores := [mark for row in grades.rows if isinstance(mark := row.marks[name], int)]:
            expert = experts_score(exercise.position)
            words = f"the class scored {fmean(scores):.1f} on average, and the expert {expert}"
            yield scores, expert, f"{exercise.title}: {words}."


def as_text(grades: Grades) -> str:
    rows = [[str(cell) or "-" for cell in row] for row in _cells(grades)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*lines, *(f"Problem: {problem}" for problem in grades.problems)])


def against_the_expert(grades: Grades) -> list[str]:
    return [words for _, _, words in _set_deals(grades)]


def as_csv(grades: Grades) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in _cells(grades)
    )
    return text.getvalue().encode("utf-8-sig")


def as_html(grades: Grades) -> str:
    heading, *rows = _cells(grades)
    lines = [_html_row("th", heading), *(_html_row("td", row) for row in rows)]
    parts = [f'<table style="border-collapse: collapse">{"".join(lines)}</table>'] * bool(rows)
    parts += [f"<p><b>Problem:</b> {escape(problem)}</p>" for problem in grades.problems]
    for scores, expert, words in _set_deals(grades):
        parts.append(f"<p>{escape(words)}</p>{image(dot_chart(scores, expert, 'expert'), words)}")
    return f'<div class="mathjax_ignore tex2jax_ignore">{"".join(parts)}</div>'


def _html_row(tag: str, cells: list[str | int]) -> str:
    return f"<tr>{''.join(f'<{tag} {_CELL}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
