"""How quick the bots' simulator, the solver and the puzzles are, on one core."""

from itertools import islice

import numpy as np
import pyspiel

from hearts_lab import Rules, bot, puzzle, solve
from hearts_lab.bots.search.batch import Batch
from hearts_lab.puzzles.practice import FRESH_THEMES
from hearts_lab.puzzles.puzzle_bank import TITLES
from tools.benchmarks.deals import SEED, positions, shuffled
from tools.benchmarks.engine import open_spiel_hearts
from tools.benchmarks.figures import compare, in_turns, seconds, show, spread
from tools.benchmarks.running import Run

BATCH, SPIEL_DEALS = 12_000, 1000


def simulator(rounds: int) -> None:
    """Both sides shuffle, pass, play and score, through the four passes."""
    game, rng = open_spiel_hearts(), np.random.default_rng(1)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def ours() -> None:
        for direction in Rules().passing:
            batch = Batch.shuffled(Rules(), BATCH, direction, rng)
            batch.play_at_random(rng)
            batch.scores()

    def theirs() -> None:
        for seed in range(SPIEL_DEALS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)

    timers = {
        "OpenSpiel": lambda: seconds(theirs) * 10**6 / SPIEL_DEALS,
        "the simulator": lambda: seconds(ours) * 10**6 / (4 * BATCH),
    }
    compare("a million deals", in_turns(rounds, timers))


def measure(run: Run) -> None:
    simulator(run.scaled(30))
    endings = [
        position
        for deal in islice(shuffled(), run.scaled(40))
        for position in positions(deal, [bot("skilled")] * 4)
        if sum(map(len, position.hands)) == 20
    ]
    show("solving five tricks", spread([seconds(solve, deal) for deal in endings]))
    for theme in (*FRESH_THEMES, *TITLES):
        times = [seconds(puzzle, theme, SEED + number) for number in range(run.scaled(20))]
        show(f"a puzzle on {theme}", spread(times))
