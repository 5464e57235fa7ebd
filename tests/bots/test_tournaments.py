from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts_lab import Rules, tournament


def lowest(view):
    return min(view.legal_cards(), key=lambda card: card.rank)


def test_the_result_is_the_same_on_an_executor():
    players = ["random", "beginner", lowest, "random", "skilled"]
    alone = tournament(players, Rules(players=3), deals=6)
    with ThreadPoolExecutor(2) as pool:
        assert tournament(players, Rules(players=3), deals=6, executor=pool) == alone
    assert list(alone.scores) == ["random", "beginner", "lowest", "random (4)", "skilled"]
    assert tournament(players, Rules(players=3), deals=6, seed=2) != alone


def test_rotating_the_seats_cancels_the_luck_of_the_deal():
    twins = tournament({"one": "beginner", "two": "beginner"}, Rules(moon="none"), deals=8)
    assert twins.lead("one", "two") == (0, 0)
    assert [points.mean for _, points in twins.rows] == [6.5, 6.5]


def test_standings_as_text_table_and_plot():
    standings = tournament({"<b>$x": "beginner", "random": "random"}, deals=20)
    (name, points), _ = standings.rows
    assert repr(standings).startswith(f"1. {name:6}  {points.mean:.2f} ± {points.margin:.2f}")
    assert "&lt;b&gt;$x" in standings._repr_html_()
    figure = standings.plot()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()][-1] == name


def test_a_tournament_needs_two_players():
    with pytest.raises(ValueError, match="at least two"):
        tournament(["beginner"])
