"""A scripted teacher and students, and a live class on loopback, for tests and its benchmark."""

from pathlib import Path
from typing import Any

from hearts_lab.storage.running_class import running_class
from tools.players import Message, Player, process

_SERVE = """import sys, pathlib
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.online.classes.class_server import serve_a_class
text = pathlib.Path(sys.argv[2]).read_text(encoding="utf-8")
ready = lambda url, link: print(link, flush=True)
serve_a_class(read_assignment(text, prove=True), "127.0.0.1", int(sys.argv[1]), ready)"""


def class_process(assignment: Path, port: int = 0) -> Any:
    """Gives the teacher's link, and the process."""
    return process(_SERVE, port, assignment)


class Student(Player):
    def __init__(self, url: str, name: str, secret: str = "", **hello: Any) -> None:
        super().__init__(url, name, secret or f"the secret on the phone of {name}", **hello)
        self.all_heard: list[Message] = []
        self.latest: Message = {}  # of each key
        self.heard = self._note

    def _note(self, message: Message) -> None:
        self.all_heard.append(message)
        self.latest |= message

    def _where_it_clicks(self) -> Message:
        return {"step": self.step, "at": self.latest["at"]}

    async def sees(self, screen: str) -> None:
        await self.until(lambda: self.screen["screen"] == screen)

    async def turn_to(self, place: int) -> None:
        self.send(do="turn-to", place=place)
        await self.until(lambda: self.latest["work"]["place"] == place)


class Teacher(Student):
    """With no `secret`, it is a notebook on the teacher's computer."""

    def __init__(self, url: str, secret: str = "", **hello: Any) -> None:
        running = running_class()
        assert running
        super().__init__(url, "", secret or running.secret, **hello, **{"as": "teacher"})

    def _note(self, message: Message) -> None:
        super()._note(message)
        if "addresses" in message:
            self.screen = self.latest

    async def do(self, wanted: str, **details: Any) -> None:
        self.latest["done"], errors = None, len(self.errors)
        self.send(do=wanted, **details)
        await self.until(lambda: self.latest["done"] or self.errors[errors:])
        if self.errors[errors:]:
            raise ValueError(self.errors[-1])

    async def sees_counted(self, answers: int) -> None:
        await self.until(lambda: self.latest["question"]["message"].startswith(f"{answers} of "))
