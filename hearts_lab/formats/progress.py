"""What a learner has solved, and how their deals have gone. docs/records.md has the format.

The file is only ever added to, so that any number of notebooks can write it at once.
"""

import hashlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple, cast, get_args

from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import PRESETS, nearest_preset
from hearts_lab.formats.files import data_folder
from hearts_lab.formats.pbn import write_hands
from hearts_lab.words.english import spaced

VERSION = 1
HEADING = f"hearts-lab progress: {VERSION}"
MAX_PROGRESS = 5_000_000
TOO_LONG = f"That file is too long to be progress: the limit is {MAX_PROGRESS // 10**6} MB."

ExerciseResult = Literal["tried", "helped", "solved"]
EXERCISE_RESULTS: tuple[ExerciseResult, ...] = get_args(ExerciseResult)  # the best is last

_ANY_HEADING = re.compile(r"hearts-lab progress: (\d{1,9})")
_EXERCISE_LINE = re.compile(rf"exercise ([\w/-]{{1,80}}) ({'|'.join(EXERCISE_RESULTS)})")
_DEAL_LINE = re.compile(r"deal ([0-9a-f]{12}) ([a-z]{1,20}) ([2-6]) (-?\d{1,9}) ([01]) ([01])")
# The file has only letters in a preset's name.
_PRESETS = {name.replace("-", ""): name for name in PRESETS}


class DealResult(NamedTuple):
    rules: str
    players: int
    score: int
    queens: int  # 1 if the learner took her, or else 0
    moons: int


@dataclass
class Progress:
    exercises: dict[str, ExerciseResult] = field(default_factory=dict)
    deals: dict[str, DealResult] = field(default_factory=dict)  # by a hash of the cards
    latest_exercise: str | None = None

    def add(self, line: str) -> bool:
        """Take in one line, and say whether it could be read. Nothing is ever made worse."""
        if found := _EXERCISE_LINE.fullmatch(line):
            name, result = found[1], cast(ExerciseResult, found[2])
            earlier = self.exercises.get(name, "tried")
            self.exercises[name] = max(result, earlier, key=EXERCISE_RESULTS.index)
            self.latest_exercise = name
            return True
        if found := _DEAL_LINE.fullmatch(line):
            code, rules, *numbers = found.groups()
            self.deals.setdefault(code, DealResult(_PRESETS.get(rules, rules), *map(int, numbers)))
            return True
        return False

    def lines(self) -> list[str]:
        lines = [_exercise_line(name, result) for name, result in self.exercises.items()]
        return lines + [_deal_line(code, result) for code, result in self.deals.items()]

    def to_text(self) -> str:
        return "\n".join([HEADING, *self.lines()]) + "\n"


def load_progress() -> Progress:
    """A line that a crash cut short is passed over."""
    progress = Progress()
    if _path().is_file():
        lines = _path().read_text(encoding="utf-8", errors="replace").splitlines()
        _refuse_newer_version(lines)
        for line in lines:
            progress.add(line)
    return progress


def merge_progress(text: str) -> int:
    """Add a downloaded file to what is stored, and say how many of its lines were new."""
    if len(text) > MAX_PROGRESS:
        raise ValueError(TOO_LONG)
    lines = [" ".join(line.lower().split()) for line in text.splitlines()]
    _refuse_newer_version(lines)
    if HEADING not in lines:
        raise ValueError(
            f"This isn't a progress file that can be read here, which starts {HEADING!r}."
        )
    progress = load_progress()
    known = set(progress.lines())
    for number, line in enumerate(lines, start=1):
        if line in ("", HEADING):
            continue
        if not progress.add(line):
            raise ValueError(f"Line {number} of that file is damaged, so nothing was loaded.")
    new_lines = [line for line in progress.lines() if line not in known]
    _append(new_lines)
    return len(new_lines)


def note_exercise(name: str, result: ExerciseResult) -> None:
    _append([_exercise_line(name, result)])


def note_deal(deal: Deal) -> None:
    """Seat 0's result. If the same cards are played again, the first result stands."""
    assert deal.scores is not None
    is_whole_deal = sum(len(hand) for hand in deal.setup.hands) == len(deal.rules.deck)
    if not is_whole_deal:
        return
    rules_name, changes = nearest_preset(deal.rules)
    has_house_rules = bool(changes.keys() - {"players", "target"})
    if has_house_rules or deal.leg == "down":
        rules_name = "other"
    result = DealResult(
        rules=rules_name,
        players=deal.rules.players,
        score=deal.scores[0],
        queens=int(QUEEN_OF_SPADES in deal.taken[0]),
        moons=int(deal.shooter == 0),
    )
    cards = f"{rules_name} {write_hands(deal.setup.hands)}"
    _append([_deal_line(hashlib.sha256(cards.encode()).hexdigest()[:12], result)])


def why_not_saved(error: OSError | ValueError) -> str:
    """A notice for the learner, when `note_exercise` or `note_deal` has failed."""
    if isinstance(error, OSError):
        return f"Your progress can't be saved ({error.strerror or error})."
    return f"Your progress can't be saved. {error}"


def _refuse_newer_version(lines: list[str]) -> None:
    for line in lines:
        heading = _ANY_HEADING.fullmatch(line.strip())
        if heading and int(heading[1]) > VERSION:
            raise ValueError("The progress file is from a newer Hearts Lab: upgrade to use it.")


def _exercise_line(name: str, result: ExerciseResult) -> str:
    return f"exercise {name} {result}"


def _deal_line(code: str, result: DealResult) -> str:
    rules, *numbers = result
    return f"deal {code} {rules.replace('-', '')} {spaced(numbers)}"


def _path() -> Path:
    return data_folder() / "progress.txt"


def _append(lines: list[str]) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    with _path().open("a+b") as file:
        file.seek(0)
        first_line = file.readline().decode(errors="replace")
        _refuse_newer_version([first_line])
        if not first_line:
            lines = [HEADING, *lines]
        elif not _ends_with_line_break(file):
            lines = ["", *lines]
        # In one write of whole lines, so that two notebooks can't run theirs together.
        file.write("".join(f"{line}\n" for line in lines).encode())


def _ends_with_line_break(file: BinaryIO) -> bool:
    file.seek(-1, os.SEEK_END)
    return file.read() == b"\n"
