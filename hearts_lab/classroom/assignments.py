"""A teacher's set of exercises, and the hand-out by which it reaches the students."""

import base64
import hashlib
import json
import re
import textwrap
import zlib
from dataclasses import dataclass
from typing import Any

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.exercise_files import WORDING_KEYS, read_exercises, read_toml
from hearts_lab.lessons.kinds import all_kinds
from hearts_lab.words.user_input import MAX_TEXT, one_line, quoted

VERSION = 1
MAX_EXERCISES = 50
HAND_OUT = re.compile(r"hearts-lab hand-out (?P<version>\d{1,9}):(?P<packed>[A-Za-z0-9+/=\s>]*)")


@dataclass(frozen=True)
class Assignment:
    title: str
    exercises: dict[str, Exercise]
    code: str  # ties hand-ins to it, and stays the same when only the wording changes
    source: str  # its TOML

    def hand_out(self) -> str:
        """A cell for students. It is packed so that no answer is in plain sight."""
        packed = base64.b64encode(zlib.compress(self.source.encode(), 9)).decode()
        lines = "\n".join(textwrap.wrap(packed, 72))
        # One statement first and the comment last, so that it still runs if its lines are joined.
        call = f'homework("""hearts-lab hand-out {VERSION}:\n{lines}""")'
        advice = f"{self.title}: paste all of this into a cell, and press Shift+Enter."
        return f"from hearts_lab import homework; {call}  # {advice}\n"


def read_assignment(text: str, *, prove: bool = False) -> Assignment:
    """From TOML or from a hand-out. With `prove`, every exercise is checked too."""
    if not isinstance(text, str):
        raise ValueError(f"An assignment is text, in TOML or as handed out, not {quoted(text)}.")
    if hand_out := HAND_OUT.search(text):
        text = _unpack(int(hand_out["version"]), hand_out["packed"])
    elif "hearts-lab hand-in" in text:
        raise ValueError("This is a hand-in. Run grade(), and paste it into the box.")
    entries = read_toml(text)
    title = "Hearts"
    if not isinstance(entries.get("title"), dict):  # An exercise may be called "title" too.
        title = str(entries.pop("title", title))
    if not 0 < len(entries) <= MAX_EXERCISES:
        raise ValueError(f"An assignment has 1 to {MAX_EXERCISES} exercises, not {len(entries)}.")
    if len({name.casefold() for name in entries}) < len(entries):
        raise ValueError("Two exercises have names that differ only in their capital letters.")
    exercises = read_exercises(entries, prove=prove)
    for exercise in exercises.values():
        if all_kinds()[exercise.kind].is_simulated:
            raise ValueError(
                f"Exercise {exercise.name}: A simulation judges this kind, and could mark it "
                "differently on another computer. Use 'ending', 'play' or 'pass'."
            )
    return Assignment(one_line(title)[:80], exercises, _code_for(entries), text)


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
