"""Everything that a live class knows. A change is stored before it is made."""

import hashlib
import re
import secrets
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import count
from time import time

from hearts_lab.classroom.assignments import Assignment, read_assignment
from hearts_lab.classroom.hand_ins import MAX_STUDENT_NAME
from hearts_lab.classroom.live.class_file import ClassFile
from hearts_lab.classroom.live.exercise_questions import can_be_asked
from hearts_lab.classroom.live.poll import Poll
from hearts_lab.classroom.live.question import Question, Vote
from hearts_lab.classroom.live.set_work import SetWork
from hearts_lab.lessons.kinds import table_for
from hearts_lab.table.protocol import Refused
from hearts_lab.words.user_input import folded

# A server that starts again later than this after the teacher's last step is for another lesson.
_SECONDS_OF_A_LESSON = 3 * 3600


@dataclass
class Student:
    id: str
    name: str  # with a number, if somebody else had it first
    place: int | None = None  # the exercise that they last turned to


def _student_id(secret: str, name: str) -> str:
    return hashlib.sha256(f"{folded(name)}\n{secret}".encode(errors="replace")).hexdigest()


class LiveClass:
    def __init__(self, file: ClassFile) -> None:
        self._file = file
        self.students = {row[0]: Student(*row) for row in file.students()}
        self.assignment: Assignment | None = None
        self.exercises_to_ask: set[str] = set()
        self.poll: Poll | None = None
        self._work: dict[str, SetWork] = {}
        if time() - file.fact("last step", 0) > _SECONDS_OF_A_LESSON:
            for fact in ("poll", "set work", "hand-out"):
                file.keep_fact(fact, None)
        if hand_out := file.fact("hand-out"):  # The last server was killed.
            self.use(read_assignment(hand_out))
        self._set_work: str | None = file.fact("set work")  # the assignment's code
        if kept := file.fact("poll"):
            rounds = [file.votes(kept["id"], number) for number in range(kept["rounds"])]
            self.poll = Poll(kept["id"], kept["question"], kept["stage"], rounds)

    def close(self) -> None:
        """The next class may be another's, so it starts with only what it is given."""
        with closing(self._file), suppress(sqlite3.Error):
            self._file.keep_fact("hand-out", None)
            if self.poll and self.poll.stage == "answer":
                self._file.keep_fact("poll", None)

    def end_the_lesson(self) -> None:
        """Whoever joins next waits for the teacher, and isn't shown what was left open."""
        self.close_poll()
        self.stop_work()

    def _keep_step(self, name: str, value: object) -> None:
        self._file.keep_fact("last step", time())
        self._file.keep_fact(name, value)

    # Students

    def id_for(self, secret: str, name: str) -> str:
        """Two phones with one name are two students, and so are two names on one laptop."""
        first_typed = _student_id(secret, re.sub(r" ?\(\d+\)$", "", name))
        if first_typed in self.students and folded(self.students[first_typed].name) == folded(name):
            return first_typed  # They have typed the number that they were given.
        return _student_id(secret, name)

    def admit(self, student: str, name: str) -> None:
        taken = {folded(other.name) for other in self.students.values()}
        numbers = count(2)
        unique = name
        while folded(unique) in taken:
            number = f" ({next(numbers)})"
            unique = name[: MAX_STUDENT_NAME - len(number)] + number
        self._file.add_student(student, unique)
        self.students[student] = Student(student, unique)

    def erase(self, students: list[str]) -> None:
        """Their names, votes and work."""
        self._file.erase(students)
        for student in students:
            del self.students[student]
            self._work.pop(student, None)
            for votes in self.poll.rounds if self.poll else []:
                votes.pop(student, None)

    # A question for the room

    def ask(self, question: Question) -> None:
        """The question that is open already goes on, with its votes."""
        if self.poll is None or self.poll.question != question or self.poll.stage == "answer":
            self._change_poll(Poll(secrets.token_hex(8), question))
            self._file.forget_votes()

    def cast(self, student: str, vote: Vote) -> None:
        assert self.poll
        self._file.keep_vote(student, self.poll.id, len(self.poll.rounds) - 1, vote)
        self.poll.votes[student] = vote

    # A step that has been taken already, by a double click or on another screen, does nothing.

    def show_votes(self) -> None:
        if self.poll and self.poll.stage == "open":
            self._change_poll(replace(self.poll, stage="votes"))

    def ask_again(self) -> None:
        if self.poll and self.poll.can_be_asked_again:
            self._change_poll(replace(self.poll, stage="open", rounds=[*self.poll.rounds, {}]))

    def show_answer(self) -> None:
        if self.poll and self.poll.stage == "votes":
            self._change_poll(replace(self.poll, stage="answer"))

    def close_poll(self) -> None:
        self._keep_step("poll", None)
        self.poll = None
        for work in self._work.values():
            work.note_activity()  # Nobody was stuck while they were voting.

    def _change_poll(self, poll: Poll) -> None:
        kept = {"id": poll.id, "question": poll.question, "stage": poll.stage}
        self._keep_step("poll", kept | {"rounds": len(poll.rounds)})
        self.poll = poll

    # Set work

    @property
    def is_work_set(self) -> bool:
        return self.assignment is not None and self.assignment.code == self._set_work

    def use(self, assignment: Assignment) -> None:
        """What was done on any other assignment stays stored."""
        if self.assignment is None or assignment.source != self.assignment.source:
            self._file.keep_fact("hand-out", assignment.hand_out())
            self.assignment, self._work = assignment, {}
            self.exercises_to_ask = {
                name for name, each in assignment.exercises.items() if can_be_asked(table_for(each))
            }

    def set_work(self) -> None:
        code = self._assignment_in_use().code
        if code != self._file.fact("places are in"):
            self._file.forget_places()
            self._file.keep_fact("places are in", code)
            for student in self.students.values():
                student.place = None
            self._work = {}
        self._keep_step("set work", code)
        self._set_work = code
        self.close_poll()  # A question that was left open would keep the phones from the work.

    def stop_work(self) -> None:
        self._keep_step("set work", None)
        self._set_work = None

    def work_of(self, student: str) -> SetWork:
        if student not in self._work:
            hand_ins, place = self._file.hand_ins(student), self.students[student].place
            self._work[student] = SetWork(self._assignment_in_use(), hand_ins, place)
        return self._work[student]

    def turn_to(self, student: str, place: int) -> None:
        self._file.keep_place(student, place)
        work = self.work_of(student)
        work.place = self.students[student].place = place
        work.note_activity()

    def keep_work(self, student: str) -> None:
        """After a click. If that can't be stored, it is as if it had never been made."""
        work = self._work.pop(student)
        text = work.hand_in(self.students[student].name)
        self._file.keep_hand_in(student, self._assignment_in_use().code, text)
        self._work[student] = work
        self.turn_to(student, work.place)

    def hand_ins(self) -> dict[str, str]:
        """By name, of everybody who has begun."""
        return {
            student.name: self.work_of(student.id).hand_in(student.name)
            for student in self.students.values()
            if self.work_of(student.id).has_answers
        }

    def _assignment_in_use(self) -> Assignment:
        if self.assignment is None:
            raise Refused("This class was started with no assignment.")
        return self.assignment
