"""The figures behind "Your play". A bot sits in the learner's seat, against `skilled`.

python -m tools.benchmark_your_play levels --deals 60
python -m tools.benchmark_your_play habits --deals 30
python -m tools.benchmark_your_play years

`levels` measures what each level loses to mistakes. `habits` plants one bad habit in `skilled`'s
network, and sees whether it is named. `years` times the progress file of ten deals a day for
ten years.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial

import numpy as np

from hearts_lab import Card, Cards, Deal, View, bot
from hearts_lab.bots.levels import LEVELS, Bot, take_turn
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of, mask_of
from hearts_lab.bots.standings import estimate
from hearts_lab.bots.trained import FirstChoice
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import played_deals
from hearts_lab.coach.reviews import Reviewer
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.facts import due_seats, would_be_winning
from hearts_lab.learner.course_map import map_html
from hearts_lab.learner.your_play import YourPlay, latest_play, points_lost
from hearts_lab.long_work.steps import finish
from hearts_lab.storage import progress
from hearts_lab.storage.files import data_folder
from hearts_lab.storage.progress_lines import HEADING
from hearts_lab.table.game.own_choices import OwnChoices
from tools.measures import seconds

SEED = 50_000

Habit = Callable[[View, Cards], Cards]  # from the moves allowed to those that it prefers


def ducks(view: View, cards: Cards) -> Cards:
    return Cards(card for card in cards if not would_be_winning(card, view.trick))


def plays_low(view: View, cards: Cards) -> Cards:
    """When ducking or discarding, unless the queen can go."""
    losers = ducks(view, cards) if view.phase == "play" else Cards()
    if not losers or QUEEN_OF_SPADES in losers:
        return cards
    return Cards(min(losers, key=lambda card: card.rank))


def wins_tricks(view: View, cards: Cards) -> Cards:
    """With any card but a spade."""
    if view.phase == "pass" or not view.trick.cards:
        return cards
    return cards - ducks(view, cards) - cards.of_suit("S")


def clings_to_the_queen(view: View, cards: Cards) -> Cards:
    return cards - "QS"


def plays_the_queen_at_once(view: View, cards: Cards) -> Cards:
    return cards & "QS" if view.phase == "play" else cards


def plays_high_spades(view: View, cards: Cards) -> Cards:
    if view.phase == "pass":
        return cards - "AS KS"
    return cards & "AS KS" if view.trick.suit_led in (None, "S") else cards


def passes_guards(view: View, cards: Cards) -> Cards:
    """And leads them, while it holds a high spade."""
    is_leading = view.phase == "play" and not view.trick.cards
    if view.phase == "pass" or (is_leading and view.hand & "QS KS AS"):
        return cards.of_suit("S") - "QS KS AS"
    return cards


PLANTED: dict[str, Habit] = {
    "You keep high cards too long": plays_low,
    "You win tricks that you could lose": wins_tricks,
    "You hold on to Q♠ too long": clings_to_the_queen,
    "You play Q♠ to tricks that she wins": plays_the_queen_at_once,
    "You play A♠ or K♠ while the queen can follow": plays_high_spades,
    "You spend your guards": passes_guards,
}


class WithAHabit(FirstChoice):
    def __init__(self, habit: Habit) -> None:
        self._habit = habit

    def _choose(self, view: View, batch: Batch) -> Card:
        allowed = cards_of(batch.legal()[0])
        among = np.array([mask_of(self._habit(view, allowed) or allowed)])
        chosen = network.best_cards(batch, among)
        batch.move(chosen)
        return cards_of(chosen[0])[0]

    def choose_pass(self, view: View) -> Cards:
        batch = Batch.as_seen(view)
        return Cards(self._choose(view, batch) for _ in range(view.rules.pass_count))

    def choose_card(self, view: View) -> Card:
        return self._choose(view, Batch.as_seen(view))


@contextmanager
def a_new_learner() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HEARTS_LAB_DATA"] = folder
        yield


def play_of(learner: Bot, deals: int) -> YourPlay:
    """By way of the progress file, as a game cell does it."""
    players, choices = [learner, *[bot("skilled")] * 3], OwnChoices()
    with a_new_learner():
        for number in range(1, deals + 1):
            deal = Deal.shuffled(seed=SEED, number=number)
            while seats := due_seats(deal):
                if seats[0] == 0:
                    choices.move_tried(deal)
                deal = take_turn(players[seats[0]], deal, seats[0])
            reviewer = Reviewer(Coach(), played_deals(deal, 0))
            finish(reviewer.steps())
            choices.add_to_progress(reviewer.reviews[0], ["skilled"])
        play = latest_play(progress.load_progress())
    assert play is not None
    return play


def levels(deals: int) -> None:
    for level in LEVELS:
        play = play_of(bot(level, seed=1), deals)
        print(f"{level}: {estimate([points_lost(deal) for deal in play.deals])}", flush=True)


def habits(deals: int) -> None:
    for planted, habit in PLANTED.items():
        play = play_of(WithAHabit(habit), deals)
        step = play.next_step
        verdict = "named" if step and step.habit == planted else "MISSED"
        print(f"{verdict}: {planted}. It loses {play.lost}, and is told {step}", flush=True)


def ten_years() -> Iterator[str]:
    """Each deal has three mistakes, of which one comes back and is answered three more times."""
    rng = random.Random(SEED)
    position = progress.position_as_a_question(Deal.shuffled(seed=SEED), [10, 20, 30, 40])
    for number in range(36_500):
        code, day = f"{rng.getrandbits(48):012x}", date(2027, 1, 1) + timedelta(number // 10)
        mistakes = "follow/duck-high/1.4 lead/keep-an-exit/2.2 pass/pass-dangers/1.1"
        yield f"deal {code} standard 4 {rng.randrange(27)} 0 0"
        yield f"review {code} {day} standard 4 skilled 10/10 {mistakes}"
        yield f"missed {code} {position}|play: {'2c 3c 4c 5c / ' * 8}"
        for wait, verdict in ((0, "wrong"), (1, "right"), (4, "right"), (11, "right")):
            yield f"answer {code} {day + timedelta(wait)} {verdict}"


def years(_: int) -> None:
    def timed(what: str, work: Callable[[], object]) -> None:
        print(f"{what}: {estimate([seconds(work) for _ in range(5)])} s")

    def merge_as_new(text: str) -> None:
        with a_new_learner():
            progress.merge_progress(text)

    with a_new_learner():
        (data_folder() / "progress.txt").write_text("\n".join([HEADING, *ten_years(), ""]))
        timed("noting a result", partial(progress.note_exercise, "start/dodge", "solved"))
        timed("opening an exercise", partial(progress.exercise_result, "start/dodge"))
        timed("showing the map", lambda: map_html(progress.load_progress()))
        timed("saving", lambda: progress.load_progress().to_text())
        download = progress.load_progress().to_text()
    timed(f"loading its {len(download) / 1e6:.1f} MB elsewhere", partial(merge_as_new, download))


def main() -> None:
    measures = {measure.__name__: measure for measure in (levels, habits, years)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--deals", type=int, default=30)
    options = parser.parse_args()
    measures[options.measure](options.deals)


if __name__ == "__main__":
    main()
