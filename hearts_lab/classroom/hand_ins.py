"""The short text that a student gives back. docs/assignments.md describes the format."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hearts_lab.classroom.codes import Codes, read_codes
from hearts_lab.words.user_input import MAX_TEXT, check_length, folded, one_line, quoted, tidy

VERSION = 2
MAX_PASTE, MAX_HAND_IN, MAX_STUDENT_NAME = 2_000_000, 100_000, 60
_JOINERS = "\u200c\u200d"
_CUT_SHORT = "It is cut short: its last line should be 'end'."

# Chats and mail wrap lines, join them, and put things in front of them, so the parts are found
# by their markers.
_START = re.compile(r"hearts-lab[\s>]+hand-in\s*:\s*(?P<version>\w*)", re.IGNORECASE)
_CODE = re.compile(r"assignment\s*:\s*(\w*)", re.IGNORECASE)
# Students and forms head their own pages "Name:" and "Assignment:" too.
_WHOLE_CODE = re.compile(r"assignment\s*:\s*[0-9a-f]{6,8}\b", re.IGNORECASE)
_CODES = re.compile(r"[\s>]*codes\s*:([\s\w/-]*)", re.IGNORECASE)
_NAME = re.compile(r"name\s*:(.*)", re.IGNORECASE | re.DOTALL)
_ANSWER = re.compile(r"\[([^\[\]]{1,80})\]:?([^\[]*)")
_END = re.compile(
    r"""
    (?<!\S) end (?![\w-])       # the word on its own,
    (?! [^\[]{0,80} \] )        # and not inside an exercise's [name]
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass
class HandIn:
    where: str  # for the teacher to find it by
    name: str = ""
    assignment: str = ""  # its code
    codes: Codes | None = None  # of its questions. A hand-in of version 1 has none
    answers: dict[str, str] = field(default_factory=dict)  # by the exercise's `folded` name
    fault: str = ""  # why none of it can be marked
    oddities: list[str] = field(default_factory=list)  # which don't stop it from being marked

    def words_for(self, exercise: str) -> list[str]:
        """A word for each click."""
        words = self.answers.get(folded(exercise), "").split("/")
        return [" ".join(word.split()) for word in words if word.strip()]


def write_hand_in(codes: Codes, name: str, words: Mapping[str, Sequence[str]]) -> str:
    """`words` has the clicks of each exercise, by its name."""
    # A name mustn't hold one of the markers.
    name = as_a_name(_CODE.sub("", _START.sub("", name)))
    lines = [f"hearts-lab hand-in: {VERSION}", f"name: {name}", f"assignment: {codes.whole}"]
    lines.append(f"codes: {codes}")
    for exercise, clicks in words.items():
        if clicks:
            lines.append(f"[{exercise}] {' / '.join(clicks)}")
    return "\n".join([*lines, "end"]) + "\n"


def as_a_name(text: str) -> str:
    """On one line, with nothing invisible but the joiners that Persian and Hindi are spelt with."""
    letters = " ".join(text.split())
    name = "".join(letter for letter in letters if letter.isprintable() or letter in _JOINERS)
    return name.strip(_JOINERS)


def read_hand_ins(text: str) -> list[HandIn]:
    """Every hand-in in a text, whatever lies between them. A bad one comes with its fault."""
    check_length(text, MAX_PASTE)
    text = "\n".join(tidy(line[:MAX_TEXT]) for line in text.splitlines())
    # The text is cut where each hand-in starts. The first piece is whatever comes before them.
    cuts = [0, *(start.start() for start in _START.finditer(text)), len(text)]
    hand_ins = []
    first_line = 1
    for begin, end in pairwise(cuts):
        piece = leftovers = text[begin:end]
        last_line = first_line + piece.count("\n")
        if start := _START.match(piece):
            prefix = text[max(begin - 200, 0) : begin].rpartition("\n")[2]
            hand_in, leftovers = _read_one(_without_prefix(piece, prefix), start["version"])
            hand_in.where = f"line {first_line}"
            hand_ins.append(hand_in)
        if headless := _find_headless(leftovers, last_line):
            hand_ins.append(headless)
        first_line = last_line
    return hand_ins


def _without_prefix(text: str, first_lines_prefix: str) -> str:
    """Without a mail's quote marks, or whatever a chat has put in front of every line."""
    # A chat's stamp holds the time, so a digit in it stands for any digit.
    stamp = "".join(r"\d" if sign.isdecimal() else re.escape(sign) for sign in first_lines_prefix)
    is_on_every_line = re.search(rf"(?mi)^{stamp}name", text)
    if not is_on_every_line:
        stamp = ""
    return re.sub(rf"(?m)^(?:{stamp})?[> \t]*", "", text)


def _find_headless(text: str, last_line: int) -> HandIn | None:
    """A hand-in that has lost its first line still has a name, and then an assignment."""
    code = _WHOLE_CODE.search(text)
    name = code and _NAME.search(text[: code.start()])
    if not code or not name:
        return None
    line = last_line - text[code.start() :].count("\n")
    fault = "Its first line, which starts 'hearts-lab hand-in', is missing or damaged."
    return HandIn(f"line {line}", as_a_name(name[1])[:MAX_STUDENT_NAME], fault=fault)


def _read_one(text: str, version: str) -> tuple[HandIn, str]:
    """A hand-in, and the text that follows it. Even a bad one gets what can be read of it."""
    code = _CODE.search(text)
    end = _END.search(text, code.end()) if code else None
    hand_in = HandIn("", _read_name(text, code))
    if code:
        hand_in.assignment = code[1].lower()
        body = text[code.end() : end.start() if end else None]
        if version != "1":
            body = _after_codes(body, hand_in)
        hand_in.fault = _read_answers(body, hand_in)
    if not _END.search(text, code.end() if code else 0):
        hand_in.fault = _CUT_SHORT
    elif not code:
        hand_in.fault = "Its 'assignment:' line is missing or damaged."
    elif version != "1" and not hand_in.codes:
        hand_in.fault = "Its 'assignment:' line or its 'codes:' line is missing or damaged."
    if version.isdecimal() and version not in ("1", "2"):
        hand_in.fault = "It was made by a newer Hearts Lab. Upgrade to mark it."
    elif version not in ("1", "2"):
        hand_in.fault = "It isn't plain text. Save it as .txt, or paste it."
    return hand_in, text[end.end() :] if end else ""


def _read_name(text: str, code: re.Match[str] | None) -> str:
    """A name runs as far as the assignment's code, because it may have been wrapped."""
    name = _NAME.search(text[: code.start()] if code else text[:200])
    if not name:
        return ""
    typed = name[1] if code else name[1].partition("\n")[0]
    return as_a_name(typed)[:MAX_STUDENT_NAME]


def _after_codes(body: str, hand_in: HandIn) -> str:
    """Fill in the hand-in's codes, if they agree with its assignment's. Returns what follows."""
    line = _CODES.match(body)
    if not line:
        return body
    codes = read_codes(line[1])
    if codes and codes.whole == hand_in.assignment:
        hand_in.codes = codes
    return body[line.end() :]


def _read_answers(body: str, hand_in: HandIn) -> str:
    """Fill in the hand-in's answers. Returns its fault, or "" if it has none."""
    if _CODE.search(body):  # It runs on into another hand-in.
        return _CUT_SHORT
    if len(body) > MAX_HAND_IN:
        return f"It is too long: the limit is {MAX_HAND_IN:,} characters."
    if stray_words := one_line(body.partition("[")[0]):
        hand_in.oddities.append(f"It has words in it that no hand-in has: {quoted(stray_words)}.")
    for exercise, clicks in _ANSWER.findall(body):
        if folded(exercise) in hand_in.answers:
            hand_in.oddities.append(f"It answers {quoted(exercise)} twice, and the first counts.")
        else:
            hand_in.answers[folded(exercise)] = " ".join(clicks.upper().split())
    return "" if hand_in.name else "It has no name."
