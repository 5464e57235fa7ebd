import pytest

from hearts_lab import Cards, Deal, View
from hearts_lab.engine.facts import all_plays, all_tricks
from hearts_lab.engine.one_hand import stand_in
from tests.helpers import EVERY_TABLE, random_states

HAND = "Q4.752.KJ83.A964"


def test_cards_in_both():
    assert Cards("QS 2H") & "QS 3D" == Cards("QS")


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_one_hand_gives_the_view_of_the_real_deal(rules):
    start = Deal.shuffled(rules, seed=rules.players)
    states = [deal for deal in random_states(start, 1) if deal.phase == "play"]
    for deal in (states[0], states[len(states) // 2], states[-2]):
        view = deal.view(0)
        typed = View.from_hand(
            start.hands[0],
            rules,
            direction=deal.direction,
            passed=view.passed,
            received=view.received,
            leader=all_tricks(deal)[0].leader,
            played=[card for _, card in all_plays(deal)],
        )
        assert typed == view
        assert stand_in(deal.view(1)).view(1) == deal.view(1)


def test_the_pass_is_still_to_be_made():
    view = View.from_hand(HAND, totals=[1, 2, 3, 4])
    assert (view.phase, view.direction, view.totals) == ("pass", "left", (1, 2, 3, 4))


HELD = {"direction": "hold", "leader": 1}
PASSED = {"passed": "QS KD JD", "received": "AH KH QH", "leader": 1}


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        (HELD | {"played": "2C 3C 2C"}, "2♣ has been seen already: Fox played it to trick 1"),
        (HELD | {"played": "2C AC"}, "It is Owl's turn, and A♣ is in your hand"),
        (HELD | {"played": "3C"}, "2♣ starts the deal"),
        (HELD | {"played": "2C 2D 3C AC 9C 5C 7C"}, "Owl is void in clubs, having played 2♦"),
        (HELD | {"played": "2C 3C 5C 3D"}, "you must play a club"),
        (HELD | {"played": "2C 2D 4D AC 9C 5D"}, "Fox has to follow suit"),
        (HELD | {"played": "2C KC 3C 4C AH"}, "Hearts aren't broken"),
        ({"direction": "hold", "played": "2C"}, "say who leads"),
        ({"direction": "hold", "leader": 0}, "You can't lead first"),
        (PASSED | {"played": "2C KD"}, "you passed it to Fox"),
        ({"passed": "QS KD JD", "received": "AC KH QH"}, "You were dealt A♣"),
        ({"passed": "QS KD JD", "received": "AH"}, "3 cards, not 1"),
        ({"passed": "QS KD AD"}, "A♦ is not in your hand"),
        ({"played": "2C"}, "First give the pass"),
        ({"totals": [1, 2]}, "4 players need as many totals"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_its_cause(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        View.from_hand(HAND, **keywords)
