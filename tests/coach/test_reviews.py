import json
import os
from statistics import mean, stdev

import pytest

from hearts_lab import Cards, Deal, Game, hint, review
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.long_work.steps import finish
from tests.coach.positions import (
    FAILED_TO_DUCK,
    MOON_OR_QUEEN,
    NEAR_THE_END,
    SPLIT,
    TO_DUCK,
    laid_out,
)


def test_a_review_finds_the_blunder_and_not_the_sound_play():
    found = review(FAILED_TO_DUCK)
    (mistake,) = found.mistakes
    assert (mistake.made, mistake.best, mistake.trick_number) == (Cards("QD"), Cards("4D"), 1)
    assert (mistake.before, mistake.view, mistake.idea) == (TO_DUCK, TO_DUCK.view(0), "duck")
    assert (
        mistake.reason == "4♦ is better: it stays under 10♦, so you can't win this trick. "
        "Q♦ would win the 13 points on the table."
    )
    assert found.summary == "You scored 14. I found 1 clear mistake, costing about 13 points."
    assert "<img" in found._repr_html_()
    assert not review(TO_DUCK.play("4D")).mistakes


def test_a_review_and_a_hint_give_one_figure_and_one_card():
    deal = laid_out("KD 9D 3D 8C / JD 5C 4D 6H / 7H 9C 6S QS / 2D JC 8S TD", "JD 7H 2D", leader=1)
    advice = hint(deal.view(0))
    for option in advice.options:
        (decision,) = review(deal.play(option.cards[0])).decisions
        assert (decision.cost, decision.error, decision.best) == (
            option.cost,
            option.error,
            advice.cards,
        )


def test_letting_a_moon_through_is_a_mistake():
    (mistake,) = review(MOON_OR_QUEEN.play("2C")).mistakes
    assert mistake.best == Cards("AC") and "let Fox shoot the moon" in mistake.reason


def test_taking_your_own_queen_is_called_that():
    deal = laid_out(
        "QS JS 2C / 5S 3C 4C / 6S 5C 6C / 7S 7C 8C", "5S 6S 7S QS", leader=1, taken=SPLIT
    )
    (mistake,) = review(deal).mistakes
    assert mistake.idea == "own-queen" and "cost you her 13 points" in mistake.reason


def test_near_the_end_a_mistake_is_a_loss_in_the_chance_of_winning():
    (mistake,) = review(NEAR_THE_END.play("QS")).mistakes
    assert mistake.cost <= 0 and mistake.view.totals == (60, 90, 40, 70)
    assert "cost about" not in str(mistake)
    assert not review(NEAR_THE_END.deal.play("QS")).mistakes


def test_a_review_goes_by_what_was_known_and_not_by_how_the_cards_lay():
    played = laid_out("KD 2D / 3D 4D / QS 5C / 5D 6D", "5D KD 3D QS", leader=3, taken=SPLIT)
    twin = laid_out("KD 2D / QS 5C / 3D 4D / 5D 6D", "5D KD", leader=3, taken=SPLIT)
    assert review(played).decisions[0].cost == review(twin).decisions[0].cost


def test_a_record_and_a_view_are_reviewed_as_the_deal_is():
    game = Game.new(totals=[10, 20, 30, 40], deal=FAILED_TO_DUCK)
    whole, one_hand = review(game.to_text()), review(game.view(0))
    assert [d.view for d in one_hand.decisions] == [d.view for d in whole.decisions]
    assert whole.decisions[0].view.totals == (10, 20, 30, 40)
    assert repr(one_hand) == repr(whole)
    assert {decision.before for decision in one_hand.decisions} == {None}
    assert review(FAILED_TO_DUCK.view(2)).seat == 2
    with pytest.raises(TypeError, match="not 7"):
        review(7)


def test_a_review_is_kept(data_folder, monkeypatch):
    first = review(FAILED_TO_DUCK)
    (file,) = (data_folder / "reviews").iterdir()
    assert json.loads(file.read_text())["version"] == 2
    with monkeypatch.context() as without_a_coach:
        without_a_coach.delattr(Coach, "judging")
        again = review(FAILED_TO_DUCK.to_text())
    assert (again.decisions, repr(again)) == (first.decisions, repr(first))
    file.write_text('{"version": 1, "moves": [[')
    assert review(FAILED_TO_DUCK).decisions == first.decisions


def test_the_oldest_of_300_kept_reviews_makes_room_for_a_new_one(data_folder):
    folder = data_folder / "reviews"
    folder.mkdir(parents=True)
    oldest_first = [folder / f"{number}.json" for number in range(300)]
    for day, file in enumerate(oldest_first):
        file.touch()
        os.utime(file, (0, 1_700_000_000 + day * 24 * 3600))
    review(FAILED_TO_DUCK)
    kept = set(folder.iterdir())
    assert (len(kept), set(oldest_first) - kept) == (300, {oldest_first[0]})


def test_a_review_needs_no_disk(data_folder):
    data_folder.write_text("a file, where the folder should be")
    assert len(review(FAILED_TO_DUCK).mistakes) == 1


def test_luck_is_in_the_cards_and_averages_nothing():
    coach = Coach(Effort(layouts_for_luck=40))
    deals = [Deal.shuffled("dutch", seed=seed) for seed in range(5000, 5012)]
    luck = [finish(coach.luck_of(deal, seat)) for deal in deals for seat in range(4)]
    assert abs(mean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5 < 1
    low_with_a_stopper = "432.A432.432.432"
    hands = [low_with_a_stopper, "AKQ.KQ.765.98765", "JT9.JT9.AKQJ.QJT", "8765.8765.T98.AK"]
    assert finish(coach.luck_of(Deal.from_hands(hands), 0)) > 2
