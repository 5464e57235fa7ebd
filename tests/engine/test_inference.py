from itertools import permutations

import pytest

from hearts_lab import Deal, IllegalMove, Rules
from hearts_lab.engine.inference import possible_holders
from tests.helpers import random_states


def holders_by_trying_every_layout(deal):
    """Deal the hidden cards every way, and keep the ways in which each play so far was legal."""
    view = deal.view(0)
    plays = [play for trick in (*deal.tricks, deal.trick) for play in trick.plays]
    seats = [seat for seat, hand in enumerate(deal.hands) if seat for _ in hand]
    holders = {card: set() for card in view.unseen}
    for layout in set(permutations(seats)):
        held = [*plays, *zip(layout, view.unseen, strict=True), *((0, c) for c in view.hand)]
        hands = [[card for s, card in held if s == seat] for seat in range(len(deal.hands))]
        try:
            other = Deal.from_hands(hands, deal.rules, leader=deal.setup.leader)
            for _, card in plays:
                other = other.play(card)
        except IllegalMove:
            continue
        for seat, card in zip(layout, view.unseen, strict=True):
            holders[card].add(seat)
    return holders


@pytest.mark.parametrize("seed", range(12))
def test_it_proves_all_that_can_be_proved_and_no_more(seed):
    rules = Rules(deck="2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H 5H 6H QS KS AS")
    start = Deal.from_hands(Deal.shuffled(rules, seed=seed).hands, rules, leader=seed % 4)
    for deal in list(random_states(start, seed))[8:14]:
        assert possible_holders(deal.view(0)) == holders_by_trying_every_layout(deal)
