"""Fair comparisons of bots: everybody plays every seat of the same deals."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial

from hearts_lab.bots import Bot, BotLike, bot
from hearts_lab.bots.faults import BotFault, guarded_scores
from hearts_lab.bots.standings import Standings
from hearts_lab.draw.progress_bar import progress
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.words.user_input import as_list, whole_number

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
    An entrant that raises an error or makes an illegal move is left out, and listed in `faults`.
    """
    entrants = (
        dict(players) if isinstance(players, Mapping) else _named(as_list(players, "players"))
    )
    if len(entrants) < 2:
        raise ValueError("A tournament needs at least two players.")
    rules, seed = as_rules(rules), seed_or_new(seed)
    numbers = range(1, whole_number(deals, "deals", 2) + 1)
    Deal.shuffled(rules, leg=leg)  # Refuses a bad leg here, and not on some other machine.
    faults: list[BotFault] = []
    while entrants:
        try:
            return Standings(_scores(entrants, rules, seed, leg, numbers, executor), tuple(faults))
        except BotFault as fault:
            # Starting again gives the rest exactly the result that they would have had alone.
            faults.append(fault)
            del entrants[fault.name]
    return Standings({}, tuple(faults))


def _scores(
    entrants: Mapping[str, BotLike],
    rules: Rules,
    seed: int,
    leg: str,
    numbers: range,
    executor: Executor | None,
) -> dict[str, tuple[float, ...]]:
    bots = [(name, bot(entrants[name], seed=seed + place)) for place, name in enumerate(entrants)]
    play = partial(_play_deals, bots, rules, seed, leg)
    tasks = [numbers[n : n + _DEALS_PER_TASK] for n in range(0, len(numbers), _DEALS_PER_TASK)]
    scores: list[list[float]] = []
    with progress(len(numbers), "deal") as advance:
        for finished in (executor.map if executor else map)(play, tasks):
            if isinstance(finished, BotFault):
                raise finished
            scores += finished
            advance(len(finished))
    return dict(zip(entrants, zip(*scores, strict=True), strict=True))


def _named(players: Sequence[BotLike]) -> dict[str, BotLike]:
    entrants: dict[str, BotLike] = {}
    for player in players:
        name = player if isinstance(player, str) else getattr(player, "__name__", None)
        name = name or type(player).__name__.lower()
        entrants[f"{name} ({len(entrants) + 1})" if name in entrants else name] = player
    return entrants


def _play_deals(
    bots: Sequence[tuple[str, Bot]], rules: Rules, seed: int, leg: str, numbers: range
) -> list[list[float]] | BotFault:
    """A fault is returned, as a cluster would log one that was raised as a failure of its own."""
    try:
        return [_means(bots, Deal.shuffled(rules, seed=seed, number=n, leg=leg)) for n in numbers]
    except BotFault as fault:
        return fault


def _means(bots: Sequence[tuple[str, Bot]], deal: Deal) -> list[float]:
    """Each entrant's mean score over its seats."""
    count, players, number = len(bots), deal.rules.players, deal.setup.number
    # A new order for each deal, so that nobody always has the same neighbours.
    order = sorted(range(count), key=lambda n: hashlib.sha256(f"{number} {n}".encode()).digest())
    means = [0.0] * count
    for turn in range(count):
        seated = [order[(seat + turn) % count] for seat in range(players)]
        scores = guarded_scores(deal, [bots[entrant] for entrant in seated])
        for entrant, score in zip(seated, scores, strict=True):
            means[entrant] += score / players
    return means
