"""The course's notebooks in order, and the exercises that are in them."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import read_exercises, read_toml
from hearts_lab.words.user_input import one_of


class Chapter(NamedTuple):
    topic: str  # what its exercises are filed under
    path: str  # of its notebook
    title: str
    teaches: str


RULES_CHAPTERS = [
    Chapter("start", "00_start_here", "Start here", "your first two tricks"),
    Chapter("tricks", "01_tricks", "Tricks", "which card you may play, and which wins"),
    Chapter("points", "02_points", "Points", "the cards that you don't want"),
    Chapter("first-trick", "03_first_trick", "The first trick", "how the play starts"),
    Chapter(
        "breaking-hearts", "04_breaking_hearts", "Breaking hearts", "when a heart may go first"
    ),
    Chapter("passing", "05_passing", "Passing", "giving three cards away"),
    Chapter("moon", "06_shooting_the_moon", "Shooting the moon", "taking every point on purpose"),
    Chapter("game", "07_play_a_game", "Play a game", "a whole game against the computer"),
    Chapter("variants", "08_other_ways_to_play", "Other ways to play", "2 to 6 players, and more"),
]
STRATEGY_CHAPTERS = [
    Chapter("ducking", "strategy/1_ducking", "Ducking", "when to play high, and when low"),
    Chapter("queen", "strategy/2_the_queen", "The queen", "keeping her off your score"),
    Chapter("shape", "strategy/3_passing_well", "Passing well", "what your hand needs"),
    Chapter("exits", "strategy/4_exits_and_counting", "Exits and counting", "reading the table"),
    Chapter("moons", "strategy/5_moons", "Moons", "stopping one, and shooting one"),
    Chapter("long-game", "strategy/6_the_long_game", "The long game", "playing to win, and luck"),
]
CHAPTERS = RULES_CHAPTERS + STRATEGY_CHAPTERS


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
