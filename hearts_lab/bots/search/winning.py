"""The chance of winning the game, and what that makes each player's points worth."""

from functools import lru_cache

import numpy as np

from hearts_lab.bots.search.masks import Array
from hearts_lab.engine import scoring
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.scoring import Leg

Totals = tuple[int, ...]

# Even a player who is sure to win or to lose cares this much for each moon's worth of points.
_PRIDE = 0.05


def chances_of_winning(rules: Rules, leg: Leg, totals: Totals) -> Array:
    """By seat. Where the game goes on it is a guess, in which a lead counts more near the end."""
    if winners := scoring.winners(rules, totals, leg):
        return np.isin(range(rules.players), winners) / len(winners)
    moon_value = max(scoring.moon_value(rules), 1)
    deals_left = 1 + max(points_to_the_end(rules, leg, totals), 0) * rules.players / moon_value
    spread = moon_value / 4 * deals_left**0.5
    odds: Array = np.exp((min(totals) - np.array(totals)) / spread)
    return odds / float(odds.sum())


def points_to_the_end(rules: Rules, leg: Leg, totals: Totals) -> float:
    if leg == "down":
        return min(totals)
    to_the_target = rules.target - max(totals)
    and_back_down = min(totals) if rules.two_legs else 0
    return to_the_target + and_back_down


def plain_worth(players: int) -> Array:
    """By seat and by scorer: your point costs you 1, and the others' are worth 1 between them."""
    return np.where(np.eye(players, dtype=bool), -1, 1 / (players - 1)).astype(np.float32)


@lru_cache(maxsize=256)
def stakes(rules: Rules, leg: Leg, totals: Totals) -> Array:
    """What these totals add to `plain_worth`. It is nothing while they are level.

    For one who is second, the leader's points are worth more than the others'. The points of a
    player who is about to go over the target may cost as much as one's own.
    """
    half_the_points = max(scoring.moon_value(rules) // 2, 1) * (-1 if leg == "down" else 1)
    outcomes = []
    for scorer in range(rules.players):
        scores = tuple(half_the_points if seat == scorer else 0 for seat in range(rules.players))
        outcomes.append(chances_of_winning(rules, leg, scoring.new_totals(rules, totals, scores)))
    chances = np.stack(outcomes, axis=1)
    for_a_moons_worth = 2 * np.sign(half_the_points) * (chances - chances.mean(axis=1)[:, None])
    plain = plain_worth(rules.players)
    worth = for_a_moons_worth + _PRIDE * plain
    worth *= np.linalg.norm(plain[0]) / np.linalg.norm(worth, axis=1)[:, None]
    added: Array = (worth - plain).astype(np.float32)
    return added
