import dataclasses
from functools import reduce

import pytest

from hearts_lab import Cards, Deal, Game, IllegalMove, Rules
from tests.helpers import HEARTS, last_trick, random_states

HANDS = ["2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S", "2H 3H 4H 5H"]


def everyone_passes(deal):
    for seat, hand in enumerate(deal.hands):
        deal = deal.pass_cards(seat, hand[: deal.rules.pass_count])
    return deal


def test_a_seed_gives_these_cards_for_ever():
    assert Deal.shuffled(seed=7).hands[0] == Cards("3♣ 5♣ J♣ 8♦ Q♦ K♦ 2♥ 4♥ 5♥ 6♥ 5♠ 10♠ J♠")
    assert Deal.shuffled(seed=7, number=2).hands[3] == Cards(
        "4♣ 5♣ 10♣ Q♣ 10♦ J♦ Q♦ K♦ 10♥ 7♠ 8♠ Q♠ A♠"
    )


def test_states_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Deal.shuffled().hands = ()


@pytest.mark.parametrize(
    ("direction", "receiver"),
    [("left", 1), ("right", 5), ("across", 3), ("second-left", 2), ("second-right", 4)],
)
def test_the_pass_goes_where_it_says(direction, receiver):
    start = Deal.shuffled(Rules(players=6, passing=[direction]), seed=1)
    view = everyone_passes(start).view(receiver)
    assert view.received == Cards(start.hands[0][:3])
    assert all(card in view.hand for card in view.received)


def test_whoever_receives_the_lowest_club_leads_it():
    deal = everyone_passes(Deal.from_hands(HANDS, direction="left"))
    assert (deal.turn, deal.legal_cards()) == (1, Cards("2C"))


@pytest.mark.parametrize("seed", range(5))
def test_the_lowest_club_leads_on_a_deal_with_no_pass(seed):
    *_, third = random_states(Deal.shuffled(seed=seed, number=3), seed)
    fourth = Game(seed, (0, 0, 0, 0), (third,) * 3).next_deal().deal
    assert fourth == Deal.shuffled(seed=seed, number=4)
    assert "2C" in fourth.hands[fourth.turn]
    assert fourth.legal_cards() == Cards("2C")


@pytest.mark.parametrize(
    ("seat", "cards", "rule", "reason"),
    [
        (0, "2C 3C", "pass-count", "You picked 2"),
        (0, "2C 3C 4C 5C", "pass-count", "You picked 4"),
        (0, "2C 2C 3C", "pass-count", "2♣ twice"),
        (0, "2C 3C AS", "not-in-hand", "A♠"),
        (1, "3D 4D 5D", "already-passed", "2♦ 3♦ 4♦"),
    ],
)
def test_a_bad_pass_is_refused(seat, cards, rule, reason):
    deal = Deal.from_hands(HANDS, direction="left").pass_cards(1, "2D 3D 4D")
    with pytest.raises(IllegalMove, match=reason) as caught:
        deal.pass_cards(seat, cards)
    assert caught.value.rule == rule


def test_nobody_sees_incoming_cards_until_everyone_has_passed():
    start = Deal.from_hands(HANDS, direction="left")
    deal = start.pass_cards(0, "2C 3C 4C").pass_cards(1, "2D 3D 4D")
    assert deal.hands == start.hands
    assert deal.view(2) == start.view(2)
    assert deal.view(1).received == Cards()


def test_the_middle_of_a_deal():
    deal = Deal.from_hands(["2H 3D", "3H 4D"], leader=1, taken=["4H 6H 7H 8H KH QS", ""])
    assert (deal.turn, deal.points, deal.hearts_broken) == (1, (18, 0), True)
    assert deal.view(0).unseen == Cards("3H 4D")
    assert not Deal.from_hands(["2H", "3H"], leader=0, taken=["QS", ""]).hearts_broken
    assert Deal.from_hands(["2H", "3H"], leader=0, hearts_broken=True).hearts_broken


@pytest.mark.parametrize(
    ("hands", "setup", "cause"),
    [
        (["2C"], {}, "two to six hands"),
        (None, {}, "as a list"),
        (["2C", "3C"], {"rules": Rules()}, "4 players need 4 hands"),
        (["2C", "2C"], {}, "2♣ appears twice"),
        (["2C 4C", "3C"], {}, "same size"),
        (["", ""], {}, "at least one card"),
        (["2C", "3C", "4C"], {}, "has no 2♣"),
        (["2D", "3D"], {}, "no hand has a club"),
        (["2C", "3C"], {"direction": "left"}, "too small to pass"),
        (["2C", "3C"], {"leader": 2}, "from 0 to 1"),
        (["2C", "3C"], {"leader": 0, "direction": "left"}, "too late for a pass"),
        (["2C", "3C"], {"taken": ["QS", ""]}, "Name a leader"),
        (["2C", "QS"], {"leader": 0, "taken": ["QS", ""]}, "Q♠ appears twice"),
        (["2C", "3C"], {"leader": 0, "taken": ["2H", ""], "hearts_broken": False}, "unbroken"),
        (["2C", "3C"], {"leg": "down"}, "two legs"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(hands, setup, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.from_hands(hands, **setup)


def test_a_deals_moves_lead_from_its_start_to_where_it_stands():
    moon_to_score = last_trick([f"{HEARTS} QS", "", "", ""], "classic")
    for start in (Deal.shuffled(seed=3), moon_to_score):
        for deal in random_states(start, seed=1):
            assert reduce(Deal.apply, deal.moves, start) == deal
            assert reduce(Game.apply, deal.moves, Game.new(seed=0, deal=start)).deal == deal
    assert deal.moon_choice
