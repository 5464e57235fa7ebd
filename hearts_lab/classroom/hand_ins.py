"""The short text that a student gives back. docs/assignments.md describes the format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from hearts_lab.classroom.assignments import one_line
from hearts_lab.engine.notation import tidy
from hearts_lab.engine.words import quoted

VERSION = 1
MAX_PASTE, MAX_HAND_IN, MAX_NAME = 2_000_000, 20_000, 60
# A chat may put a time and a name in front of the first line, and a mail may quote every line.
_START = re.compile(r"hearts-lab hand-in\s*:\s*(\S*)", re.IGNORECASE)
_END = re.compile(r'end(?:["`\t].*)?', re.IGNORECASE)
_ANSWER = re.compile(r"\[([^\]]+)\](.*)")


@dataclass
class HandIn:
    where: str  # for the teacher to find it by
    name: str = ""
    assignment: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    fault: str = ""

    def clicks(self, exercise: str) -> list[str]:
        words = self.answers.get(exercise.casefold(), "").split("/")
        return [" ".join(word.split()) for word in words if word.strip()]


def write_hand_in(code: str, name: str, clicks: Mapping[str, Sequence[str]]) -> str:
    answers = [f"[{exercise}] {' / '.join(words)}" for exercise, words in clicks.items() if words]
    heading = [f"hearts-lab hand-in: {VERSION}", f"name: {one_line(name)}", f"assignment: {code}"]
    return "\n".join([*heading, *answers, "end"]) + "\n"


def read_hand_ins(text: str) -> list[HandIn]:
    """Every hand-in in a text, whatever lies between them. A bad one comes with its fault."""
    if len(text) > MAX_PASTE:
        raise ValueError(f"That text is too long: the limit is {MAX_PASTE:,} characters.")
    found: list[tuple[int, list[str]]] = []
    for number, raw in enumerate(text.splitlines(), start=1):
        line = tidy(raw[: MAX_HAND_IN + 1]).strip().lstrip("> \t").strip('`"').strip()
        if _START.search(line) and not line.lower().startswith("name:"):
            found.append((number, []))
        if found and line and found[-1][1][-1:] != ["end"]:
            found[-1][1].append("end" if _END.fullmatch(line) else line)
    return [_read(number, lines) for number, lines in found]


def _read(number: int, lines: list[str]) -> HandIn:
    hand_in = HandIn(f"line {number}")
    faults = list(_fill(hand_in, lines))
    if not hand_in.name:
        faults.append("It has no name.")
    hand_in.fault = next(iter(faults), "")
    return hand_in


def _fill(hand_in: HandIn, lines: list[str]) -> Iterator[str]:
    """Yields the faults, and reads on regardless, so that even a bad hand-in has its name."""
    version = next(_START.finditer(lines[0]))[1]
    if version != str(VERSION):
        yield f"This Hearts Lab reads hand-ins of version {VERSION}, not {quoted(version)}."
    if lines[-1] != "end":
        yield "It is cut short: its last line should be 'end'."
    if too_long := sum(map(len, lines)) > MAX_HAND_IN:
        yield f"It is too long: the limit is {MAX_HAND_IN:,} characters."
    exercise = None
    for line in lines[1:3] if too_long else lines[1:-1] or lines[1:]:
        key, _, value = line.partition(":")
        if answer := _ANSWER.match(line):
            exercise = answer[1].casefold()
            if exercise in hand_in.answers:
                yield f"It answers {quoted(answer[1])} twice."
            hand_in.answers[exercise] = answer[2]
        elif key.strip().lower() == "name":
            hand_in.name = one_line(value)[:MAX_NAME]
        elif key.strip().lower() == "assignment":
            hand_in.assignment = value.strip().lower()
        elif exercise and ":" not in line:  # A mail program has wrapped a long line.
            hand_in.answers[exercise] += f" {line}"
        else:
            yield f"It has a line that no hand-in has: {quoted(line)}."
