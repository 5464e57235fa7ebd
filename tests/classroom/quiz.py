"""A small assignment, with its hand-out, one hand-in and the marks for that."""

from pathlib import Path

from hearts_lab import grade

SAMPLES = Path(__file__).parents[1] / "samples"
QUIZ, HAND_OUT, HAND_IN = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("assignment-1.toml", "hand-out-1.txt", "hand-in-1.txt")
)
MARKS = {"no-trumps": "later", "duck": "later", "deal-42": 18}


def rows(hand_ins, assignment=QUIZ):
    grades = grade(assignment, hand_ins).grades
    return dict(grades.rows), grades.problems
