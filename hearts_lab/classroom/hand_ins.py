"""The short text that a student gives back. docs/assignments.md describes the format."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hearts_lab.classroom.assignments import one_line
from hearts_lab.words.user_input import MAX_TEXT, quoted, tidy

VERSION = 1
MAX_PASTE, MAX_HAND_IN, MAX_NAME = 2_000_000, 20_000, 60
# Chats and mail wrap lines, join them, and put things in front of them, so the parts are found
# by their markers.
_START = re.compile(r"hearts-lab[\s>]+hand-in\s*:\s*(\w*)", re.IGNORECASE)
_CODE = re.compile(r"assignment\s*:\s*(\w*)", re.IGNORECASE)
_NAME = re.compile(r"name\s*:(.*)", re.IGNORECASE | re.DOTALL)
_ANSWER = re.compile(r"\[([^\[\]\n]{1,40})\]:?([^\[]*)")
_END = re.compile(r"(?<![^\s])end(?![\w-]|[^\[\n]{0,40}\])", re.IGNORECASE)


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
    name = _CODE.sub("", _START.sub("", name))
    heading = [f"hearts-lab hand-in: {VERSION}", f"name: {one_line(name)}", f"assignment: {code}"]
    return "\n".join([*heading, *answers, "end"]) + "\n"


def read_hand_ins(text: str) -> list[HandIn]:
    """Every hand-in in a text, whatever lies between them. A bad one comes with its fault."""
    if len(text) > MAX_PASTE:
        raise ValueError(f"That text is too long: the limit is {MAX_PASTE:,} characters.")
    text = "\n".join(tidy(line[:MAX_TEXT]) for line in text.splitlines())
    starts, found, line = list(_START.finditer(text)), [], 1
    cuts = [0, *(start.start() for start in starts), len(text)]
    for start, (begins, ends) in zip([None, *starts], pairwise(cuts), strict=True):
        part, rest = text[begins:ends], text[begins:ends]
        if start:
            prefix = text[max(begins - 200, 0) : begins].rpartition("\n")[2]
            found.append(hand_in := HandIn(f"line {line}"))
            rest = _fill(hand_in, start[1], _unprefixed(part, prefix))
        if stray := _CODE.search(rest):
            where = f"line {line + part.count(chr(10)) - rest[stray.start() :].count(chr(10))}"
            name = _NAME.search(rest[: stray.start()])
            fault = "Its first line, 'hearts-lab hand-in: 1', is missing or damaged."
            if name:
                found.append(HandIn(where, one_line(name[1])[:MAX_NAME], fault=fault))
        line += part.count("\n")
    return found


def _unprefixed(text: str, prefix: str) -> str:
    """Without a mail's quote marks, or whatever a chat has put in front of every line."""
    stamp = re.sub(r"\d", r"\\d", re.escape(prefix))
    if not re.search(rf"(?mi)^{stamp}name", text):
        stamp = ""
    return re.sub(rf"(?m)^(?:{stamp})?[> \t]*", "", text)


def _fill(hand_in: HandIn, version: str, text: str) -> str:
    """Reads on past a fault, so that even a bad hand-in has its name. Returns what follows it."""
    code = _CODE.search(text)
    name = _NAME.search(text[: code.start()] if code else text[:200])
    typed = "" if not name else name[1] if code else name[1].partition("\n")[0]
    hand_in.name = one_line(typed)[:MAX_NAME]
    hand_in.assignment = code[1].lower() if code else ""
    end = _END.search(text, code.end()) if code else None
    body = text[code.end() : end.start()] if code and end else ""
    answers = [(label.strip().casefold(), clicks) for label, clicks in _ANSWER.findall(body)]
    hand_in.answers = {exercise: " ".join(clicks.upper().split()) for exercise, clicks in answers}
    stray = one_line(body.partition("[")[0] + " ".join(c for _, c in answers if ":" in c))
    faults = {
        "It isn't plain text of version 1. Save it as .txt, or paste it.": version != str(VERSION),
        "Its 'assignment:' line is missing or damaged.": not code and _END.search(text),
        "It is cut short: its last line should be 'end'.": not end or _CODE.search(body),
        f"It is too long: the limit is {MAX_HAND_IN:,} characters.": len(body) > MAX_HAND_IN,
        f"It has words in it that no hand-in has: {quoted(stray)}.": stray,
        "It answers one exercise twice.": len(answers) > len(hand_in.answers),
        "It has no name.": not hand_in.name,
    }
    hand_in.fault = next((fault for fault, applies in faults.items() if applies), "")
    return text[end.end() :] if end else ""
