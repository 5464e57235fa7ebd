"""Where a beginner's move costs a point or more, how often does the hint name an idea?"""

from collections.abc import Iterator
from itertools import islice

from hearts_lab import View, bot
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import beginners_move
from hearts_lab.coach.hints import Hint, hint_for
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names
from tools.benchmarks.deals import shuffled, turns
from tools.benchmarks.figures import proportion, show
from tools.benchmarks.running import Run

COACH = Coach()
SEED = 30_000  # The reasons were written while reading deals from seeds below 1,000.


def decisions() -> Iterator[View]:
    """Every seat's, in deals where two beginners play two casual players."""
    views = turns(shuffled(seed=SEED), [bot("beginner"), bot("casual")] * 2)
    return (view for view in views if view.phase == "pass" or len(view.legal_cards()) > 1)


def has_a_costly_temptation(view: View) -> bool:
    evaluation = finish(COACH.evaluating(view))
    return finish(COACH.trying(evaluation, beginners_move(view))).gap.cost >= 1


def is_filler(view: View, advice: Hint) -> bool:
    """A reason that names no other move compares nothing."""
    return not any(str(card) in advice.reason for card in view.hand - advice.cards)


def measure(run: Run) -> None:
    views = islice(filter(has_a_costly_temptation, decisions()), run.scaled(500))
    hints = [(view, hint_for(COACH, view, Names.usual(4, view.seat))) for view in views]
    show("a named idea", proportion([advice.idea in IDEAS for _, advice in hints]))
    show("a filler", proportion([is_filler(view, advice) for view, advice in hints]))
