"""Which of the coach's two voices a table has, and what that changes."""

import json
import shutil
from pathlib import Path

import pytest

from hearts_lab import Cards, Deal, demo, exercise, hint, play, practise, review
from hearts_lab.course.contents import STRATEGY_CHAPTERS
from hearts_lab.lessons.chapters import course_exercises, exercises_in
from hearts_lab.lessons.kinds import table_for
from hearts_lab.storage import settings
from hearts_lab.storage.progress import load_progress, note_exercise
from hearts_lab.widgets.game_cell import GameCell
from tests.coach.positions import TO_DUCK
from tests.helpers import click, go_on, obvious_click, press, sit, thought_ahead
from tests.table.advice import A_CHOICE, BARE_QUEEN, hint_in_full
from tests.widgets.screens import click_on, scene_on, tables_in, woken

pytestmark = pytest.mark.usefixtures("quick_coach")

SAMPLES = Path(__file__).parents[1] / "samples"
KEPT_THE_QUEEN = Deal.from_hands(BARE_QUEEN, direction="left").pass_cards(0, "2H 2D 2C")


def is_plain(table):
    return "Explain with figures" in str(table.scene()["menu"])


def test_a_game_is_plain_until_the_strategy_chapters_are_done_or_the_player_says():
    *names, last = [each.name for chapter in STRATEGY_CHAPTERS for each in exercises_in(chapter)]
    for name in names:
        note_exercise(name, "solved")
    note_exercise(last, "tried")
    assert is_plain(sit())
    note_exercise(last, "helped")
    assert not is_plain(sit())
    press(sit(), "Explain in plain words")
    assert is_plain(sit())


def test_chapters_that_were_finished_before_their_exercises_were_replaced_stay_finished():
    new_since_0_2 = "worst-card three-spades quiet-hand third-lead six-cards-left ninety-nine"
    new_since_0_2 += " jack-led"
    for name in course_exercises():
        if name.partition("/")[2] not in new_since_0_2.split():
            note_exercise(name, "solved")
    assert not is_plain(sit())


def test_the_switch_changes_the_hint_on_show_and_keeps_a_releases_settings(data_folder):
    data_folder.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", data_folder / "settings.json")
    table = sit()
    view = table.game.view(0)
    plain, with_figures = hint(view, plain=True), hint(view)
    scene = hint_in_full(table)
    assert (scene["message"], scene["footnotes"]["quiet"]) == (
        plain.reason,
        "".join(plain.known[:1]),
    )
    scene = press(table, "Explain with figures")
    assert scene["message"] == with_figures.reason != plain.reason
    assert scene["footnotes"]["quiet"] == " ".join(with_figures.known)
    kept = json.loads((data_folder / "settings.json").read_text())
    assert kept == {"version": 1, "coach_at_elbow": True, "plain_words": False}


def test_a_damaged_settings_file_keeps_both_choices(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text('{"plain_words": false, "coach_at_elbow": true')
    table = sit()
    assert "damaged" in table.scene()["notice"] and not is_plain(table)
    assert settings.wants_the_coach()


def test_progress_has_the_same_grades_in_either_voice(tmp_path, monkeypatch):
    recorded, shown = [], []
    for plain in (True, False):
        monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / str(plain)))
        settings.keep_wants_plain_words(plain)
        table = sit()
        while table.game.deal.phase != "over":
            go_on(table, 1)
        dots = press(table, "Review")["aside"]["chart"]
        shown.append(sum(dot["grade"] in ("mistake", "blunder") for dot in dots))
        recorded.append(list(load_progress().lines()))
    assert shown[0] < shown[1] and recorded[0] == recorded[1]
    assert any(line.startswith("review") for line in recorded[0])


@pytest.mark.slow
def test_the_plain_elbow_lets_a_small_mistake_by():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    big = {each.trick_number for each in review(table.game, plain=True).mistakes}
    every = {each.trick_number for each in review(table.game).mistakes}
    table, stopped_at = sit(), set()
    click(table, "elbow")
    while table.game.deal.phase != "over":
        deal = table.game.deal
        scene = click(table, *obvious_click(table.scene()))[-1]
        if "Play on" in str(scene.get("buttons")):
            assert scene["verdict"].startswith("There was a better") and "%" not in scene["message"]
            stopped_at.add(0 if deal.phase == "pass" else len(deal.tricks) + 1)
            press(table, "Play on")
    assert set() < stopped_at == big < every


def test_practice_is_on_the_mistakes_that_the_review_showed():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    cell = GameCell(table, setup_open=False)
    click_on(tables_in(cell)[0], "review", [0, 1])
    click_on(tables_in(cell)[0], "practise")
    cell = woken(cell, play)
    puzzles, titles = tables_in(cell)[1], set()
    while "last one" not in scene_on(puzzles).get("message", ""):
        titles.add(scene_on(puzzles)["title"])
        click_on(puzzles, "next")
    assert len(titles) == len(review(table.game, plain=True).mistakes)


@pytest.mark.parametrize("make", [lambda: exercise(A_CHOICE), lambda: practise(KEPT_THE_QUEEN)])
def test_an_exercise_has_the_players_voice_in_its_words_alone(make):
    said = {}
    for plain in (True, False):
        settings.keep_wants_plain_words(plain)
        (widget,) = tables_in(make())
        task = getattr(widget.table, "attempt", widget.table).exercise
        cards = [card.code for card in Cards(task.tempting)]
        scene = click_on(widget, *(("card", *cards) if len(cards) == 1 else ("pass", cards)))
        said[plain] = scene["message"], table_for(task).answer_key()
        assert scene["tone"] == "wrong"
    assert len(said[True][0]) < len(said[False][0]) and said[True][1] == said[False][1]


def test_a_board_has_figures_unless_the_player_has_chosen_plain_words():
    def panel():
        return thought_ahead(demo(TO_DUCK, panel="advice").table)["aside"]

    assert panel()["ranking"]["columns"] == ["cost", "score"]
    board = demo(TO_DUCK, panel="advice").table
    thought_ahead(board)
    press(board, "Explain in plain words")
    aside = panel()
    assert aside["paragraphs"] == [hint(TO_DUCK.view(0), plain=True).reason]
    assert [(move["cards"], move["figures"]) for move in aside["ranking"]["moves"]] == [("4♦", [])]
