import pytest

from hearts_lab import Cards, Deal, IllegalMove, Rules, View, hint, plan
from hearts_lab.coach.advice import advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.voices import PLAIN, WITH_FIGURES
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names
from tests.coach.positions import DUCK, MOON_OR_QUEEN, SPLIT, laid_out

THIN_QUEEN = "Q43.K52.K8.AJ964"


def held(hand, played, leader):
    return View.from_hand(hand, direction="hold", leader=leader, played=played)


def told(view, earlier=None, voice=WITH_FIGURES):
    evaluation = finish(Coach().evaluating(view))
    return advise(evaluation, Names.usual(4), voice, earlier.told if earlier else None)


def test_a_plan_names_the_trouble_the_way_out_and_the_exits():
    found = plan(held(THIN_QUEEN, "2C 3C 5C", leader=1))
    assert (found.aim, found.exits) == ("duck", Cards("4C 2H"))
    assert found.dangers & "QS KH" == Cards("QS KH") and len(found.dangers) <= 4
    assert found.text.startswith("Your trouble is Q♠, with only two low spades to protect her")
    assert "un out of diamonds, then throw Q♠ away" in found.text
    assert all(str(card) in found.text for card in found.dangers | found.exits)


def test_at_the_pass_a_danger_is_one_to_pass():
    found = plan(THIN_QUEEN)
    assert "QS" in found.dangers and "QS" in hint(THIN_QUEEN).cards and "Pass Q♠" in found.text


def test_a_sure_moon_is_the_aim():
    view = held("AKQ.AKQJT.AK.AKQ", "2C", leader=3)
    assert (plan(view).aim, plan(view).dangers) == ("shoot", Cards())
    assert "works 100% of the time" in plan(view).text


def test_another_players_moon_is_to_be_stopped():
    found = plan(MOON_OR_QUEEN.view(0))
    assert found.aim == "stop" and found.text.startswith("Fox has every point so far")


def test_on_the_way_down_points_are_wanted():
    found = plan(Deal.shuffled("dutch", seed=3, leg="down").view(0))
    assert "win all that you can" in found.text and not found.dangers


def test_there_is_no_plan_without_a_turn_or_with_trumps():
    with pytest.raises(IllegalMove, match="isn't your turn"):
        plan(DUCK.view(0))
    with pytest.raises(ValueError, match="trumps"):
        plan(Deal.shuffled(Rules(trumps="S"), seed=1).view(0))


def test_a_plan_stands_while_nothing_happens():
    before = told(held(THIN_QUEEN, "2C 3C 5C", leader=1))
    after = told(held(THIN_QUEEN, "2C 3C 5C 4C 7C", leader=1), before)
    assert before.told.came_before(after.told.view) and not after.told.came_before(before.told.view)
    assert (after.plan.dangers, after.change) == (before.plan.dangers, "")


def test_a_plan_says_when_the_queen_has_gone():
    hand, first_trick = "A3.5432.432.6543", "2C 7C 8C 6C"
    before = told(held(hand, "2C 7C 8C", leader=1))
    after = told(held(hand, f"{first_trick} KS 3S QS 2S 9C", leader=1), before)
    assert "AS" in before.plan.dangers and "AS" not in after.plan.dangers
    assert after.change == "The queen has gone, so A♠ is safer now."


def test_a_moon_is_given_up_in_so_many_words():
    deal = laid_out("AC 2D KC QC / 3C 5D 6D 7D / 4C 2H 8S 9S / 5C 3H 7S 6S", leader=0)
    before = told(deal.view(0), voice=PLAIN)
    shooting = before._replace(plan=plan(held("AKQ.AKQJT.AK.AKQ", "2C", leader=3)))
    for card in ["2D", "5D", "2H", "7S", "6D"]:
        deal = deal.play(card)
    after = told(deal.play("8S").play("6S").view(0), shooting, PLAIN)
    assert after.change.startswith("Somebody else has taken a point, so give up")


def test_a_plan_from_another_deal_is_not_held_to():
    other = told(laid_out("2C 5D / 9C KH / 3C 4D / 4C 6D", taken=SPLIT, leader=0).view(0))
    assert not other.told.came_before(held(THIN_QUEEN, "2C 3C 5C", leader=1))
