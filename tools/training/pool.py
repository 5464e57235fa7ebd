"""The tables that the networks train at: under many rules, and among players of many styles."""

from enum import IntEnum
from functools import cache
from typing import Any

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import Observation, observe
from hearts_lab.bots.search.masks import (
    Array,
    count_cards,
    mask_of,
    overlap,
    union,
    unpacked,
    whole_suits,
)
from hearts_lab.bots.search.winning import stakes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.scoring import Leg


class Style(IntEnum):
    LEARNER = 0  # the network that is being trained
    OLDER = 1  # the shipped network
    ERRATIC = 2  # the learner, with much noise
    DUCKER = 3  # a beginner who never wants a trick
    SHOOTER = 4  # one who tries to win every trick


# The share of deals that have players of each style, besides the learner.
_SHARE_OF_DEALS = {
    Style.LEARNER: 0.55,
    Style.OLDER: 0.14,
    Style.ERRATIC: 0.05,
    Style.DUCKER: 0.1,
    Style.SHOOTER: 0.16,
}
_SHARE_OF_PRESETS = {
    "standard": 0.2,
    "relaxed": 0.05,
    "omnibus": 0.2,
    "dutch": 0.2,
    "black-maria": 0.13,
    "spot": 0.11,
    "hooligan": 0.11,
}
_SHARE_WITH_TOTALS = 0.25
# In a trial, nobody knows what the others passed, so the networks have to manage without.
_SHARE_OF_PASSES_FORGOTTEN = 0.12
_HIGH_SPADES = mask_of(Cards("QS KS AS"))


@cache
def shipped_policy() -> dict[str, Array]:
    """As it was when training began, with a weight of zero for each fact that is new to it."""
    weights = dict(network.load_weights("policy"))
    batch = Batch.shuffled(Rules(), 1, "left", np.random.default_rng(0))
    seen = observe(batch, np.arange(1), batch.legal())
    for layer, facts in (("table", seen.table), ("cards", seen.cards)):
        new_facts = facts.shape[1] - len(weights[layer])
        weights[layer] = np.pad(weights[layer], [(0, new_facts), (0, 0)])
    return weights


def other_rules(rng: np.random.Generator) -> tuple[Rules, Leg]:
    """A table that usually isn't four-player standard, and its leg."""
    name = rng.choice(list(_SHARE_OF_PRESETS), p=list(_SHARE_OF_PRESETS.values()))
    changes: dict[str, Any] = {"players": int(rng.choice([2, 3, 3, 4, 4, 4, 5, 6]))}
    if name == "relaxed":
        changes["moon"] = rng.choice(["add", "none"])
        changes["must_break_hearts"] = bool(rng.integers(2))
    leg: Leg = "down" if name == "dutch" and rng.integers(2) else "up"
    return Rules.preset(name, **changes), leg


class PoolTable:
    """A batch of deals, with a style for each seat in each."""

    def __init__(
        self, rules: Rules, leg: Leg, direction: Direction, size: int, rng: np.random.Generator
    ) -> None:
        self._rng = rng
        in_the_deal = rng.choice(list(_SHARE_OF_DEALS), size, p=list(_SHARE_OF_DEALS.values()))
        has_a_shooter = in_the_deal == Style.SHOOTER
        # A blunt moon needs a better hand than most deals have, so its deal is the best of several.
        dealt = Batch.shuffled(rules, 8 * size, "hold", rng).hands.reshape(rules.players, 8, size)
        best_deal = hand_strength(dealt).max(axis=0).argmax(axis=0)
        hands = dealt[:, best_deal * has_a_shooter, np.arange(size)]
        is_strongest = np.arange(rules.players)[:, None] == hand_strength(hands).argmax(axis=0)
        seated = np.where(has_a_shooter, is_strongest, rng.random(hands.shape) < 0.55)
        self.styles = np.where(seated, in_the_deal, Style.LEARNER)
        self.batch = Batch(rules, hands, direction, leg)
        self._give_some_deals_totals()

    def choose(self, deals: Array, seen: Observation, learners_scores: Array) -> Array:
        """The option that is played in each decision. The learner's is drawn by its chances."""
        batch = self.batch
        style = self.styles[batch.turn[deals], deals][seen.decision]
        scores = np.where(style == Style.ERRATIC, learners_scores / 5, learners_scores)
        if (is_older := style == Style.OLDER).any():
            scores[is_older] = network.logits(shipped_policy(), some_options(seen, is_older))
        for plain_style, score in ((Style.DUCKER, _duck), (Style.SHOOTER, _shoot)):
            chosen = style == plain_style
            scores[chosen] = score(batch, deals[seen.decision[chosen]], seen.card[chosen])
        return network.favourites(seen, scores + self._rng.gumbel(size=len(scores)))

    def move(self, cards: Array) -> None:
        batch = self.batch
        is_the_last_pick = len(batch.pickers) == 1
        batch.move(cards)
        if is_the_last_pick:
            batch.passed[self._rng.random(batch.passed.shape) < _SHARE_OF_PASSES_FORGOTTEN] = 0

    def _give_some_deals_totals(self) -> None:
        batch, rng, rules = self.batch, self._rng, self.batch.rules
        some_stakes = []
        for _ in range(24):
            # Late in a game more often than early, as that is when the totals matter.
            highest = rules.target * (1 - rng.random() ** 2)
            totals = highest * (1 - 0.7 * rng.random(rules.players) ** 1.3)
            totals[rng.integers(rules.players)] = highest
            if batch.leg == "down":
                totals = rules.target + 1 - totals
            some_stakes.append(stakes(rules, batch.leg, tuple(map(int, totals))))
        which = rng.integers(len(some_stakes), size=batch.size)
        has_totals = rng.random(batch.size) < _SHARE_WITH_TOTALS
        batch.stakes = np.stack(some_stakes, axis=2)[:, :, which] * has_totals


def some_options(seen: Observation, wanted: Array) -> Observation:
    """The decisions whose options are wanted, numbered afresh."""
    decisions, renumbered = np.unique(seen.decision[wanted], return_inverse=True)
    bits, table = seen.bits[decisions].astype(np.float32), seen.table[decisions]
    return Observation(bits, table, seen.cards[wanted], renumbered, seen.card[wanted])


def hand_strength(hands: Array) -> Array:
    """The sum of the ranks."""
    return unpacked(hands) @ (np.arange(64, dtype=np.float32) % 16)


def _rank(cards: Array) -> Array:
    return (count_cards(cards - np.uint64(1)) % 16).astype(np.float32)


def _duck(batch: Batch, deals: Array, cards: Array) -> Array:
    """Pass and discard high, lead low, and play the highest card that loses."""
    rank = _rank(cards)
    danger = rank + 8 * overlap(cards, _HIGH_SPADES) + 2 * batch.values.points(cards)
    if batch.pickers:
        return danger
    if batch.place == 0:
        return -danger
    wins = (cards & batch.led[deals]) > batch.best[deals]
    winning = rank if batch.place == batch.players - 1 else -rank
    return 2 * np.where(wins, winning - 30 - batch.values.points(cards) * 2, danger)


def _shoot(batch: Batch, deals: Array, cards: Array) -> Array:
    """Pass and discard low, lead from the top, and take every trick that can be taken."""
    rank, has_points = _rank(cards), overlap(cards, batch.values.penalties)
    if batch.pickers:
        return -2 * rank
    if batch.place == 0:
        others = union(batch.hands[:, deals]) & ~batch.hands[batch.turn[deals], deals]
        is_top_card = (others & whole_suits(cards)) < cards
        return 2 * rank + 12 * is_top_card
    wins = (cards & batch.led[deals]) > batch.best[deals]
    return 2 * np.where(wins, rank + 30, -rank - 15 * has_points)
