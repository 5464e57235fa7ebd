"""Every function that takes a position reads it in the same ways."""

import pytest

from hearts_lab import Deal, Game, analyse, demo, review

DEAL = Deal.from_hands(["2C 5D", "9C KH"])
WAYS = [DEAL, DEAL.to_text(), "2C 5D / 9C KH", "N:..5.2 .K..9"]


@pytest.mark.parametrize("position", WAYS)
def test_one_deal_is_the_same_however_it_is_given(position, quick_coach):
    assert demo(position).deal == analyse(position).deal == DEAL
    assert not review(position).decisions


@pytest.mark.parametrize("function", [demo, review])
@pytest.mark.parametrize("text", ["hello", "seed: 7\ndeal: 4\nplay: 2C 9C"])
def test_text_that_is_no_position_is_told_what_would_be(function, text):
    with pytest.raises(ValueError, match="neither a record, which starts 'hearts-lab:'"):
        function(text)


def test_a_deal_on_its_own_has_no_totals_and_a_game_of_one_deal_has(quick_coach):
    played = DEAL.play("2C")
    assert review(played).decisions[0].view.totals is None
    assert review(Game.new(deal=played, totals=[5, 9])).decisions[0].view.totals == (5, 9)
