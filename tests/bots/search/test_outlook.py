from pathlib import Path

import numpy as np
import pytest

from hearts_lab import Rules
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.outlook import expected_scores
from hearts_lab.bots.search.winning import plain_worth, stakes


def test_a_forecast_is_much_better_than_counting_the_points_so_far():
    batch = Batch.shuffled(Rules(), 400, "left", np.random.default_rng(1))
    while batch.cards_left > 20:
        batch.move(network.best_cards(batch))
    foreseen = expected_scores(batch)
    so_far = batch.values.points(batch.taken)
    list(network.play_out(batch))
    assert (batch.scores() - foreseen).var() < 0.7 * (batch.scores() - so_far).var()


def test_the_totals_say_whose_points_matter():
    def worth(totals):
        return (plain_worth(4) + stakes(Rules(), "up", totals))[0]

    assert worth((20, 20, 20, 20)) == pytest.approx(plain_worth(4)[0], abs=1e-5)
    own, about_to_go_over, leader, other = worth((50, 90, 40, 70))
    assert own < 0 and about_to_go_over < 0 and leader > max(other, 0)


def test_the_weights_are_under_two_megabytes():
    sizes = [path.stat().st_size for path in Path(network.__file__).parent.glob("*.npz")]
    assert len(sizes) == 3 and sum(sizes) < 2_000_000
