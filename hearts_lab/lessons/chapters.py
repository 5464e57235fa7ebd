"""The exercises in each of the course's chapters."""

from copy import deepcopy
from functools import cache

from hearts_lab.course.contents import CHAPTER_ON, CHAPTERS, Chapter
from hearts_lab.course.entries import entries_on, retired_entries_on, topics_with_retired_entries
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import Entry, read_exercises
from hearts_lab.words.user_input import one_of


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
    return list(read_exercises(entries_on(chapter.topic), prefix=f"{chapter.topic}/").values())


def course_entry(name: str) -> Entry:
    """An exercise's keys and values, as its file has them."""
    exercise = course_exercise(name)
    topic, _, key = exercise.name.partition("/")
    return {"title": exercise.title} | deepcopy(_entry_for(topic, key))


def _entry_for(topic: str, key: str) -> Entry:
    """Empty if there is no such exercise."""
    entry: Entry = entries_on(topic).get(key) or retired_entries_on(topic).get(key, {})
    return entry


@cache
def _retired_exercises() -> list[Exercise]:
    exercises: list[Exercise] = []
    for topic in topics_with_retired_entries():
        exercises += read_exercises(retired_entries_on(topic), prefix=f"{topic}/").values()
    return exercises


def cell_id(exercise: Exercise) -> str:
    """Of the notebook's cell that shows it, for links to lead to."""
    return exercise.name.replace("/", "-")
