"""The file that holds a learner's progress.

It is only ever added to, so that any number of notebooks can write it at once.
"""

import hashlib
import os
import re
import secrets
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import BinaryIO

from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.formats.pbn import write_hands
from hearts_lab.formats.record_writing import for_hashing, write_on_one_line
from hearts_lab.storage.files import data_folder
from hearts_lab.storage.progress_lines import (
    HEADING,
    VERSION,
    CountedDeal,
    DailyGo,
    DealResult,
    ExerciseResult,
    Mistake,
    Progress,
    RatedPuzzle,
    ReviewedDeal,
    Setting,
    answer_line,
    counting_line,
    daily_line,
    deal_line,
    rated_line,
    review_line,
)
from hearts_lab.words.english import counted, spaced

# Jupyter drops any message from the browser that is over 10 MiB.
MAX_PROGRESS = 10_000_000
TOO_LONG = f"That file is too long to be progress: the limit is {MAX_PROGRESS // 10**6} MB."

_ANY_HEADING = re.compile(r"hearts-lab progress: (\d{1,9})")
# The map tells of a damaged line until this many more have been added.
_LATEST_LINES = 30

# What adding to the file may raise: the disk is full, or the file is a newer release's.
NOT_SAVED = (OSError, ValueError)
# By file, the lines that have been refused. They go in with the next.
_unsaved: dict[Path, list[str]] = {}


def today() -> date:
    return date.today()


def code_for(text: str) -> str:
    return hashlib.sha256(for_hashing(text.lower()).encode()).hexdigest()[:12]


def load_progress() -> Progress:
    """A line that a crash cut short costs only itself."""
    lines = _stored_text().splitlines()
    progress = _progress_from(lines)
    progress.was_cut_short = _has_lost_a_line(lines[-_LATEST_LINES:])
    return progress


def _has_lost_a_line(lines: list[str]) -> bool:
    """One that was written again later, whole, isn't lost."""
    for place, line in enumerate(lines):
        is_whole = not line.strip() or _ANY_HEADING.search(line) or Progress().add(line)
        if not is_whole and not any(later.startswith(line) for later in lines[place + 1 :]):
            return True
    return False


def exercise_result(name: str) -> ExerciseResult | None:
    """Each table of a notebook asks this, so it doesn't take in years of deals."""
    own_lines = re.findall(f"exercise {re.escape(name)} [a-z]+", _stored_text())
    return _progress_from(own_lines).exercises.get(name)


def solved_exercises() -> list[str]:
    """With hints or without. The reading view asks this for its ticks."""
    lines = re.findall("^exercise .+", _stored_text(), re.MULTILINE)
    return [name for name, result in _progress_from(lines).exercises.items() if result != "tried"]


def daily_goes() -> dict[date, DailyGo]:
    return _progress_from(re.findall("^daily .+", _stored_text(), re.MULTILINE)).daily


def _progress_from(lines: list[str]) -> Progress:
    progress = Progress()
    for line in lines:
        progress.add(line)
    return progress


def merge_progress(text: str) -> int:
    """Add a downloaded file to what is stored, and say how many of its lines were new.

    If some are damaged, the rest are added all the same, and then a ValueError says so.
    """
    if len(text) > MAX_PROGRESS:
        raise ValueError(TOO_LONG)
    lines = [" ".join(line.lower().split()) for line in text.splitlines()]
    headings = set(filter(_ANY_HEADING.fullmatch, lines))
    _refuse_newer_version(" ".join(headings))
    if not headings:
        raise ValueError(
            f"This isn't a progress file that can be read here, which starts {HEADING!r}."
        )
    progress = load_progress()
    known = set(progress.lines())
    damaged = [
        number
        for number, line in enumerate(lines, start=1)
        if line and line not in headings and not progress.add(line)
    ]
    new_lines = [line for line in progress.lines() if line not in known]
    _append([*new_lines, *_place_to_go_on_from(progress, new_lines)])
    if damaged:
        raise ValueError(
            f"That file has {counted(len(damaged), 'line')} cut short or damaged, from line "
            f"{damaged[0]}. Loaded {counted(len(new_lines), 'new result')} from the rest."
        )
    return len(new_lines)


def _place_to_go_on_from(merged: Progress, new_lines: list[str]) -> list[str]:
    """A file that has news of any exercise also says which was the latest, new or not."""
    if not any(line.startswith("exercise ") for line in new_lines):
        return []
    name, result = list(merged.exercises.items())[-1]
    return [f"exercise {name} {result}"]


def note_exercise(name: str, result: ExerciseResult) -> None:
    _append([f"exercise {name} {result}"])


def note_deal(deal: Deal) -> None:
    """Seat 0's result. If the same cards are played again, the first result stands."""
    assert deal.scores is not None
    if not _was_dealt_whole(deal):
        return
    result = DealResult(
        rules=_preset_of(deal),
        players=deal.rules.players,
        score=deal.scores[0],
        queens=int(QUEEN_OF_SPADES in deal.taken[0]),
        moons=int(deal.shooter == 0),
    )
    _append([deal_line(_code_for_deal(deal), result)])


def note_review(
    deal: Deal, opponents: Sequence[str], choices: tuple[int, int], mistakes: Sequence[Mistake]
) -> None:
    """`choices` counts those that were unaided, and then all. Here too, the first result stands."""
    if not _was_dealt_whole(deal):
        return
    rules = _preset_of(deal)
    if rules == "other":
        # Each set of house rules is kept apart from every other.
        preset, changes = nearest_preset(deal.rules)
        changes.pop("target", None)
        rules = f"{preset}+{code_for(f'{changes} {deal.leg}')[:4]}"
    setting = Setting(rules, deal.rules.players, "+".join(sorted(set(opponents))))
    reviewed = ReviewedDeal(today(), setting, *choices, spaced(mistakes))
    _append([review_line(_code_for_deal(deal), reviewed)])


def has_been_reviewed(deal: Deal) -> bool:
    return f"review {_code_for_deal(deal)} " in _stored_text()


def note_miss(question: str) -> None:
    """So that it comes back tomorrow."""
    code = code_for(question)
    _append([f"missed {code} {question.lower()}", answer_line(code, today(), was_right=False)])


def position_as_a_question(deal: Deal, totals: Sequence[int] | None) -> str:
    """Seat 0 is to move."""
    position = Game.new(seed=0, totals=totals, deal=deal) if totals and any(totals) else deal
    return f"position {write_on_one_line(position)}"


def note_right_at_last(question: str) -> None:
    """When it has come back."""
    _append([answer_line(code_for(question), today(), was_right=True)])


def note_rated_puzzle(question: str, difficulty: int, was_right: bool) -> None:
    _append([rated_line(code_for(question), RatedPuzzle(today(), difficulty, was_right))])


def note_daily_go(day: date, go: DailyGo) -> None:
    _append([daily_line(day, go)])


def note_counted_deal(deal: CountedDeal) -> None:
    """Its code tells it from another with the same result, when two files are put together."""
    _append([counting_line(secrets.token_hex(6), deal)])


def _was_dealt_whole(deal: Deal) -> bool:
    return sum(len(hand) for hand in deal.setup.hands) == len(deal.rules.deck)


def _preset_of(deal: Deal) -> str:
    preset, changes = nearest_preset(deal.rules)
    has_house_rules = bool(changes.keys() - {"players", "target"})
    return "other" if has_house_rules or deal.leg == "down" else preset


def _code_for_deal(deal: Deal) -> str:
    cards = f"{_preset_of(deal)} {write_hands(deal.setup.hands)}"
    return hashlib.sha256(cards.encode()).hexdigest()[:12]


def save_what_is_waiting() -> str:
    """Try again any lines that were refused. Returns a notice, if they still are."""
    try:
        if _path() in _unsaved:
            _append([])
    except NOT_SAVED as error:
        return why_not_saved(error)
    return ""


def why_not_saved(error: OSError | ValueError) -> str:
    """A notice for the learner, when any of those notes has failed."""
    if isinstance(error, OSError):
        cause = error.strerror or error
        return f"Your progress can't be saved ({cause}). It is tried again with your next result."
    return f"Your progress can't be saved. {error}"


def _refuse_newer_version(text: str) -> None:
    if any(int(version) > VERSION for version in _ANY_HEADING.findall(text)):
        raise ValueError("The progress file is from a newer Hearts Lab: upgrade to use it.")


def _stored_text() -> str:
    if not _path().is_file():
        return ""
    text = _path().read_text(encoding="utf-8", errors="replace")
    _refuse_newer_version(text)
    return text


def _path() -> Path:
    return data_folder() / "progress.txt"


def _append(lines: list[str]) -> None:
    lines = [*_unsaved.pop(_path(), []), *lines]
    try:
        _write_at_the_end(lines)
    except NOT_SAVED:
        _unsaved[_path()] = lines
        raise


def _write_at_the_end(lines: list[str]) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    with _path().open("a+b") as file:
        file.seek(0)
        first_line = file.readline().decode(errors="replace")
        _refuse_newer_version(first_line)
        if not first_line:
            lines = [HEADING, *lines]
        elif not _ends_with_line_break(file):
            lines = ["", *lines]
        # In one write of whole lines, so that two notebooks can't run theirs together.
        file.write("".join(f"{line}\n" for line in lines).encode())
        file.flush()
        os.fsync(file.fileno())


def _ends_with_line_break(file: BinaryIO) -> bool:
    file.seek(-1, os.SEEK_END)
    return file.read() == b"\n"
