"""What a learner has solved, and how their deals have gone. docs/records.md has the format.

The file is only ever added to, so that any number of notebooks can write it at once.
"""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.formats.pbn import write_hands
from hearts_lab.formats.storage import data_folder

HEADING = "hearts-lab progress: 1"
MAX_PROGRESS = 5_000_000
TRIED, HELPED, SOLVED = STANDINGS = ("tried", "helped", "solved")  # from the least to the most

_EXERCISE = re.compile(rf"exercise ([\w/-]{{1,80}}) ({'|'.join(STANDINGS)})")
_DEAL = re.compile(r"deal ([0-9a-f]{12}) ([a-z]{1,20}) ([2-6]) (-?\d{1,9}) ([01]) ([01])")


class Result(NamedTuple):
    rules: str
    players: int
    score: int
    queen: int
    moon: int


@dataclass
class Progress:
    exercises: dict[str, str] = field(default_factory=dict)
    deals: dict[str, Result] = field(default_factory=dict)

    def add(self, line: str) -> bool:
        """Take in one line, and say whether it was one. Nothing known is ever made worse."""
        if found := _EXERCISE.fullmatch(line):
            name, standing = found.groups()
            self.exercises[name] = max(
                standing, self.exercises.get(name, TRIED), key=STANDINGS.index
            )
        elif found := _DEAL.fullmatch(line):
            code, rules, *numbers = found.groups()
            self.deals.setdefault(code, Result(rules, *map(int, numbers)))
        return bool(found)

    def lines(self) -> list[str]:
        exercises = [f"exercise {name} {standing}" for name, standing in self.exercises.items()]
        return exercises + [_deal_line(code, result) for code, result in self.deals.items()]

    def to_text(self) -> str:
        return "\n".join([HEADING, *self.lines()]) + "\n"


def stored() -> Progress:
    """A line that a crash cut short is passed over."""
    progress = Progress()
    if _path().is_file():
        for line in _path().read_text(encoding="utf-8", errors="replace").splitlines():
            progress.add(line)
    return progress


def merge(text: str) -> int:
    """Add a downloaded file to what is stored, and say how many of its lines were news."""
    if len(text) > MAX_PROGRESS:
        raise ValueError(f"That file is too long: the limit is {MAX_PROGRESS:,} characters.")
    lines = [" ".join(line.lower().split()) for line in text.splitlines()]
    if HEADING not in lines:
        raise ValueError(
            f"This isn't a progress file that can be read here, which starts {HEADING!r}."
        )
    progress = stored()
    known = set(progress.lines())
    for number, line in enumerate(lines, start=1):
        if line not in ("", HEADING) and not progress.add(line):
            raise ValueError(f"Line {number} of that file is damaged, so nothing was loaded.")
    news = [line for line in progress.lines() if line not in known]
    _append(news)
    return len(news)


def note_exercise(name: str, standing: str) -> None:
    _append([f"exercise {name} {standing}"])


def note_deal(deal: Deal) -> None:
    """Seat 0's result. If the same cards are played again, the first result stands."""
    assert deal.scores is not None
    name, changes = nearest_preset(deal.rules)
    name = "other" if changes.keys() - {"players", "target"} or deal.leg == "down" else name
    queen, moon = QUEEN_OF_SPADES in deal.taken[0], deal.shooter == 0
    code = hashlib.sha256(f"{name} {write_hands(deal.setup.hands)}".encode()).hexdigest()[:12]
    _append([_deal_line(code, Result(name, deal.rules.players, deal.scores[0], +queen, +moon))])


def _deal_line(code: str, result: Result) -> str:
    return " ".join(map(str, ["deal", code, *result]))


def _path() -> Path:
    return data_folder() / "progress.txt"


def _append(lines: list[str]) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    with _path().open("a", encoding="utf-8") as file:
        # Each write starts a line of its own, in case the one before was cut short.
        file.write("\n".join(["" if file.tell() else HEADING, *lines]))
