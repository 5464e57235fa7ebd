"""Does a review find a blunder planted in the expert's play, and leave the rest alone?

python -m tools.benchmark_review --deals 30
"""

import argparse
import os
import tempfile
import time
from statistics import median

import numpy as np

from hearts_lab import Cards, Deal, bot, review
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.search.layouts import sample_layouts
from hearts_lab.bots.search.lookahead import Trials
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from tools.measures import proportion

BLUNDER = 3  # points lost on average, in trials of its own


def played_with_a_blunder(deal: Deal, rng: np.random.Generator) -> tuple[Deal, Deal | None]:
    """The expert sits in seat 0. From a random trick on, it takes
    the first chance to blunder. Returns the deal, and the position where that happened.
    """
    seats = [bot("expert", seed=1), *[bot("skilled")] * 3]
    earliest = rng.integers(9)
    planted = None
    while deal.phase == "pass":
        seat = due_seats(deal)[0]
        deal = take_turn(seats[seat], deal, seat)
    while (turn := deal.turn) is not None:
        legal = deal.legal_cards()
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    rng, first, flagged, seconds = np.random.default_rng(20_000), [], [], []
    for number in range(1, parser.parse_args().deals + 1):
        deal, planted = played_with_a_blunder(Deal.shuffled(seed=20_000, number=number), rng)
        started = time.process_time()
        found = review(deal)
        seconds.append(time.process_time() - started)
        if planted:
            first.append(bool(found.mistakes) and found.mistakes[0].before == planted)
        own = [decision for decision in found.decisions if decision.before != planted]
        flagged += [d.is_mistake for d in own if len(d.view.legal_cards()) != 1]
    print(f"planted blunders ranked first: {proportion(first)}")
    print(f"the expert's own choices flagged: {proportion(flagged)}")
    print(f"a deal's review: median {median(seconds):.1f} s, worst {max(seconds):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as no_kept_reviews:
        os.environ["HEARTS_LAB_DATA"] = no_kept_reviews
        main()
