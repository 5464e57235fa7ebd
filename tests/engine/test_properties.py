import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_lab import Cards, Deal
from hearts_lab.engine.deal import start_deal
from hearts_lab.engine.dealing import lay_out
from tests.helpers import EVERY_TABLE, random_states

every_table = pytest.mark.parametrize("rules", EVERY_TABLE)
seeded = settings(max_examples=4, derandomize=True, deadline=None, database=None)
deals = given(seed=st.integers(0, 10**6), number=st.integers(1, 6))


@every_table
@seeded
@deals
def test_there_is_always_a_legal_card_and_nothing_is_lost(rules, seed, number):
    for deal in random_states(Deal.shuffled(rules, seed=seed, number=number), seed):
        played = [card for trick in (*deal.tricks, deal.trick) for card in trick.cards]
        assert Cards([*played, *(card for hand in deal.hands for card in hand)]) == rules.deck
        assert sum(deal.points) == sum(trick.points for trick in deal.tricks)
        assert bool(deal.legal_cards()) == (deal.phase == "play")
    assert sum(deal.points) == sum(rules.card_points.get(card, 0) for card in rules.deck)


@every_table
@seeded
@deals
def test_a_record_round_trips(rules, seed, number):
    states = list(random_states(Deal.shuffled(rules, seed=seed, number=number), seed))
    for deal in (states[0], states[1], random.Random(seed).choice(states), states[-1]):
        assert Deal.from_text(deal.to_text()) == deal


def replayed(hands, model):
    """The model's moves, made from other hands."""
    setup = lay_out(model.rules, hands, model.direction, opener=model.setup.opener)
    deal = start_deal(model.rules, setup)
    for seat in range(model.rules.players):
        if passed := model.view(seat).passed:
            deal = deal.pass_cards(seat, passed)
    for trick in (*model.tricks, model.trick):
        for card in trick.cards:
            deal = deal.play(card)
    return deal


@pytest.mark.parametrize("rules", [table for table in EVERY_TABLE if table.values[0].players > 2])
@seeded
@deals
def test_a_view_is_the_same_however_the_hidden_cards_lie(rules, seed, number):
    rng = random.Random(seed)
    states = list(random_states(Deal.shuffled(rules, seed=seed, number=number), seed))
    compared = 0
    for deal in states[:16:2]:
        seat, one, other = rng.sample(range(rules.players), 3)
        hands = list(states[0].hands)
        mine, theirs = (
            [card for card in deal.hands[s] - deal.view(s).passed if card in hands[s]]
            for s in (one, other)
        )
        if not (mine and theirs):
            continue
        swapped = rng.choice(mine), rng.choice(theirs)
        hands[one] = hands[one] - swapped[0] | swapped[1]
        hands[other] = hands[other] - swapped[1] | swapped[0]
        try:
            twin = replayed(hands, deal)
        except ValueError:
            continue  # The swap contradicts a card that was played.
        if twin.turn == deal.turn:  # Otherwise the lowest club moved, which all can see.
            assert twin.hands != deal.hands
            assert twin.view(seat) == deal.view(seat)
            compared += 1
    assert compared


@every_table
def test_a_view_holds_no_other_hand(rules):
    for deal in list(random_states(Deal.shuffled(rules, seed=3), 3))[::5]:
        view = deal.view(0)
        played = [card for trick in (*view.tricks, view.trick) for card in trick.cards]
        assert view.unseen == rules.deck - view.hand - played
        assert not {"hands", "setup", "seed"} & set(dir(view))
