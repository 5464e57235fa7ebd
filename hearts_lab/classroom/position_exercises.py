"""Making an exercise of a position, and adding it to an assignment's file."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

import tomli_w

from hearts_lab.classroom.assignments import MAX_EXERCISES, VERSION, read_assignment
from hearts_lab.coach.scope import can_advise
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.history import turned_for
from hearts_lab.formats.files import read_file
from hearts_lab.lessons.exercise_files import Entry, read_exercises, read_toml
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.kinds.best_move import BestCard
from hearts_lab.lessons.kinds.questions import Question
from hearts_lab.storage.files import write_atomically
from hearts_lab.table.demo.chances_panel import card_to_ask_about
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import OPPONENTS
from hearts_lab.words.user_input import MAX_TEXT, folded

_MOST_OPTIONS = 8
_TITLES = {
    "winner": "The winning card",
    "legal": "The legal cards",
    "best-card": "The best card",
    "holder": "A hidden card",
    "chance": "The chances",
    "void": "Out of a suit",
    "still-out": "Counting a suit",
}


class MadeExercise(NamedTuple):
    question: str  # as the student is asked it
    seat: int  # at the original table, of the player who becomes "You"
    entry: Entry

    def toml(self, name: str = "made") -> str:
        return tomli_w.dumps({name: self.entry}, multiline_strings=True)


def exercises_from(deal: Deal, seat: int | None = None, about: str = "QS") -> list[MadeExercise]:
    """Each exercise about this position that `assign` accepts, and that needs no coach.

    `seat` is whose view is on show, or None for every hand face up. `about` is the hidden card to
    ask about, with its suit.
    """
    made = []
    for learner, entry in _candidates(deal, seat, Card(about)):
        with suppress(ValueError):  # It has no answer here, or no wrong one.
            entry |= {"position": turned_for(deal, learner).to_text()}
            if "options" in entry:
                entry["options"] = _near_the_answer(entry)
            made.append(_proved(learner, entry))
    return made


def can_ask_for_the_best_card(deal: Deal, seat: int | None) -> bool:
    """Whether there is a choice of cards on show, of a sort that the coach can judge."""
    return can_advise(deal.rules) and len(deal.legal_cards()) > 1 and seat in (None, deal.turn)


def best_card_exercise(deal: Deal) -> MadeExercise:
    """For the player to move. The coach has to try each card, which takes a second or two."""
    assert deal.turn is not None
    entry: Entry = {"kind": "best-card", "position": turned_for(deal, deal.turn).to_text()}
    entry["verdicts"] = BestCard(read_exercises({"made": entry})["made"]).verdicts()
    if all(verdict["right"] for verdict in entry["verdicts"].values()):
        raise ValueError("The coach calls none of these cards a mistake, so nobody could be wrong.")
    return _proved(deal.turn, entry)


def _proved(learner: int, entry: Entry) -> MadeExercise:
    entry = {"title": _TITLES[entry["kind"]]} | entry
    toml = MadeExercise("", learner, entry).toml()
    (exercise,) = read_assignment(toml, prove=True).exercises.values()
    return MadeExercise(exercise.prompt, learner, entry)


def _candidates(deal: Deal, seat: int | None, about: Card) -> Iterator[tuple[int, Entry]]:
    nearest = seat or 0
    as_shown = {} if seat is None else {"open": False}
    yield nearest, {"kind": "winner", **as_shown}
    if deal.turn is not None and seat in (None, deal.turn):
        yield deal.turn, {"kind": "legal", **as_shown}
    hidden = deal.view(nearest).unseen
    if deal.phase != "play" or not hidden:
        return
    card = card_to_ask_about(hidden, about)
    suit = SUIT_NAMES[card.suit]
    others = OPPONENTS[: deal.rules.players - 1]
    groups = [group for size in range(len(others)) for group in combinations(others, size + 1)]
    any_of = [listed(group, "or") for group in groups]
    all_of = ["Nobody", *(listed(group) for group in groups)]
    numbers = [str(number) for number in range(len(deal.rules.deck.of_suit(card.suit)) + 1)]
    yield nearest, {"kind": "holder", "about": card.code, "options": any_of}
    yield nearest, {"kind": "chance", "about": card.code, "options": any_of}
    yield nearest, {"kind": "void", "about": suit, "options": all_of}
    yield nearest, {"kind": "still-out", "about": suit, "options": numbers}


def _near_the_answer(entry: Entry) -> list[str]:
    """The options, in pages of which the answer's is kept. So its place gives nothing away."""
    question = table_for(read_exercises({"made": entry})["made"])
    assert isinstance(question, Question)
    options: list[str] = entry["options"]
    page = options.index(question.work_out().option) // _MOST_OPTIONS
    return options[page * _MOST_OPTIONS : (page + 1) * _MOST_OPTIONS]


def toml_for_assignment(path: Path, made: MadeExercise) -> str:
    """As that file would have it. If it can't be read, `add_to_assignment` says why."""
    document: Entry = {}
    with suppress(OSError, ValueError):
        if path.suffix.lower() == ".toml":
            document = read_toml(read_file(path))
    return made.toml(_name_in(document, made))


def _name_in(document: Entry, made: MadeExercise) -> str:
    """The name that it has there already, or else a new one."""
    for name, entry in document.items():
        if entry == made.entry:
            return name
    in_use = {folded(name) for name in document}
    names = (f"{made.entry['kind']}-{number}" for number in count(1))
    return next(name for name in names if name not in in_use)


def add_to_assignment(path: Path, made: MadeExercise) -> str:
    """Put it at the end of the file, which is made if need be. Says what was done."""
    if path.suffix.lower() != ".toml":
        raise ValueError("An assignment's file has a name that ends in .toml, such as quiz.toml.")
    text = read_file(path) if path.exists() else f"version = {VERSION}\n"
    try:
        document = read_toml(text)
    except ValueError as error:
        raise ValueError(f"{path} is left as it was, since it can't be read. {error}") from None
    name = _name_in(document, made)
    if name in document:
        return f"{path} has this exercise already, as [{name}]."
    entries = [entry for entry in document.values() if isinstance(entry, dict)]
    addition = ("\n" if text.endswith("\n") else "\n\n") + made.toml(name)
    if "\r\n" in text:
        addition = addition.replace("\n", "\r\n")
    if len(entries) >= MAX_EXERCISES or len(text + addition) > MAX_TEXT:
        raise ValueError(f"{path} is as long as an assignment may be. Name another file.")
    write_atomically(path, text + addition)
    return f"It is in {path} as [{name}], which is exercise {len(entries) + 1}."
