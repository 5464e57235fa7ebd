"""Trying moves out: each is played in the same worlds, and the network finishes the deal."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hearts_lab.bots.search import layouts as worlds
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch, leads
from hearts_lab.bots.search.masks import BITS, Array, cards_of
from hearts_lab.bots.skilled import Skilled, as_seen
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.view import View

_MOST_WORLDS = 1200
# Near the end of a game, winning it is worth this many moons' worth of points.
_WIN = 2


class Trials:
    """How some moves turned out. Arrays go by move and then by world."""

    def __init__(
        self, view: View, moves: Sequence[Cards], budget: float, rng: np.random.Generator
    ) -> None:
        """The budget is a count of cards to play, which makes the result repeatable."""
        self._view, self._moves = view, len(moves)
        passes = (view.phase == "pass") * view.rules.players * view.rules.pass_count
        length = len(view.hand) + len(view.unseen) + 2 * passes
        count = min(max(int(budget / (length * len(moves))), 16), _MOST_WORLDS)
        if view.rules.players == 2:
            count = 2  # Nothing is hidden, so more would only repeat.
        self.hands = worlds.sample(view, count, rng)
        self._batch = Batch.from_view(view, np.tile(self.hands, len(moves)))
        for cards in zip(*moves, strict=True):
            self._batch.move(np.array([BITS[card] for card in cards], np.uint64).repeat(count))
        network.play_out(self._batch)

    @property
    def scores(self) -> Array:
        return self._by_move(self._batch.scores()[self._view.seat])

    @property
    def moons(self) -> Array:
        batch, penalties = self._batch, self._batch.scoring.penalties
        return self._by_move(
            (batch.taken[self._view.seat] & penalties == penalties) & batch.has_moon
        )

    @property
    def gains(self) -> Array:
        """In points: how far the seat ends below the table's mean score."""
        players = self._view.rules.players
        return self._by_move(leads(self._batch.scores())[self._view.seat] * (players - 1) / players)

    @property
    def worth(self) -> Array:
        """The gains or, when this deal could end the game, mostly the chance of winning it."""
        view, swing = self._view, self._batch.scoring.moon_value
        if view.totals is None or not swing or _to_go(view, np.array(view.totals)) > swing:
            return self.gains
        added, subtracted = (self._chances(self._batch.scores(way)) for way in scoring.MOON_CHOICES)
        chances = np.where(self.moons, np.maximum(added, subtracted), np.minimum(added, subtracted))
        worth: Array = _WIN * swing * chances + self.gains / 4
        return worth

    def _chances(self, scores: Array) -> Array:
        """Of winning the game. Where it goes on, a lead counts for more the nearer the end is."""
        view, swing = self._view, self._batch.scoring.moon_value
        outcomes, which = np.unique(scores.T.astype(int) + view.totals, axis=0, return_inverse=True)
        chances = []
        for totals in outcomes:
            if winners := scoring.winners(view.rules, tuple(totals.tolist()), view.leg):
                chances.append((view.seat in winners) / len(winners))
            else:
                deals_left = 1 + max(_to_go(view, totals), 0) * view.rules.players / swing
                odds = np.exp((totals.min() - totals) / (swing / 4 * deals_left**0.5))
                chances.append(odds[view.seat] / odds.sum())
        return self._by_move(np.array(chances)[which.ravel()])

    def _by_move(self, values: Array) -> Array:
        return values.reshape(self._moves, -1)


def _to_go(view: View, totals: Array) -> float:
    """How many points from its end the game is."""
    if view.leg == "down":
        return float(totals.min())
    return float(view.rules.target - totals.max() + view.rules.two_legs * totals.min())


def difference(these: Array, those: Array) -> tuple[Array, Array]:
    """The mean by which these beat those in the same worlds, and its standard error."""
    gaps = these - those
    return gaps.mean(axis=-1), gaps.std(axis=-1, ddof=1) / np.sqrt(gaps.shape[-1])


def candidates(view: View, rng: np.random.Generator) -> dict[Cards, float]:
    """The moves that the network would consider, best first, with the log of how much."""
    if view.phase == "pass":
        batch = as_seen(view, copies=64)
        for _ in range(view.rules.pass_count):
            seen, scores = network.rated(batch, np.arange(batch.size), batch.legal())
            daring = scores / 2.5 + rng.gumbel(size=len(scores))
            batch.move(seen.card[network.favourites(seen, daring)])
        drawn = Counter(batch.passed[view.seat].tolist()).most_common()
        liking = {cards_of(mask): 2.5 * np.log(times / drawn[0][1]) for mask, times in drawn}
        first = Skilled().choose_pass(view)
        return {first: 0.0} | {cards: like for cards, like in liking.items() if cards != first}
    batch = as_seen(view)
    seen, scores = network.rated(batch, np.arange(1), batch.legal())
    moves: dict[Cards, float] = {}
    for option in np.argsort(-scores, kind="stable"):
        move = cards_of(seen.card[option])
        if not any(interchangeable(view, move, other) for other in moves):
            moves[move] = float(scores[option] - scores.max())
    return moves


def interchangeable(view: View, one: Cards, other: Cards) -> bool:
    """Two cards of a suit are, if they cost the same and no card still in play lies between."""
    if len(one) > 1 or one == other:
        return one == other
    low, high = one | other
    values = view.rules.card_points
    between = any(low < card < high for card in (*view.unseen, *view.trick.cards))
    return low.suit == high.suit and values.get(low) == values.get(high) and not between
