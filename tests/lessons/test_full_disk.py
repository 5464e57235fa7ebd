"""What a learner does while the disk is full is saved once it isn't, and the notice is true."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

from hearts_lab import Deal, Rules, exercise, puzzle
from hearts_lab.lessons.kinds.guided_deal import GuidedDeal
from hearts_lab.storage.progress import load_progress
from tests.helpers import click, go_on, make_clicks, sit, thought_ahead


@pytest.fixture
def full_disk(monkeypatch):
    usual_open = Path.open

    def open_unless_writing(path, mode="r", *arguments, **options):
        if "r" not in mode:
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual_open(path, mode, *arguments, **options)

    @contextmanager
    def for_a_while():
        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", open_unless_writing)
            yield

    return for_a_while


def test_an_exercise_is_saved_after_each_outage(full_disk):
    table = exercise("points/duck").table
    with full_disk():
        assert "No space" in click(table, "card", "QD")[-1]["notice"]
        assert "No space" in click(table, "again")[-1]["notice"]
    assert "notice" not in click(table, "hint")[-1]
    assert list(load_progress().missed.values()) == ["exercise points/duck"]
    with full_disk():
        assert "No space" in click(table, "card", "4D")[-1]["notice"]
    assert load_progress().exercises == {"points/duck": "tried"}
    assert "notice" not in click(table, "again")[-1]
    assert load_progress().exercises == {"points/duck": "helped"}


@pytest.mark.slow
def test_a_guided_deal_is_saved_after_an_outage(full_disk):
    table = exercise("deals/quiet").table
    assert isinstance(table, GuidedDeal)
    (as_played,) = table.outcomes()
    with full_disk():
        assert "No space" in make_clicks(table, as_played.clicks)["notice"]
    assert "notice" not in click(table, "again")[-1]
    assert load_progress().exercises == {"deals/quiet": "solved"}


def test_a_puzzles_result_is_saved_once_there_is_room(full_disk, quick_coach):
    table = puzzle("follow", seed=11).table
    with full_disk():
        assert "No space" in click(table, "card", table.scene()["playable"][0])[-1]["notice"]
    scene = click(table, "again")[-1]
    assert "notice" not in scene and "Your rating is now" in str(scene["clues"])
    assert len(load_progress().rated) == 1


def test_a_games_worst_mistake_comes_back_after_an_outage(full_disk, quick_coach):
    hands = ["KD 9D", "JD 5C", "QS 9C"]
    rules = Rules(3, deck=" ".join(hands), passing="hold", moon="none")
    table = sit(deal=Deal.from_hands(hands, rules, leader=1).play("JD").play("QS"))
    go_on(table, 2)  # K♦ takes the queen, when 9♦ would have ducked.
    with full_disk():
        assert "No space" in thought_ahead(table)["notice"]
    click(exercise("points/duck").table, "card", "4D")
    assert len(load_progress().missed) == 1
