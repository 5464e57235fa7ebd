"""Which puzzle comes next: by theme or idea, near one's rating, or back from another day."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count, groupby
from typing import Any, NamedTuple

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.hints import hint_for
from hearts_lab.coach.ideas import IDEAS, theme_of
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.formats.records import read_from_one_line
from hearts_lab.learner.rating import puzzle_rating
from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.puzzles.puzzle_bank import (
    TITLES,
    BankedPuzzle,
    position_puzzle,
    puzzles_on,
)
from hearts_lab.storage.progress import code_for, load_progress
from hearts_lab.storage.progress_lines import Progress
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import one_of

FRESH_THEMES = ("no-points", "shoot-the-moon", "stop-the-moon", "give-the-queen", "read-the-table")
SEVERAL_TRICKS = "several-tricks"
_CARD_THEMES = ("lead", "follow", "discard")
_NEAREST_FEW = 6
_WORDS_OF_A_PUZZLE = ("title", "prompt", "hints", "best", "tempting")


class Puzzle(NamedTuple):
    exercise: Exercise
    question: str = ""  # what is noted, for it to come back after a wrong answer
    difficulty: int | None = None
    has_come_back: bool = False
    goes_on: bool = False  # for several tricks


def read_theme(theme: str, *other_themes: str) -> str:
    """The idea "stop-the-moon" is also a theme, which is what it then means."""
    themes = [*other_themes, SEVERAL_TRICKS, *FRESH_THEMES, *TITLES, *IDEAS]
    return one_of(themes, "-".join(str(theme).split()), "theme")


def puzzles_for(theme: str | None, seed: int | None = None) -> Iterator[Puzzle]:
    """For ever. With a seed they go by number, and without one by the learner's rating."""
    shown: set[BankedPuzzle] = set()
    for number in count(seed_or_new(seed)):
        this_theme = theme or _theme_in_turn(number)
        if this_theme in FRESH_THEMES:
            yield _fresh_puzzle(this_theme, number)
            continue
        if this_theme == SEVERAL_TRICKS:
            starts = _starts_for_several_tricks()
            yield _for_several_tricks(starts[number % len(starts)])
            continue
        bank = puzzles_on(this_theme)
        if shown.issuperset(bank):
            shown.clear()
        chosen = _near_the_rating(bank, shown) if seed is None else bank[number % len(bank)]
        shown.add(chosen)
        if theme is None and number % 3 == 0 and chosen in _starts_for_several_tricks():
            yield _for_several_tricks(chosen)
        else:
            exercise = _numbered(chosen, TITLES[chosen.theme], puzzles_on(chosen.theme))
            yield Puzzle(exercise, chosen.question, chosen.difficulty)


@cache
def _starts_for_several_tricks() -> list[BankedPuzzle]:
    """No two in a row have the same idea. A moon is left out, as it may need a bot to blunder."""
    on_cards = [puzzle for theme in _CARD_THEMES for puzzle in puzzles_on(theme)]
    starts = [puzzle for puzzle in on_cards if puzzle.idea != "shoot"]
    random.Random(0).shuffle(starts)
    return [next(alike) for _, alike in groupby(starts, key=lambda puzzle: puzzle.idea)]


def _for_several_tricks(start: BankedPuzzle) -> Puzzle:
    """It has no difficulty, as the bots were measured only on its first card."""
    exercise = _numbered(start, "Play on", _starts_for_several_tricks())
    return Puzzle(exercise, start.question, goes_on=True)


def _numbered(banked: BankedPuzzle, title: str, on_its_theme: list[BankedPuzzle]) -> Exercise:
    """The number is the seed that gives it again. One with unusual rules has no such seed."""
    if banked in on_its_theme:
        title += f" no. {on_its_theme.index(banked)}"
    return banked.as_exercise(title)


def _theme_in_turn(number: int) -> str:
    """Four from the middle of a deal, and then one of the others."""
    rounds, place = divmod(number, len(TITLES) + 1)
    return list(TITLES)[place] if place < len(TITLES) else FRESH_THEMES[rounds % len(FRESH_THEMES)]


def _fresh_puzzle(theme: str, number: int) -> Puzzle:
    from hearts_lab.puzzles.making import fresh_puzzle  # late, as it loads NumPy

    return Puzzle(fresh_puzzle(theme, number), f"puzzle {theme} {number}")


def _near_the_rating(bank: list[BankedPuzzle], shown: set[BankedPuzzle]) -> BankedPuzzle:
    progress = readable_progress()
    rating = puzzle_rating(progress)
    not_shown = [puzzle for puzzle in bank if puzzle not in shown]
    new = [puzzle for puzzle in not_shown if not has_had(puzzle.question, progress)]
    nearest_first = sorted(new or not_shown, key=lambda puzzle: abs(puzzle.difficulty - rating))
    return random.choice(nearest_first[:_NEAREST_FEW])


def has_had(question: str, progress: Progress) -> bool:
    """Whether it has been answered or helped with, so that it can't be rated now."""
    code = code_for(question)
    return code in progress.rated or code in progress.missed


def readable_progress() -> Progress:
    """A file that can't be read is reported when the first answer can't be added to it."""
    with suppress(OSError, ValueError):
        return load_progress()
    return Progress()


def puzzle_as_json(puzzle: Puzzle) -> dict[str, Any]:
    """Its question holds the position. The words around that depend on where it came from."""
    words = {name: getattr(puzzle.exercise, name) for name in _WORDS_OF_A_PUZZLE}
    return puzzle._asdict() | {"exercise": words}


def puzzle_from_json(coach: Coach, kept: dict[str, Any]) -> Puzzle:
    words = kept["exercise"]
    kind, _, record = kept["question"].partition(" ")
    if kind == "position":  # With its answer in hand, the coach needn't be asked for one.
        exercise = position_puzzle(record, words["title"], "", words["best"])
    else:
        exercise = exercise_for(coach, kept["question"])
    exercise = replace(exercise, **words)
    return Puzzle(**kept)._replace(exercise=exercise)


def exercise_for(coach: Coach, question: str) -> Exercise:
    kind, _, rest = question.partition(" ")
    if kind == "exercise":
        return course_exercise(rest)
    if kind == "puzzle":
        theme, number = rest.split()
        return _fresh_puzzle(one_of(FRESH_THEMES, theme, "theme"), int(number)).exercise
    view = read_from_one_line(rest).view(0)
    advice = hint_for(coach, view, Names.usual(view.rules.players))
    return position_puzzle(rest, TITLES[theme_of(view)], advice.idea, str(advice.cards))
