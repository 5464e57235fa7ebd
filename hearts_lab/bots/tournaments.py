"""Fair comparisons of bots: everybody plays every seat of the same deals."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial

from tqdm.auto import tqdm

from hearts_lab.bots import Bot, BotLike, bot, moved_by
from hearts_lab.bots.standings import Standings
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.engine.setup import seed_or_new
from hearts_lab.engine.words import as_list, whole_number

_DEALS_PER_TASK = 4


def tournament(
    players: Sequence[BotLike] | Mapping[str, BotLike],
    rules: RulesLike = None,
    *,
    deals: int = 1000,
    seed: int | None = 1,
    executor: Executor | None = None,
    leg: str = "up",
) -> Standings:
    """Play each deal once for each entrant, moving everyone round a seat each time.

    Two entrants at a table of four play two against two. The executor doesn't change the result.
    """
    entrants = (
        dict(players) if isinstance(players, Mapping) else _named(as_list(players, "players"))
    )
    if len(entrants) < 2:
        raise ValueError("A tournament needs at least two players.")
    rules, seed = as_rules(rules), seed_or_new(seed)
    numbers = range(1, whole_number(deals, "deals", 2) + 1)
    bots = [bot(entrant, seed=seed + place) for place, entrant in enumerate(entrants.values())]
    play = partial(_play_deals, bots, rules, seed, leg)
    tasks = [numbers[start : start + _DEALS_PER_TASK] for start in range(0, deals, _DEALS_PER_TASK)]
    scores: list[list[float]] = []
    with tqdm(total=deals, unit="deal", leave=False, delay=0.3) as progress:
        for finished in (executor.map if executor else map)(play, tasks):
            scores += finished
            progress.update(len(finished))
    return Standings(dict(zip(entrants, zip(*scores, strict=True), strict=True)))


def _named(players: Sequence[BotLike]) -> dict[str, BotLike]:
    entrants: dict[str, BotLike] = {}
    for player in players:
        name = player if isinstance(player, str) else getattr(player, "__name__", None)
        name = name or type(player).__name__.lower()
        entrants[f"{name} ({len(entrants) + 1})" if name in entrants else name] = player
    return entrants


def _play_deals(
    bots: Sequence[Bot], rules: Rules, seed: int, leg: str, numbers: range
) -> list[list[float]]:
    """For each deal, each entrant's mean score over its seats."""
    results = []
    for number in numbers:
        dealt, means = Deal.shuffled(rules, seed=seed, number=number, leg=leg), [0.0] * len(bots)
        # A new order for each deal, so that nobody always has the same neighbours.
        order = sorted(
            range(len(bots)), key=lambda n: hashlib.sha256(f"{number} {n}".encode()).digest()
        )
        for turn in range(len(bots)):
            seated = [order[(seat + turn) % len(bots)] for seat in range(rules.players)]
            for entrant, score in zip(
                seated, _scores(dealt, [bots[n] for n in seated]), strict=True
            ):
                means[entrant] += score / rules.players
        results.append(means)
    return results


def _scores(deal: Deal, seats: Sequence[Bot]) -> tuple[int, ...]:
    for seat, player in enumerate(seats if deal.phase == "pass" else []):
        deal = moved_by(player, deal, seat)
    while deal.turn is not None:
        deal = moved_by(seats[deal.turn], deal, deal.turn)
    return deal.scores or ()
