"""How long a random deal takes through the public `Deal`, against OpenSpiel's driven from Python.

python -m tools.benchmark_engine

Both sides shuffle, pass, and then choose each card at random from the legal ones.
"""

import random
from statistics import median

import pyspiel

from hearts_lab import Deal
from tools.measures import median_ratio, seconds

ROUNDS, DEALS = 40, 100


def our_deals(rng: random.Random) -> None:
    for count in range(DEALS):
        deal = Deal.shuffled(seed=rng.randrange(10**6), number=1 + count % 4)
        if deal.phase == "pass":
            for seat in range(4):
                deal = deal.pass_cards(seat, rng.sample(deal.hands[seat], 3))
        for _ in range(52):
            deal = deal.play(rng.choice(deal.legal_cards()))
        assert deal.scores


def open_spiel_deals(game: pyspiel.Game, rng: random.Random) -> None:
    for _ in range(DEALS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        assert state.returns()


def main() -> None:
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    rng = random.Random(1)
    ours, theirs = [], []
    # The two take turns, and each turn is set against its neighbour, as a machine's speed drifts.
    for _ in range(ROUNDS):
        ours.append(seconds(lambda: our_deals(rng)))
        theirs.append(seconds(lambda: open_spiel_deals(game, rng)))
    ratios = [our_time / their_time for our_time, their_time in zip(ours, theirs, strict=True)]
    print(f"a deal: {1000 * median(ours) / DEALS:.2f} ms", end=", ")
    print(f"and in OpenSpiel {1000 * median(theirs) / DEALS:.3f} ms")
    print(f"times as long: {median_ratio(ratios, [1])}")


if __name__ == "__main__":
    main()
