"""Each question of an assignment as it was understood, for its teacher to check."""

from html import escape

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.lessons.kinds import table_for


def understanding_lines(assignment: Assignment) -> list[str]:
    exercises = assignment.exercises
    return [f"{name}: {table_for(exercises[name]).as_understood()}" for name in exercises]


def understanding_html(assignment: Assignment) -> str:
    """The answers are folded away, since the class may be watching."""
    questions, answers = [], []
    for name, exercise in assignment.exercises.items():
        table = table_for(exercise)
        questions.append(_item(name, table.as_understood()))
        answers.append(_item(name, table.answer_key()[0].removeprefix("Answer: ")))
    return (
        '<div class="mathjax_ignore tex2jax_ignore" style="line-height: 1.6">'
        f"✓ {escape(assignment.title)}: {assignment.summary()}. Check that each is what you meant:"
        f"<ul>{''.join(questions)}</ul>"
        f"<details><summary>The answers</summary><ul>{''.join(answers)}</ul></details></div>"
    )


def _item(name: str, text: str) -> str:
    return f"<li><b>{escape(name)}</b>: {escape(text)}</li>"
