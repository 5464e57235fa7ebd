"""Where a beginner's move costs a point or more, how often does the hint name an idea?

python -m tools.benchmark_hints --decisions 500 --show 100
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from hearts_lab import Deal, View, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import beginners_move
from hearts_lab.coach.hints import Hint, checked_hint
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from tools.measures import proportion

COACH = Coach()
SEED = 30_000  # The reasons were written while reading deals from seeds below 1,000.


def decisions() -> Iterator[View]:
    """Every seat's, in deals where two beginners play two casual players."""
    players = [bot("beginner"), bot("casual")] * 2
    for number in count(1):
        deal = Deal.shuffled(seed=SEED, number=number)
        while seats := due_seats(deal):
            view = deal.view(seats[0])
            if view.phase == "pass" or len(view.legal_cards()) > 1:
                yield view
            deal = take_turn(players[view.seat], deal, view.seat)


def has_a_costly_temptation(view: View) -> bool:
    evaluation = finish(COACH.evaluating(view))
    return finish(COACH.trying(evaluation, beginners_move(view))).gap.cost >= 1


def is_filler(view: View, advice: Hint) -> bool:
    """A reason that names no other move compares nothing."""
    return not any(str(card) in advice.reason for card in view.hand - advice.cards)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=500)
    parser.add_argument("--show", type=int, default=0, help="print this many, to be read")
    options = parser.parse_args()
    ideas, fillers = [], []
    for view in islice(filter(has_a_costly_temptation, decisions()), options.decisions):
        advice = checked_hint(COACH, view)
        ideas.append(advice.idea)
        fillers.append(is_filler(view, advice))
        if len(ideas) <= options.show:
            print(f"{len(ideas)}. {view!r}\n   {advice.idea}: {advice.reason}", flush=True)
    print(f"a named idea: {proportion([idea in IDEAS for idea in ideas])}")
    print(f"a filler: {proportion(fillers)}")
    print(Counter(ideas).most_common())


if __name__ == "__main__":
    main()
