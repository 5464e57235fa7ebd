"""Each question of an assignment as it was understood, for its teacher to check."""

from markupsafe import Markup

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.lessons.kinds import table_for
from hearts_lab.templates import render


def understanding_lines(assignment: Assignment) -> list[str]:
    exercises = assignment.exercises
    return [f"{name}: {table_for(exercises[name]).as_understood()}" for name in exercises]


def understanding_html(assignment: Assignment) -> Markup:
    tables = {name: table_for(exercise) for name, exercise in assignment.exercises.items()}
    return render("understanding.html", assignment=assignment, tables=tables)
