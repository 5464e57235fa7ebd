"""A teacher's set of exercises, and the hand-out by which it reaches the students."""

import base64
import re
import textwrap
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import tomli_w

from hearts_lab.classroom.click_words import has_another_meaning
from hearts_lab.classroom.codes import Codes, QuestionCode, codes_for, version_1_code
from hearts_lab.classroom.hand_ins import HandIn
from hearts_lab.lessons.chapters import course_entry
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import (
    Entry,
    read_exercises,
    read_toml,
    with_plain_keys,
)
from hearts_lab.lessons.kinds import all_kinds
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.lessons.kinds.best_move import BestCard
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import MAX_TEXT, folded, one_line, quoted

VERSION = 2  # of a hand-out, and of the exercises in it unless they have a line to say
MAX_EXERCISES = 50
_LONGEST_TITLE = 80
HAND_OUT = re.compile(r"hearts-lab hand-out (?P<version>\d{1,9}):(?P<packed>[A-Za-z0-9+/=\s>]*)")


@dataclass(frozen=True)
class Assignment:
    title: str
    exercises: dict[str, Exercise]
    codes: Codes  # which tie hand-ins to it
    version_1_codes: frozenset[str]  # there are two, as the first depended on capital letters
    source: str  # its TOML, with any course exercise written out

    @property
    def code(self) -> str:
        return self.codes.whole

    def code_of(self, exercise: str) -> QuestionCode:
        return self.codes.questions[list(self.exercises).index(exercise)]

    def owns(self, hand_in: HandIn) -> bool:
        """Whether a hand-in is for this assignment, as it is now or as it was before a mend."""
        if hand_in.codes:
            return hand_in.codes.could_be_mended_into(self.codes)
        return hand_in.assignment in (self.code, *self.version_1_codes)

    def as_shown_in(self, hand_in: HandIn) -> "Assignment":
        """With the meaning that its keys had for that student."""
        version = hand_in.codes.version if hand_in.codes else 1
        return self if version == self.codes.version else _in_version(self.source, version)

    def summary(self) -> str:
        """For one that has been proved."""
        return f"{counted(len(self.exercises), 'exercise')}, with no faults"

    def packed(self) -> bytes:
        """So that it is short, and no answer is in plain sight."""
        return zlib.compress(self.source.encode(), 9)

    def hand_out(self) -> str:
        """A cell for students."""
        packed = base64.b64encode(self.packed()).decode()
        title = re.sub(r'["\\]', "", self.title)
        advice = f"({title}: paste all of this into the Homework notebook, or run it in a cell.)"
        # All but the first line is inside one string, so mail may wrap it or join it up.
        lines = "\n".join(textwrap.wrap(packed, 64) + textwrap.wrap(advice, 64))
        call = f'homework("""hearts-lab hand-out {VERSION}:\n{lines}""")'
        return f"from hearts_lab import homework; {call}\n"


def read_assignment(text: str, *, prove: bool = False) -> Assignment:
    """From TOML or from a hand-out.

    With `prove` it is about to go out, so a fault is refused. Without, it may be with the students
    already, so an exercise with a fault is set aside, and the rest can be done.
    """
    if not isinstance(text, str):
        raise ValueError(f"An assignment is text, in TOML or as handed out, not {quoted(text)}.")
    version = VERSION if prove else 1  # Every file that has no line to say began as version 1.
    if hand_out := HAND_OUT.search(text):
        version = int(hand_out["version"])
        text = _unpack(version, hand_out["packed"])
    elif "hearts-lab hand-in" in text:
        raise ValueError("This is a hand-in. Run grade(), and paste it into the box.")
    version = read_toml(text).get("version", version)
    return _read(text, version, prove=prove, may_ask_the_coach=not hand_out)


@lru_cache(maxsize=8)
def _in_version(source: str, version: int) -> Assignment:
    return _read(source, version, prove=False)


def _read(text: str, version: int, *, prove: bool, may_ask_the_coach: bool = False) -> Assignment:
    document = read_toml(text)
    typed = {key: value for key, value in document.items() if key != "version"}
    title = "Hearts"
    if not isinstance(typed.get("title"), dict):  # An exercise may be called "title" too.
        title = str(typed.pop("title", title))
    if not 0 < len(typed) <= MAX_EXERCISES:
        raise ValueError(f"An assignment has 1 to {MAX_EXERCISES} exercises, not {len(typed)}.")
    entries = {name: _written_out(name, entry) for name, entry in typed.items()}
    if len({folded(name) for name in entries}) < len(entries):
        raise ValueError("Two exercises have names that differ only in their capitals or spaces.")
    for name, entry in entries.items():
        _check_it_can_be_marked_alike(name, entry, may_ask_the_coach=may_ask_the_coach)
    entries |= _with_verdicts(entries, version, prove=prove)
    if entries != typed or version != document.get("version", VERSION):
        text = tomli_w.dumps(document | entries | {"version": version})
    exercises = read_exercises(entries, version=version, unsound="refuse" if prove else "set aside")
    for name, exercise in exercises.items():
        if fault := _fault_in_options(exercise):
            if prove:
                raise ValueError(f"Exercise {name}: {fault}")
            exercises[name] = replace(exercise, fault=fault)
    plain_entries = {
        name: with_plain_keys(entry) | {"kind": exercises[name].kind}
        for name, entry in entries.items()
    }
    if prove and len(one_line(title)) > _LONGEST_TITLE:
        raise ValueError(f"The title is too long: the limit is {_LONGEST_TITLE} characters.")
    title = one_line(title)[:_LONGEST_TITLE]
    codes = codes_for(version, title, plain_entries)
    version_1_codes = frozenset(map(version_1_code, (plain_entries, entries)))
    return Assignment(title, exercises, codes, version_1_codes, text)


def _written_out(name: str, entry: Any) -> Any:
    """A hand-out holds a course exercise whole, as a student's course may be another release."""
    if not isinstance(entry, dict) or "course" not in with_plain_keys(entry):
        return entry
    changes = with_plain_keys(entry)
    try:
        return course_entry(changes.pop("course")) | changes
    except ValueError as error:
        raise ValueError(f"Exercise {name[:60]}: {error}") from None


def _simulated_kind(entry: Any) -> type[Kind] | None:
    """Its kind, if the coach would have to be asked to mark it."""
    keys = with_plain_keys(entry) if isinstance(entry, dict) else {}
    kind = all_kinds().get(folded(str(keys.get("kind"))))
    if kind is BestCard and "verdicts" in keys:
        return None
    return kind if kind and kind.is_simulated else None


def _check_it_can_be_marked_alike(name: str, entry: Any, *, may_ask_the_coach: bool) -> None:
    kind = _simulated_kind(entry)
    if kind is BestCard and not may_ask_the_coach:
        raise ValueError(f"Exercise {name[:60]}: This hand-out has lost its 'verdicts'.")
    if kind and kind is not BestCard:
        raise ValueError(
            f"Exercise {name[:60]}: A simulation judges this kind, and could mark it differently "
            "on another computer. Use 'best-card', 'ending', 'play', 'pass' or 'choice'."
        )


def _with_verdicts(entries: dict[str, Any], version: int, *, prove: bool) -> dict[str, Entry]:
    """Each `best-card`, judged once here, as trials could come out differently elsewhere."""
    judged = {}
    for name, entry in entries.items():
        if _simulated_kind(entry) is BestCard:
            with suppress(ValueError):  # It is met again, and told along with the others' faults.
                table = BestCard(read_exercises({name: entry}, version=version)[name])
                if prove:
                    table.prove()
                judged[name] = entry | {"verdicts": table.verdicts()}
    return judged


def _fault_in_options(exercise: Exercise) -> str:
    for option in exercise.task.get("options", []):
        if has_another_meaning(str(option)):
            return f"A hand-in uses {quoted(option)} for something else. Give it other words."
    return ""


def _unpack(version: int, packed: str) -> str:
    if not 1 <= version <= VERSION:
        raise ValueError("This hand-out was made by a newer Hearts Lab. Upgrade to open it.")
    damaged = ValueError("Part of this hand-out is missing or changed. Copy all of it again.")
    unpacker = zlib.decompressobj()
    try:
        compressed = base64.b64decode(packed + "==")  # Its own padding may have been lost.
        text = unpacker.decompress(compressed, max_length=4 * MAX_TEXT).decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if not text or not unpacker.eof:
        raise damaged
    return text
