from collections import Counter

import numpy as np
import pytest

from hearts_lab import Cards, Deal, Rules
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of, mask_of, random_card
from hearts_lab.engine.rules import SWITCHES
from tests.helpers import EVERY_TABLE, random_states

# So few cards that moons, and hands of nothing but points, come up all the time.
TINY = Rules(deck="2C 3C 4C 2D 2H 3H 4H 5H 6H QS KS JD", pass_count=1)
HOUSE_RULES = [
    TINY,
    *(TINY.replace(**{switch: not getattr(TINY, switch)}) for switch in SWITCHES),
    TINY.replace(moon="subtract", queen_breaks_hearts=True),
    TINY.replace(moon="none", must_break_hearts=False),
    TINY.replace(moon="choose", hearts_instead_of_queen=True),
    TINY.replace(points_on_first_trick=True, card_points={"2H 3H": 4, "JD": -10, "3C": 1}),
    TINY.replace(opening_lead="any", sun=True),
    TINY.replace(trumps="C", moon="choose", sun=True),
    TINY.replace(trumps="H", opening_lead="any"),
]


def assert_agree(batch, deals, rng):
    """Play on at random, in the batch and in the engine."""
    while batch.cards_left:
        legal, passing = batch.legal(), batch.pickers[:1]
        cards = random_card(legal, rng)
        if not passing:
            assert [cards_of(mask) for mask in legal] == [deal.legal_cards() for deal in deals]
            assert list(batch.turn) == [deal.turn for deal in deals]
            deals = [deal.play(*cards_of(card)) for deal, card in zip(deals, cards, strict=True)]
        batch.move(cards)
        if passing and batch.pickers[:1] != passing:
            picked = map(cards_of, batch.passed[passing[0]])
            deals = [deal.pass_cards(passing[0], next(picked)) for deal in deals]
    for choice in ("add", "subtract"):
        ended = [deal.choose_moon(choice) if deal.phase == "moon" else deal for deal in deals]
        assert batch.scores(choice).T.tolist() == [list(deal.scores) for deal in ended]


@pytest.mark.parametrize("rules", EVERY_TABLE + HOUSE_RULES)
def test_the_simulator_agrees_with_the_engine_move_by_move(rules):
    rng = np.random.default_rng(1)
    for leg in ["up", "down"] if rules.two_legs else ["up"]:
        for direction in rules.passing:
            batch = Batch.shuffled(rules, 60 if rules in HOUSE_RULES else 3, direction, rng, leg)
            dealt = [[cards_of(hand) for hand in hands] for hands in batch.hands.T]
            deals = [Deal.from_hands(h, rules, direction=direction, leg=leg) for h in dealt]
            assert_agree(batch, deals, rng)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=5), *HOUSE_RULES])
def test_it_takes_up_a_deal_from_any_point(rules):
    for deal in random_states(Deal.shuffled(rules, seed=2), 2):
        if deal.phase == "play":
            hands = np.array([[mask_of(hand)] for hand in deal.hands])
            batch = Batch.from_view(deal.view(deal.turn), hands)
            assert_agree(batch, [deal], np.random.default_rng(3))


def test_random_cards_and_random_deals_are_fair():
    rng, hand = np.random.default_rng(4), Cards("2C AC 7D 2H 3H AH AS")
    drawn = Counter(random_card(np.full(70_000, mask_of(hand)), rng))
    assert cards_of(sum(drawn)) == hand
    assert all(9600 < times < 10_400 for times in drawn.values())
    hands = Batch.shuffled(Rules(), 40_000, "hold", rng).hands
    assert all(9600 < times < 10_400 for times in (hands & mask_of(Cards("AS")) != 0).sum(axis=1))
