import re
from pathlib import Path

import pytest

from hearts_lab import exercise, progress
from hearts_lab.formats.progress import load_progress, merge_progress
from tests.helpers import click, go_on, obvious_click, sit

SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-1.txt").read_text(encoding="utf-8")


def shown():
    return re.sub("<[^>]+>", " ", progress()._repr_mimebundle_()[0]["text/html"]).split()


def test_the_map_shows_what_is_solved_what_needed_hints_and_what_is_next():
    click(exercise("start/first-trick").table, "card", "KD")
    helped = exercise("start/dodge").table
    for action, value in (("hint", None), ("card", "5C")):
        click(helped, action, value)
    click(exercise("tricks/highest").table, "card", "3C")
    assert load_progress().to_text() == SAMPLE.partition("deal ")[0]
    words = " ".join(shown())
    assert words.startswith("2 of 101 exercises solved. Next: “")
    assert "”, in Tricks" in words
    assert "tricks ● ◐ Tricks which card you may play, and which wins ◌ ○" in words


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
    assert shown()[-4:] == ["2", "7.0", "2", "1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(SAMPLE + "deal 7", "Line 7"), ("hello", "isn't a progress file"), ("x" * 6_000_000, "long")],
    ids=["damaged", "other", "huge"],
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


def test_a_disk_that_cannot_be_written_gives_one_notice(data_folder):
    data_folder.write_text("a file where the folder should be")
    table = exercise("points/duck").table
    assert "can't be saved" in click(table, "card", "QD")[-1]["notice"]
    click(table, "again")
    assert "notice" not in click(table, "card", "4D")[-1]
