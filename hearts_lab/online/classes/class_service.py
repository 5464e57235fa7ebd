"""Who is connected to a live class, and what each of them may ask for."""

import asyncio
import hashlib
import hmac
import json
import math
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.live.class_file import ClassFile
from hearts_lab.classroom.live.exercise_questions import question_on
from hearts_lab.classroom.live.live_class import LiveClass
from hearts_lab.classroom.live.question import Question
from hearts_lab.classroom.student_work import read_students_name
from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.online.classes import teachers_screen
from hearts_lab.online.classes.phones import Phone
from hearts_lab.online.messages import Request, read_text
from hearts_lab.online.service import Visitor
from hearts_lab.online.settings import LONGEST_FROM_A_TEACHER, Limits
from hearts_lab.table.protocol import Refused
from hearts_lab.words.user_input import one_of, quoted

_REMOVED = "Your name was taken off this class. Type one to come in again."
_SHORTEST_SECRET, _LONGEST_SECRET = 16, 200


@dataclass
class _Teacher:
    wants_names: bool = False
    has: dict[str, Any] = field(default_factory=dict)  # each part of the screen, as last sent


class ClassService:
    def __init__(self, file: ClassFile, limits: Limits) -> None:
        self.limits, self._file = limits, file
        self.live = LiveClass(file)
        self.secret = secrets.token_hex(32)  # for the teacher's notebooks
        self.ticket = secrets.token_urlsafe(16)  # makes one browser a teacher's, and is then spent
        self.stopped = False
        self.urls: list[str] = []  # for students
        self.is_on_the_network = False
        # The server provides this. It listens on the network too, and gives those addresses.
        self.let_the_network_in: Callable[[], list[str]] = list
        self.teacher_last_seen = -math.inf  # on the monotonic clock
        self._teachers: dict[Visitor, _Teacher] = {}
        self._phones: dict[str, Phone] = {}  # by the student's id, which is the visitor's `name`

    def close(self) -> None:
        self.live.close()

    async def handle(self, visitor: Visitor, request: Request) -> None:
        """Anything wrong with the request is a ValueError, for the visitor alone."""
        wanted = request.get("do")
        if visitor in self._teachers:
            await self._do_for_a_teacher(visitor, request)
        elif phone := self._phone_of(visitor):
            if wanted == "click":
                phone.click(request)
            elif wanted == "turn-to":
                phone.turn_to(request.get("place"))
            else:
                raise Refused(f"A student's page can't ask for {quoted(wanted)}.")
        elif wanted != "hello" or visitor.name:
            raise Refused("Say who you are first.")
        elif request.get("as") == "teacher":
            self._greet_a_teacher(visitor, request)
        else:
            self._greet_a_student(visitor, request)

    def goodbye(self, visitor: Visitor) -> None:
        self._teachers.pop(visitor, None)
        if self._phone_of(visitor):
            del self._phones[visitor.name]

    def tick(self) -> None:
        """Sends each teacher what has changed. A roomful of answers then costs few messages."""
        if not self._teachers:
            return
        self.teacher_last_seen = time.monotonic()
        live, here = self.live, self._phones.keys()
        screen = {
            "addresses": [teachers_screen.with_its_qr_code(url) for url in self.urls],
            "is_on_the_network": self.is_on_the_network,
            "here": len(here),
            "question": teachers_screen.question_scene(live, here, self.urls[0]),
            "work": teachers_screen.work_in_numbers(live, here),
        }
        for visitor, teacher in list(self._teachers.items()):
            names = teachers_screen.names(live, here) if teacher.wants_names else None
            own = screen | {"names": names}
            if changes := {key: own[key] for key in own if own[key] != teacher.has.get(key, ...)}:
                teacher.has = own
                visitor.send(changes)

    # Students

    def _phone_of(self, visitor: Visitor) -> Phone | None:
        phone = self._phones.get(visitor.name)
        return phone if phone and phone.visitor is visitor else None

    def _greet_a_student(self, visitor: Visitor, request: Request) -> None:
        name = read_students_name(request.get("name"))
        student = self.live.id_for(_secret_in(request), name)
        if student not in self.live.students:
            if request.get("again"):  # A phone that slept mustn't bring a deleted name back.
                visitor.dismiss("")
                return
            if len(self.live.students) >= self.limits.students:
                raise Refused(f"This class is full, with {self.limits.students} names.")
            self.live.admit(student, name)
        if earlier := self._phones.get(student):
            earlier.visitor.dismiss("You have opened this class in another tab.")
        visitor.name = student
        self._phones[student] = Phone(visitor, student, self.live)
        self._phones[student].show()

    def _erase(self, students: list[str]) -> None:
        self.live.erase(students)
        for student in students:
            if phone := self._phones.pop(student, None):
                phone.visitor.send({"removed": True})
                phone.visitor.dismiss(_REMOVED)

    # Teachers

    def _greet_a_teacher(self, visitor: Visitor, request: Request) -> None:
        digest = _digest(_secret_in(request))
        browsers: list[str] = self._file.fact("teachers", [])
        if self.ticket and hmac.compare_digest(
            _digest(request.get("ticket")), _digest(self.ticket)
        ):
            browsers = [*(other for other in browsers if other != digest), digest]
            self._file.keep_fact("teachers", browsers)
            self.ticket = ""
        if digest not in (*browsers, _digest(self.secret)):
            visitor.dismiss(
                "This page is the teacher's, and its link works only once. For a new link, stop "
                "hearts-lab class and start it again. No answer is lost by that."
            )
            return
        visitor.name = "teacher"
        visitor.longest_message = LONGEST_FROM_A_TEACHER
        self._teachers[visitor] = _Teacher()
        visitor.send({"welcome": True})
        self.tick()

    async def _do_for_a_teacher(self, visitor: Visitor, request: Request) -> None:
        live = self.live
        steps = {
            "show-votes": live.show_votes,
            "ask-again": live.ask_again,
            "show-answer": live.show_answer,
            "close": live.close_poll,
            "set-work": live.set_work,
            "stop-work": live.stop_work,
        }
        match wanted := request.get("do"):
            case str() if wanted in steps:
                steps[wanted]()
            case "ask":
                live.ask(await self._question_in(request))
                for teacher in self._teachers.values():
                    teacher.wants_names = False  # All eyes are about to be on the projector.
            case "assignment":
                live.use(read_assignment(request.get("hand_out", "")))
            case "names":
                self._teachers[visitor].wants_names = request.get("show") is True
            case "remove":
                student = request.get("student")
                self._erase([known for known in live.students if known == student])
            case "delete-all":
                live.end_the_lesson()
                self._erase(list(live.students))
            case "network":
                if not self.is_on_the_network:
                    self.urls, self.is_on_the_network = self.let_the_network_in(), True
            case "course":
                visitor.send({"course": teachers_screen.course_to_ask()})
            case "grades":
                self._teachers[visitor].wants_names = False  # These are for the projector.
                await self._send_grades(visitor)
            case "stay":
                pass  # A teacher has been seen, which is all that it takes.
            case "stop":
                live.end_the_lesson()
                for phone in list(self._phones.values()):
                    phone.visitor.dismiss(
                        "Your teacher has ended the class. Your answers are kept."
                    )
                self.stopped = True
            case _:
                raise Refused(f"A class can't do {quoted(wanted)}.")
        for phone in list(self._phones.values()):
            phone.keep_up()
        self.tick()
        visitor.send({"done": wanted})

    async def _question_in(self, request: Request) -> Question:
        if "question" in request:
            question = request["question"]
            if not isinstance(question, dict) or question.keys() != Question.__required_keys__:
                raise Refused("That question is from another version of Hearts Lab.")
            return question  # type: ignore[return-value]
        if "course" in request:
            table = table_for(course_exercise(read_text(request, "course", "An exercise", 100)))
        else:
            exercises = self.live.assignment.exercises if self.live.assignment else {}
            table = table_for(exercises[one_of(exercises, request.get("exercise"), "exercise")])
            table.is_in_an_assignment = True
        # As JSON, it equals the same question from a notebook, or from the file.
        asked: Question = json.loads(json.dumps(await asyncio.to_thread(question_on, table)))
        return asked

    async def _send_grades(self, visitor: Visitor) -> None:
        hand_ins = self.live.hand_ins() if self.live.assignment else {}
        if not self.live.assignment or not hand_ins:
            raise Refused("Nobody has begun the work yet.")
        grades = await asyncio.to_thread(teachers_screen.grades, self.live.assignment, hand_ins)
        visitor.send({"grades": grades})


def _secret_in(request: Request) -> str:
    secret = request.get("secret")
    if not isinstance(secret, str) or not _SHORTEST_SECRET <= len(secret) <= _LONGEST_SECRET:
        raise Refused(f"A secret is {_SHORTEST_SECRET} to {_LONGEST_SECRET} characters of text.")
    return secret


def _digest(secret: object) -> str:
    return hashlib.sha256(str(secret).encode(errors="replace")).hexdigest()
