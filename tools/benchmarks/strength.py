"""How strong the bots are. Two play against two, and then the same cards with the seats swapped.

Against a commit, it is only that commit's bots that are played.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import islice
from typing import Any

from hearts_lab import Game, Rules, bot, tournament
from hearts_lab.bots.levels import Bot, BotLike, choose_move, take_turn
from hearts_lab.bots.standings import estimate
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.rules import PRESETS
from tools.benchmarks.deals import SEED, shuffled, turns
from tools.benchmarks.figures import compare, show
from tools.benchmarks.other_commit import LevelFrom
from tools.benchmarks.running import Checkout, Run

USUAL_PLAYERS = {"black-maria": 3}


def leads(one: BotLike, other: BotLike, pairs: int, **options: Any) -> list[float]:
    """In points a deal, for each pair of deals."""
    scores = tournament({"one": one, "other": other}, deals=pairs, seed=SEED, **options).scores
    return [theirs - ours for ours, theirs in zip(scores["one"], scores["other"], strict=True)]


def among_the_levels(run: Run, pool: Executor) -> None:
    def match(one: str, other: str, pairs: int, where: str = "", **options: Any) -> list[float]:
        found = leads(one, other, run.scaled(pairs), executor=pool, **options)
        show(f"{one} over {other}{where}", estimate(found), f"{len(found)} pairs")
        return found

    match("beginner", "random", 500)
    match("casual", "beginner", 600)
    skilled, expert = match("skilled", "beginner", 600), match("expert", "beginner", 300)
    skilled = skilled[: len(expert)]
    gaps = [ours - theirs for ours, theirs in zip(expert, skilled, strict=True)]
    show("  skilled in those pairs", estimate(skilled), f"a difference of {estimate(gaps)}")
    for name, leg in [*((name, "up") for name in PRESETS), ("dutch", "down")]:
        rules = Rules.preset(name, players=USUAL_PLAYERS.get(name, 4))
        match("skilled", "beginner", 100, f", {name}, {leg}", rules=rules, leg=leg)


def percent_won(one: Bot, other: Bot, seed: int) -> float:
    """Of two games to 100 with the same cards."""
    wins = 0.0
    for players in ([one, other] * 2, [other, one] * 2):
        game = Game.new(seed=seed)
        while not game.winners:
            seats = due_seats(game.deal)
            game = take_turn(players[seats[0]], game, seats[0]) if seats else game.next_deal()
        wins += sum(players[seat] is one for seat in game.winners) / len(game.winners)
    return 100 * wins / 2


def thinking_time(run: Run) -> None:
    """Each commit's expert takes turns to think about the same positions, in two of the seats."""
    times: dict[str, list[float]] = {each.name: [] for each in run.checkouts}
    for deal in islice(shuffled(), 1 + run.scaled(10)):
        experts = {each.name: LevelFrom(each, "expert") for each in run.checkouts}
        for view in turns(iter([deal]), [bot("skilled")] * 4):
            if view.seat % 2 == 0:
                for expert in experts.values():
                    choose_move(expert, view)
        for name, expert in experts.items():
            times[name].append(expert.seconds / 2)
    # In the first deal, they load their networks.
    compare("expert's thought in a deal", {name: each[1:] for name, each in times.items()})


def against(commit: Checkout, run: Run) -> None:
    theirs = LevelFrom(commit, "skilled")
    for level, pairs in (("skilled", 2000), ("expert", 500)):
        found = leads(level, theirs, run.scaled(pairs))
        show(f"{level} over {commit.name}'s skilled", estimate(found), f"{len(found)} pairs")
    seeds = range(SEED, SEED + run.scaled(300))
    won = estimate([percent_won(bot("skilled"), theirs, seed) for seed in seeds])
    show("games that skilled wins against it", f"{won}%", f"{len(seeds)} pairs")
    thinking_time(run)


def measure(run: Run) -> None:
    if len(run.checkouts) > 1:
        against(run.checkouts[1], run)
        return
    with ProcessPoolExecutor() as pool:
        among_the_levels(run, pool)
