"""Puzzles from the middle of a deal. `tools.building.mine_puzzles` found them beforehand."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.formats.records import read_from_one_line
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table import wording
from hearts_lab.words.english import with_minus
from hearts_lab.words.player_names import Names

TITLES = {"pass": "Your pass", "lead": "Your lead", "follow": "Follow suit", "discard": "Discard"}


class BankedPuzzle(NamedTuple):
    theme: str
    idea: str
    difficulty: int
    best: str
    tempting: str
    record: str

    @property
    def question(self) -> str:
        return f"position {self.record}"

    @property
    def is_standard(self) -> bool:
        """Reading every record to find out would be slow."""
        return "|rules: standard|" in self.record and "|card_points:" not in self.record

    def as_exercise(self, title: str) -> Exercise:
        return position_puzzle(self.record, title, self.idea, self.best, self.tempting)


@cache
def all_puzzles() -> list[BankedPuzzle]:
    puzzles = []
    for line in (files("hearts_lab.puzzles") / "puzzle_bank.txt").read_text("utf-8").splitlines():
        theme, idea, difficulty, best, tempting, record = line.split(maxsplit=5)
        puzzles.append(BankedPuzzle(theme, idea, int(difficulty), best, tempting, record))
    return puzzles


def puzzles_on(theme_or_idea: str) -> list[BankedPuzzle]:
    """Other rules are used only for an idea that never arises in the standard game."""
    found = [puzzle for puzzle in all_puzzles() if theme_or_idea in (puzzle.theme, puzzle.idea)]
    return [puzzle for puzzle in found if puzzle.is_standard] or found


def position_puzzle(record: str, title: str, idea: str, best: str, tempting: str = "") -> Exercise:
    game = read_from_one_line(record)
    deal, view = game.deal, game.view(0)
    is_a_pass = deal.phase == "pass"
    return Exercise(
        name="puzzle",
        kind="best-pass" if is_a_pass else "best-card",
        rules=deal.rules,
        deal=deal,
        title=title,
        prompt=_prompt(view),
        totals=list(view.totals) if view.totals else None,
        hints=[hint_on(idea)],
        best=best,
        tempting=tempting,
    )


def hint_on(idea: str) -> str:
    return IDEAS[idea].advice if idea in IDEAS else "Ask what each move leaves you holding."


def _prompt(view: View) -> str:
    """It names whatever makes this deal different from the usual one."""
    sentences = []
    if view.leg == "down":
        sentences.append("This is Dutch Hearts on the way down, so you want points.")
    for card, value in view.rules.card_points.items():
        if card not in Rules().card_points:
            sentences.append(f"Here {card} is worth {with_minus(value)}.")
    if could_end_the_game(view):
        sentences.append("This deal could end the game, so the totals may matter.")
    if view.phase == "pass":
        sentences.append(wording.pass_prompt(view, Names.usual(view.rules.players)))
    else:
        sentences.append("Find the best card.")
    return " ".join(sentences)
