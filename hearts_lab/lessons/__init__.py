"""Exercises: TOML data, a table for each kind, and a checker that proves them."""

from functools import cache
from importlib.resources import files

from hearts_lab.engine.words import one_of
from hearts_lab.lessons.attempt import Attempt
from hearts_lab.lessons.exercise import Exercise, read_exercises
from hearts_lab.lessons.picking import PickLegal, PickPass, PickWinner
from hearts_lab.lessons.playing import PlayOut
from hearts_lab.lessons.questions import QUESTIONS, Question

_KINDS: dict[str, type[Attempt]] = {
    "play": PlayOut,
    "winner": PickWinner,
    "legal": PickLegal,
    "pass": PickPass,
    **dict.fromkeys(QUESTIONS, Question),
}


@cache
def course() -> dict[str, Exercise]:
    """The course's exercises, by names such as "first-trick/void"."""
    exercises: dict[str, Exercise] = {}
    for file in sorted((files(__name__) / "course").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            topic = file.name.removesuffix(".toml")
            exercises |= read_exercises(file.read_text(encoding="utf-8"), topic)
    return exercises


def attempt(exercise: Exercise | str) -> Attempt:
    """A fresh table for an exercise, or for the one of that name in the course."""
    if not isinstance(exercise, Exercise):
        exercise = course()[one_of(course(), exercise, "exercise")]
    return _KINDS[one_of(_KINDS, exercise.kind, "kind of exercise")](exercise)


def check(exercise: Exercise) -> None:
    """Try every answer, and raise ValueError unless the exercise can be both solved and failed."""
    try:
        results = {outcome.right for outcome in attempt(exercise).outcomes()}
        if True not in results:
            raise ValueError("It has no solution.")
        if False not in results and not exercise.guided:
            raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
    except ValueError as error:
        raise ValueError(f"Exercise {exercise.name}: {error}") from None
