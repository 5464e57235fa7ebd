import pytest

from hearts_lab import Cards, Deal, IllegalMove, View, exercise, hint, review
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.course.contents import CHAPTERS
from hearts_lab.lessons.kinds import table_for
from hearts_lab.puzzles.puzzle_bank import all_puzzles
from tests.coach.positions import DUCK, MOON_OR_QUEEN, NEAR_THE_END, SPLIT, TO_DUCK, laid_out
from tests.helpers import HEARTS, click


def test_a_hint_compares_the_best_card_with_the_tempting_one():
    advice = hint(TO_DUCK.view(0))
    assert (advice.cards, advice.idea) == (Cards("4D"), "duck")
    assert advice.reason == (
        "Play 4♦: it stays under 10♦, so you can't win this trick. "
        "Q♦ would win the 13 points on the table."
    )
    best, worse = advice.options
    assert (best.cards, best.cost, best.queen, best.win) == (Cards("4D"), 0, 0, None)
    assert (worse.cards, worse.cost, worse.queen, worse.score) == (Cards("QD"), 13, 1, 14)


def test_a_moon_is_stopped_even_at_the_price_of_the_queen():
    advice = hint(MOON_OR_QUEEN.view(0))
    assert (advice.cards, advice.idea) == (Cards("AC"), "stop-the-moon")
    assert "let Fox shoot the moon" in advice.reason
    assert [(o.cost, o.score, o.their_moon) for o in advice.options] == [(0, 13, 0), (0, 26, 1)]


def test_a_stopper_is_kept():
    taken = ["", Cards(HEARTS) - "AH KH QH 2H" | "QS", "", ""]
    deal = laid_out("AH 2D 3D / KC QH KH / 4C 2H 4D / 5C JD 7D", "KC 4C 5C", leader=1, taken=taken)
    advice = hint(deal.view(0))
    assert advice.cards.of_suit("D") and advice.idea == "keep-a-stopper"
    assert (
        "Keep A♥ to win a point, and stop Fox shooting the moon" in advice.reason
        and "throw A♥" not in advice.reason
    )


def test_the_totals_decide_near_the_end():
    advice = hint(NEAR_THE_END.view(0))
    assert advice.cards != Cards("QS") and advice.idea == "keep-it-going"
    assert "Giving Q♠ to Fox could end the game with Owl ahead of you" in advice.reason
    wins = [option.win for option in advice.options]
    assert wins == sorted(wins, reverse=True)
    assert (advice.options[-1].cards, wins[-1]) == (Cards("QS"), 0)
    assert hint(NEAR_THE_END.deal.view(0)).cards == Cards("QS")


def test_a_hint_says_when_the_choice_makes_no_difference():
    advice = hint(laid_out("QS AD / 3S 4D", leader=0).view(0))
    assert advice.idea == "any" and "it hardly matters" in advice.reason
    equals = hint(laid_out("3D 5D / 2D 6D", leader=0).view(0)).reason
    assert "no difference: no card still in play lies between 3♦ and 5♦" in equals
    assert "only card" in hint(laid_out("2C 5D / 9C KH").view(0)).reason


def test_a_bonus_is_named():
    hands = "JD 2C 3C / 4D 9C 5S / 5D TC 6S / 6D JC 7S"
    advice = hint(laid_out(hands, "", "omnibus", leader=0, taken=SPLIT).view(0))
    assert (advice.cards, advice.idea) == (Cards("JD"), "take-the-bonus")
    assert "worth −10" in advice.reason


def test_no_trick_is_called_safe_that_a_scoring_club_can_join():
    deal = Deal.shuffled("dutch", seed=12)
    while not deal.tricks:
        reason = hint(deal.view(deal.turn)).reason
        assert ("safe" not in reason and "free" not in reason) or len(deal.trick.cards) == 3
        deal = deal.play(deal.legal_cards()[0])


@pytest.mark.slow
def test_thirteen_cards_get_their_passes_ranked():
    advice = hint("Q4.752.KJ83.A964")
    assert advice == hint(View.from_hand("Q4.752.KJ83.A964"))
    assert "QS" in advice.cards and advice.options[0].cards == advice.cards
    assert "left to Fox" in advice.reason and "only one low spade" in advice.reason
    costs = [option.cost for option in advice.options]
    assert len(costs) == 10 and costs == sorted(costs) and costs[0] == 0


def test_passing_a_guarded_queen_is_called_an_exception(quick_coach):
    views = (Deal.shuffled(seed=seed).view(0) for seed in range(4000, 4400))
    guarded = (v for v in views if "QS" in v.hand and len(v.hand.of_suit("S") - "AS KS") == 4)
    passing_her = next(advice for advice in map(hint, guarded) if "QS" in advice.cards)
    assert "keep a queen with 3 guards" in passing_her.reason
    assert "exception" in passing_her.reason


def test_a_hint_links_to_its_chapter_from_inside_the_course(monkeypatch, request):
    advice = hint(TO_DUCK.view(0))
    assert "<a " not in advice._repr_html_()
    monkeypatch.chdir(request.config.rootpath / "notebooks" / "classroom")
    assert '<a href="../strategy/1_ducking.ipynb">Ducking</a>' in advice._repr_html_()
    assert all(idea.chapter in CHAPTERS for idea in IDEAS.values())


def test_there_is_no_hint_without_a_decision():
    with pytest.raises(IllegalMove, match="isn't your turn"):
        hint(DUCK.view(0))
    with pytest.raises(ValueError, match="13 cards, not 2"):
        hint("QS 2H")


def test_a_queen_that_you_passed_is_placed_with_her_owner():
    table = exercise("reading/she-is-to-come").table
    assert "Fox has the queen you passed" in click(table, "card", "AS")[-1]["message"]


def test_a_wide_gap_that_may_be_chance_is_not_called_about_the_same():
    view = View.from_hand(
        "5C 8C TC AC 9D QD 7H JH KH AH 8S KS AS",
        direction="across",
        passed="AH KS AS",
        received="KD AD QS",
        leader=1,
        played="2C 7C KC",
    )
    advice = hint(view)
    worst = advice.options[-1]
    assert 1 <= worst.cost < 3 * worst.error
    assert str(worst.cards) in advice.reason and "hardly" not in advice.reason


def held(hand, played, leader=2, **more):
    return View.from_hand(hand, direction="hold", leader=leader, played=played, **more)


def test_a_heart_in_the_hand_is_not_counted_as_on_the_table():
    deal = laid_out(
        "2H KH 3C / 5H 4C 5C / 6H 6C 7C / 7H 8C 9C", "5H 6H", leader=1, taken=["", "3H", "4H", ""]
    )
    assert "K♥ would win the 3 points on the table" in hint(deal.play("7H").view(0)).reason


def test_a_high_duck_is_not_said_to_hold_anybody_back():
    advice = hint(held("AQ63.Q52.J986.Q7", "2C AC", totals=[45, 96, 55, 38]))
    assert advice.reason.startswith("Play Q♣: it is your highest card that still loses to A♣.")
    assert advice.idea == "duck-high"


@pytest.mark.parametrize("plain", [False, True])
def test_leading_the_queen_is_shown_to_be_safe(plain):
    played = "2C 8C TC AC JS 6S 2S 4S TS 5S 3S 8S 9S 7S 9H AS"
    assert "K♠, which has to win her" in hint(held("AQ84.Q53.A83.T64", played)).reason
    advice = hint(held("AQ84.Q53.9843.T6", played), plain=plain)
    assert "the only spade still out is K♠, which has to win her" in advice.reason
    assert advice.known[:2] == (
        "Hare has no spades, and showed it at trick 4.",
        "In spades, only K♠ is still out.",
    )


def test_a_low_spade_lead_is_to_force_the_queen_out():
    advice = hint(held("JT92.K83.A95.AK4", "2C 3C AC 5C"))
    assert advice.cards.of_suit("S") and "force the queen out" in advice.reason


def test_the_first_trick_cannot_have_points():
    assert "the first trick can't have points" in hint(held("J432.852.842.K54", "2C 3C")).reason


def test_a_good_move_is_plainly_praised():
    (decision,) = review(TO_DUCK.play("4D")).decisions
    assert decision.reason.startswith("4♦ is right: ")
    assert "You did well to avoid Q♦." in decision.reason


def test_a_low_card_of_a_dead_suit_is_not_called_the_danger():
    (banked,) = [each for each in all_puzzles() if (each.best, each.tempting) == ("7H", "AC")]
    text = table_for(banked.as_exercise("")).verdict_on(Cards("AC")).text
    assert "Nobody else has clubs, so A♣ wins only if you lead" in text and "4♣" not in text


def test_the_lines_show_the_harm_in_a_layout_that_fits_the_view():
    view = TO_DUCK.view(0)
    better, worse = hint(view).lines
    assert better.setup == worse.setup and better.phase == worse.phase == "over"
    assert "4D" in better.tricks[0].cards and worse.scores[0] - better.scores[0] >= 12
    assert hint(laid_out("2C 5D / 9C KH").view(0)).lines == ()


def test_two_level_cards_that_lead_different_ways_are_both_explained():
    hands = "8H KC QC TC 7C 3C / 4H 7H 4C AH 3S TD / 4D KH 9D QH KD QD / 2S 9S JD 5S 5C AD"
    deal = laid_out(hands, leader=0, taken=["", "2H 3H 5H 6H 9H TH JH QS", "", ""])
    reason = hint(deal.view(0)).reason
    assert "K♣ wins more points, but may stop Fox shooting the moon" in reason
    assert "hardly" not in reason


@pytest.mark.slow
@pytest.mark.parametrize("plain", [False, True])
def test_a_pass_that_keeps_a_stopper_says_so(plain):
    assert "Keep K♥, to stop anybody" in hint(Deal.shuffled(seed=24).view(0), plain=plain).reason
