"""The figures behind "Your play". A bot sits in the learner's seat, against `skilled`.

It finds what each level loses to mistakes. Then it plants one bad habit at a time in `skilled`'s
network, and sees whether that is named.
"""

from collections.abc import Callable
from itertools import islice

import numpy as np

from hearts_lab import Card, Cards, View, bot
from hearts_lab.bots.levels import LEVELS, Bot
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of, mask_of
from hearts_lab.bots.standings import estimate
from hearts_lab.bots.trained import FirstChoice
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import played_deals
from hearts_lab.coach.reviews import Reviewer
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.facts import would_be_winning
from hearts_lab.engine.game import game_of_one_deal
from hearts_lab.learner.your_play import YourPlay, latest_play, points_lost
from hearts_lab.long_work.steps import finish
from hearts_lab.storage import progress
from hearts_lab.table.game.own_choices import note_unaided_deal
from tools.benchmarks.deals import positions, shuffled
from tools.benchmarks.figures import show
from tools.benchmarks.running import Run, empty_data_folder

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


def play_of(learner: Bot, deals: int) -> YourPlay:
    """By way of the progress file, as the day's deal does it."""
    players = [learner, *[bot("skilled")] * 3]
    with empty_data_folder():
        for dealt in islice(shuffled(seed=SEED), deals):
            *_, deal = positions(dealt, players)
            reviewer = Reviewer(Coach(), played_deals(game_of_one_deal(deal), 0))
            finish(reviewer.steps())
            note_unaided_deal(reviewer.reviews[0], ["skilled"])
        play = latest_play(progress.load_progress())
    assert play is not None
    return play


def measure(run: Run) -> None:
    for level in LEVELS:
        play = play_of(bot(level, seed=1), run.scaled(60))
        show(f"lost by {level}", estimate([points_lost(deal) for deal in play.deals]))
    for planted, habit in PLANTED.items():
        step = play_of(WithAHabit(habit), run.scaled(30)).next_step
        show(planted, "named" if step and step.habit == planted else f"MISSED, for {step}")
