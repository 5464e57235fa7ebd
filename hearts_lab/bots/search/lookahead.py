"""Trying moves out: each is played in the same layouts, and the network finishes the deal."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch, advantages
from hearts_lab.bots.search.layouts import sample_layouts
from hearts_lab.bots.search.masks import BITS, Array, cards_of
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.view import View

_FEWEST_LAYOUTS, _MOST_LAYOUTS = 16, 1200
# Near the end of a game, winning it is worth as many points as this many moons.
_MOONS_FOR_A_WIN = 2
# The higher this is, the more often a pass that the network likes less is proposed.
_PASS_VARIETY = 2.5


class Trials:
    """How some moves turned out. Arrays go by move and then by layout."""

    def __init__(
        self, view: View, moves: Sequence[Cards], budget: float, rng: np.random.Generator
    ) -> None:
        """The budget is a count of cards to play, which makes the result repeatable."""
        self._view = view
        self._move_count = len(moves)
        layout_count = _layouts_within(budget / len(moves), view)
        self.hands = sample_layouts(view, layout_count, rng)
        self._batch = Batch.from_view(view, np.tile(self.hands, len(moves)))
        # A pass is made a card at a time: the first card of every pass, then the second, and so on.
        for cards in zip(*moves, strict=True):
            masks = np.array([BITS[card] for card in cards], np.uint64)
            self._batch.move(masks.repeat(layout_count))
        network.play_out(self._batch)

    @property
    def scores(self) -> Array:
        return self._by_move(self._batch.scores()[self._view.seat])

    @property
    def moons(self) -> Array:
        """Whether the seat shot the moon."""
        return self._by_move(self._batch.shot_the_moon[self._view.seat])

    @property
    def gains(self) -> Array:
        """In points: how far the seat ends below the table's mean score."""
        players = self._view.rules.players
        ahead_of_others = advantages(self._batch.scores())[self._view.seat]
        return self._by_move(ahead_of_others * (players - 1) / players)

    @property
    def worth(self) -> Array:
        """The gains or, when this deal could end the game, mostly the chance of winning it."""
        view = self._view
        moon_value = self._batch.values.moon_value
        if view.totals is None or moon_value == 0:
            return self.gains
        if _points_to_the_end(view, np.array(view.totals)) > moon_value:
            return self.gains
        if_added = self._chances_of_winning(self._batch.scores("add"))
        if_subtracted = self._chances_of_winning(self._batch.scores("subtract"))
        # With a choice, the seat scores its own moon in the better way, and suffers another's.
        chances = np.where(
            self.moons, np.maximum(if_added, if_subtracted), np.minimum(if_added, if_subtracted)
        )
        worth: Array = _MOONS_FOR_A_WIN * moon_value * chances + self.gains / 4
        return worth

    def _chances_of_winning(self, scores: Array) -> Array:
        new_totals = scores.T.astype(int) + self._view.totals
        distinct_totals, which = np.unique(new_totals, axis=0, return_inverse=True)
        chances = np.array([_chance_of_winning(self._view, totals) for totals in distinct_totals])
        return self._by_move(chances[which.ravel()])

    def _by_move(self, values: Array) -> Array:
        return values.reshape(self._move_count, -1)


def _layouts_within(budget: float, view: View) -> int:
    if view.rules.players == 2:
        return 2  # Nothing is hidden, so more would only repeat.
    cards_per_layout = len(view.hand) + len(view.unseen)
    if view.phase == "pass":
        cards_per_layout += 2 * view.rules.players * view.rules.pass_count
    return min(max(int(budget / cards_per_layout), _FEWEST_LAYOUTS), _MOST_LAYOUTS)


def _chance_of_winning(view: View, totals: Array) -> float:
    """Where the game goes on this is a guess, in which a lead counts for more near the end."""
    if winners := scoring.winners(view.rules, tuple(totals.tolist()), view.leg):
        return 1 / len(winners) if view.seat in winners else 0
    moon_value = scoring.moon_value(view.rules)
    deals_left = 1 + max(_points_to_the_end(view, totals), 0) * view.rules.players / moon_value
    spread = moon_value / 4 * deals_left**0.5
    odds = np.exp((totals.min() - totals) / spread)
    return float(odds[view.seat] / odds.sum())


def _points_to_the_end(view: View, totals: Array) -> float:
    if view.leg == "down":
        return float(totals.min())
    to_the_target = view.rules.target - totals.max()
    and_back_down = totals.min() if view.rules.two_legs else 0
    return float(to_the_target + and_back_down)


def difference(these: Array, those: Array) -> tuple[Array, Array]:
    """The mean by which these beat those in the same layouts, and its standard error."""
    gaps = these - those
    return gaps.mean(axis=-1), gaps.std(axis=-1, ddof=1) / np.sqrt(gaps.shape[-1])


def candidates(view: View, rng: np.random.Generator) -> dict[Cards, float]:
    """The moves that the network would consider, best first, with how far each falls short."""
    return _candidate_passes(view, rng) if view.phase == "pass" else _candidate_cards(view)


def _candidate_passes(view: View, rng: np.random.Generator) -> dict[Cards, float]:
    """There are too many passes to score them all, so the network picks 64 with some noise."""
    batch = Batch.as_seen(view, copies=64)
    for _ in range(view.rules.pass_count):
        seen, scores = network.score_options(batch, np.arange(batch.size), batch.legal())
        noisy_scores = scores / _PASS_VARIETY + rng.gumbel(size=len(scores))
        batch.move(seen.card[network.favourites(seen, noisy_scores)])
    times_picked = Counter(batch.passed[view.seat].tolist())
    most_times = max(times_picked.values())
    passes = {network.favourite_pass(view): 0.0}
    for mask, times in times_picked.most_common():
        passes.setdefault(cards_of(mask), _PASS_VARIETY * np.log(times / most_times))
    return passes


def _candidate_cards(view: View) -> dict[Cards, float]:
    batch = Batch.as_seen(view)
    seen, scores = network.score_options(batch, np.arange(1), batch.legal())
    moves: dict[Cards, float] = {}
    for option in np.argsort(-scores, kind="stable"):
        move = cards_of(seen.card[option])
        if not any(interchangeable(view, move, other) for other in moves):
            moves[move] = float(scores[option] - scores.max())
    return moves


def interchangeable(view: View, one: Cards, other: Cards) -> bool:
    """Two cards of a suit are, if they cost the same and no card still in play lies between."""
    if one == other:
        return True
    if len(one) > 1:
        return False
    low, high = one | other
    cost_the_same = value_of(low, view.rules) == value_of(high, view.rules)
    a_card_lies_between = any(low < card < high for card in (*view.unseen, *view.trick.cards))
    return low.suit == high.suit and cost_the_same and not a_card_lies_between
