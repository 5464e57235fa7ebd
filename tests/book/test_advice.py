"""The strategy chapters' advice, against the coach's seeded trials. Its wording plays no part."""

import pytest
from pytest import approx

from hearts_lab import Cards, View
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names
from tests.book.pages import TOPICS, positions

pytestmark = pytest.mark.slow

COACH = Coach()

# The move that each chapter argues against: in its worked hand, and in its exception.
REJECTED = {
    "ducking": ("2D", "2D"),
    "queen": ("KS", "2D"),
    "shape": ("AD KC KH", "QD 9D AH"),
    "exits": ("2D", "3C"),
    "moons": ("5H", "QH"),
    "long-game": ("KH", "QS"),
    "planning": ("8C", "QC"),
    "reading": ("3S", "6C"),
    "hearts": ("3H", "3C"),
    "odds": ("AD", "2D"),
    "leader": ("QS", "AH"),
    "deals": ("3S 2H 2C", "6D"),
}


def beside_the_best(view, move):
    evaluation, made = finish(COACH.judging(view, Cards(move)))
    return Comparison(view, Names.usual(4), evaluation.best, made)


def outcome(position, move):
    return beside_the_best(position.view, move).other.outcome


@pytest.mark.parametrize("topic", TOPICS)
def test_the_advice_is_sound_and_the_move_that_it_rejects_is_clearly_worse(topic):
    start, _, exception = positions(topic)
    for position, rejected in zip((start, exception), REJECTED[topic], strict=True):
        assert not beside_the_best(position.view, position.advice).is_clearly_worse
        assert beside_the_best(position.view, rejected).is_clearly_worse


@pytest.mark.parametrize("topic", TOPICS)
def test_the_worked_hand_is_played_on_without_a_mistake(topic):
    start, later, _ = positions(topic)
    mistakes = []
    for count in range(len(start.cards_played), len(later.cards_played)):
        view, card = later.after(count), later.cards_played[count]
        is_a_choice = view.turn == 0 and len(view.legal_cards()) > 1
        if is_a_choice and beside_the_best(view, card).is_mistake:
            mistakes.append(card)
    assert mistakes == []


def test_a_pass_that_keeps_the_ace_of_hearts_lets_fewer_moons_through():
    *_, hand = positions("shape")
    kept, passed = outcome(hand, hand.advice), outcome(hand, "QD 9D AH")
    hand.says("in little danger", kept.queen < 0.1)
    hand.says("A♥ is just what a shooter needs", passed.moons[1] > 1.5 * kept.moons[1])


@pytest.mark.parametrize(
    ("hand", "direction", "keeping_it"),
    [("6543.AK6.JT72.84", "right", "KH 8C 4C"), ("QT7.A85.95.98654", "left", "QS 8H 9D")],
)
def test_an_ace_of_hearts_with_no_low_ones_is_passed(hand, direction, keeping_it):
    *_, exception = positions("shape")
    pair = beside_the_best(View.from_hand(hand, direction=direction), keeping_it)
    exception.says("often better passed", "AH" in pair.best.cards and pair.is_clearly_worse)


def test_making_a_void_can_beat_discarding_the_highest_heart():
    _, later, _ = positions("hearts")
    view = course_exercise("hearts/keep-the-two").position.view(0)
    pair = beside_the_best(view, "KH")
    later.says("makes a void can be better still", pair.best.cards == view.hand.of_suit("D"))


def test_the_game_and_the_deal_call_for_different_cards():
    start, later, exception = positions("long-game")
    queen, king = outcome(start, "QS"), outcome(start, "KH")
    start.says("a little better to discard the king", king.score < queen.score)
    later.says("a point or so", queen.score - king.score == approx(1, abs=0.5))
    exception.says("and lose the game", outcome(exception, "QS").win < 0.01)


def test_a_lone_club_would_probably_win():
    *_, hand = positions("planning")
    hand.says("you would probably win", outcome(hand, "QC").wins_trick > 0.5)


def test_a_queen_can_wait_only_with_guards():
    guarded, _, bare = positions("leader")
    guarded.says("nobody is going to force her out", outcome(guarded, guarded.advice).queen < 0.02)
    bare.says("about half of the time", outcome(bare, "AH").queen == approx(0.5, abs=0.1))
