"""The strongest level: the network proposes, and look-ahead decides."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.search import layouts as worlds
from hearts_lab.bots.search.lookahead import Trials, candidates, difference
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View

# Cards played in trials for one choice: first to weed out poor moves, then to part the rest.
WEEDING, DECIDING = 45_000, 55_000
PASS_FACTOR = 1.5
# In points, for each unit by which the network scores a move below its first choice.
TRUST = 0.05


@dataclass(frozen=True)
class Expert(Beginner):
    seed: int
    effort: float = 1  # as a share of the usual budget

    def choose_pass(self, view: View) -> Cards:
        return self.choose(view)

    def choose_card(self, view: View) -> Card:
        return self.choose(view)[0]

    def choose(self, view: View) -> Cards:
        """The pass or the card."""
        rng = worlds.generator(view, self.seed)
        factor = self.effort * (PASS_FACTOR if view.phase == "pass" else 1)
        liking = dict(islice(candidates(view, rng).items(), 26 if view.rules.players == 2 else 5))
        moves = list(liking)
        if len(moves) == 1:
            return moves[0]
        # Trials are only as good as the guesses at the hidden cards, so the network keeps a say.
        trust = TRUST if view.rules.players > 2 else 0
        doubt = np.array([[trust * min(-like, 15)] for like in liking.values()])
        worth = Trials(view, moves, WEEDING * factor, rng).worth - doubt
        behind, error = difference(worth[worth.mean(axis=1).argmax()], worth)
        kept = np.flatnonzero(behind <= 1.8 * error)
        moves, worth = [moves[index] for index in kept], worth[kept]
        if error[kept].any():
            worth = np.hstack(
                [worth, Trials(view, moves, DECIDING * factor, rng).worth - doubt[kept]]
            )
        ahead, error = difference(worth, worth[0])
        return moves[int(np.argmax(ahead - error / 2))]
