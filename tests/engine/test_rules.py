import pytest

from hearts_lab import Cards, Deal, Rules
from tests.helpers import EVERY_TABLE, HEARTS


@pytest.mark.parametrize(
    ("players", "removed", "each", "passed", "cycle"),
    [
        (2, "", 26, 3, "left hold"),
        (3, "2C", 17, 4, "left right hold"),
        (4, "", 13, 3, "left right across hold"),
        (5, "2C 3C", 10, 3, "left right second-left second-right hold"),
        (6, "2C 3C 4C 5C", 8, 3, "left right second-left second-right across hold"),
    ],
)
def test_the_deck_and_pass_follow_the_number_of_players(players, removed, each, passed, cycle):
    rules = Rules(players=players)
    assert Rules().deck - rules.deck == Cards(removed)
    assert rules.pass_count == passed
    deals = [Deal.shuffled(rules, seed=1, number=n + 1) for n in range(2 * players)]
    assert [deal.direction for deal in deals] == cycle.split() * 2
    assert {len(hand) for hand in deals[0].hands} == {each}
    assert Rules(players=3).replace(players=players) == rules


def test_a_preset_keeps_its_character_with_other_numbers_of_players():
    american = Rules.preset("american").replace(players=3)
    assert (american.passing, american.pass_count) == (("right",), 3)
    dutch = Rules.preset("dutch")
    assert dutch.deck - dutch.replace(players=5).deck == Cards("7C 8C")
    assert dutch.replace(players=5).replace(players=4) == dutch


def test_dutch():
    dutch = Rules.preset("dutch")
    deal = Deal.shuffled(dutch, seed=1)
    assert (len(dutch.deck), dutch.target, deal.phase) == (32, 50, "play")
    assert deal.legal_cards() == Cards("7C")
    assert sum(dutch.card_points.get(card, 0) for card in dutch.deck) == 15


def test_a_user_can_write_spot_hearts():
    values = {card: card.rank for card in Cards(HEARTS)} | {"QS": 25}
    spot = Rules(card_points=values, target=500)
    deal = Deal.from_hands(["AH", "KH", "2H", "QS"], spot, leader=0)
    assert deal.play("AH").play("KH").play("2H").play("QS").scores == (54, 0, 0, 0)
    assert len({spot, Rules(card_points=values, target=500)}) == 1


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_repr_makes_the_same_rules(rules):
    rules = rules.replace(target=7, card_points={"QS": 2}, passing="left")
    assert eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 7}, "from 2 to 6"),
        ({"players": "4"}, "whole number"),
        ({"players": 3, "passing": ["across"]}, "nobody to pass across"),
        ({"players": 2, "passing": ["second-left"]}, "nobody to pass"),
        ({"passing": ["lefft"]}, "Did you mean 'left'"),
        ({"moon": "double"}, "add, subtract, choose or none"),
        ({"passing": False}, "as a list"),
        ({"target": 0}, "positive"),
        ({"target": float("nan")}, "positive"),
        ({"deck": "2C 3C 4C"}, "evenly"),
        ({"deck": "2D 3D 4D 5D"}, "needs a club"),
        ({"pass_count": 14}, "too small"),
        ({"card_points": {"QS": "many"}}, "whole number"),
        ({"must_break_hearts": "no"}, "True or False"),
        ({"two_legs": True, "card_points": {}}, "never end"),
    ],
)
def test_impossible_rules_are_refused_with_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**changes)


def test_a_misspelt_preset_gets_the_nearest_name():
    with pytest.raises(ValueError, match="Did you mean 'omnibus'"):
        Rules.preset("omnibuss")
    with pytest.raises(ValueError, match="Did you mean 'target'"):
        Rules.preset("omnibus", targt=3)
