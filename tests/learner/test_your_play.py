"""What comes back on later days, and what the reviews of a learner's games add up to."""

import json
import re
from datetime import date, timedelta

import pytest

from hearts_lab import Deal, exercise, practise, review
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.launch.shipped import course_notebooks
from hearts_lab.learner.coming_back import questions_due
from hearts_lab.learner.course_map import map_html
from hearts_lab.learner.your_play import HABITS
from hearts_lab.storage.progress import load_progress, note_miss, note_review
from hearts_lab.storage.progress_lines import Mistake
from tests.helpers import click, go_on, press, sit, thought_ahead
from tests.widgets.screens import click_on, scene_on, woken

HIGH_CARDS = [Mistake("follow", "duck-high", 1.0), Mistake("discard", "discard-high", 0.4)]


@pytest.fixture
def wait(monkeypatch):
    """Lets some days go by."""
    days = [date(2027, 1, 1)]
    monkeypatch.setattr("hearts_lab.storage.progress.today", lambda: days[-1])
    return lambda count: days.append(days[-1] + timedelta(count))


def shown():
    return " ".join(re.sub("<[^>]+>", " ", map_html(load_progress())).split())


def note_deals(numbers, mistakes, opponents=("casual",), rules=None, choices=(10, 10)):
    for number in numbers:
        note_review(Deal.shuffled(rules, seed=1, number=number), opponents, choices, mistakes)


def days_until_something_is_due(wait):
    for days in range(100):
        if questions_due(load_progress()):
            return days
        wait(1)
    return None


def test_a_miss_comes_back_after_a_day_and_then_less_and_less_often(wait):
    click(exercise("points/duck").table, "card", "QD")
    waits = []
    for card in ["4D", "4D", "QD", *["4D"] * 5]:
        waits.append(days_until_something_is_due(wait))
        assert "1 thing that you got wrong has come back" in shown()
        series = practise().table
        assert series.scene()["title"].startswith("Again, 1 of 1")
        click(series, "card", card)
    assert waits == [1, 3, 7, 1, 3, 7, 21, 60]
    assert days_until_something_is_due(wait) is None


def test_a_right_answer_does_not_come_back(wait):
    click(exercise("points/duck").table, "card", "4D")
    assert days_until_something_is_due(wait) is None


def test_it_says_when_there_are_too_few_deals():
    assert "Your play" not in shown()
    note_deals(range(1, 10), HIGH_CARDS)
    assert "too few to tell how you play: it needs 1 more" in shown()
    assert "next step" not in shown()


def test_the_next_step_is_the_costliest_habit_with_its_chapter_and_a_drill():
    note_deals(range(1, 10), HIGH_CARDS)
    note_deals([10], [*HIGH_CARDS, Mistake("lead", "dead-suit", 20)])  # Once is no habit.
    assert "You keep high cards too long: that costs you 1.4 a deal." in shown()
    assert "Read Ducking" in shown()
    assert "Passing 0.0 Leading 2.0 Following 1.0 Discarding 0.4" in shown()
    assert practise().table.attempt.exercise.hints == [IDEAS["duck-high"].advice]


def miss_two_exercises():
    click(exercise("points/duck").table, "card", "QD")
    note_miss("exercise tricks/highest")


def test_do_the_drill_leads_to_the_drill_though_old_mistakes_are_waiting(wait):
    note_deals(range(1, 11), HIGH_CARDS)
    miss_two_exercises()
    wait(1)
    heading = re.search(r'practice.ipynb#cell-id=([\w-]+)">do the drill', map_html(load_progress()))
    cells = json.loads(course_notebooks()["practice.ipynb"].read_bytes())["cells"]
    below = cells[[cell["id"] for cell in cells].index(heading[1]) + 1]
    series = eval(below["source"][-1], {"practise": practise}).table
    assert series.attempt.exercise.hints == [IDEAS["duck-high"].advice]
    assert series.scene()["title"] == f"Drill: {IDEAS['duck-high'].name}"


def title_on_coming_back_to(cell):
    cell._handle_custom_msg({"catch_up": True}, [])
    return scene_on(cell)["title"]


def test_todays_practice_keeps_up_with_midnight_and_with_other_tables(wait):
    miss_two_exercises()
    cell = practise()
    before = scene_on(cell)["title"]
    assert title_on_coming_back_to(cell) == before and " no. " in before
    wait(1)
    assert title_on_coming_back_to(cell).startswith("Again, 1 of 2")
    assert scene_on(woken(cell, practise)) == scene_on(cell)
    assert click(practise().table, "card", "4D")[-1]["tone"] == "right"
    assert title_on_coming_back_to(cell).startswith("Again, 1 of 1")
    assert " no. " in click_on(cell, "next")["title"]


def test_a_puzzle_that_is_begun_stays_and_the_next_is_the_new_days(wait):
    miss_two_exercises()
    wait(1)
    cell = practise()
    click_on(cell, "card", "QD")
    begun = click_on(cell, "next")["title"]
    click_on(cell, "hint")
    wait(1)
    cell = woken(cell, practise)
    assert title_on_coming_back_to(cell) == begun and begun.startswith("Again, 2 of 2")
    titles = [click_on(cell, "next")["title"][:13] for _ in range(2)]
    assert titles == ["Again, 1 of 2", "Again, 2 of 2"]


def test_levels_and_rules_are_kept_apart_and_only_standard_has_the_bots_figures():
    note_deals(range(1, 11), [], opponents=["beginner"])
    note_deals(range(11, 21), HIGH_CARDS)
    assert "cost you 1.4 ± 0.0 points a deal, in your last 10 deals against casual" in shown()
    assert "Also 10 deals against beginner bots" in shown()
    assert "The bots lose" in map_html(load_progress())
    note_deals(range(1, 11), HIGH_CARDS[:1], rules="omnibus")
    assert "cost you 1.0 ± 0.0 points" in shown()
    assert "The bots lose" not in map_html(load_progress())


def test_help_does_not_flatter_the_figure():
    note_deals(range(1, 11), HIGH_CARDS, choices=(5, 10))
    note_deals(range(11, 21), [], choices=(1, 10))
    assert "cost you 2.8 ± 0.0 points a deal, in your last 10 deals" in shown()


def test_every_idea_belongs_to_one_habit():
    assert sorted(idea for ideas in HABITS.values() for idea in ideas) == sorted(IDEAS)


def finish_the_deal(table):
    while table.game.deal.phase != "over":
        go_on(table, 1)
    thought_ahead(table)


def test_a_mistake_that_the_coach_stopped_counts_though_it_was_taken_back(quick_coach):
    table, stopped = sit(seed=1516), 0
    press(table, "Coach me as I play")
    while table.game.deal.phase != "over":
        go_on(table, 1)
        if any(button["label"] == "Take it back" for button in table.scene().get("buttons", [])):
            stopped += 1
            advised = table.scene()["lit"]
            press(table, "Take it back")
            click(table, *(("pass", advised) if len(advised) > 1 else ("card", advised[0])))
    thought_ahead(table)
    (deal,) = load_progress().reviews.values()
    assert len(deal.mistakes) >= stopped > 0 and deal.unaided_choices == deal.all_choices


def test_a_games_unaided_choices_are_reviewed_and_the_costliest_comes_back(quick_coach, wait):
    table = sit(seed=1516)
    press(table, "Hint")
    go_on(table, 1)
    while len(table.scene()["playable"]) == 1:
        go_on(table, 1)
    go_on(table, 1)
    click(table, "undo")
    finish_the_deal(table)
    (deal,) = load_progress().reviews.values()
    assert deal.setting == ("standard", 4, "beginner")
    assert deal.unaided_choices == deal.all_choices - 1
    assert deal.mistakes and "pass" not in [mistake.theme for mistake in deal.mistakes]
    assert days_until_something_is_due(wait) == 1
    series = practise().table
    assert series.scene()["title"].startswith("Again, 1 of 1")
    costs = {str(mistake.view.hand): mistake.cost for mistake in review(table.game).mistakes}
    cost = costs[str(series.attempt.exercise.position.hands[0])]
    unaided_costs = sorted(mistake.cost for mistake in deal.mistakes)
    assert unaided_costs[0] + 0.1 < cost == pytest.approx(unaided_costs[-1], abs=0.1)
