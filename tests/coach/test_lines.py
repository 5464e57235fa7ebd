"""The engine referees the two deals that the coach shows."""

from dataclasses import replace
from itertools import islice
from statistics import mean, median_high

import pytest

from hearts_lab import Card, Cards, Deal, View, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.lookahead import Trials
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.engine import history
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from tests.coach.positions import MOON_OR_QUEEN, SAVE_THE_GAME, TO_DUCK
from tests.helpers import EVERY_TABLE

FEW_TRIALS = Effort(for_a_card=(1,), for_a_pass=(1,))
PARTS = [None, "queen", "hearts", "bonus", "moon", "their_moon"]
QUEEN = Card("QS")


def choices_in(deal):
    """The view before each move at which there is a choice."""
    while seats := due_seats(deal):
        view = deal.view(seats[-1])
        if view.phase == "pass" or len(view.legal_cards()) > 1:
            yield view
        deal = take_turn(bot("casual", seed=1), deal, view.seat)


def best_and_worst(coach, view, part=None, card=None):
    moves = finish(coach.evaluating(view)).moves
    return finish(coach.lines(view, moves[0].cards, moves[-1].cards, part, card))


def check_they_fit_the_view(lines, view):
    assert replace(lines.before.view(view.seat), totals=view.totals) == view
    for line in (lines.better_line, lines.worse_line):
        positions = list(history.positions(Deal.from_text(line.deal.to_text()), [view.seat]))
        before, after = positions[len(lines.before.moves) :][:2]
        assert before.hands == lines.before.hands
        assert before.view(view.seat) == lines.before.view(view.seat)
        if view.phase == "pass":
            assert after.passed[view.seat] == line.move
        else:
            assert before.hands[view.seat] - after.hands[view.seat] == line.move
        assert positions[-1].phase == "over"
        assert line.trick_number > len(view.tricks)


def check_they_show_the_harm(lines, view):
    seat, better, worse = view.seat, lines.better, lines.worse
    if view.leg == "down":
        assert worse.scores[seat] > better.scores[seat]
    elif lines.part == "moon":
        assert better.shooter == seat != worse.shooter
    elif lines.part == "their_moon":
        assert {better.shooter, worse.shooter} - {None, seat}
    else:
        assert worse.scores[seat] > better.scores[seat]
        trick = lines.worse_line.trick
        if lines.part == "bonus":
            assert Card("JD") in better.taken[seat] - worse.taken[seat]
            assert Card("JD") in trick.cards
        else:
            assert trick.winner == seat
            assert trick.points > 0 or view.rules.card_points.get(Card("JD"))
        if lines.part == "queen":
            assert QUEEN in trick.cards
            assert QUEEN not in better.taken[seat]


def check_a_deal(deal, every):
    coach, harms_shown = Coach(FEW_TRIALS), 0
    for number, view in enumerate(islice(choices_in(deal), 0, None, every)):
        lines = best_and_worst(coach, view, PARTS[number % len(PARTS)])
        check_they_fit_the_view(lines, view)
        assert lines.tally.that_way + lines.tally.other_way <= lines.tally.trials
        if lines.tally.that_way:
            check_they_show_the_harm(lines, view)
            harms_shown += 1
    assert harms_shown


def test_lines_fit_the_view_and_show_the_harm():
    check_a_deal(Deal.shuffled("omnibus", seed=3), every=9)


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_lines_at_every_table(rules):
    players = rules.players
    leg = "down" if rules.two_legs and players % 2 else "up"
    check_a_deal(Deal.shuffled(rules, seed=players, number=players, leg=leg), every=5)


def test_lines_from_one_hand_keep_its_pass_and_its_play():
    view = View.from_hand(
        "Q4.752.KJ83.A964", passed="QS KD JD", received="AS 5C 2D", leader=3, played="2C"
    )
    lines = best_and_worst(Coach(FEW_TRIALS), view)
    check_they_fit_the_view(lines, view)
    assert Cards("QS KD JD") == lines.worse.passed[0]


def test_the_named_card_wins_the_points_and_the_tally_is_the_evaluations():
    view, coach = TO_DUCK.view(0), Coach()
    lines = finish(coach.lines(view, Cards("4D"), Cards("QD"), "queen", Card("QD")))
    assert (lines.part, lines.card, lines.worse_line.trick_number) == ("queen", Card("QD"), 1)
    assert lines.worse.tricks[0].winner == 0 != lines.better.tricks[0].winner
    trials = sum(finish(coach.evaluating(view)).layouts_by_round)
    assert lines.tally == (trials, 0, trials)


def test_a_card_that_wins_later_is_followed_to_its_trick():
    coach = Coach(FEW_TRIALS)
    view = next(view for view in choices_in(Deal.shuffled(seed=5)) if len(view.tricks) == 2)
    later = finish(coach.evaluating(view)).moves[-1].gap.later
    card = Card(max(later, key=later.get))
    lines = best_and_worst(coach, view, card=card)
    (trick,) = (trick for trick in lines.worse.tricks if card in trick.cards)
    assert (lines.card, trick.winning_card) == (card, card)
    assert trick.points > 0


def test_a_harm_that_no_trial_shows_is_not_claimed():
    view, coach = TO_DUCK.view(0), Coach(FEW_TRIALS)
    lines = finish(coach.lines(view, Cards("4D"), Cards("QD"), "bonus", Card("2C")))
    assert (lines.part, lines.card) == ("queen", None)
    backwards = finish(coach.lines(view, Cards("QD"), Cards("4D")))
    assert backwards.tally == (0, 24, 24)


def test_a_moon_is_shown_shot_and_stopped():
    view = MOON_OR_QUEEN.view(0)
    lines = finish(Coach(FEW_TRIALS).lines(view, Cards("AC"), Cards("2C"), "their_moon"))
    assert (lines.better.shooter, lines.worse.shooter) == (None, 1)
    assert lines.better_line.trick.winner == 0


def test_near_the_end_the_harm_is_to_the_game():
    view = SAVE_THE_GAME.view(0)
    lines = best_and_worst(Coach(FEW_TRIALS), view)
    assert (lines.better.scores[0], lines.worse.scores[:2]) == (13, (0, 13))


def test_the_layout_is_a_typical_one_and_not_the_worst():
    view = next(view for view in choices_in(Deal.shuffled(seed=5)) if len(view.tricks) == 2)
    lines = best_and_worst(Coach(FEW_TRIALS), view)
    moves = [lines.better_line.move, lines.worse_line.move]
    trials = Trials(view, moves, sample_layouts(view, 24, rng_for(view, 0, "coach")))
    finish(trials.play())
    losses = [loss for loss in trials.gains[0] - trials.gains[1] if loss > 0]
    better, worse = (
        mean(deal.scores) - deal.scores[view.seat] for deal in (lines.better, lines.worse)
    )
    assert better - worse == median_high(losses) < max(losses)
    assert lines.tally.that_way == len(losses)
