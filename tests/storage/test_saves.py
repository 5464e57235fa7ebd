import dataclasses
import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from hearts_lab import Game, Rules
from hearts_lab.storage import settings
from hearts_lab.storage.saves import Saves
from tests.coach.positions import SPLIT, TO_DUCK, laid_out
from tests.helpers import HEARTS, click, go_on, last_trick, obvious_click, random_states, sit

SAMPLES = Path(__file__).parents[1] / "samples"
YOUR_LEAD = laid_out("AD 2C / QS 3C / 3D 4C / 4D 5C", leader=0, taken=SPLIT)


def saved_games(folder):
    files = sorted(folder.glob("games/*.json"))
    return {Game.from_text(json.loads(file.read_text())["record"]) for file in files}


def offers_resume(table):
    return "resume" in [button["action"] for button in table.scene().get("buttons", [])]


def test_nothing_is_written_until_somebody_moves(data_folder):
    assert not offers_resume(sit())
    assert not data_folder.exists()


def test_every_move_is_saved_and_resumes_at_the_same_card(data_folder):
    table = sit(names="Zoë", opponents="random")
    for _ in range(16):
        assert saved_games(data_folder) <= {table.game}
        go_on(table, 1)
        assert saved_games(data_folder) == {table.game}
    later = sit(seed=99)
    assert click(later, "resume")[-1] == table.scene()
    assert go_on(later, 3).game == go_on(table, 3).game


@pytest.mark.parametrize(
    ("deal", "clicks"),
    [
        (YOUR_LEAD, "card:AD, undo, redo, replay, redo, finish, undo, redo, next"),
        (TO_DUCK, "elbow card:QD play-on"),
        (last_trick([f"{HEARTS} QS", "", "", ""], "classic"), "card:AD, moon:add, undo, redo"),
    ],
    ids=["back and forth", "against advice", "a moon"],
)
def test_the_game_is_saved_after_each_way_of_changing_it(data_folder, quick_coach, deal, clicks):
    table = sit(deal=deal)
    for step in clicks.split(", "):
        for one_click in step.split():
            assert click(table, *one_click.split(":"))[-1].get("tone") != "refused"
        assert saved_games(data_folder) == {table.game}, step


def test_a_kill_while_the_bots_think_loses_no_move():
    table, twin = go_on(sit(), 2), go_on(sit(), 2)
    move = obvious_click(table.scene())
    click(twin, *move)
    next(table.act(*move))
    later = sit(seed=99)
    click(later, "resume")
    assert later.game == twin.game


def test_no_table_overwrites_anothers_game(data_folder):
    first, same_seed = go_on(sit(), 2), go_on(sit(), 4)
    resumer = sit(seed=99)
    click(resumer, "resume")
    go_on(resumer, 3)
    go_on(same_seed, 1)
    left_behind = first.game
    click(first, "new")
    go_on(first, 1)
    assert saved_games(data_folder) == {left_behind, first.game, same_seed.game, resumer.game}


@pytest.mark.parametrize(
    "content", [b"", b'{"version": 1, "se', b"\xff\xfe\x00", b"[]", b'{"version": 1, "record": 5}']
)
def test_a_damaged_save_is_reported_and_kept_aside(data_folder, content):
    good = go_on(sit(), 2)
    (data_folder / "games" / "bad.json").write_bytes(content)
    table = sit()
    assert "damaged" in table.scene()["notice"]
    assert [file.read_bytes() for file in data_folder.glob("set-aside/damaged-*")] == [content]
    click(table, "resume")
    assert table.game == good.game
    assert "notice" not in sit().scene()


def test_a_save_from_a_later_release_is_left_alone(data_folder):
    (data_folder / "games").mkdir(parents=True)
    (data_folder / "games" / "new.json").write_text('{"version": 2}')
    assert "newer" in sit().scene()["notice"]
    assert (data_folder / "games" / "new.json").exists()


def test_a_disk_that_cannot_be_written_gives_one_notice(data_folder):
    data_folder.write_text("a file where the folder should be")
    table = sit()
    scenes = [click(table, *obvious_click(table.scene()))[-1] for _ in range(5)]
    assert ["notice" in scene for scene in scenes] == [True, False, False, False, False]
    assert "can't be saved" in scenes[0]["notice"]
    assert len(table.game.deal.tricks) == 4


def test_a_save_of_format_1_still_opens(data_folder):
    (data_folder / "games").mkdir(parents=True)
    shutil.copy(SAMPLES / "save-1.json", data_folder / "games")
    scene = click(sit(seed=1), "resume")[-1]
    assert scene["names"] == ["Zoë", "Fox", "Owl", "Hare"]
    assert (len(scene["sheet"]), len(scene["hands"][0])) == (1, 12)


def test_the_folders_of_version_0_2_are_gathered_with_nothing_lost(data_folder):
    old = SAMPLES / "data-folder-0.2"
    shutil.copytree(old, data_folder)
    table = sit(seed=1)
    assert {path.name for path in data_folder.iterdir()} == {"games", "set-aside", "progress.txt"}
    for reason in ("finished", "resumed", "discarded", "damaged"):
        (before,), (after,) = old.glob(f"{reason}/*"), data_folder.glob(f"set-aside/{reason}-*")
        assert before.stem in after.name
        assert after.read_bytes() == before.read_bytes()
    assert len(list(table.saves.unfinished())) == 1
    scene = click(table, "resume")[-1]
    assert (scene["names"][0], len(scene["hands"][0])) == ("Zoë", 11)
    assert "notice" not in scene


def test_going_back_destroys_neither_a_resumed_nor_a_finished_game(data_folder):
    def on_disk():
        return [json.loads(file.read_text())["record"] for file in data_folder.glob("*/*.json")]

    first = go_on(sit(Rules(players=6, target=1)), 5)
    second = sit()
    click(second, "resume")
    click(second, "replay")
    assert first.game.to_text() in on_disk()
    while not second.game.winners:
        go_on(second, 1)
    finished = second.game.to_text()
    click(second, "replay")
    assert finished in on_disk()


def test_the_game_last_played_is_offered_until_it_is_discarded(data_folder):
    abandoned, omnibus = go_on(sit(), 2), go_on(sit("omnibus"), 2)
    table = sit(seed=1)
    assert table.scene()["buttons"][0]["label"] == "Resume omnibus game (deal 1)"
    list(table.discard(table.saves.latest().path))
    click(table, "resume")
    assert table.game == abandoned.game
    (discarded,) = data_folder.glob("set-aside/discarded-*.json")
    assert json.loads(discarded.read_text())["record"] == omnibus.game.to_text()


def test_a_full_disk_is_reported_in_each_game_and_leaves_no_drafts(data_folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    table = sit()
    for _ in range(2):
        assert "No space" in click(table, *obvious_click(table.scene()))[-1]["notice"]
        click(table, "new")
    assert [path for path in data_folder.rglob("*") if path.is_file()] == []


@pytest.fixture
def disk(monkeypatch):
    """Put True in it for each write that is to fail."""
    failures, fsync = [], os.fsync

    def fsync_unless_full(file):
        if failures and failures.pop():
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(file)

    monkeypatch.setattr("os.fsync", fsync_unless_full)
    return failures


def test_each_outage_is_reported_and_the_game_catches_up(data_folder, disk):
    table = go_on(sit(), 1)
    for _ in range(2):
        before = table.game
        disk[:] = [True] * 9
        assert "No space" in go_on(table, 1).scene()["notice"]
        assert saved_games(data_folder) == {before}
        disk.clear()
        assert "notice" not in go_on(table, 1).scene()
        assert saved_games(data_folder) == {table.game}


def test_a_failure_that_is_over_by_the_end_of_the_click_is_not_reported(data_folder, disk):
    disk.append(True)  # for the pass, and not for the bots' replies
    table = go_on(sit(), 1)
    assert "notice" not in table.scene()
    assert saved_games(data_folder) == {table.game}


@pytest.mark.parametrize("is_mended", [True, False])
def test_a_game_that_is_left_in_an_outage_is_tried_once_more(data_folder, disk, is_mended):
    disk[:] = [True] * 9
    table = go_on(sit(), 1)
    left = table.game
    if is_mended:
        disk.clear()
    notice = click(table, "new")[-1].get("notice", "")
    assert saved_games(data_folder) == ({left} if is_mended else set())
    assert ("game that you left" in notice) != is_mended


def test_a_game_that_comes_to_the_same_end_again_is_stored_once(data_folder):
    table = sit(Rules(players=6, target=1))
    while not table.game.winners:
        go_on(table, 1)
    for action in ("undo", "redo", "undo"):
        click(table, action)
    later = sit()
    click(later, "resume")
    while not later.game.winners:
        go_on(later, 1)
    (stored,) = data_folder.glob("set-aside/finished-*")
    assert json.loads(stored.read_bytes())["record"] == later.game.to_text()
    assert saved_games(data_folder) == set()


@pytest.mark.parametrize(("bytes_lost", "is_wanted"), [(1, True), (2, True), (9, None), (99, None)])
def test_settings_that_are_cut_short_give_back_what_is_left(data_folder, bytes_lost, is_wanted):
    settings.keep_wants_the_coach(True)
    left = (data_folder / "settings.json").read_bytes()[:-bytes_lost]
    (data_folder / "settings.json").write_bytes(left)
    scene = sit().scene()
    assert "settings file was damaged" in scene["notice"]
    assert ("could still be read" in scene["notice"]) == bool(is_wanted)
    assert ("Stop coaching me" in str(scene["menu"])) == bool(is_wanted)
    assert [file.read_bytes() for file in data_folder.glob("set-aside/damaged-*")] == [left]
    assert "notice" not in sit().scene()
    assert settings.wants_the_coach() is is_wanted


@pytest.mark.slow
def test_a_game_of_900_deals_opens(data_folder):
    game = Game.new(Rules(target=10**6), seed=1)
    for _ in range(900):
        *_, finished = random_states(game.deal, seed=1)
        game = dataclasses.replace(game, deals=(*game.deals[:-1], finished)).next_deal()
    Saves().write(game, ["You", "Fox", "Owl", "Hare"], ["human", *["beginner"] * 3])
    assert Saves().latest().game == game
