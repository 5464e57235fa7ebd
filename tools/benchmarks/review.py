"""Does a review find a blunder planted in the expert's play, and leave the rest alone?"""

from itertools import islice

import numpy as np

from hearts_lab import Cards, Deal, bot, review
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.search.layouts import sample_layouts
from hearts_lab.bots.search.lookahead import Trials
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from tools.benchmarks.deals import SEED, shuffled
from tools.benchmarks.figures import proportion, show
from tools.benchmarks.running import Run

BLUNDER = 3  # points lost on average, in trials of its own


def played_with_a_blunder(deal: Deal, rng: np.random.Generator) -> tuple[Deal, Deal | None]:
    """The expert sits in seat 0. From a random trick on, it takes
    the first chance to blunder. Returns the deal, and the position where that happened.
    """
    seats = [bot("expert", seed=1), *[bot("skilled")] * 3]
    earliest = rng.integers(9)
    planted = None
    while due := due_seats(deal):
        turn, legal = due[0], deal.legal_cards()
        if turn == 0 and not planted and len(deal.tricks) >= earliest and len(legal) > 1:
            view = deal.view(0)
            trials = Trials(view, list(map(Cards, legal)), sample_layouts(view, 400, rng))
            finish(trials.play())
            gains = trials.gains.mean(axis=1)
            if len(blunders := np.flatnonzero(gains <= gains.max() - BLUNDER)):
                planted, deal = deal, deal.play(legal[rng.choice(blunders)])
                continue
        deal = take_turn(seats[turn], deal, turn)
    return deal, planted


def measure(run: Run) -> None:
    rng, first, flagged = np.random.default_rng(SEED), [], []
    for dealt in islice(shuffled(), run.scaled(30)):
        deal, planted = played_with_a_blunder(dealt, rng)
        found = review(deal)
        if planted:
            first.append(bool(found.mistakes) and found.mistakes[0].before == planted)
        own = [decision for decision in found.decisions if decision.before != planted]
        flagged += [d.is_mistake for d in own if len(d.view.legal_cards()) != 1]
    show("planted blunders ranked first", proportion(first))
    show("the expert's own choices flagged", proportion(flagged))
