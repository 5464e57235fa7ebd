"""Deals among bots, from which the benchmarks take their positions."""

from collections.abc import Iterator, Sequence
from itertools import count

from hearts_lab import Deal, View
from hearts_lab.bots.levels import Bot, take_turn
from hearts_lab.engine.facts import due_seats

# Training and tuning use seeds below 1,000.
SEED = 20_000


def shuffled(rules: str = "standard", seed: int = SEED) -> Iterator[Deal]:
    return (Deal.shuffled(rules, seed=seed, number=number) for number in count(1))


def positions(deal: Deal, players: Sequence[Bot]) -> Iterator[Deal]:
    """Before each move, and then at the end."""
    yield deal
    while seats := due_seats(deal):
        deal = take_turn(players[seats[0]], deal, seats[0])
        yield deal


def turns(deals: Iterator[Deal], players: Sequence[Bot]) -> Iterator[View]:
    """What each player saw before each move."""
    for deal in deals:
        for position in positions(deal, players):
            if seats := due_seats(position):
                yield position.view(seats[0])
