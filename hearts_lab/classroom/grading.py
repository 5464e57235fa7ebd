"""Marking hand-ins by playing their moves again. A hand-in has no score in it to be trusted."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts_lab.classroom.assignments import HAND_OUT, Assignment, read_assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins
from hearts_lab.classroom.recorded_exercise import Mark, replay_hand_in
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.table.protocol import Click
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import quoted

ProgressBar = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]

_MOST_HAND_OUTS = 20
_MENDED = (
    "Its words have changed since it was handed out. It is marked as it is now, "
    "and a mended option counts as the one that it replaced."
)
_REPLACED = "It isn't marked, because this isn't the question that was handed out."
_JUDGED_AGAIN = (
    "It isn't marked, because its verdicts here aren't those that were handed out. "
    "Grade against the hand-out."
)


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
    # By exercise: how many students gave each as their first wrong answer.
    wrong_answers: dict[str, Counter[tuple[Click, ...]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    # How many hand-ins each thing that is said of an exercise is true of. These are problems too.
    flags: Counter[tuple[str, str]] = field(default_factory=Counter)


def grade_texts(
    assignment: Assignment, texts: Mapping[str, str], bar: ProgressBar = progress_bar
) -> Grades:
    """Mark the hand-ins in these texts, which go by their file's name, or by "" if pasted."""
    problems: list[str] = []
    found: list[tuple[str, HandIn]] = []
    for source, text in texts.items():
        try:
            found += [(source, hand_in) for hand_in in _hand_ins_in(text)]
        except ValueError as error:
            problems.append(f"{source}: {error}" if source else str(error))
    own = [hand_in for _, hand_in in found if assignment.owns(hand_in)]
    # A class's mistakes are shown on the tables that it had.
    grades = Grades(assignment.as_shown_in(own[0]) if own else assignment, problems=problems)
    answers_by_name: dict[str, list[dict[str, str]]] = defaultdict(list)
    with bar(len(found), "hand-in") as advance:
        for source, hand_in in found:
            where = f"{source} {hand_in.where}".strip()
            who = f"{hand_in.name} ({where})" if hand_in.name else where
            faults = _add_hand_in(grades, hand_in, answers_by_name[hand_in.name.casefold()])
            problems += [f"{who}: {fault}" for fault in faults]
            advance(1)
    for (exercise, flag), count in grades.flags.items():
        problems.append(f"Exercise {exercise} ({counted(count, 'hand-in')}): {flag}")
    grades.rows.sort(key=lambda row: unicodedata.normalize("NFKD", row.name.casefold()))
    return grades


def _hand_ins_in(text: str) -> list[HandIn]:
    hand_ins = read_hand_ins(text)
    if not hand_ins and not HAND_OUT.search(text):
        raise ValueError("There is no hand-in here. Each starts 'hearts-lab hand-in'.")
    return hand_ins


def _add_hand_in(
    grades: Grades, hand_in: HandIn, earlier_answers: list[dict[str, str]]
) -> list[str]:
    """Returns its problems. `earlier_answers` are those that have come under the same name."""
    assignment = grades.assignment
    if hand_in.fault:
        return [hand_in.fault]
    if not assignment.owns(hand_in):
        theirs = quoted(hand_in.assignment)
        return [f"It is for assignment {theirs}, and this one is {assignment.code!r}."]
    if hand_in.answers in earlier_answers:
        return [
            "This name came before, with the very same answers, so they have one row. "
            "If two students have the name, those marks are for both."
        ]
    earlier_answers.append(hand_in.answers)
    tables, unreadable, problems = replay_hand_in(assignment.as_shown_in(hand_in), hand_in)
    marks: dict[str, Mark] = dict.fromkeys(assignment.exercises, "unreadable")
    for exercise, table in tables.items():
        if exercise in unreadable:
            continue
        marks[exercise] = table.mark
        if table.exercise.fault:
            grades.flags[exercise, f"It isn't marked. {table.exercise.fault}"] += 1
        elif hand_in.codes:
            now = assignment.code_of(exercise)
            then = hand_in.codes.counterpart_of(now)
            if then is None:
                marks[exercise] = "unmarked"
                grades.flags[exercise, _REPLACED] += 1
            elif then != now and table.exercise.kind == "best-card":
                marks[exercise] = "unmarked"
                grades.flags[exercise, _JUDGED_AGAIN] += 1
            elif then != now:
                grades.flags[exercise, _MENDED] += 1
        if table.first_wrong_answer:
            grades.wrong_answers[exercise][table.first_wrong_answer] += 1
    name = hand_in.name
    if len(earlier_answers) > 1:
        name += f" ({len(earlier_answers)})"
        problems.append(f"This name came before, so this one is {name}.")
    grades.rows.append(StudentMarks(name, marks))
    return hand_in.oddities + problems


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

    def hand_ins_for(assignment: Assignment) -> int:
        return sum(text.count(code) for code in {assignment.code, *assignment.version_1_codes})

    return max(assignments, key=hand_ins_for, default=None)
