import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from hearts_lab import Deal, Rules, exercise, progress
from hearts_lab.course.contents import RULES_CHAPTERS
from hearts_lab.learner.course_map import map_html
from hearts_lab.lessons.chapters import course_exercises, exercises_in
from hearts_lab.storage.progress import load_progress, merge_progress, note_exercise
from tests.helpers import click, go_on, make_clicks, obvious_click, sit

SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-1.txt").read_text(encoding="utf-8")
EXERCISES = sum(len(exercises_in(chapter)) for chapter in RULES_CHAPTERS)


def shown():
    return " ".join(re.sub("<[^>]+>", " ", map_html(load_progress())).split())


def goes_on_to():
    return re.search(r'class="hl-go-on" href="(.*?)"', map_html(load_progress()))[1]


def test_the_map_shows_what_is_solved_what_needed_hints_and_what_is_next():
    assert goes_on_to() == "00_start_here.ipynb"
    click(exercise("start/first-trick").table, "card", "KD")
    assert goes_on_to() == "00_start_here.ipynb#cell-id=start-dodge"
    helped = exercise("start/dodge").table
    for action, value in (("hint", None), ("card", "5C")):
        click(helped, action, value)
    click(exercise("tricks/highest").table, "card", "3C")
    assert load_progress().lines()[:3] == SAMPLE.splitlines()[1:4]
    assert shown().startswith(
        f"The rules: 2 of {EXERCISES} exercises solved. Go on: “Which card wins?”"
    )
    assert "Start here Done two tricks, and a whole deal Tricks You are here" in shown()
    marks = re.findall(r'data-result="(\w+)"', map_html(load_progress()))
    assert marks[:4] == ["solved", "helped", "tried", "none"]
    assert repr(progress()) == f"The rules: 2 of {EXERCISES} exercises solved."


def test_the_map_goes_on_from_where_the_learner_left_off():
    for name in ("high-duck", "free-trick"):
        note_exercise(f"ducking/{name}", "solved")
    assert goes_on_to() == "strategy/1_ducking.ipynb#cell-id=ducking-third-hand"
    assert shown().startswith("Playing well: 2 of")
    for name in course_exercises():
        note_exercise(name, "helped" if name == "tricks/ace" else "solved")
    assert goes_on_to() == "01_tricks.ipynb#cell-id=tricks-ace"
    note_exercise("tricks/ace", "solved")
    assert goes_on_to() == "practice.ipynb"


def test_a_saved_map_has_no_count_to_go_out_of_date():
    assert f" of {EXERCISES}" not in progress()._repr_mimebundle_()[0]["text/html"]


def test_solving_again_unaided_counts_and_shows_next_time():
    table = exercise("start/dodge").table
    assert "badge" not in table.scene()
    click(table, "hint")
    assert click(table, "card", "5C")[-1]["badge"] == "Solved with hints"
    click(table, "again")
    click(table, "card", "5C")
    assert load_progress().exercises == {"start/dodge": "solved"}
    next_day = exercise("start/dodge").table.scene()
    assert (next_day["badge"], next_day["buttons"][-1]["action"]) == ("Solved", "scroll")


def test_a_hint_counts_until_it_is_solved_and_takes_no_badge_away():
    table = exercise("start/dodge").table
    (wrong, *_) = [way for way in table.outcomes() if not way.right]
    click(table, "hint")
    make_clicks(table, wrong.clicks)
    click(table, "again")
    assert click(table, "card", "5C")[-1]["badge"] == "Solved with hints"
    for action, value in [("again", None), ("card", "5C"), ("again", None), ("hint", None)]:
        click(table, action, value)
    assert click(table, "card", "5C")[-1]["badge"] == "Solved"


def test_two_kernels_can_write_the_first_line_at_once(tmp_path, monkeypatch):
    start_together = Barrier(2)

    def solve(name):
        start_together.wait()
        note_exercise(name, "solved")

    with ThreadPoolExecutor(2) as pool:
        for attempt in range(150):
            monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / str(attempt)))
            list(pool.map(solve, ["tricks/ace", "points/duck"]))
            assert set(load_progress().exercises) == {"tricks/ace", "points/duck"}


def test_a_file_from_a_newer_release_gives_a_notice_and_is_left_alone(data_folder):
    data_folder.mkdir()
    newer = "hearts-lab progress: 999\nsomething new\n"
    (data_folder / "progress.txt").write_text(newer)
    table = exercise("points/duck").table
    assert "newer" in table.scene()["notice"]
    assert "newer" in click(table, "card", "4D")[-1]["notice"]
    assert "newer" in progress().children[-1].state["problem"]
    assert (data_folder / "progress.txt").read_text() == newer


def test_a_typed_position_is_not_a_deal():
    table = sit(deal=Deal.from_hands(["AD", "7D", "8H", "9D"], leader=0))
    click(table, "card", "AD")
    assert table.game.deal.phase == "over"
    assert load_progress().deals == {}


def test_loading_merges_and_never_wipes():
    click(exercise("start/dodge").table, "card", "5C")
    click(exercise("points/duck").table, "card", "4D")
    assert (merge_progress(SAMPLE.replace("\n", "\r\n\r\n").upper()), merge_progress(SAMPLE)) == (
        4,
        0,
    )
    assert load_progress().exercises == {
        **dict.fromkeys(["start/dodge", "points/duck", "start/first-trick"], "solved"),
        "tricks/highest": "tried",
    }
    assert shown().endswith("2 7.0 2 1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "isn't a progress file"),
        ("x" * 11_000_000, "long"),
    ],
    ids=["other", "huge"],
)
def test_a_bad_file_changes_nothing(text, cause):
    with pytest.raises(ValueError, match=cause):
        merge_progress(text)
    assert load_progress().lines() == []


def test_a_line_cut_short_by_a_crash_costs_only_itself(data_folder):
    data_folder.mkdir()
    (data_folder / "progress.txt").write_text(SAMPLE + "exercise tri")
    click(exercise("points/duck").table, "card", "4D")
    assert len(load_progress().lines()) == 6
    assert "was cut short" in shown()
    note_exercise("tricks/ace", "solved")  # which is what the line was about to say
    assert "was cut short" not in shown()


def test_what_is_left_of_a_download_that_was_cut_short_is_loaded():
    with pytest.raises(ValueError, match=r"1 line cut short.*line 6\. Loaded 4 new results"):
        merge_progress(SAMPLE[:-4])
    assert load_progress().lines() == SAMPLE.splitlines()[1:-1]


def test_a_result_that_the_disk_refused_is_saved_with_the_next(data_folder):
    data_folder.write_bytes(b"a file where the folder should be")
    assert "can't be saved" in click(exercise("points/duck").table, "card", "4D")[-1]["notice"]
    data_folder.unlink()
    assert "notice" not in click(exercise("start/dodge").table, "card", "5C")[-1]
    assert load_progress().exercises == {"points/duck": "solved", "start/dodge": "solved"}


@pytest.mark.parametrize("done_there", [[], ["ducking/high-duck", "points/duck"]])
def test_go_on_keeps_its_place_on_another_computer(tmp_path, monkeypatch, done_there):
    for name in ("ducking/high-duck", "tricks/ace", "ducking/high-duck"):
        note_exercise(name, "solved")
    place, download = goes_on_to(), load_progress().to_text()
    assert "ducking" in place
    monkeypatch.setenv("HEARTS_LAB_DATA", str(tmp_path / "elsewhere"))
    for name in done_there:
        note_exercise(name, "solved")
    merge_progress(download)
    assert goes_on_to() == place
    note_exercise("start/dodge", "solved")
    place = goes_on_to()
    merge_progress(download)  # An old file moves nothing.
    assert goes_on_to() == place


def test_each_deal_counts_once_however_often_it_is_undone():
    table = sit()
    while table.game.deal.phase != "over":
        go_on(table, 1)
    first = table.game.deal
    click(table, "replay")
    while table.game.deal.phase != "over":
        action, value = obvious_click(scene := table.scene())
        click(table, action, scene["playable"][0] if action == "card" else value)
    assert table.game.deal.scores[0] != first.scores[0]
    (result,) = load_progress().deals.values()
    assert result == ("standard", 4, first.scores[0], "QS" in first.taken[0], 0)


@pytest.mark.parametrize(("shooter", "counted"), [(0, (0, 1, 1)), (1, (26, 0, 0))])
def test_only_your_own_queens_and_moons_are_counted(shooter, counted):
    suits = [Rules().deck.of_suit(suit) for suit in "DHS"]
    suits.insert(shooter, Rules().deck.of_suit("C"))  # Nobody else can win a trick.
    go_on(sit(deal=Deal.from_hands(suits)), 13)
    (result,) = load_progress().deals.values()
    assert (result.score, result.queens, result.moons) == counted


def test_a_deal_at_a_shared_screen_is_nobodys_result():
    table = sit(Rules(players=6), opponents="human")
    while table.game.deal.phase != "over":
        go_on(table, 1)
    assert load_progress().deals == {}


def test_a_preset_with_a_hyphen_in_its_name_is_counted():
    table = sit("black-maria")
    while table.game.deal.phase != "over":
        go_on(table, 1)
    assert [deal.rules for deal in load_progress().deals.values()] == ["black-maria"]
    assert "black-maria" in shown()
    assert " blackmaria 4 " in load_progress().to_text()  # which the first release can read


def test_the_second_version_opens_whole_and_can_follow_the_first_in_one_file(data_folder):
    second = (Path(__file__).parents[1] / "samples" / "progress-2.txt").read_text(encoding="utf-8")
    merge_progress(second)
    assert load_progress().lines() == second.splitlines()[1:]
    (data_folder / "progress.txt").write_text(SAMPLE)
    assert (merge_progress(second), merge_progress(second)) == (6, 0)
    assert set(load_progress().lines()) == {*SAMPLE.splitlines()[1:], *second.splitlines()[1:]}
