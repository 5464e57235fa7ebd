"""The two strong levels. `skilled` plays the network's first choice, and `expert` looks ahead."""

from dataclasses import dataclass

import numpy as np

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.layouts import rng_for
from hearts_lab.bots.search.lookahead import Trials, candidates, difference
from hearts_lab.bots.search.masks import cards_of
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View

# How many cards `expert` plays in trials for one choice: first to weed out poor moves, and then
# to choose among the rest.
_WEEDING_BUDGET, _DECIDING_BUDGET = 45_000, 55_000
_EXTRA_FOR_A_PASS = 1.5
# A move is weeded out when it is this many standard errors behind the best.
_CLEARLY_BEHIND = 1.8
# In points, for each unit by which the network scores a move below its first choice.
_TRUST_IN_NETWORK = 0.05
_MOST_UNITS_BELOW = 15
_MOVES_TO_TRY = 5
_MOVES_TO_TRY_WITH_TWO_PLAYERS = 26


class Skilled(Beginner):
    def choose_pass(self, view: View) -> Cards:
        return network.favourite_pass(view)

    def choose_card(self, view: View) -> Card:
        (mask,) = network.best_cards(Batch.as_seen(view))
        return cards_of(mask)[0]


@dataclass(frozen=True)
class Expert(Beginner):
    seed: int
    effort: float = 1  # as a share of the usual budget

    def choose_pass(self, view: View) -> Cards:
        return self.choose(view)

    def choose_card(self, view: View) -> Card:
        return self.choose(view)[0]

    def choose(self, view: View) -> Cards:
        """The pass or the card: the network proposes a few, and trials decide."""
        rng = rng_for(view, self.seed)
        # With two players nothing is hidden, so trials are cheap, and can be trusted alone.
        nothing_hidden = view.rules.players == 2
        scores = candidates(view, rng)  # The network's favourite has 0, and the rest have less.
        moves = list(scores)[: _MOVES_TO_TRY_WITH_TWO_PLAYERS if nothing_hidden else _MOVES_TO_TRY]
        if len(moves) == 1:
            return moves[0]
        # Trials are only as good as the guesses at the hidden cards, so the network keeps a say.
        trust = 0 if nothing_hidden else _TRUST_IN_NETWORK
        handicap = np.array([[trust * min(-scores[move], _MOST_UNITS_BELOW)] for move in moves])
        effort = self.effort * _EXTRA_FOR_A_PASS if view.phase == "pass" else self.effort

        worth = Trials(view, moves, _WEEDING_BUDGET * effort, rng).worth - handicap
        best_so_far = worth[worth.mean(axis=1).argmax()]
        behind, error = difference(best_so_far, worth)
        kept = np.flatnonzero(behind <= _CLEARLY_BEHIND * error)
        moves, worth = [moves[index] for index in kept], worth[kept]

        if error[kept].any():
            more = Trials(view, moves, _DECIDING_BUDGET * effort, rng).worth - handicap[kept]
            worth = np.hstack([worth, more])
        # To replace the network's favourite, a move has to be ahead by half a standard error.
        ahead, error = difference(worth, worth[0])
        return moves[int(np.argmax(ahead - error / 2))]
