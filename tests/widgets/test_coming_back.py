"""A cell comes back where it was: by its bookmark in a new kernel, or by what was kept on disk."""

import errno
import random
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from hearts_lab import analyse, demo, exercise, grade, play, practise, puzzle
from hearts_lab.lessons.chapters import course_exercises
from hearts_lab.lessons.kinds import all_kinds
from hearts_lab.widgets.game_cell import GameCell
from tests.classroom.quiz import HAND_IN, QUIZ
from tests.coach.positions import FAILED_TO_DUCK, TO_DUCK
from tests.helpers import obvious_click, sit, widget_called
from tests.widgets.screens import (
    add_hand_ins,
    any_click,
    click_on,
    scene_on,
    tables_in,
    woken,
    words_in,
)

SAMPLES = Path(__file__).parents[1] / "samples"
HANDS = "KD 9D 3D / JD 5C 4D / QS 9C 6S / 2D JC 8S"
HAND = "QS 7S 3S AH JH 4H KD 9D 2D KC JC 8C 5C"
ONE_OF_EACH_KIND = {found.kind: name for name, found in course_exercises().items()}
# These ask the coach, or make a file or a form that stays in the page.
SLOW_CLICKS = ("hint", "odds", "elbow", "review", "picture", "slides", "exercise")
SLOW_CLICKS += ("plain-words", "with-figures")
# Like those switches, this says so only once. test_counting_aids.py wakes a game after it.
SLOW_CLICKS += ("counting-aids",)


def scenes_in(cell):
    return [scene_on(table) for table in tables_in(cell)]


def click_about(cell, rng, clicks, but_not=SLOW_CLICKS):
    while clicks:
        table = rng.choice(tables_in(cell))
        action, value = any_click(scene_on(table), rng)
        if action not in but_not and value != ["panel", "advice"]:
            assert "notice" not in click_on(table, action, value)
            if "entry_words" in scene_on(table):
                click_on(table, "type", rng.choice(["Ann, Bo", "Watch the queen"]))
            clicks -= 1


def stored(data_folder):
    return {path: path.read_bytes() for path in data_folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "make",
    [demo, lambda: demo(HANDS, leader=1), lambda: demo(HANDS, leader=0, compare=["KD", "9D"])],
    ids=["empty", "one", "two"],
)
def test_a_demonstration_wakes_where_it_was_again_and_again(make, seed, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: seed)  # for the cards that the editor deals
    cell, rng = make(), random.Random(seed)
    for _ in range(4):
        click_about(cell, rng, 15)
        again = woken(cell, make)
        assert scenes_in(again) == scenes_in(cell)
        cell = again


@pytest.mark.parametrize("kind", ONE_OF_EACH_KIND)
def test_an_exercise_wakes_where_it_was_and_notes_nothing_twice(kind, data_folder, quick_coach):
    def make():
        return exercise(ONE_OF_EACH_KIND[kind])

    cell, rng = make(), random.Random(0)
    for _ in range(1 if all_kinds()[kind].is_simulated else 3):
        click_about(cell, rng, 2, but_not=["scroll"])
        before = stored(data_folder)
        again = woken(cell, make)
        assert scenes_in(again) == scenes_in(cell)
        assert stored(data_folder) == before
        cell = again


@pytest.mark.parametrize("theme", [None, "follow", "read-the-table"])
def test_a_series_of_puzzles_wakes_at_the_same_one_and_goes_on_from_it(theme, quick_coach):
    cell = puzzle(theme, seed=5)
    click_on(cell, "next")
    click_on(cell, "hint")
    again = woken(cell, lambda: puzzle(theme, seed=5))
    assert scene_on(again) == scene_on(cell)
    assert click_on(again, "next") == click_on(cell, "next")


def test_a_puzzle_that_was_chosen_by_chance_wakes_and_is_rated_once(data_folder, quick_coach):
    cell = puzzle("follow")
    answered = click_on(cell, "card", scene_on(cell)["playable"][0])
    before = stored(data_folder)
    again = woken(cell, lambda: puzzle("follow"))
    assert scene_on(again) | {"clues": None} == answered | {"clues": None}
    click_on(again, "again")
    click_on(again, "card", scene_on(again)["playable"][-1])
    assert stored(data_folder) == before


def test_todays_practice_wakes_at_a_question_that_has_come_back(data_folder):
    data_folder.mkdir()
    shutil.copy(SAMPLES / "progress-2.txt", data_folder / "progress.txt")
    cell = practise()
    assert scene_on(cell)["title"].startswith("Again")
    assert scenes_in(woken(cell, practise)) == scenes_in(cell)


def test_a_woken_game_can_redo_all_that_was_undone():
    cell = play(seed=7)
    (table,) = tables_in(cell)
    records = []
    for _ in range(20):  # into the second deal
        records.append(click_on(table, *obvious_click(scene_on(table)))["record"])
    click_on(table, "replay")
    while not next(b for b in scene_on(table)["menu"] if b["action"] == "undo")["off"]:
        click_on(table, "undo")
    (again,) = tables_in(woken(cell, play))
    redone = []
    while not next(b for b in scene_on(again)["menu"] if b["action"] == "redo")["off"]:
        redone.append(click_on(again, "redo")["record"])
        assert click_on(table, "redo")["record"] == redone[-1]
    assert (redone[0], redone[-1]) == (records[0], records[-1])


@pytest.mark.parametrize("opponents", ["beginner", "human", lambda view: view.legal_cards()[0]])
def test_a_game_wakes_where_it_was_and_stays_one_saved_game(opponents, data_folder):
    def make():
        return play("omnibus", opponents=opponents, names="Zoë")

    cell, rng = make(), random.Random(1)
    for _ in range(8):
        (table,) = tables_in(cell)
        for _ in range(rng.randrange(1, 9)):
            click_on(table, *obvious_click(scene_on(table)))
        click_about(cell, rng, 2, but_not=(*SLOW_CLICKS, "new", "options", "resume"))
        again = woken(cell, make)
        assert again.game == cell.game
        assert scenes_in(again) == scenes_in(cell)
        assert len(list(data_folder.glob("games/*"))) == 1
        cell = again


def test_a_game_wakes_with_the_coach_still_at_your_elbow(quick_coach):
    cell = GameCell(sit(deal=TO_DUCK), setup_open=False)
    for click in [("elbow", None), ("card", "4D")]:
        click_on(tables_in(cell)[0], *click)
    assert "Stop coaching me" in words_in(woken(cell, play))


def test_a_shared_screen_wakes_with_the_same_hand_on_show_or_none():
    cell = GameCell(sit(deal=TO_DUCK, opponents="human"), setup_open=False)
    (table,) = tables_in(cell)
    for _ in range(4):  # Q♦ wins the trick, so that hand stays on show to lead.
        click_on(table, *obvious_click(scene_on(table)))
        assert scenes_in(woken(cell, play)) == scenes_in(cell)


def test_a_game_that_is_untouched_wakes_with_its_cards_its_offer_and_its_panel():
    (earlier,) = tables_in(play(seed=3))
    click_on(earlier, *obvious_click(scene_on(earlier)))
    cell = play()
    click_on(tables_in(cell)[0], "options")
    again = woken(cell, play)
    assert scenes_in(again) == scenes_in(cell)
    assert widget_called(again, "Start the game")
    click_on(tables_in(again)[0], "resume")
    assert again.game.seed == 3


def test_a_panel_that_the_cell_opens_with_stays_closed_once_it_has_been_used():
    cell = play(options=True)
    widget_called(cell, "Start the game").click()
    assert "Start the game" not in words_in(woken(cell, lambda: play(options=True)))


def test_a_game_wakes_with_its_review_open_or_closed_as_it_was(quick_coach):
    def make():
        return GameCell(sit(deal=FAILED_TO_DUCK), setup_open=False)

    cell = make()
    for click in [("review", (0, 1)), ("go", 3), ("close", None), ("review", (0, 1))]:
        assert click_on(tables_in(cell)[0], *click).get("tone") != "refused"
        assert scenes_in(woken(cell, make)) == scenes_in(cell)


@pytest.mark.slow
def test_a_review_and_the_puzzles_below_it_wake_too():
    def make():
        return analyse(HAND, direction="hold", leader=1, played="2C AC 3C KC 2S 4S QS 5S")

    cell = make()
    board = tables_in(cell)[0]
    for click in [("review", (0, 1)), ("practise", None), ("go", 3)]:
        click_on(board, *click)
    click_on(tables_in(cell)[1], "hint")
    assert scenes_in(woken(cell, make)) == scenes_in(cell)


def test_grades_wake_with_the_hand_ins_and_the_mistake_on_show(monkeypatch):
    monkeypatch.setattr("hearts_lab.classroom.grade_reports.experts_score", lambda deal: 0)
    cell = grade(QUIZ)
    add_hand_ins(cell, HAND_IN)
    widget_called(cell, "show it").click()
    click_on(tables_in(cell)[0], "card", "9D")
    again = woken(cell, lambda: grade(QUIZ))
    assert again.grades.rows == cell.grades.rows
    assert scenes_in(again) == scenes_in(cell)


def write_note(cell, words):
    for click in [("write-note", None), ("type", words)]:
        scene = click_on(tables_in(cell)[-1], *click)
    return scene


def test_notes_come_back_after_a_restart_and_what_a_class_did_afterwards_does_not():
    cell = demo(HANDS, leader=0)
    click_on(tables_in(cell)[0], "card", "KD")
    assert "is back" not in words_in(demo(HANDS, leader=0))
    noted = write_note(cell, "Too <high>")
    click_on(tables_in(cell)[0], "card", "4D")
    assert "is back" not in words_in(woken(cell, lambda: demo(HANDS, leader=0)))
    again = woken(demo(HANDS, leader=0), lambda: demo(HANDS, leader=0))
    assert scenes_in(again) == [noted]
    assert "Too <high>" not in words_in(demo(HANDS, leader=1))

    widget_called(again, "Start afresh").click()
    assert "Too <high>" not in words_in(again)
    assert scenes_in(demo(HANDS, leader=0)) == [noted]


def test_a_position_that_is_half_built_comes_back():
    cell = demo()
    for click in [("card", "QS"), ("fill", None), ("card", "QS")]:
        click_on(tables_in(cell)[0], *click)
    assert scenes_in(demo()) == scenes_in(cell)


def test_cards_entered_on_a_board_come_back_and_can_be_undone(quick_coach):
    cell = analyse()
    five = click_on(tables_in(cell)[0], "type", HAND[:14])
    click_on(tables_in(cell)[0], "card", "4H")
    again = analyse()
    assert scenes_in(again) == scenes_in(cell)
    assert click_on(tables_in(again)[0], "undo")["hands"] == five["hands"]
    widget_called(again, "Start afresh").click()
    assert scene_on(tables_in(again)[0])["record"] == "analyse('', direction='left')"


def test_two_cells_of_one_position_keep_their_own_notes(monkeypatch):
    def in_cell(name):
        shell = SimpleNamespace(parent_header={"metadata": {"cellId": name}})  # as in JupyterLab
        monkeypatch.setattr("hearts_lab.widgets.kept_boards.get_ipython", lambda: shell)
        return demo(HANDS)

    cells = {name: in_cell(name) for name in ("first", "second")}
    for name, cell in cells.items():
        write_note(cell, f"In the {name}")
    assert [f"In the {name}" in words_in(in_cell(name)) for name in cells] == [True, True]


def test_entries_that_are_cut_short_are_reported_and_kept(data_folder):
    write_note(demo(HANDS), "Watch the queen")
    ((path, whole),) = stored(data_folder).items()
    path.write_bytes(whole[:-9])
    cell = demo(HANDS)
    assert "can't be read" in words_in(cell).replace("&#39;", "'")
    write_note(cell, "Another")
    assert whole[:-9] in stored(data_folder).values()


def test_a_full_disk_loses_no_note_and_empties_no_file(monkeypatch, tmp_path):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    cell, file = demo(HANDS), tmp_path / "lesson.txt"
    file.write_text("Last year's")
    with monkeypatch.context() as full:
        full.setattr("os.fsync", no_room)
        assert "can't be saved" in write_note(cell, "Watch the queen")["notice"]
        with pytest.raises(ValueError, match="No space left"):
            cell.save(file)
    assert file.read_text() == "Last year's"
    assert "notice" not in click_on(tables_in(cell)[0], "suggest")
    assert "Watch the queen" in words_in(demo(HANDS))


def test_entries_of_version_1_open(data_folder, quick_coach):
    shutil.copytree(SAMPLES / "boards-1", data_folder / "boards")
    assert "Watch the queen" in words_in(demo(HANDS, leader=0))
    assert scene_on(tables_in(analyse())[0])["record"].startswith("analyse('4♥ J♥ A♥ 3♠ 7♠ Q♠'")
