"""How quick the simulator, the bots, the solver and the puzzles are, on one core.

python -m tools.benchmark_speed
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np
import pyspiel

from hearts_lab import Deal, Rules, bot, experiment, puzzle, solve
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.search.batch import Batch
from hearts_lab.engine.facts import due_seats
from hearts_lab.experiments.designs import EXPERIMENTS
from hearts_lab.puzzles.practice import FRESH_THEMES
from hearts_lab.puzzles.puzzle_bank import TITLES
from tools.measures import median_ratio, seconds

BATCH, SPIEL_DEALS = 12_000, 1000


def simulator() -> None:
    """Both sides shuffle, pass, play and score, through the four passes, taking turns."""
    game, rng = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}), np.random.default_rng(1)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def ours() -> None:
        for direction in Rules().passing:
            batch = Batch.shuffled(Rules(), BATCH, direction, rng)
            batch.play_at_random(rng)
            batch.scores()

    def theirs() -> None:
        for seed in range(SPIEL_DEALS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)

    rates = [(4 * BATCH / seconds(ours), SPIEL_DEALS / seconds(theirs)) for _ in range(30)]
    mine, spiel = zip(*rates, strict=True)
    print(f"simulator: {median(mine):,.0f} deals a second, OpenSpiel {median(spiel):,.0f}")
    # Each turn is set against its neighbour, as a shared machine's speed drifts.
    print(f"  ratio {median_ratio([a / b for a, b in rates], [1])}")


def turns(deals: int) -> Iterator[tuple[Deal, int]]:
    player = bot("skilled")
    for number in range(1, deals + 1):
        deal = Deal.shuffled(seed=20_000, number=number)
        while deal.phase != "over":
            seat = due_seats(deal)[0]
            yield deal, seat
            deal = take_turn(player, deal, seat)


def report(what: str, times: list[float]) -> None:
    middle, high, worst = np.percentile(times, [50, 95, 100]) * 1000
    print(f"{what} ({len(times)}): median {middle:.1f} ms, 95% {high:.1f} ms, worst {worst:.1f} ms")


def main() -> None:
    simulator()
    for level, deals in (("skilled", 20), ("expert", 3)):
        player, views = bot(level), [deal.view(seat) for deal, seat in turns(deals)]
        passes = [view for view in views if view.phase == "pass"]
        choices = [view for view in views if len(view.legal_cards()) > 1]
        report(f"{level} passes", [seconds(partial(player.choose_pass, view)) for view in passes])
        report(f"{level} plays", [seconds(partial(player.choose_card, view)) for view in choices])
    endings = [deal for deal, _ in turns(40) if sum(map(len, deal.hands)) == 20]
    report("five-trick endings solved", [seconds(partial(solve, deal)) for deal in endings])
    for theme in (*FRESH_THEMES, *TITLES):
        fresh = [partial(puzzle, theme, 20_000 + seed) for seed in range(40)]
        report(f"{theme} puzzles", list(map(seconds, fresh)))
    for name in EXPERIMENTS:
        print(f"the {name} experiment: {seconds(partial(experiment, name)):.1f} s")


if __name__ == "__main__":
    main()
