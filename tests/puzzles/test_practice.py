import json
import re
from pathlib import Path

import pytest

from hearts_lab import Deal, experiment, play, practise, puzzle, review
from hearts_lab.learner.course_map import map_html
from hearts_lab.lessons.kinds import table_for
from hearts_lab.storage.progress import load_progress, note_exercise
from tests.helpers import click, make_clicks, obvious_click

THEMES = ["no-points", "shoot-the-moon", "stop-the-moon", "give-the-queen", "read-the-table"]


def solved(series):
    return make_clicks(series, series.attempt.solutions()[0].clicks)


@pytest.mark.parametrize("theme", THEMES)
def test_puzzles_are_proved_have_a_reason_repeat_by_seed_and_go_on(theme):
    series, positions = puzzle(theme, seed=3).table, []
    for _ in range(2):
        found = series.attempt.exercise
        table_for(found).prove()
        positions.append(found.deal)
        scene = solved(series)
        assert (scene["tone"], scene["buttons"][-1]["label"]) == ("right", "Next")
        assert found.right in scene["message"] and len(found.right.split()) > 8
        click(series, "next")
    assert positions[0] != positions[1] == puzzle(theme, seed=4).table.attempt.exercise.deal


def test_a_misspelt_theme_gets_the_nearest():
    with pytest.raises(ValueError, match="Did you mean 'stop-the-moon'"):
        puzzle("Stop moon")


def test_a_mistake_from_any_seat_becomes_a_puzzle():
    hands = ["QS 9C 6S", "2D JC 8S", "KD 9D 3D", "JD 5C 4D"]
    deal = Deal.from_hands(hands, leader=3, taken=["2H", "3H", "", ""])
    deal = deal.play("JD").play("QS").play("2D")
    series = practise(deal.play("KD").to_text(), seat=2).table
    assert series.scene()["hands"] == [["3D", "9D", "KD"], 2, 2, 2]
    assert click(series, "card", "KD")[-1]["tone"] == "wrong"
    click(series, "again")
    assert click(series, "card", "9D")[-1]["tone"] == "right"
    assert click(series, "next")[-1]["message"] == "That was the last one."
    with pytest.raises(ValueError, match="no clear mistake"):
        practise(deal.play("9D"), seat=2)


def test_the_game_cell_turns_its_review_into_puzzles(quick_coach):
    cell = play(seed=7007)
    table = cell.children[1].table
    while cell.game.deal.phase != "over":
        click(table, *obvious_click(table.scene()))
    click(table, "review", (0, 1))
    assert "just below" in click(table, "practise")[-1]["message"]
    series = cell.children[2].table
    assert str(review(cell.game).mistakes[0]).startswith(series.scene()["title"])
    assert solved(series)["tone"] == "right"


def test_an_experiment_repeats_and_has_error_bars():
    found = experiment("guards", deals=100)
    assert found == experiment("guards", deals=100) != experiment("guards", deals=100, seed=2)
    none, *_, many = found.rows.values()
    assert none.mean - none.margin > many.mean + many.margin
    assert len(found.plot().axes[0].containers[0].lines[2][0].get_segments()) == 5


def test_the_map_leads_to_each_kind_of_practice_once_the_rules_are_behind():
    def headings_led_to():
        notebook = Path(__file__).parents[2] / "notebooks" / "practice.ipynb"
        cells = {cell["id"]: cell["source"] for cell in json.loads(notebook.read_bytes())["cells"]}
        ids = re.findall(r'practice\.ipynb#cell-id=(.*?)"', map_html(load_progress()))
        return [re.search("# (.*)", "".join(cells[each]))[1] for each in ids]

    todays_deal = "Practice: today's deal"
    assert headings_led_to() == [todays_deal]
    note_exercise("ducking/high-duck", "solved")
    assert headings_led_to() == [todays_deal, "Puzzles", "Today's practice", "Counting"]
