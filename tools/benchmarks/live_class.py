"""A live class of 200 on loopback, against a bare Tornado echo to as many connections.

Every student is in this one process, so their own work is part of each time.
"""

import asyncio
import json
import random
import time

from tornado.websocket import websocket_connect

from tools.benchmarks.figures import ratio, show, spread
from tools.benchmarks.running import Run, empty_data_folder
from tools.benchmarks.server import ECHO, one_echo
from tools.class_people import Student, Teacher, class_process
from tools.players import process

WORK = """
[deal]
kind = "deal"
seed = 42
"""


async def one_poll(teacher: Teacher, students: list[Student]) -> tuple[float, float, float]:
    """The seconds for a question to reach every phone, to count them all, and to show the votes."""
    began = time.perf_counter()
    await teacher.do("ask", course="points/duck")
    for student in students:
        await student.until(lambda student=student: student.scene.get("active"))  # type: ignore[misc]
    asked = time.perf_counter()
    # The worst case: the whole room answers in the same instant, so the last waits behind them all.
    for student in students:
        card = random.choice(student.scene["active"])
        student.send(do="click", action="card", value=card, step=0, at=student.latest["at"])
    answered = time.perf_counter()
    await teacher.sees_counted(len(students))
    counted = time.perf_counter()
    await teacher.do("show-votes")
    shown = time.perf_counter()
    assert sum(counts[0] for _, counts, _ in teacher.latest["question"]["tally"]["bars"]) == len(
        students
    )
    await teacher.do("close")
    for student in students:
        await student.sees("waiting")
    return asked - began, counted - answered, shown - counted


async def play_the_deal(student: Student, waits: list[float]) -> None:
    await student.sees("work")
    while move := student.obvious_move():
        await asyncio.sleep(random.uniform(1, 5))
        clicked = time.perf_counter()
        await student.click(**move)
        waits.append(time.perf_counter() - clicked)


async def load(url: str, echo_url: str, size: int, rounds: int) -> None:
    teacher = Teacher(url)
    students = [Student(url, f"student {number}") for number in range(size)]
    for person in [teacher, *students]:
        await person.connect()
    lines = [await websocket_connect(echo_url) for _ in students]
    polls, echoes = [], []
    for _ in range(rounds):
        polls.append(await one_poll(teacher, students))
        began = time.perf_counter()
        await asyncio.gather(*map(one_echo, lines))
        echoes.append(time.perf_counter() - began)
        await asyncio.sleep(random.uniform(0.3, 0.5))  # within the limit on a teacher's messages
    asking, counting, showing = zip(*polls, strict=True)
    show(f"{size} echoes at once", spread(echoes))
    show(f"a question, to all {size} phones", spread(asking))
    in_echoes = f"{ratio(counting, echoes)} times the echoes"
    show("from the last answer to the full count", spread(counting), in_echoes)
    show("from Show the votes to the tally", spread(showing))

    waits: list[float] = []
    await teacher.do("names", show=True)
    await teacher.do("set-work")
    await asyncio.gather(*(play_the_deal(student, waits) for student in students))
    show("a move, while everybody plays a deal", spread(waits))
    began = time.perf_counter()
    await teacher.do("grades")
    megabytes = len(json.dumps(teacher.latest["grades"])) / 1e6
    show("grading them all", f"{time.perf_counter() - began:.1f} s", f"{megabytes:.1f} MB")


def measure(run: Run) -> None:
    with empty_data_folder() as folder:
        (folder / "work.toml").write_text(WORK, encoding="utf-8")
        with class_process(folder / "work.toml") as (link, _), process(ECHO) as (echo_url, _):
            url = link.partition("teacher#")[0]
            asyncio.run(load(url, echo_url, 200, run.scaled(30)))
