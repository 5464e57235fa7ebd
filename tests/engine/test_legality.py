import pickle

import pytest

from hearts_lab import Cards, Deal, IllegalMove, Rules
from tests.helpers import after

A = "Q.QJT98765432..A  .A..KQJT98765432  ..AKQJT98765432.  AKJT98765432.K.."
B = ".KQJT98765432..A  .A..KQJT98765432  ..AKQJT98765432.  AKQJT98765432..."
C = "Q.KQJT98765432..  ...AKQJT98765432  ..AKQJT98765432.  AKJT98765432.A.."


def position(hands, cards, **changes):
    return after(Deal.from_hands(hands.split(), Rules(**changes)), cards)


def test_no_heart_on_the_first_trick():
    deal = position(A, "2C AD")
    assert deal.legal_cards() == Cards("AKJT98765432...")
    assert deal.why_not("KH").rule == "first-trick"


def test_no_queen_on_the_first_trick_unless_relaxed():
    assert position(B, "2C AD").why_not("QS").rule == "first-trick"
    relaxed = after(Deal.from_hands(B.split(), Rules.preset("relaxed")), "2C AD")
    assert relaxed.why_not("QS") is None


def test_only_hearts_and_the_queen_must_lead_the_queen():
    deal = position(A, "2C AD AS AC")
    assert (deal.turn, deal.legal_cards()) == (0, Cards("QS"))
    assert deal.why_not("2H").rule == "hearts-not-broken"
    assert len(position(A, "2C AD AS AC", hearts_instead_of_queen=True).legal_cards()) == 12
    assert len(position(A, "2C AD AS AC", must_break_hearts=False).legal_cards()) == 12


def test_only_hearts_may_be_led_and_that_breaks_them():
    deal = position(B, "2C AD AS AC")
    assert deal.legal_cards() == deal.hands[0]
    assert not deal.hearts_broken
    assert deal.play("5H").hearts_broken


def test_a_hand_of_nothing_but_points_may_play_any_on_the_first_trick():
    assert len(position(C, "2C AD AS").legal_cards()) == 13


def test_the_queen_breaks_hearts_only_by_house_rule():
    assert not position(C, "2C AD AS QS").hearts_broken
    assert position(C, "2C AD AS QS", queen_breaks_hearts=True).hearts_broken


def test_the_first_trick_ban_covers_penalty_cards_only_and_yields_to_following_suit():
    omnibus = Deal.from_hands(["2C 3C", "JD 2H", "4C 5C", "6C 7C"], "omnibus").play("2C")
    assert omnibus.legal_cards() == Cards("JD")
    dutch = Deal.from_hands(["7C 8C", "JC 7D", "9C TC", "QC KC"], "dutch").play("7C")
    assert dutch.legal_cards() == Cards("JC")


def test_refusals_speak_of_the_cards_at_hand():
    deal = Deal.from_hands(["2C 5D QS", "9C KH 3D", "4C 4D 4S", "5C 6D 6S"])
    assert deal.why_not("5D").rule == "opening-lead"
    assert "2♣" in deal.why_not("5D").text
    refusal = deal.play("2C").why_not("KH")
    assert refusal.rule == "follow-suit"
    assert refusal.text == "Clubs were led and you hold 9♣, so you must play a club."
    assert deal.view(1).why_not("9C").rule == "not-your-turn"
    assert deal.view(1).legal_cards() == Cards()


@pytest.mark.parametrize("card", ["KS", "2C"], ids=["in another hand", "already played"])
def test_a_card_that_is_not_held_is_refused(card):
    deal = position(A, "2C")
    with pytest.raises(IllegalMove) as caught:
        deal.play(card)
    assert pickle.loads(pickle.dumps(caught.value)).rule == "not-in-hand"
    assert deal == position(A, "2C")


def test_moves_out_of_phase_are_refused():
    passing, playing = Deal.shuffled(seed=1), position(A, "")
    for move in (
        lambda: passing.play(passing.hands[0][0]),
        lambda: playing.pass_cards(0, "QS 2H 3H"),
        lambda: playing.choose_moon("add"),
    ):
        with pytest.raises(IllegalMove) as caught:
            move()
        assert caught.value.rule == "wrong-phase"


def test_the_highest_card_of_the_suit_led_wins():
    deal = after(Deal.from_hands(["AH", "3D", "AS", "9D"], leader=1), "3D AS 9D AH")
    (trick,) = deal.tricks
    assert (trick.leader, trick.winner, trick.points) == (1, 3, 1)
    assert "3d" in trick.cards
    assert [card.code for card in trick.cards] == ["3D", "AS", "9D", "AH"]
