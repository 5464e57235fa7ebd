"""The exercises in each of the course's chapters."""

from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import Any

from hearts_lab.course.contents import CHAPTER_ON, CHAPTERS, Chapter
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import Entry, read_exercises, read_toml
from hearts_lab.words.user_input import one_of


def course_exercises() -> dict[str, Exercise]:
    """By names such as "first-trick/void"."""
    return {exercise.name: exercise for chapter in CHAPTERS for exercise in exercises_in(chapter)}


def course_exercise(name: str) -> Exercise:
    # A notebook's first table shouldn't wait for any other exercise to be read.
    topic, _, key = str(name).partition("/")
    if topic in CHAPTER_ON and key in _entries_on(topic):
        return read_exercises({key: _entries_on(topic)[key]}, prefix=f"{topic}/")[name]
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
    entry: Entry = deepcopy(_entries_on(topic)[key])
    return {"title": exercise.title} | entry


@cache
def _entries_on(topic: str) -> dict[str, Any]:
    text = (files("hearts_lab.course") / f"{topic}.toml").read_text("utf-8")
    return {name: entry for name, entry in read_toml(text).items() if name != "version"}


def cell_id(exercise: Exercise) -> str:
    """Of the notebook's cell that shows it, for links to lead to."""
    return exercise.name.replace("/", "-")
