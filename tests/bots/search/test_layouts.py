from collections import Counter

import numpy as np
import pytest

from hearts_lab import Cards, Deal
from hearts_lab.bots.search.layouts import sample_layouts
from hearts_lab.bots.search.masks import cards_of
from hearts_lab.engine.inference import possible_holders
from tests.helpers import EVERY_TABLE, after, random_states


def layouts(view, count):
    return [
        tuple(map(cards_of, hands))
        for hands in sample_layouts(view, count, np.random.default_rng(1)).T
    ]


@pytest.mark.parametrize("rules", EVERY_TABLE[:5] + EVERY_TABLE[20:25])
def test_the_engine_accepts_every_play_so_far_in_every_world(rules):
    for deal in list(random_states(Deal.shuffled(rules, seed=8), 8))[rules.players + 1 : -1 : 3]:
        view = deal.view(0)
        plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        assert all(
            seat in possible_holders(view)[c]
            for seat in range(1, rules.players)
            for c in deal.hands[seat]
        )
        for hands in layouts(view, 4):
            assert hands[0] == view.hand
            assert all(card in hands[1] for card in view.passed if card in view.unseen)
            dealt = [hand | [c for s, c in plays if s == seat] for seat, hand in enumerate(hands)]
            replay = after(Deal.from_hands(dealt, rules), " ".join(c.code for _, c in plays))
            assert replay.hands == hands


def test_a_heart_led_before_they_are_broken_gives_the_hand_away():
    deal = after(
        Deal.from_hands(["2C 3D 4H", "AC 5H 6H", "3C 4D 7H", "4C 5D 6D"]), "2C AC 3C 4C 5H"
    )
    assert {hands[1].of_suit("H") == hands[1] for hands in layouts(deal.view(0), 200)} == {True}


def test_with_nothing_to_go_on_every_layout_is_as_likely_as_another():
    hands = ["AD 2C 3C", "4C 5C 2S", "2D 3D 3S", "4D 5D 4S"]
    view = after(Deal.from_hands(hands, leader=0), "AD 4C 2D 4D").view(0)
    drawn = Counter(layouts(view, 18_000))
    # Fox takes two of the four cards that aren't diamonds, and the other two share the rest.
    assert len(drawn) == 6 * 6
    assert all(400 < times < 600 for times in drawn.values())
    assert not any(hands[1].of_suit("D") for hands in drawn)
    assert {Cards(c for hand in hands[1:] for c in hand) for hands in drawn} == {view.unseen}
