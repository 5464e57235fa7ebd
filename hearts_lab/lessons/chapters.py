"""The exercises in each of the course's chapters."""

from functools import cache
from importlib.resources import files
from typing import Any

from hearts_lab.course.contents import CHAPTERS, Chapter
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import Entry, read_exercises, read_toml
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
    return list(read_exercises(_entries_on(chapter.topic), prefix=f"{chapter.topic}/").values())


def course_entry(name: str) -> Entry:
    """An exercise's keys and values, as its file has them."""
    exercise = course_exercise(name)
    topic, _, key = exercise.name.partition("/")
    entry: Entry = _entries_on(topic)[key]
    return {"title": exercise.title} | entry


def _entries_on(topic: str) -> dict[str, Any]:
    text = (files("hearts_lab.course") / f"{topic}.toml").read_text("utf-8")
    return {name: entry for name, entry in read_toml(text).items() if name != "version"}


def cell_id(exercise: Exercise) -> str:
    """Of the notebook's cell that shows it, for links to lead to."""
    return exercise.name.replace("/", "-")
