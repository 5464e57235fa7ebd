"""A live class in the test's own loop."""

import asyncio
import functools
from contextlib import asynccontextmanager

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.online.classes.class_server import serving_a_class
from hearts_lab.online.settings import Limits
from tools.class_people import Student, Teacher

# Fox leads the jack, Owl discards the queen, and the nine ducks. The last trick is 7♦ 9♦'s.
QUIZ = """
title = "Period <3>"

[who-wins]
kind = "winner"
trick = "7D AS 9D KH"

[duck]
kind = "play"
prompt = "Take no points."
hands = ["KD 9D 3D", "JD 5C 4D", "QS 9C 6S", "2D JC 8S"]
leader = 1
played = "JD QS 2D"
tricks = 1
goal = { points = 0 }
open = false

[deal]
kind = "deal"
seed = 42

[why]
kind = "explain"
prompt = "Why duck?"
"""


@asynccontextmanager
async def a_class(*names, work=QUIZ, **limits):
    """Gives its teacher, and then its students."""
    assignment = read_assignment(work, prove=True) if work else None
    limits = Limits(**({"messages_a_second": 10_000} | limits))
    async with serving_a_class(assignment, "127.0.0.1", 0, limits) as (_, url):
        people = [Teacher(url), *(Student(url, name) for name in names)]
        yield [await person.connect() for person in people]


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


def bars(scene):
    return {label: counts for label, counts, _ in scene["tally"]["bars"]}


async def ask(teacher, students, **which):
    await teacher.do("ask", **which)
    for student in students:
        await student.until(lambda student=student: student.screen["screen"] == "question")
