"""What stays true of an evaluation, though some of its moves had fewer trials than others."""

from dataclasses import replace

import numpy as np
import pytest

from hearts_lab import Deal
from hearts_lab.bots.search.lookahead import Trials
from hearts_lab.coach.candidates import moves_to_try
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Effort
from hearts_lab.coach.outcomes import gains, gap_between
from hearts_lab.coach.race import leader, playing_rounds, racing
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.long_work.steps import finish
from tests.coach.test_lines import choices_in

LATE_IN_A_DEAL = [view for view in choices_in(Deal.shuffled(seed=11)) if 4 < len(view.hand) < 8]
NEAR_THE_END = [replace(view, totals=(88, 80, 91, 85)) for view in LATE_IN_A_DEAL[::3]]


def test_only_a_move_that_is_worse_even_without_a_moon_is_dropped():
    dropped = 0
    for view in LATE_IN_A_DEAL:
        results = finish(racing(view, moves_to_try(view), [40, 120], saves_time=True))
        best = results[leader(view, results)]
        for its in results.values():
            assert its.layouts >= 40
            assert (its.hands == best.hands[:, : its.layouts]).all()
            if its.layouts < best.layouts:
                gap = gap_between(view, best, its)
                assert gap.cost >= max(0.4, 2 * gap.error)
                assert gap.cost - gap.parts["moon"] >= max(0.4, 2 * gap.error_without_moon)
                dropped += 1
    assert dropped


@pytest.mark.parametrize("view", LATE_IN_A_DEAL[::2] + NEAR_THE_END)
def test_moves_are_in_order_and_their_figures_can_be_compared(view):
    evaluation = finish(Coach(Effort(for_a_card=(3000, 9000))).evaluating(view))
    best, *others = evaluation.moves
    assert best.gap.cost == 0
    if could_end_the_game(view):
        wins = [option.win for option in evaluation.options]
        assert wins == sorted(wins, reverse=True)
    else:
        costs = [option.cost for option in evaluation.options]
        assert costs == sorted(costs)
    for other in others:
        assert 0 <= other.outcome.queen <= 1
        assert best.outcome.gain - other.outcome.gain == pytest.approx(other.gap.cost, abs=1e-5)


def test_a_thorough_coach_tries_every_move_in_every_round():
    for view in LATE_IN_A_DEAL[:4]:
        results = finish(racing(view, moves_to_try(view), [24, 24], saves_time=False))
        assert len({its.layouts for its in results.values()}) == 1


def test_a_layout_that_is_dealt_twice_counts_twice():
    view = next(view for view in choices_in(Deal.shuffled(seed=11)) if len(view.hand) == 3)
    moves = moves_to_try(view)
    results = finish(playing_rounds(view, moves, [50, 100]))
    hands = results[0].hands
    assert np.unique(hands, axis=1).shape[1] < hands.shape[1] == 150
    one_by_one = Trials(view, moves, hands)
    finish(one_by_one.play())
    assert np.allclose([gains(view, each) for each in results], one_by_one.gains)
