"""Marking hand-ins by playing their moves again. A hand-in has no score in it to be trusted."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hearts_lab.classroom.assignments import HAND_OUT, Assignment, read_assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins
from hearts_lab.classroom.student_work import RecordedExercise, replay_hand_in
from hearts_lab.words.user_input import quoted

# For a whole deal, the mark is its score.
Mark = Literal["first time", "later", "wrong", "unfinished", ""] | int

_MOST_HAND_OUTS = 20


class StudentMarks(NamedTuple):
    name: str
    marks: dict[str, Mark]  # by exercise

    @property
    def solved(self) -> int:
        return sum(mark in ("first time", "later") for mark in self.marks.values())

    @property
    def first_time(self) -> int:
        return sum(mark == "first time" for mark in self.marks.values())


@dataclass
class Grades:
    assignment: Assignment
    rows: list[StudentMarks] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def grade_texts(assignment: Assignment, texts: Mapping[str, str]) -> Grades:
    """Mark the hand-ins in these texts, which go by their file's name, or by "" if pasted."""
    grades = Grades(assignment)
    answers_by_name: dict[str, list[dict[str, str]]] = defaultdict(list)
    for source, text in texts.items():
        try:
            hand_ins = _hand_ins_in(text)
        except ValueError as error:
            grades.problems.append(f"{source}: {error}" if source else str(error))
            continue
        for hand_in in hand_ins:
            _add_hand_in(grades, hand_in, source, answers_by_name[hand_in.name.casefold()])
    grades.rows.sort(key=lambda row: unicodedata.normalize("NFKD", row.name.casefold()))
    return grades


def _hand_ins_in(text: str) -> list[HandIn]:
    hand_ins = read_hand_ins(text)
    if not hand_ins and not HAND_OUT.search(text):
        raise ValueError("There is no hand-in here. Each starts 'hearts-lab hand-in: 1'.")
    return hand_ins


def _add_hand_in(
    grades: Grades, hand_in: HandIn, source: str, earlier_answers: list[dict[str, str]]
) -> None:
    """`earlier_answers` are those that have come under the same name."""
    where = f"{source} {hand_in.where}".strip()
    who = f"{hand_in.name} ({where})" if hand_in.name else where
    try:
        marks = _marks_for(hand_in, grades.assignment)
    except ValueError as error:
        grades.problems.append(f"{who}: {error}")
        return
    if hand_in.answers in earlier_answers:
        return  # The very same, sent twice, counts once.
    earlier_answers.append(hand_in.answers)
    name = hand_in.name
    if len(earlier_answers) > 1:
        name += f" ({len(earlier_answers)})"
        grades.problems.append(f"{who}: This name came before, so this one is {name}.")
    grades.rows.append(StudentMarks(name, marks))


def _marks_for(hand_in: HandIn, assignment: Assignment) -> dict[str, Mark]:
    if hand_in.fault:
        raise ValueError(hand_in.fault)
    if hand_in.assignment != assignment.code:
        theirs = quoted(hand_in.assignment)
        raise ValueError(f"It is for assignment {theirs}, and this one is {assignment.code!r}.")
    return {name: _mark(table) for name, table in replay_hand_in(assignment, hand_in).items()}


def _mark(table: RecordedExercise) -> Mark:
    if table.score is not None:
        return table.score
    if table.done:
        return "later" if table.slips else "first time"
    if table.slips:
        return "wrong"
    return "unfinished" if table.clicks else ""


def find_assignment(texts: Iterable[str]) -> Assignment | None:
    """The assignment, if its hand-out is among the hand-ins.

    A student may send back a damaged or an old one, so it is the one that most hand-ins are for.
    """
    text = "\n".join(texts)
    hand_outs = list(dict.fromkeys(found[0] for found in HAND_OUT.finditer(text)))
    assignments = []
    last_error = None
    for hand_out in hand_outs[:_MOST_HAND_OUTS]:
        try:
            assignments.append(read_assignment(hand_out))
        except ValueError as error:
            last_error = error
    if last_error and not assignments:
        raise last_error
    return max(assignments, key=lambda assignment: text.count(assignment.code), default=None)
