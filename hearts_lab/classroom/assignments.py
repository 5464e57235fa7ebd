"""A teacher's set of exercises, and the text by which it reaches the students."""

import base64
import hashlib
import json
import re
import textwrap
import zlib
from dataclasses import dataclass

from hearts_lab.lessons import SIMULATED, check
from hearts_lab.lessons.exercise import WORDING, Exercise
from hearts_lab.lessons.exercise_files import read_exercises, read_tables
from hearts_lab.words.user_input import MAX_TEXT, quoted

VERSION = 1
MAX_EXERCISES = 50
HAND_OUT = re.compile(r"hearts-lab hand-out (\d{1,9}):([A-Za-z0-9+/=\s>]*)")


@dataclass(frozen=True)
class Assignment:
    title: str
    exercises: dict[str, Exercise]
    code: str  # ties hand-ins to it, and stays the same when only the wording changes
    source: str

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
    if packed := HAND_OUT.search(text):
        text = _unpacked(*packed.groups())
    elif "hearts-lab hand-in" in text:
        raise ValueError("This is a hand-in. Run grade(), and paste it into the box.")
    tables = read_tables(text)
    title = "Hearts" if isinstance(tables.get("title"), dict) else tables.pop("title", "Hearts")
    if not 0 < len(tables) <= MAX_EXERCISES:
        raise ValueError(f"An assignment has 1 to {MAX_EXERCISES} exercises, not {len(tables)}.")
    if len(set(map(str.casefold, tables))) < len(tables):
        raise ValueError("Two exercises have names that differ only in their capital letters.")
    exercises = read_exercises(tables, check=check) if prove else read_exercises(tables)
    for exercise in (exercise for exercise in exercises.values() if exercise.kind in SIMULATED):
        cause = "A simulation judges this kind, and could mark it differently on another computer."
        raise ValueError(f"Exercise {exercise.name}: {cause} Use 'ending', 'play' or 'pass'.")
    tasks = {
        name: {key: value for key, value in table.items() if key.lower() not in WORDING}
        for name, table in tables.items()
    }
    code = hashlib.sha256(json.dumps(tasks, sort_keys=True, default=str).encode()).hexdigest()[:6]
    return Assignment(one_line(str(title))[:80], exercises, code, text)


def one_line(text: str) -> str:
    return "".join(letter for letter in " ".join(text.split()) if letter.isprintable())


def _unpacked(version: str, packed: str) -> str:
    if int(version) != VERSION:
        raise ValueError("This hand-out was made by a newer Hearts Lab. Upgrade to open it.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.b64decode(packed + "=="), 4 * MAX_TEXT).decode()
    except (ValueError, zlib.error):
        text = ""
    if not text or not unpacker.eof:
        raise ValueError("Part of this hand-out is missing or changed. Copy all of it again.")
    return text
