"""A teacher's set of exercises, and the hand-out by which it reaches the students."""

import base64
import hashlib
import json
import re
import textwrap
import zlib
from dataclasses import dataclass
from typing import Any

import tomli_w

from hearts_lab.classroom.click_words import has_another_meaning
from hearts_lab.lessons.chapters import course_entry
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import (
    WORDING_KEYS,
    read_exercises,
    read_toml,
    unused_keys,
    with_plain_keys,
)
from hearts_lab.lessons.kinds import all_kinds
from hearts_lab.words.english import counted
from hearts_lab.words.user_input import MAX_TEXT, folded, one_line, quoted

VERSION = 1
MAX_EXERCISES = 50
HAND_OUT = re.compile(r"hearts-lab hand-out (?P<version>\d{1,9}):(?P<packed>[A-Za-z0-9+/=\s>]*)")


@dataclass(frozen=True)
class Assignment:
    title: str
    exercises: dict[str, Exercise]
    code: str  # ties hand-ins to it, and stays the same when only the wording changes
    older_code: str  # the first release's, which depended on capital letters too
    source: str  # its TOML, with any course exercise written out
    warnings: list[str]  # for its author

    def summary(self) -> str:
        """For one that has been proved."""
        warnings = counted(len(self.warnings), "warning") if self.warnings else "no faults"
        return f"{counted(len(self.exercises), 'exercise')}, with {warnings}"

    def hand_out(self) -> str:
        """A cell for students. It is packed so that no answer is in plain sight."""
        packed = base64.b64encode(zlib.compress(self.source.encode(), 9)).decode()
        title = re.sub(r'["\\]', "", self.title)
        advice = f"({title}: paste all of this into a cell, and press Shift+Enter.)"
        # All but the first line is inside one string, so mail may wrap it or join it up.
        lines = "\n".join(textwrap.wrap(packed, 64) + textwrap.wrap(advice, 64))
        call = f'homework("""hearts-lab hand-out {VERSION}:\n{lines}""")'
        return f"from hearts_lab import homework; {call}\n"


def read_assignment(text: str, *, prove: bool = False) -> Assignment:
    """From TOML or from a hand-out. With `prove`, every exercise is checked too."""
    if not isinstance(text, str):
        raise ValueError(f"An assignment is text, in TOML or as handed out, not {quoted(text)}.")
    if hand_out := HAND_OUT.search(text):
        text = _unpack(int(hand_out["version"]), hand_out["packed"])
    elif "hearts-lab hand-in" in text:
        raise ValueError("This is a hand-in. Run grade(), and paste it into the box.")
    document = read_toml(text)
    typed = dict(document)
    title = "Hearts"
    if not isinstance(typed.get("title"), dict):  # An exercise may be called "title" too.
        title = str(typed.pop("title", title))
    if not 0 < len(typed) <= MAX_EXERCISES:
        raise ValueError(f"An assignment has 1 to {MAX_EXERCISES} exercises, not {len(typed)}.")
    entries = {name: _written_out(name, entry) for name, entry in typed.items()}
    if entries != typed:
        text = tomli_w.dumps(document | entries)
    if len({folded(name) for name in entries}) < len(entries):
        raise ValueError("Two exercises have names that differ only in their capitals or spaces.")
    exercises = read_exercises(entries, prove=prove)
    for exercise in exercises.values():
        _check_it_can_be_marked(exercise, strictly=prove)
    plain_entries = {
        name: with_plain_keys(entry) | {"kind": exercises[name].kind}
        for name, entry in entries.items()
    }
    warnings = [
        f"Exercise {name}: A {exercises[name].kind!r} exercise like this makes no use of {key!r}."
        for name, entry in entries.items()
        for key in unused_keys(entry)
    ]
    code, older_code = _code_for(plain_entries), _code_for(entries)
    return Assignment(one_line(title)[:80], exercises, code, older_code, text, warnings)


def _written_out(name: str, entry: Any) -> Any:
    """A hand-out holds a course exercise whole, as a student's course may be another release."""
    if not isinstance(entry, dict) or "course" not in with_plain_keys(entry):
        return entry
    changes = with_plain_keys(entry)
    try:
        return course_entry(changes.pop("course")) | changes
    except ValueError as error:
        raise ValueError(f"Exercise {name[:60]}: {error}") from None


def _check_it_can_be_marked(exercise: Exercise, *, strictly: bool) -> None:
    """Only a new assignment is checked strictly, as an old one is already with the students."""
    if all_kinds()[exercise.kind].is_simulated:
        raise ValueError(
            f"Exercise {exercise.name}: A simulation judges this kind, and could mark it "
            "differently on another computer. Use 'ending', 'play', 'pass' or 'choice'."
        )
    for option in exercise.task.get("options", []):
        if strictly and has_another_meaning(str(option)):
            raise ValueError(
                f"Exercise {exercise.name}: A hand-in uses {quoted(option)} for something else. "
                "Give that option other words."
            )


def _code_for(entries: dict[str, Any]) -> str:
    tasks = {}
    for name, entry in entries.items():
        tasks[name] = {key: entry[key] for key in entry if key.lower() not in WORDING_KEYS}
    return hashlib.sha256(json.dumps(tasks, sort_keys=True, default=str).encode()).hexdigest()[:6]


def _unpack(version: int, packed: str) -> str:
    if version != VERSION:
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
