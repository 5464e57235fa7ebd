"""One deal a day: the same for everybody, with one go that is never lost."""

import hashlib
import re
import subprocess
import sys
from datetime import date, datetime

import pytest

from hearts_lab import Cards, Deal, bot, daily, progress
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.trained import Skilled
from hearts_lab.engine.facts import due_seats
from hearts_lab.storage import progress as progress_file
from tests.helpers import click, go_on, obvious_click, press
from tests.widgets.screens import click_on, scene_on, tables_in, woken, words_in

DAY = "2027-01-31"
pytestmark = pytest.mark.usefixtures("quick_coach")


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    """It takes seconds over a deal, so `skilled` plays for it."""
    monkeypatch.setattr("hearts_lab.bots.trained.Expert", lambda seed: Skilled())


def it_is(monkeypatch, day):
    monkeypatch.setattr(progress_file, "today", lambda: date.fromisoformat(day))


def table_of(cell):
    return tables_in(cell)[0].table


def played_out(day=DAY):
    return go_on(table_of(daily(day)), 14)


def score_of(level, number):
    deal = Deal.shuffled(seed=20270131, number=number)
    while seats := due_seats(deal):
        deal = take_turn(bot("beginner" if seats[0] else level), deal, seats[0])
    return deal.scores[0]


def test_a_deal_that_plays_itself_is_passed_over():
    assert [10 <= score_of("beginner", number) <= 25 for number in (3, 7, 11)] == [0, 0, 1]


def test_a_date_deals_the_same_cards_for_ever():
    def place(card):
        return hashlib.sha256(f"20270131 11 {card.code}".encode()).digest()

    deal = daily(DAY).deal
    assert deal.hands[0] == Cards(sorted(deal.rules.deck, key=place)[::4])
    assert deal.direction == "across"
    for same in (date(2027, 1, 31), datetime(2027, 1, 31, 23, 59), " 2027-1-31 "):
        assert daily(same).deal == deal
    assert daily("2027-02-01").deal.hands != deal.hands


def test_the_time_zone_makes_no_difference_to_a_date(monkeypatch):
    monkeypatch.setenv("TZ", "Pacific/Kiritimati")
    code = f"from hearts_lab import daily; print(*(c.code for c in daily({DAY!r}).deal.hands[0]))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert Cards(printed.decode()) == daily(DAY).deal.hands[0]


@pytest.mark.parametrize("day", ["31/01/2027", "2027-02-30", "", "tomorrow", 20270131])
def test_what_is_not_a_day_is_refused(day):
    with pytest.raises((ValueError, TypeError), match="2027-01-31"):
        daily(day)


def test_there_is_no_help_and_no_way_back():
    table = go_on(table_of(daily(DAY)), 3)
    deal, scene = table.deal, table.scene()
    assert not {"record", "menu", "questions"} & scene.keys() and not scene.get("buttons")
    for action, value in [("hint", None), ("undo", None), ("review", [0, 1]), ("share", None)]:
        assert click(table, action, value)[-1]["tone"] == "refused"
    assert table.deal == deal and table.on_top is None


def test_a_go_outlasts_a_restart_at_every_move_and_cannot_be_had_again():
    for _ in range(14):
        table = go_on(table_of(daily(DAY)), 1)
        assert daily(DAY).deal == table.deal
    again = table_of(daily(DAY))
    assert f"You scored {table.deal.scores[0]} point" in again.scene()["message"]
    assert "had your go" in click(again, "card", "2C")[-1]["message"]


def test_a_second_table_cannot_start_another_go():
    first, second = table_of(daily(DAY)), table_of(daily(DAY))
    go_on(first, 2)
    scene = click(second, "pass", second.scene()["active"][-3:])[-1]
    assert "another table" in scene["message"] and second.deal == first.deal


def test_the_score_is_shown_beside_each_bots_with_the_same_cards():
    table = played_out()
    rows = table.scene()["aside"]["ranking"]["moves"]
    shown = {row["cards"]: int(row["figures"][0]) for row in rows}
    assert shown["You"] == table.deal.scores[0] and len(shown) == 6
    assert list(shown.values()) == sorted(shown.values())
    for level in ("random", "beginner", "casual", "skilled"):
        assert shown[f"{level.title()} bot"] == score_of(level, 11)
    line = press(table, "Copy my result")["dialog"]["text"]
    beaten = sum(score > shown["You"] for score in shown.values())
    assert f"{DAY}: I scored {shown['You']} point" in line and not re.search("[♣♦♥♠]|queen", line)
    assert ("beats" in line) == (beaten > 0)


def test_the_review_counts_once_in_your_play():
    for table in (played_out(), table_of(daily(DAY))):
        assert press(table, "Review")["aside"]["title"] == "Deal 1, the plan"
    stored = progress_file.load_progress()
    (reviewed,) = stored.reviews.values()
    assert reviewed.unaided_choices == reviewed.all_choices and len(stored.deals) == 1


def test_the_calendar_and_the_map_show_the_days_played(monkeypatch):
    scores = [played_out(day).deal.scores[0] for day in ("2027-01-27", "2027-01-30", DAY)]
    it_is(monkeypatch, "2027-02-01")
    words = " ".join(words_in(daily()).split())
    assert f"27 January 2027: {scores[0]} point" in words and "29 January 2027: not played" in words
    assert "played on 3 days, the last 2 in a row" in words
    page = progress().children[0].outputs[0]["data"]["text/html"]
    assert "practice.ipynb#cell-id=daily" in page and f"31 January 2027: {scores[2]} point" in page


def test_a_table_left_overnight_keeps_its_go_and_offers_the_new_deal(monkeypatch):
    it_is(monkeypatch, DAY)
    cell = daily()
    (widget,) = tables_in(cell)
    click_on(widget, *obvious_click(scene_on(widget)))
    it_is(monkeypatch, "2027-02-01")
    again = woken(cell, daily)
    assert again.deal == cell.deal
    press(table_of(again), "Today's deal")
    assert again.deal == daily("2027-02-01").deal and daily(DAY).deal == cell.deal


def test_a_go_travels_with_progress_and_the_first_still_counts(data_folder):
    first = played_out().deal
    saved = progress_file.load_progress().to_text()
    (data_folder / "progress.txt").unlink()
    assert progress_file.merge_progress(saved) == 2 and daily(DAY).deal == first
    progress_file.merge_progress(f"hearts-lab progress: 3\ndaily {DAY} 0 2c 3c 4c")
    assert daily(DAY).deal == first


def test_the_calendar_is_drawn_again_only_when_it_has_a_new_score(monkeypatch):
    it_is(monkeypatch, DAY)
    cell, drawn = daily(), []
    monkeypatch.setattr(
        "hearts_lab.widgets.daily_cell.calendar_html", lambda goes: drawn.append(goes) or ""
    )
    go_on(table_of(cell), 14)
    assert [goes[date.fromisoformat(DAY)].score for goes in drawn] == [cell.deal.scores[0]]
