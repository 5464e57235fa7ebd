"""Exercises: TOML data, a table for each kind, and a checker that proves them."""

from functools import cache
from importlib.resources import files

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import read_exercises, read_tables
from hearts_lab.lessons.kinds.base import Attempt
from hearts_lab.lessons.kinds.deductions import DEDUCTIONS, Deduction
from hearts_lab.lessons.kinds.ending import Ending
from hearts_lab.lessons.kinds.picking import PickLegal, PickPass, PickWinner
from hearts_lab.lessons.kinds.play_out import PlayOut
from hearts_lab.lessons.kinds.questions import QUESTIONS, Question
from hearts_lab.words.user_input import one_of

_KINDS: dict[str, type[Attempt]] = {
    "play": PlayOut,
    "winner": PickWinner,
    "legal": PickLegal,
    "pass": PickPass,
    **dict.fromkeys(QUESTIONS, Question),
    "ending": Ending,
    **dict.fromkeys(DEDUCTIONS, Deduction),
}
SIMULATED = ("best-card", "best-pass")


@cache
def course() -> dict[str, Exercise]:
    """The course's exercises, by names such as "first-trick/void"."""
    exercises: dict[str, Exercise] = {}
    for file in sorted((files(__name__) / "course").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            topic = file.name.removesuffix(".toml")
            exercises |= read_exercises(read_tables(file.read_text("utf-8")), f"{topic}/")
    return exercises


def attempt(exercise: Exercise | str) -> Attempt:
    """A fresh table for an exercise, or for the one of that name in the course."""
    if not isinstance(exercise, Exercise):
        exercise = course()[one_of(course(), exercise, "exercise")]
    if exercise.kind in SIMULATED:
        from hearts_lab.lessons.kinds.best_move import (
            Judged,  # loads NumPy, which the rules don't need
        )

        return Judged(exercise)
    return _KINDS[exercise.kind](exercise)


def check(exercise: Exercise) -> None:
    """Try the answers, and raise ValueError unless the exercise can be both solved and failed."""
    if exercise.kind == "deal":
        if exercise.position.phase == "over":
            raise ValueError("This deal is already over.")
        return
    attempt(exercise).check()
