"""The network that looks at all the hands of a position, and foresees how the deal will end.

It is only ever shown layouts that a bot has imagined. It lets a trial stop after a few tricks.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import PER_CARD, around_the_table, matrix, observe_table
from hearts_lab.bots.search.masks import (
    HIGHEST_CARD,
    ONE,
    Array,
    count_cards,
    holdings,
    lowest_bit,
    only_if,
    overlap,
    union,
    whole_suits,
)
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.engine.view import View

MOST_PLAYERS = 6
_HARMLESS_DIFFERENCES = {"passing", "target", "play_off_ties", "reset_on_target"}


def observe_hands(batch: Batch, deals: Array) -> Array:
    """Facts about each hand, from the one whose turn it is round the table."""
    hands = batch.hands
    if batch.pickers:  # Cards that have been picked count as passed already.
        hands = (hands & ~batch.passed) | np.roll(batch.passed, batch.offset, axis=0)
    held = around_the_table(batch, hands, deals)
    everybodys = union(held)
    costly = (everybodys | batch.trick[deals]) & batch.values.costly
    below_it = whole_suits(costly) & (lowest_bit(costly) - ONE)
    following, best = held & batch.led[deals], batch.best[deals]
    facts = [
        *_suit_facts(held, everybodys & ~held),
        *overlap(held, costly),
        *(count_cards(held & below_it) * PER_CARD),
        *count_cards(held & whole_suits(costly) & ~below_it & ~costly),
        *overlap(held, batch.values.bonuses),
        *(batch.values.points(held) * (2 / max(batch.values.moon_value, 1))),
        *(following != 0),
        *(following > best),  # It can win the trick.
        *overlap(following, best - ONE),  # It can duck.
    ]
    return matrix(facts, len(deals))


def _suit_facts(held: Array, out: Array) -> Array:
    """For each hand and suit: its length, and how safe its three lowest and highest cards are."""
    mine, theirs = holdings(held), holdings(out)
    length = count_cards(mine)
    counts = [length]
    from_the_bottom = from_the_top = mine
    for _ in range(3):
        low, high = lowest_bit(from_the_bottom), HIGHEST_CARD[from_the_top]
        counts.append(count_cards(theirs & only_if(low != 0, low - 1)))
        counts.append(only_if(high != 0, 1 + count_cards(theirs & -high)))
        from_the_bottom, from_the_top = from_the_bottom ^ low, from_the_top ^ high
    facts = np.concatenate([np.stack(counts) * PER_CARD, [length == 0, length == 1, length == 2]])
    return facts.reshape(-1, held.shape[1])


def forecast(
    w: network.Weights,
    hands: Any,
    table: Any,
    relu: Callable[[Any], Any] = network.relu,
    styles: Any = 0,
) -> Any:
    """By deal: for six seats the score still to come, and then for six the chance of a moon.

    Only training gives `styles`, which say how those at the table play.
    """
    layer = relu(hands @ w["hands"] + table @ w["table"] + w["first_bias"] + styles)
    layer = layer + relu(layer @ w["second"] + w["second_bias"]) @ w["third"]
    return relu(layer) @ w["forecast"]


def score_unit(batch: Batch) -> float:
    """Scores are foreseen in halves of the deal's points, which on the way down are negative."""
    return max(batch.values.moon_value, 1) / 2 * (-1 if batch.leg == "down" else 1)


def can_be_foreseen(view: View) -> bool:
    """Most of its training was on standard deals, and it is too rough a guide to any others."""
    differences = nearest_preset(view.rules, among=("standard",))[1]
    return differences.keys() <= _HARMLESS_DIFFERENCES and not view.midway


def expected_scores(batch: Batch) -> Array:
    """By seat and deal, for deals that `can_be_foreseen`."""
    deals = np.arange(batch.size)
    hands, table = observe_hands(batch, deals), observe_table(batch, deals)
    with network.one_thread():
        foreseen = forecast(network.load_weights("outlook"), hands, table)
    seats_on = (np.arange(batch.players)[:, None] - batch.turn) % batch.players
    to_come = foreseen[deals, seats_on] * score_unit(batch)
    expected: Array = batch.values.points(batch.taken) + to_come
    return expected
