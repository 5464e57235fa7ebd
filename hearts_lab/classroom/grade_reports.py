"""Grades as text, as a spreadsheet, and as HTML with a chart for each whole deal."""

import csv
import io
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from hearts_lab.classroom.class_results import CommonestMistake, label_of, question_results
from hearts_lab.classroom.grading import Grades, StudentMarks
from hearts_lab.draw.charts import dot_chart
from hearts_lab.draw.pictures import chart_image, table_html
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds import kind_named
from hearts_lab.lessons.kinds.whole_deal import experts_score
from hearts_lab.templates import render
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import one_line

_FORMULA_STARTS = ("=", "+", "-", "@")

Cells = list[str | int]


class DealResults(NamedTuple):
    """How the class did at one whole deal."""

    title: str
    scores: list[int]
    experts_score: int

    def chart(self) -> str:
        return dot_chart(self.scores, self.experts_score, "expert")

    def __str__(self) -> str:
        average = f"the class scored {fmean(self.scores):.1f} on average"
        return f"{self.title}: {average}, and the expert {self.experts_score}."


def deal_results(grades: Grades) -> Iterator[DealResults]:
    """For each whole deal that anybody finished."""
    for name, exercise in grades.assignment.exercises.items():
        marks = [row.marks[name] for row in grades.rows]
        if scores := [mark for mark in marks if isinstance(mark, int)]:
            yield DealResults(label_of(exercise), scores, experts_score(exercise.position))


def _exercises_of(grades: Grades, *, sentences: bool) -> dict[str, Exercise]:
    """Those that take a sentence, or else those that are right or wrong."""
    return {
        name: exercise
        for name, exercise in grades.assignment.exercises.items()
        if kind_named(exercise.kind).takes_a_sentence == sentences
        and not kind_named(exercise.kind).is_marked_by_score
    }


def _sentences(grades: Grades) -> list[tuple[Exercise, list[tuple[str, str]]]]:
    """Each `explain` that was answered, with who wrote what."""
    found = []
    for name, exercise in _exercises_of(grades, sentences=True).items():
        written = [(row.name, grades.sentences[row.name].get(name, "")) for row in grades.rows]
        if answers := [(student, sentence) for student, sentence in written if sentence]:
            found.append((exercise, answers))
    return found


def _with_tries(grades: Grades, row: StudentMarks, exercise: str) -> str:
    mark, tries = row.marks[exercise], grades.tries[row.name].get(exercise, 0)
    return f"{mark} ({tries} tries)" if tries > 1 else str(mark)


def how_many_handed_in(grades: Grades) -> str:
    """It names nobody."""
    counts = [f"{counted(len(grades.rows), 'hand-in')} marked"]
    if grades.register:
        counts.append(f"{len(grades.register.missing)} missing")
    if grades.problems:
        counts.append(counted(len(grades.problems), "problem"))
    return f"{', '.join(counts)}."


def _register_lines(grades: Grades) -> list[tuple[str, str]]:
    if grades.register is None:
        return []
    missing, others = grades.register
    lines = [("Missing", "; ".join(map(str, missing)) or "nobody")]
    if others:
        lines.append(("Not on the class list", "; ".join(others)))
    return lines


# As text


def summary_as_text(grades: Grades, *, with_names: bool = False) -> str:
    lines = []
    for results in question_results(grades):
        if not results.slipped:
            lines.append(str(results))
            continue
        lines.append(
            f"Teach “{results.label}” again, {results.to_whom}: "
            f"{results.how_many_were_right}; {results.what_went_wrong}"
        )
        if with_names:
            lines.append(f"  {results.names}")
    return "\n".join([*lines, how_many_handed_in(grades)])


def grades_as_text(grades: Grades) -> str:
    exercises = grades.assignment.exercises
    rows = [["name", "solved", "first time", *exercises, ""]]
    for row in grades.rows:
        marks = [_with_tries(grades, row, exercise) or "-" for exercise in exercises]
        note = grades.notes.get(row.name, "")
        rows.append([row.name, str(row.solved), str(row.first_time), *marks, note])
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    lines = [summary_as_text(grades, with_names=True)]
    lines += [f"{label}: {names}" for label, names in _register_lines(grades)]
    for cells in rows:
        padded = [cell.ljust(width) for cell, width in zip(cells, widths, strict=True)]
        lines.append("  ".join(padded).rstrip())
    for exercise, answers in _sentences(grades):
        lines.append(f"{one_line(exercise.prompt)} [{exercise.name}]")
        lines += [f"  {student}: {sentence}" for student, sentence in answers]
    lines += [f"Problem: {problem}" for problem in grades.problems]
    return "\n".join(lines)


# As a spreadsheet


def grades_as_csv(grades: Grades) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in _sheet(grades):
        writer.writerow([_never_a_formula(cell) for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _sheet(grades: Grades) -> Iterator[Cells]:
    exercises, tried = grades.assignment.exercises, _exercises_of(grades, sentences=False)
    heading = ["name", "solved", "first time", *exercises, *(f"{name}: tries" for name in tried)]
    yield [*heading, "note"]
    for row in grades.rows:
        marks = [grades.sentences[row.name].get(name) or row.marks[name] for name in exercises]
        tries: Cells = [grades.tries[row.name].get(name, "") for name in tried]
        yield [row.name, row.solved, row.first_time, *marks, *tries, grades.notes.get(row.name, "")]
    for student in grades.register.missing if grades.register else []:
        note = f"missing, {student.remark}" if student.remark else "missing"
        no_marks = ["" for _ in heading[1:]]
        yield [student.name, *no_marks, note]


def _never_a_formula(cell: str | int) -> str | int:
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


# As HTML


def grades_as_a_page(grades: Grades) -> str:
    return render("paper.html", title=grades.assignment.title, content=grades_as_html(grades))


def grades_as_html(grades: Grades) -> Markup:
    return summary_html(grades) + marks_html(grades)


def summary_html(grades: Grades) -> Markup:
    """For a page with no kernel, where a mistake opens as a picture. It names nobody."""
    questions = [
        (results, CommonestMistake(results).scene() if results.wrong_answer else None)
        for results in question_results(grades)
    ]
    by_question = render("by_question.html", questions=questions, picture_of=table_html)
    return by_question + totals_html(grades)


def totals_html(grades: Grades) -> Markup:
    """The chart of each whole deal, and how many handed in. It names nobody."""
    deals = [
        (results, chart_image(results.chart(), str(results))) for results in deal_results(grades)
    ]
    return render("class_totals.html", deals=deals, handed_in=how_many_handed_in(grades))


def marks_html(grades: Grades) -> Markup:
    """All that has a student's name or words in it."""
    return render(
        "marks.html",
        grades=grades,
        to_help=[results for results in question_results(grades) if results.slipped],
        register=_register_lines(grades),
        sentences=_sentences(grades),
        with_tries=partial(_with_tries, grades),
    )
