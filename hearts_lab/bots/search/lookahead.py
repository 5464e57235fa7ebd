"""Trying moves out: each is played in the same layouts, and the network plays on."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hearts_lab.bots.common_sense import interchangeable, sensible_cards
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import BITS, Array, cards_of, mask_of, only_if
from hearts_lab.bots.search.outlook import can_be_foreseen, expected_scores
from hearts_lab.bots.search.winning import chances_of_winning, points_to_the_end
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps

# With fewer tricks than this left, playing them out is quick, and better than a forecast.
_FEWEST_TRICKS_FORESEEN = 4
# Near the end of a game, winning it is worth as many points as this many moons.
MOONS_FOR_A_WIN = 2
# The higher this is, the more often a pass that the network likes less is proposed.
_PASS_VARIETY = 2.5


class Trials:
    """Some moves, each in the same layouts. After `play`, arrays go by move and then by layout."""

    def __init__(self, view: View, moves: Sequence[Cards], hands: Array) -> None:
        self._view = view
        self._moves = moves
        self._layout_count = hands.shape[1]
        self.batch = Batch.from_view(view, np.tile(hands, len(moves)))
        self.moves_made: list[Array] = []  # each card that is picked or played, by trial

    def play(
        self, tricks_ahead: int | None = None, wobble: np.random.Generator | None = None
    ) -> Steps[None]:
        """A step for each card. After `tricks_ahead`, play may stop, and the rest is foreseen."""
        batch = self.batch
        # A pass is made a card at a time: the first card of every pass, then the second, and so on.
        for cards in zip(*self._moves, strict=True):
            masks = np.array([BITS[card] for card in cards], np.uint64)
            self._move(masks.repeat(self._layout_count))
            yield
        while batch.pickers:
            # The others pass the same cards whatever this seat does, so they are asked only once.
            among = only_if(np.arange(batch.size) < self._layout_count, batch.legal())
            picks = network.best_cards(batch, among)[: self._layout_count]
            self._move(np.tile(picks, len(self._moves)))
            yield
        cards_to_leave = _cards_to_leave(self._view, tricks_ahead)
        while batch.cards_left > cards_to_leave:
            self._move(network.best_cards(batch, wobble=wobble))
            yield
        self._scores = expected_scores(batch) if batch.cards_left else batch.scores()

    def _move(self, cards: Array) -> None:
        self.batch.move(cards)
        self.moves_made.append(cards)

    @property
    def gains(self) -> Array:
        """In points: how far the seat ends below the table's mean score."""
        return self.by_move(self._scores.mean(axis=0) - self._scores[self._view.seat])

    @property
    def worth(self) -> Array:
        """The gains, allowing for the totals. Near the end, it is mostly the chance of winning."""
        if _end_is_near(self._view):
            a_win = MOONS_FOR_A_WIN * self.batch.values.moon_value
            mostly_wins: Array = a_win * self.wins + self.gains / 4
            return mostly_wins
        players = self._view.rules.players
        for_the_totals = self.batch.stakes[self._view.seat, :, 0] @ self._scores
        worth: Array = self.gains + self.by_move(for_the_totals) * (players - 1) / players
        return worth

    @property
    def wins(self) -> Array:
        """The seat's chance of winning the game, after trials that were played to the end."""
        if_added = self._chances_of_winning(self.batch.scores("add"))
        if self._view.rules.moon != "choose":
            return if_added
        if_subtracted = self._chances_of_winning(self.batch.scores("subtract"))
        # With a choice, the seat scores its own moon in the better way, and suffers another's.
        shot = self.by_move(self.batch.shot_the_moon[self._view.seat])
        better, worse = np.maximum(if_added, if_subtracted), np.minimum(if_added, if_subtracted)
        return np.where(shot, better, worse)

    def _chances_of_winning(self, scores: Array) -> Array:
        view = self._view
        assert view.totals is not None
        distinct_scores, which = np.unique(scores.T.astype(int), axis=0, return_inverse=True)
        chances = []
        for outcome in distinct_scores.tolist():
            totals = scoring.new_totals(view.rules, view.totals, tuple(outcome))
            chances.append(chances_of_winning(view.rules, view.leg, totals)[view.seat])
        return self.by_move(np.array(chances)[which.ravel()])

    def by_move(self, values: Array) -> Array:
        return values.reshape(len(self._moves), -1)


def _end_is_near(view: View) -> bool:
    if view.totals is None or not view.rules.penalty_cards:
        return False
    most_in_a_deal = scoring.moon_value(view.rules, one_took_every_trick=True)
    return points_to_the_end(view.rules, view.leg, view.totals) <= most_in_a_deal


def _cards_to_leave(view: View, tricks_ahead: int | None) -> int:
    """A forecast is only an average, so a deal that could end the game is played right out."""
    if tricks_ahead is None or _end_is_near(view) or not can_be_foreseen(view):
        return 0
    tricks_left = len(view.hand) - tricks_ahead
    return tricks_left * view.rules.players if tricks_left >= _FEWEST_TRICKS_FORESEEN else 0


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
    among = np.array([mask_of(sensible_cards(view))])
    seen, scores = network.score_options(batch, np.arange(1), among)
    moves: dict[Cards, float] = {}
    for option in np.argsort(-scores, kind="stable"):
        move = cards_of(seen.card[option])
        if not any(interchangeable(view, move, other) for other in moves):
            moves[move] = float(scores[option] - scores.max())
    return moves
