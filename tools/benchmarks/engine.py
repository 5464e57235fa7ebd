"""A random deal through the public `Deal`, against OpenSpiel's driven from Python."""

import random
from functools import partial

import pyspiel

from hearts_lab import Deal
from tools.benchmarks.figures import compare, in_turns, seconds
from tools.benchmarks.running import Run

DEALS = 100
rng = random.Random(1)


def open_spiel_hearts() -> pyspiel.Game:
    return pyspiel.load_game("hearts", {"qs_breaks_hearts": False})


def our_deals() -> None:
    for count in range(DEALS):
        deal = Deal.shuffled(seed=rng.randrange(10**6), number=1 + count % 4)
        if deal.phase == "pass":
            for seat in range(4):
                deal = deal.pass_cards(seat, rng.sample(deal.hands[seat], 3))
        for _ in range(52):
            deal = deal.play(rng.choice(deal.legal_cards()))
        assert deal.scores


def open_spiel_deals(game: pyspiel.Game) -> None:
    for _ in range(DEALS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        assert state.returns()


def measure(run: Run) -> None:
    timers = {each.name: partial(each.call, seconds, our_deals) for each in run.checkouts}
    timers["OpenSpiel"] = partial(seconds, open_spiel_deals, open_spiel_hearts())
    compare(f"{DEALS} deals", in_turns(run.scaled(40), timers))
