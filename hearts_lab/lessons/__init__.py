"""Exercises: TOML data, a table for each kind, and a checker that proves them."""

from functools import cache
from importlib.resources import files

from hearts_lab.engine.words import one_of
from hearts_lab.lessons.attempt import MOST_OUTCOMES, Attempt
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.picking import PickLegal, PickPass, PickWinner
from hearts_lab.lessons.playing import PlayOut
from hearts_lab.lessons.questions import QUESTIONS, Question
from hearts_lab.lessons.reading import read_exercises, read_tables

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
            exercises |= read_exercises(read_tables(file.read_text("utf-8")), f"{topic}/")
    return exercises


def attempt(exercise: Exercise | str) -> Attempt:
    """A fresh table for an exercise, or for the one of that name in the course."""
    if not isinstance(exercise, Exercise):
        exercise = course()[one_of(course(), exercise, "exercise")]
    return _KINDS[exercise.kind](exercise)


def check(exercise: Exercise) -> None:
    """Try the answers, and raise ValueError unless the exercise can be both solved and failed."""
    if exercise.kind == "deal":
        if exercise.position.phase == "over":
            raise ValueError("This deal is already over.")
        return
    table, results = attempt(exercise), set()
    for count, outcome in enumerate(table.outcomes(), start=1):
        results.add(outcome.right)
        if len(results) == 2:
            break
        if count == MOST_OUTCOMES:
            raise ValueError(
                f"Its first {count:,} answers are all {'right' if outcome.right else 'wrong'}, and "
                "there are too many more to try. Use fewer cards, or end it sooner with 'tricks'."
            )
    if True not in results:
        raise ValueError(f"It has no solution. {table.why_unsolvable()}".strip())
    if False not in results and not exercise.guided:
        raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
