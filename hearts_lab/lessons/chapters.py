"""The exercises in each of the course's chapters."""

from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import Any

from hearts_lab.course.contents import CHAPTER_ON, CHAPTERS, Chapter
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import Entry, read_exercises, read_toml
from hearts_lab.words.user_input import one_of

_RETIRED = "retired"  # the file of those that are off the map, topic by topic


def course_exercises() -> dict[str, Exercise]:
    """All that can be opened, on the map or retired, by names such as "first-trick/void"."""
    on_the_map = [exercise for chapter in CHAPTERS for exercise in exercises_in(chapter)]
    return {exercise.name: exercise for exercise in [*on_the_map, *_retired_exercises()]}


def course_exercise(name: str) -> Exercise:
    # A notebook's first table shouldn't wait for any other exercise to be read.
    topic, _, key = str(name).partition("/")
    if topic in CHAPTER_ON and (entry := _entry_for(topic, key)):
        return read_exercises({key: entry}, prefix=f"{topic}/")[name]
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
    return {"title": exercise.title} | deepcopy(_entry_for(topic, key))


def place_on_the_map(name: str) -> str:
    """For a retired exercise, the name of the one that has taken its place. Otherwise its own."""
    topic, _, key = name.partition("/")
    if retired := _entries_on(_RETIRED).get(topic, {}).get(key):
        return f"{topic}/{retired['replaced_by']}"
    return name


def _entry_for(topic: str, key: str) -> Entry:
    """Empty if there is no such exercise."""
    entry: Entry = _entries_on(topic).get(key) or _retired_on(topic).get(key, {})
    return entry


@cache
def _retired_exercises() -> list[Exercise]:
    exercises: list[Exercise] = []
    for topic in _entries_on(_RETIRED):
        exercises += read_exercises(_retired_on(topic), prefix=f"{topic}/").values()
    return exercises


def _retired_on(topic: str) -> dict[str, Entry]:
    """As they were on the map, since a hand-in's codes are made from every key."""
    entries: dict[str, Entry] = deepcopy(_entries_on(_RETIRED).get(topic, {}))
    for entry in entries.values():
        del entry["replaced_by"]
    return entries


@cache
def _entries_on(topic: str) -> dict[str, Any]:
    text = (files("hearts_lab.course") / f"{topic}.toml").read_text("utf-8")
    return {name: entry for name, entry in read_toml(text).items() if name != "version"}


def cell_id(exercise: Exercise) -> str:
    """Of the notebook's cell that shows it, for links to lead to."""
    return exercise.name.replace("/", "-")
