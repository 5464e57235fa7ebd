"""How strong the bots are. Two play against two, and then the same cards with the seats swapped.

python -m tools.benchmark_strength match skilled released --pairs 4000
python -m tools.benchmark_strength games skilled released --pairs 300
python -m tools.benchmark_strength presets skilled beginner --pairs 300
python -m tools.benchmark_strength styles expert skilled --pairs 300

A side is a level, `released` (the first release's `skilled`) or `ismcts`. `styles` plays each of
its two sides against `beginner`. A match with `expert` first also times it against the release's.
"""

import argparse
import os
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from hearts_lab import Deal, Game, Rules, bot, tournament
from hearts_lab.bots.levels import Bot, choose_move, take_turn
from hearts_lab.bots.standings import estimate
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.rules import PRESETS
from tools.measures import seconds
from tools.release import ReleasedSkilled, released_code

# Training and tuning use seeds below 1,000.
SEED = 20_000
USUAL_PLAYERS = {"black-maria": 3}


def player(side: str) -> Bot:
    if side == "ismcts":
        from tools.ismcts import Ismcts  # needs OpenSpiel

        return Ismcts()
    return ReleasedSkilled() if side == "released" else bot(side)


def leads(
    one: str, other: str, pairs: int, pool: Executor, rules: Rules | None = None, leg: str = "up"
) -> list[float]:
    """In points a deal, for each pair of deals."""
    sides = {side: player(side) for side in (one, other)}
    scores = tournament(sides, rules, deals=pairs, seed=SEED, executor=pool, leg=leg).scores
    return [theirs - ours for ours, theirs in zip(scores[one], scores[other], strict=True)]


def match(one: str, other: str, pairs: int, pool: Executor) -> None:
    print(f"{one} over {other}, {pairs} pairs: {estimate(leads(one, other, pairs, pool))}")
    if one == "expert":
        thinking_time(deals=10)


def thinking_time(deals: int) -> None:
    """The two experts take turns to think about the same positions."""
    times = []
    with released_code() as ask_the_release:
        for number in range(deals + 1):
            deal, ours, theirs = Deal.shuffled(seed=SEED, number=number + 1), 0.0, 0.0
            while seats := due_seats(deal):
                if seats[0] % 2 == 0:
                    ours += seconds(partial(choose_move, bot("expert"), deal.view(seats[0])))
                    theirs += ask_the_release("expert", deal, seats[0])[1]
                deal = take_turn(bot("skilled"), deal, seats[0])
            if number > 0:  # In the first, both load their networks.
                times.append((ours / 2, theirs / 2))
    print(f"  seconds of thought in a deal: {estimate([ours for ours, _ in times])}")
    print(f"  as a share of the release's: {estimate([ours / theirs for ours, theirs in times])}")


def share_of_wins(one: str, other: str, seed: int) -> float:
    """Of two games to 100 with the same cards."""
    wins = 0.0
    for sides in ([one, other] * 2, [other, one] * 2):
        game, players = Game.new(seed=seed), [player(side) for side in sides]
        while not game.winners:
            seats = due_seats(game.deal)
            game = take_turn(players[seats[0]], game, seats[0]) if seats else game.next_deal()
        wins += sum(sides[seat] == one for seat in game.winners) / len(game.winners)
    return wins / 2


def games(one: str, other: str, pairs: int, pool: Executor) -> None:
    shares = pool.map(partial(share_of_wins, one, other), range(SEED, SEED + pairs))
    percent = estimate([100 * share for share in shares])
    print(f"{one} against {other}, {pairs} pairs of games: wins {percent}%")


def presets(one: str, other: str, pairs: int, pool: Executor) -> None:
    for name, leg in [*((name, "up") for name in PRESETS), ("dutch", "down")]:
        rules = Rules.preset(name, players=USUAL_PLAYERS.get(name, 4))
        lead = estimate(leads(one, other, pairs, pool, rules, leg))
        print(f"{one} over {other}, {name}, {leg}, {pairs} pairs: {lead}", flush=True)


def styles(one: str, other: str, pairs: int, pool: Executor) -> None:
    ones, others = (leads(side, "beginner", pairs, pool) for side in (one, other))
    print(f"over beginner, {pairs} pairs: {one} {estimate(ones)}, {other} {estimate(others)}")
    gaps = [ours - theirs for ours, theirs in zip(ones, others, strict=True)]
    print(f"  the difference: {estimate(gaps)}")


def main() -> None:
    measures = {measure.__name__: measure for measure in (match, games, presets, styles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("sides", nargs=2)
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    one, other = options.sides
    with ProcessPoolExecutor(options.jobs) as pool:
        measures[options.measure](one, other, options.pairs, pool)


if __name__ == "__main__":
    main()
