"""What is said at the end of a deal, and of a game, agrees with the score sheet."""

import pytest

from hearts_lab import Rules, play
from tests.helpers import HEARTS, click, go_on, last_trick, sit, widget_called
from tests.widgets.screens import words_in


def end_of(deal, **game):
    return click(sit(deal=deal, **game), "card", "AD")[-1]


def test_an_omnibus_moon_gives_the_scores_that_the_sheet_has():
    scene = end_of(last_trick([f"{HEARTS} QS", "JD", "", ""], "omnibus"))
    assert scene["sheet"] == [[0, 16, 26, 26]]
    assert scene["message"].endswith("the scores are: you 0, Fox 16, Owl 26, Hare 26.")


def test_a_moon_that_ends_the_game_is_mentioned():
    scene = end_of(last_trick(["", f"{HEARTS} QS", "", ""]), totals=[80, 50, 90, 10])
    assert scene["message"] == (
        "Fox shot the moon! That means taking every point, and it earns a reward. "
        "Everyone else scores 26. Hare wins the game, with the lowest total, 36! "
        "You finished 70 points behind, and beat 1 player."
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_word_on_a_game_counts_the_queens(seed):
    table = sit(Rules(target=40), seed=seed)
    while not table.game.winners:
        go_on(table, 1)
    deals = table.game.deals
    caught = sum("QS" in deal.taken[0] for deal in deals if 26 not in deal.points)
    assert f"in {caught or 'none'} of the {len(deals)} deals." in table.scene()["message"]


def test_a_set_up_that_cannot_be_is_refused_in_the_panels_own_words():
    cell = play("dutch", options=True)
    widget_called(cell, "exactly the target").value = True
    widget_called(cell, "Start the game").click()
    assert "untick “A total of exactly the target goes back to half”" in words_in(cell)
    assert "two_legs" not in words_in(cell)
