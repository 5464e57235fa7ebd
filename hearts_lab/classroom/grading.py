"""Marking hand-ins by playing their moves again. A hand-in has no score in it to be trusted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from hearts_lab.classroom.answering import Answering
from hearts_lab.classroom.assignments import HAND_OUT, Assignment, read_assignment
from hearts_lab.classroom.hand_ins import HandIn, read_hand_ins
from hearts_lab.classroom.homework import replayed
from hearts_lab.words.user_input import quoted

FIRST_TIME, LATER, WRONG = "first time", "later", "wrong"


class Row(NamedTuple):
    name: str
    marks: dict[str, str | int]  # by exercise. For a set deal, its score

    @property
    def solved(self) -> int:
        return sum(mark in (FIRST_TIME, LATER) for mark in self.marks.values())

    @property
    def first_time(self) -> int:
        return sum(mark == FIRST_TIME for mark in self.marks.values())


@dataclass
class Grades:
    assignment: Assignment
    rows: list[Row] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def graded(assignment: Assignment, texts: Mapping[str, str]) -> Grades:
    """Mark the hand-ins in these texts, which go by their file's name, or by "" if pasted."""
    grades = Grades(assignment)
    seen: dict[str, list[dict[str, str]]] = {}
    for source, text in texts.items():
        try:
            hand_ins = read_hand_ins(text)
            if not hand_ins and not HAND_OUT.search(text):
                raise ValueError("There is no hand-in here. Each starts 'hearts-lab hand-in: 1'.")
        except ValueError as error:
            grades.problems.append(f"{source}: {error}" if source else str(error))
            continue
        for hand_in in hand_ins:
            who = " ".join(filter(None, [source, hand_in.where]))
            who = f"{hand_in.name} ({who})" if hand_in.name else who
            earlier = seen.setdefault(hand_in.name.casefold(), [])
            try:
                marks = _marks(assignment, hand_in)
            except ValueError as error:
                grades.problems.append(f"{who}: {error}")
                continue
            if hand_in.answers not in earlier:  # The very same, sent twice, counts once.
                earlier.append(hand_in.answers)
                name = hand_in.name + f" ({len(earlier)})" * (len(earlier) > 1)
                grades.rows.append(Row(name, marks))
                if len(earlier) > 1:
                    grades.problems.append(f"{who}: This name came before, so this one is {name}.")
    grades.rows.sort(key=lambda row: normalize("NFKD", row.name.casefold()))
    return grades


def handed_out_in(texts: Iterable[str]) -> Assignment | None:
    """The assignment, if its hand-out is among the hand-ins.

    A student may send back a damaged or an old one, so it is the one that most hand-ins are for.
    """
    text = "\n".join(texts)
    found, damage = [], None
    for hand_out in islice(dict.fromkeys(match[0] for match in HAND_OUT.finditer(text)), 20):
        try:
            found.append(read_assignment(hand_out))
        except ValueError as error:
            damage = error
    if damage and not found:
        raise damage
    return max(found, key=lambda assignment: text.count(assignment.code), default=None)


def _marks(assignment: Assignment, hand_in: HandIn) -> dict[str, str | int]:
    if hand_in.fault:
        raise ValueError(hand_in.fault)
    if hand_in.assignment != assignment.code:
        theirs = quoted(hand_in.assignment)
        raise ValueError(f"It is for assignment {theirs}, and this one is {assignment.code!r}.")
    return {name: _mark(table) for name, table in replayed(assignment, hand_in).items()}


def _mark(table: Answering) -> str | int:
    if table.score is not None:
        return table.score
    if table.done:
        return LATER if table.slips else FIRST_TIME
    return WRONG if table.slips else "unfinished" if table.clicks else ""
