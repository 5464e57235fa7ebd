"""A small assignment, with its hand-out, one hand-in and the marks for that."""

import io
import json
import zipfile
from pathlib import Path

from hearts_lab import grade
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.hand_ins import write_hand_in
from hearts_lab.classroom.recorded_exercise import RecordedExercise

SAMPLES = Path(__file__).parents[1] / "samples"
QUIZ, HAND_OUT, HAND_IN = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("assignment-1.toml", "hand-out-1.txt", "hand-in-1.txt")
)
QUIZ_2, HAND_OUT_2, HAND_IN_2 = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("assignment-2.toml", "hand-out-2.txt", "hand-in-2.txt")
)
MARKS = {"no-trumps": "later", "duck": "later", "deal-42": 18}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"'{key}' = {as_toml(part)}" for key, part in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def question(kind, **keys):
    return "\n".join([f"[q]\nkind = '{kind}'", *(f"{key} = {as_toml(keys[key])}" for key in keys)])


def rows(hand_ins, assignment=QUIZ):
    grades = grade(assignment, hand_ins).grades
    return dict(grades.rows), grades.problems


def tables_of(text):
    """What a student is given, by name."""
    exercises = read_assignment(text).exercises
    return {name: RecordedExercise(exercise) for name, exercise in exercises.items()}


def hand_in_for(text, answers, name="Owl"):
    """`answers` has each exercise's clicks, as a screen sends them."""
    tables = tables_of(text)
    for exercise, clicks in answers.items():
        for action, value in clicks:
            list(tables[exercise].act(action, value))
    words = {exercise: table.clicks for exercise, table in tables.items()}
    return write_hand_in(read_assignment(text).codes, name, words)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
