"""Marking hand-ins by playing their moves again. A hand-in has no score in it to be trusted."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts_lab.classroom.assignments import HAND_OUT, Assignment, read_assignment
from hearts_lab.classroom.class_lists import Register, take_the_register
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins
from hearts_lab.classroom.recorded_exercise import Mark, RecordedExercise, replay_hand_in
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.table.protocol import Click
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import folded, quoted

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
    # These three go by a row's name, and the first two then by exercise.
    tries: dict[str, dict[str, int]] = field(default_factory=dict)
    sentences: dict[str, dict[str, str]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # on there being more than one hand-in
    register: Register | None = None  # if there is a class list


@dataclass
class _Work:
    """One hand-in, played again."""

    name: str
    who: str  # the name, and where to find it
    tables: dict[str, RecordedExercise]
    marks: dict[str, Mark]
    flags: dict[str, str]  # by exercise: what is wrong with the question
    replaces: int = 0  # earlier hand-ins

    def carries_on_from(self, earlier: "_Work") -> bool:
        return all(
            self.tables[exercise].clicks[: len(table.clicks)] == table.clicks
            for exercise, table in earlier.tables.items()
        )


def grade_texts(
    assignment: Assignment,
    texts: Mapping[str, str],
    bar: ProgressBar = progress_bar,
    class_list: Sequence[str] = (),
) -> Grades:
    """Mark the hand-ins in these texts, which go by their file's name, or by "" if pasted."""
    problems: list[str] = []
    found: list[tuple[str, HandIn]] = []
    for source, text in texts.items():
        try:
            found += [(source, hand_in) for hand_in in hand_ins_in(text)]
        except ValueError as error:
            problems.append(f"{source}: {error}" if source else str(error))
    own = [hand_in for _, hand_in in found if assignment.owns(hand_in)]
    # A class's mistakes are shown on the tables that it had.
    grades = Grades(assignment.as_shown_in(own[0]) if own else assignment, problems=problems)
    by_name: dict[str, list[_Work]] = defaultdict(list)
    unmarked: list[str] = []  # the names on hand-ins that get no row
    with bar(len(found), "hand-in") as advance:
        for source, hand_in in found:
            where = f"{source} {hand_in.where}".strip()
            who = f"{hand_in.name} ({where})" if hand_in.name else where
            if fault := _why_it_has_no_marks(grades.assignment, hand_in):
                faults = [fault]
                unmarked.append(hand_in.name)
            else:
                work, faults = _mark(grades.assignment, hand_in, who)
                faults += _keep_the_latest(by_name[folded(hand_in.name)], work)
            problems += [f"{who}: {fault}" for fault in faults]
            advance(1)
    for works in by_name.values():
        for number, work in enumerate(works, start=1):
            _add_row(grades, work, number, has_a_namesake=len(works) > 1)
    kept = [work for works in by_name.values() for work in works]
    flags = Counter(flag for work in kept for flag in work.flags.items())
    for (exercise, flag), count in flags.items():
        problems.append(f"Exercise {exercise} ({counted(count, 'hand-in')}): {flag}")
    grades.rows.sort(key=lambda row: unicodedata.normalize("NFKD", row.name.casefold()))
    if class_list:
        handed_in = [works[0].name for works in by_name.values() for _ in works]
        missing, others = take_the_register(class_list, handed_in, unmarked)
        # A second hand-in under a name that is on the list is flagged already.
        strangers = [name for name in others if others.count(name) == len(by_name[folded(name)])]
        grades.register = Register(missing, list(dict.fromkeys(strangers)))
    return grades


def hand_ins_in(text: str) -> list[HandIn]:
    hand_ins = read_hand_ins(text)
    if not hand_ins and not HAND_OUT.search(text):
        raise ValueError("There is no hand-in here. Each starts 'hearts-lab hand-in'.")
    return hand_ins


def _why_it_has_no_marks(assignment: Assignment, hand_in: HandIn) -> str:
    if hand_in.fault or assignment.owns(hand_in):
        return hand_in.fault
    codes = f"Its code is {quoted(hand_in.assignment)}, and this one's is {assignment.code!r}."
    return f"It is for another assignment. {codes}"


def _mark(assignment: Assignment, hand_in: HandIn, who: str) -> tuple[_Work, list[str]]:
    """Its marks, and its problems."""
    tables, unreadable, problems = replay_hand_in(assignment.as_shown_in(hand_in), hand_in)
    work = _Work(hand_in.name, who, tables, dict.fromkeys(tables, "unreadable"), {})
    for exercise, table in tables.items():
        if exercise in unreadable:
            continue
        flag = _flag_on(assignment, hand_in, table)
        work.marks[exercise] = "unmarked" if flag in (_REPLACED, _JUDGED_AGAIN) else table.mark
        if flag:
            work.flags[exercise] = flag
    return work, hand_in.oddities + problems


def _flag_on(assignment: Assignment, hand_in: HandIn, table: RecordedExercise) -> str:
    """How the question differs from the one that this student should have had."""
    exercise = table.exercise
    if exercise.fault:
        return f"It isn't marked. {exercise.fault}"
    now = assignment.code_of(exercise.name)
    then = hand_in.codes.counterpart_of(now) if hand_in.codes else now
    if then is None:
        return _REPLACED
    if then == now:
        return ""
    return _JUDGED_AGAIN if exercise.kind == "best-card" else _MENDED


def _keep_the_latest(kept: list[_Work], new: _Work) -> list[str]:
    """`kept` has those of the same name. They may come in any order. Returns any problem."""
    for work in kept:
        if work.carries_on_from(new) and new.carries_on_from(work):
            return [
                "This name came before, with the very same answers, so they have one row. "
                "If two students have the name, those marks are for both."
            ]
    for work in kept:
        if work.carries_on_from(new):
            work.replaces += 1
            return []
    earlier = [work for work in kept if new.carries_on_from(work)]
    new.replaces = sum(1 + work.replaces for work in earlier)
    kept[:] = [*(work for work in kept if work not in earlier), new]
    return []


def _add_row(grades: Grades, work: _Work, number: int, *, has_a_namesake: bool) -> None:
    name = work.name if number == 1 else f"{work.name} ({number})"
    while name in grades.tries:  # A student has typed the brackets.
        name += "′"
    grades.rows.append(StudentMarks(name, work.marks))
    if has_a_namesake:
        grades.notes[name] = "differs from another of this name"
    elif work.replaces:
        grades.notes[name] = f"replaces {counted(work.replaces, 'earlier hand-in')}"
    if number > 1:
        grades.problems.append(
            f"{work.who}: This name came before, and neither hand-in carries on from the other. "
            f"Both are kept, and this one is {name}."
        )
    marked = {
        exercise: table
        for exercise, table in work.tables.items()
        if work.marks[exercise] not in ("unmarked", "unreadable")
    }
    grades.tries[name] = {exercise: table.tries for exercise, table in marked.items()}
    grades.sentences[name] = {exercise: table.sentence for exercise, table in marked.items()}
    for exercise, table in marked.items():
        if table.first_wrong_answer:
            grades.wrong_answers[exercise][table.first_wrong_answer] += 1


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
