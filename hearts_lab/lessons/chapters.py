"""The exercises in each of the course's chapters."""

from functools import cache
from importlib.resources import files

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import read_exercises, read_toml
from hearts_lab.words.contents import CHAPTERS, Chapter
from hearts_lab.words.user_input import one_of


def course_exercises() -> dict[str, Exercise]:
    """By names such as "first-trick/void"."""
    return {exercise.name: exercise for chapter in CHAPTERS for exercise in exercises_in(chapter)}


def course_exercise(name: str) -> Exercise:
    # A notebook's first table shouldn't wait for the other chapters to be read.
    for chapter in CHAPTERS:
        if str(name).startswith(f"{chapter.topic}/"):
            for exercise in exercises_in(chapter):
                if exercise.name == name:
                    return exercise
    exercises = course_exercises()
    return exercises[one_of(exercises, name, "exercise")]


@cache
def exercises_in(chapter: Chapter) -> list[Exercise]:
    """In the order that its notebook has them. Each topic's are in a file in `course/`."""
    text = (files("hearts_lab.lessons") / "course" / f"{chapter.topic}.toml").read_text("utf-8")
    return list(read_exercises(read_toml(text), prefix=f"{chapter.topic}/").values())


def cell_id(exercise: Exercise) -> str:
    """Of the notebook's cell that shows it, for links to lead to."""
    return exercise.name.replace("/", "-")
