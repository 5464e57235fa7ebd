"""What the network is shown: only what the seat whose turn it is can see.

Cards are described by how they stand to the others (how many are above and below, what is at
stake), not by name. That is quick to learn from, and carries over to other rules.
"""

from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search import masks
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import ONE, SUITS, Array, by_suit, count, lowest

_HIGHEST = np.array([1 << held.bit_length() >> 1 for held in range(1 << 13)], np.uint16)


class Observation(NamedTuple):
    bits: Array  # by decision: the hand, the unseen cards, and the cards passed
    table: Array  # by decision
    cards: Array  # by option, where each legal card of each decision is an option
    decision: Array  # of each option
    card: Array  # of each option, as a mask


def around(batch: Batch, by_seat: Array, deals: Array) -> Array:
    """Masks as the player sees the table: their own, left, anybody opposite, and right."""
    seats = (batch.turn[deals] + np.arange(batch.players)[:, None]) % batch.players
    held: Array = by_seat.take(seats * batch.size + deals)
    if batch.players == 4:
        return held
    return np.stack([held[0], held[1], np.bitwise_or.reduce(held[2:-1]), held[-1]])


def observe(batch: Batch, deals: Array, legal: Array) -> Observation:
    """Describe the decision in each of these deals, given their legal cards."""
    seen = _Seen(batch, deals)
    decision, place = np.divmod(np.flatnonzero(masks.unpacked(legal).view(bool)), 64)
    card = ONE << place.astype(np.uint64)
    bits = masks.unpacked(np.stack([seen.hand, seen.unseen, seen.passed], axis=1))
    table = _matrix(_table_facts(batch, seen), len(deals))
    cards = _matrix(_card_facts(batch, seen, decision, card, place), len(card))
    return Observation(bits.reshape(len(deals), -1), table, cards, decision, card)


class _Seen:
    def __init__(self, batch: Batch, deals: Array) -> None:
        hands, worth = around(batch, batch.hands, deals), batch.scoring.by_value
        self.turn = batch.turn[deals]
        picked = batch.passed.take(self.turn * batch.size + deals)
        self.hand, self.unseen = hands[0] & ~picked, hands[1] | hands[2] | hands[3]
        self.passed = picked if batch.pickers else picked & self.unseen
        self.voids, self.taken = (
            around(batch, batch.voids, deals),
            around(batch, batch.taken, deals),
        )
        self.trick, self.led, self.best = batch.trick[deals], batch.led[deals], batch.best[deals]
        self.winner = (batch.winner[deals] - self.turn) % batch.players
        self.broken = batch.broken[deals]
        # Costs are shares of half the deal's points, so Q♠ is 1. A cost below 0 is a prize.
        self.scale = (-2 if batch.leg == "down" else 2) / max(batch.scoring.moon_value, 1)
        self.queens = np.uint64(sum(int(m) for v, m in worth.items() if v * abs(self.scale) > 0.25))
        self.bonuses = np.uint64(sum(int(mask) for value, mask in worth.items() if value < 0))
        self.at_stake = batch.scoring.points(self.trick) * self.scale
        later = batch.players - 1 - batch.place
        self.later_voids = self.voids[1:] * (np.array([[1], [2], [batch.players - 1]]) <= later)


def _table_facts(batch: Batch, seen: _Seen) -> list[Array | float]:
    rules, players, penalties = batch.rules, batch.players, batch.scoring.penalties
    to_come = seen.hand | seen.unseen | seen.trick | seen.passed
    could_shoot = (penalties & ~(seen.taken | to_come) == 0) & batch.has_moon
    has_points = seen.taken & penalties != 0
    winning = [seen.winner == 1, (seen.winner > 1) & (seen.winner < players - 1)]
    winning.append(seen.winner == players - 1)
    shooting = could_shoot & has_points
    picks_left = batch.pickers.count(batch.pickers[0]) if batch.pickers else 0
    return [
        *(players == number for number in range(2, 7)),
        batch.leg == "down",
        rules.points_on_first_trick and batch.first_trick,
        *(picks_left == left for left in (1, 2)),
        picks_left > 2,
        *(batch.offset == 1, 1 < batch.offset < players - 1, batch.offset == players - 1),
        *(batch.place == 0, batch.place == 1, batch.place == players - 2),
        batch.place == players - 1,
        batch.first_trick,
        batch.cards_left / len(rules.deck),
        seen.broken | (not rules.must_break_hearts),
        seen.at_stake,
        seen.trick & penalties != 0,
        *(seen.led & SUITS != 0),
        *winning,
        shooting[1] & winning[0] | shooting[2] & winning[1] | shooting[3] & winning[2],
        *(batch.scoring.points(seen.taken) * seen.scale),
        *could_shoot,
        *shooting,
        shooting[1:].any(axis=0),
        count(to_come & penalties) / np.float32(10),
        *(np.stack([seen.hand, seen.unseen, seen.trick, seen.passed]) & seen.queens != 0),
        *(np.stack([seen.hand, seen.unseen, seen.trick]) & seen.bonuses != 0),
        *(seen.voids[1:, None] & SUITS != 0).reshape(12, -1),
        *_suit_facts(seen),
    ]


def _suit_facts(seen: _Seen) -> Array:
    """For each suit: its lengths, and how safe the two lowest and the two highest cards are."""
    mine, out = by_suit(seen.hand).T, by_suit(seen.unseen).T
    low, high = lowest(mine), _HIGHEST[mine]
    lows = np.stack([low, lowest(mine ^ low)])
    highs = np.stack([high, _HIGHEST[mine ^ high]])
    under, over = out & (lows - 1) * (lows != 0), out & -highs
    facts = count(np.concatenate([[mine, out], under, over])) * np.float32(0.2)
    return np.concatenate([facts.reshape(24, -1), mine == 0])


def _card_facts(
    batch: Batch, seen: _Seen, decision: Array, card: Array, place: Array
) -> list[Array | float]:
    suit = masks.whole_suits(card)
    below = (card - ONE) & suit
    held = np.stack([seen.hand, seen.unseen, seen.passed])[:, decision] & suit & ~card
    under, over = held & below, held & ~below
    lower, higher = count(under), count(over)
    mine, out = held[0], held[1]
    led = seen.led[decision]
    wins = (card & led > seen.best[decision]) | (batch.place == 0 and not batch.pickers)
    cost = batch.scoring.points(card) * seen.scale
    safety_left = count(out & (lowest(mine) - ONE)) * (mine != 0)
    contested = np.where(led == 0, suit, led)
    later_voids = (seen.later_voids[:, decision] & contested != 0).sum(axis=0)
    fifth = np.float32(0.2)
    return [
        (place & 15) / np.float32(12),
        *(card & SUITS != 0),
        *(lower * fifth),
        *(higher * fifth),
        *(lower[:2] == 0),
        *(higher[:2] == 0),
        *(lower[1] == 1, higher[1] == 1, lower[1] >= 3),
        lower[1] / (lower[1] + higher[1] + np.float32(0.01)),
        *(mine == 0, count(mine) == 1, out == 0, count(out) < batch.players - 1),
        safety_left * fifth,
        cost,
        *(card & kind != 0 for kind in (batch.scoring.penalties, seen.queens, seen.bonuses)),
        *(under & seen.queens != 0),
        *(over & seen.queens != 0),
        held[1] & seen.bonuses != 0,
        (card & led == 0) & (led != 0),
        wins,
        wins & ((higher[1] == 0) | (batch.place == batch.players - 1)),
        wins * (seen.at_stake[decision] + cost),
        wins * later_voids,
        *(seen.voids[1:, decision] & suit != 0),
    ]


def _matrix(facts: list[Array | float], length: int) -> Array:
    matrix = np.empty((len(facts), length), np.float32)
    for row, fact in enumerate(facts):
        matrix[row] = fact
    return matrix.T
