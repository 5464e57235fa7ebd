import re

import pytest

from hearts_lab import Cards, Deal, View, hint, review
from tests.coach.positions import FAILED_TO_DUCK, TO_DUCK, laid_out

# Only this seat has points, and a moon works about one time in six if 8♥ gets through.
LONG_SHOT = laid_out(
    "8H KC QC TC 7C 3C / AH KH QH JH AD KD / 5C 5H 6H 2D 3D 4D / 4C 7H 9H TH 5D 6D",
    leader=0,
    taken=["2H 3H 4H QS", "", "", ""],
)
A_TRY = View.from_hand(
    "AKT53.6.AKT.KJT9",
    direction="across",
    passed="TC AD 6H",
    received="8C 7H 6S",
    leader=2,
    played="2C AC KC QC QS AS AH 8S TD",
)


@pytest.mark.slow
def test_the_plain_voice_is_short_and_has_no_figure_or_term_of_art(quick_coach):
    deal = Deal.shuffled(seed=1)
    while deal.phase != "over":
        seat = deal.passed.index(Cards()) if deal.phase == "pass" else deal.turn
        advice = hint(deal.view(seat), plain=True)
        assert len(advice.reason.split()) <= 25 and advice.reason.count(".") <= 2
        assert not re.search("%|void|duck|guard|exit|stopper|shed", advice.reason)
        is_a_pass = deal.phase == "pass"
        deal = deal.pass_cards(seat, advice.cards) if is_a_pass else deal.play(advice.cards[0])


def test_a_long_shot_is_for_club_players():
    with_figures, plain = hint(LONG_SHOT.view(0)), hint(LONG_SHOT.view(0), plain=True)
    assert with_figures.idea == "shoot" and 0 < with_figures.options[0].moon < 0.5
    assert "if anybody else takes a point" in with_figures.reason
    assert plain.idea != "shoot" and "every point" not in plain.reason
    assert plain.options == with_figures.options


@pytest.mark.slow
def test_passing_up_a_long_shot_is_no_mistake_for_a_learner():
    with_figures, plain = review(A_TRY), review(A_TRY, plain=True)
    assert [(each.made, each.idea) for each in with_figures.mistakes[:2]] == [
        (Cards("AS"), "duck"),
        (Cards("TD"), "shoot"),
    ]
    assert [each.made for each in plain.mistakes] == [Cards("AS")]
    assert not any("winner" in each.reason for each in with_figures.decisions if "TD" in each.made)


def test_both_voices_read_the_same_figures():
    (with_figures,), (plain,) = (review(FAILED_TO_DUCK, plain=p).mistakes for p in (False, True))
    assert (plain.made, plain.best, plain.cost) == (with_figures.made, Cards("4D"), 13)


def test_plain_is_true_or_false():
    with pytest.raises(TypeError, match="True or False, not 'no'"):
        hint(TO_DUCK.view(0), plain="no")
