"""The processor time of a hint and a review, and whether another commit gives the same grades."""

import io
import time
from collections.abc import Iterator
from contextlib import redirect_stderr
from dataclasses import replace
from itertools import count, cycle, islice
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from hearts_lab import Deal, Game, Rules, bot, hint, review
from tools.benchmarks.figures import duration, proportion, ratio_of_sums, seconds, show
from tools.benchmarks.running import Checkout, Run, checkout, empty_data_folder

SEED = 60_000  # The trials were tuned on seeds below 1,000.
# A preset, the number of players, and any totals.
TABLES = [
    ("standard", 4, None),
    ("omnibus", 4, None),
    ("standard", 4, (84, 71, 90, 66)),
    ("black-maria", 3, None),
    ("standard", 4, None),
    ("hooligan", 4, None),
    ("standard", 5, None),
    ("spot", 4, None),
]


class Played(NamedTuple):
    record: str  # of a game's one deal
    totals: tuple[int, ...] | None
    positions: list[str]  # in which seat 1 had a choice, for hints


def played_deals() -> Iterator[Played]:
    """Among `casual` players, who earn every grade."""
    for number, (preset, players, totals) in zip(count(1), cycle(TABLES)):
        rules = Rules.preset(preset, players=players)
        deal = Deal.shuffled(rules, seed=SEED + number, number=1 + number // len(TABLES))
        player, choices = bot("casual", seed=number), []
        if deal.phase == "pass":
            choices.append(deal.to_text())
            for seat in range(players):
                deal = deal.pass_cards(seat, player.choose_pass(deal.view(seat)))
        while deal.turn is not None:
            if deal.turn == 1 and len(deal.legal_cards()) > 1:
                choices.append(deal.to_text())
            deal = deal.play(player.choose_card(deal.view(deal.turn)))
        yield Played(deal.to_text(), totals, choices[number % 2 :: 2])


def seconds_for_hints(played: Played) -> list[float]:
    views = [Deal.from_text(record).view(1) for record in played.positions]
    return [seconds(hint, replace(view, totals=played.totals)) for view in views]


def reviewed(played: Played) -> tuple[float, list[str]]:
    """The seconds that a review takes from nothing, and its grades."""
    deal = Deal.from_text(played.record)
    game = Game.new(seed=0, totals=played.totals, deal=deal) if played.totals else deal
    with empty_data_folder(), redirect_stderr(io.StringIO()):  # for its progress bar
        started = time.process_time()
        found = review(game)
        repr(found)
        return time.process_time() - started, [grade_of(decision) for decision in found.decisions]


def grade_of(decision: Any) -> str:
    """From what every commit makes public. That doesn't tell "well played" from "good"."""
    if len(decision.view.legal_cards()) == 1:
        return "forced"
    if decision.is_mistake:
        return "blunder" if decision.cost >= max(4, 3 * decision.error) else "mistake"
    if decision.cost >= max(0.4, 2 * decision.error):
        return "slip"
    return "any" if decision.idea == "any" else "good"


def grades_with_another_seed(played: Played) -> list[str]:
    usual = np.random.default_rng
    with patch.object(np.random, "default_rng", lambda seed: usual([*seed, 1])):
        return reviewed(played)[1]


def show_agreement(what: str, these: list[str], those: list[str]) -> None:
    pairs = list(zip(these, those, strict=True))
    show(what, proportion([this == that for this, that in pairs]))
    with_a_choice = [this == that for this, that in pairs if this != "forced"]
    show("  where there was a choice", proportion(with_a_choice))


class Figures:
    """One commit's."""

    def __init__(self, commit: Checkout) -> None:
        self.commit = commit
        self.hints: list[float] = []
        self.reviews: list[float] = []
        self.grades: list[str] = []

    def add(self, played: Played) -> None:
        self.hints += self.commit.call(seconds_for_hints, played)
        taken, grades = self.commit.call(reviewed, played)
        self.reviews.append(taken)
        self.grades += grades


def measure(run: Run) -> None:
    warm_up, *deals = islice(played_deals(), 1 + run.scaled(40))
    ours, *others = every = [Figures(commit) for commit in run.checkouts]
    for commit in run.checkouts:
        commit.call(seconds_for_hints, warm_up._replace(positions=warm_up.positions[-1:]))
    for played in deals:
        for figures in every:  # They take turns, as a shared machine's speed drifts.
            figures.add(played)
    for figures in every:
        hints, reviews = (
            duration(float(np.mean(each))) for each in (figures.hints, figures.reviews)
        )
        show(
            figures.commit.name, f"a hint {hints} (of {len(figures.hints)})", f"a review {reviews}"
        )
    for theirs in others:
        name, folder, _ = theirs.commit
        show(f"a hint, against {name}", ratio_of_sums(ours.hints, theirs.hints))
        show(f"a review, against {name}", ratio_of_sums(ours.reviews, theirs.reviews))
        show_agreement("the same grade", ours.grades, theirs.grades)
        with checkout(name, folder) as afresh:  # with nothing remembered
            again = [afresh.call(grades_with_another_seed, played) for played in deals]
        regraded = [grade for grades in again for grade in grades]
        show_agreement(f"{name} against itself, with another seed", regraded, theirs.grades)
