"""The policy network, playing its first choice."""

import numpy as np

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of, mask_of
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View


class Skilled(Beginner):
    def choose_pass(self, view: View) -> Cards:
        batch = as_seen(view)
        for _ in range(view.rules.pass_count):
            batch.move(network.best_cards(batch))
        return cards_of(batch.passed[view.seat, 0])

    def choose_card(self, view: View) -> Card:
        return cards_of(network.best_cards(as_seen(view))[0])[0]


def as_seen(view: View, copies: int = 1) -> Batch:
    """A position for the network to look at. It isn't shown who holds what, so one seat has all."""
    hands = np.zeros((view.rules.players, copies), np.uint64)
    hands[view.seat], hands[view.seat - 1] = mask_of(view.hand), mask_of(view.unseen)
    return Batch.from_view(view, hands)
