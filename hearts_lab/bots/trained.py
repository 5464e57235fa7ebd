"""The two strong levels. `expert` looks ahead all the time, and `skilled` only in an ending."""

from dataclasses import dataclass

import numpy as np

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.common_sense import sensible_cards
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.lookahead import Trials, candidates, difference
from hearts_lab.bots.search.masks import Array, cards_of, mask_of
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import cards_in_play
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps, finish

# `skilled` thinks an ending through, once it has this few cards, in this many layouts.
_CARDS_IN_AN_ENDING, _LAYOUTS_FOR_AN_ENDING = 5, 40
# `expert` tries moves in rounds of this many layouts. After each, the hopeless ones are dropped.
_LAYOUTS_BY_ROUND = [100, 240, 520]
# The network's pass is hard to improve on, so passes are tried less, and not so far.
_LAYOUTS_FOR_A_PASS = [60, 160]
_TRICKS_AHEAD, _TRICKS_AHEAD_OF_A_PASS = 6, 3
# A move is hopeless if, with this many standard errors added, it wouldn't gain this many points.
_ERRORS_ALLOWED, _LEAST_GAIN = 1.8, 0.03
# In points, for each unit by which the network scores a move below its first choice.
_TRUST_IN_NETWORK = 0.03
_MOST_UNITS_BELOW = 15
_MOVES_TO_TRY = 5
_MOVES_TO_TRY_WITH_TWO_PLAYERS = 26


class FirstChoice(Beginner):
    """The network alone, as it plays in trials and experiments."""

    def choose_pass(self, view: View) -> Cards:
        return network.favourite_pass(view)

    def choose_card(self, view: View) -> Card:
        sensible = sensible_cards(view)
        if len(sensible) == 1:
            return sensible[0]
        (mask,) = network.best_cards(Batch.as_seen(view), np.array([mask_of(sensible)]))
        return cards_of(mask)[0]


class Skilled(FirstChoice):
    def choose_card(self, view: View) -> Card:
        is_an_ending = len(view.hand) <= _CARDS_IN_AN_ENDING and len(view.legal_cards()) > 1
        if is_an_ending and any(card in view.rules.card_points for card in cards_in_play(view)):
            return finish(_look_ahead(view, [_LAYOUTS_FOR_AN_ENDING], seed=0))[0]
        return super().choose_card(view)


@dataclass(frozen=True)
class Expert(Beginner):
    seed: int
    effort: float = 1  # as a share of the usual number of layouts

    def choose_pass(self, view: View) -> Cards:
        return self.choose(view)

    def choose_card(self, view: View) -> Card:
        return self.choose(view)[0]

    def choose(self, view: View) -> Cards:
        """The pass or the card."""
        return finish(self.think(view))

    def think(self, view: View) -> Steps[Cards]:
        """The same, a step at a time."""
        rounds = _LAYOUTS_FOR_A_PASS if view.phase == "pass" else _LAYOUTS_BY_ROUND
        return _look_ahead(view, [round(layouts * self.effort) for layouts in rounds], self.seed)


def _look_ahead(view: View, rounds: list[int], seed: int) -> Steps[Cards]:
    """The network proposes a few moves, and trials decide."""
    rng = rng_for(view, seed)
    # With two players nothing is hidden, so trials are cheap, and can be trusted alone.
    nothing_hidden = view.rules.players == 2
    scores = candidates(view, rng)  # The network's favourite has 0, and the rest have less.
    moves = list(scores)[: _MOVES_TO_TRY_WITH_TWO_PLAYERS if nothing_hidden else _MOVES_TO_TRY]
    # Trials are only as good as the guesses at the hidden cards, so the network keeps a say.
    trust = 0 if nothing_hidden else _TRUST_IN_NETWORK
    handicap = {move: trust * min(-scores[move], _MOST_UNITS_BELOW) for move in moves}
    tricks_ahead = _TRICKS_AHEAD_OF_A_PASS if view.phase == "pass" else _TRICKS_AHEAD

    worth = np.empty((len(moves), 0))  # by move, and then by layout
    for layouts in rounds:
        if len(moves) == 1:
            return moves[0]
        trials = Trials(view, moves, sample_layouts(view, 2 if nothing_hidden else layouts, rng))
        yield from trials.play(tricks_ahead)
        worth = np.hstack([worth, trials.worth - [[handicap[move]] for move in moves]])
        kept = _still_in_the_running(worth)
        moves, worth = [moves[index] for index in kept], worth[kept]
    return moves[int(worth.mean(axis=1).argmax())]


def _still_in_the_running(worth: Array) -> list[int]:
    """The best move so far, and those that might yet turn out better."""
    best = int(worth.mean(axis=1).argmax())
    ahead, error = difference(worth, worth[best])
    has_hope = ahead + _ERRORS_ALLOWED * error > _LEAST_GAIN
    return [index for index in range(len(worth)) if index == best or has_hope[index]]
