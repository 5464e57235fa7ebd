"""Who is there, how long they have, and what happens before a game and after it."""

import asyncio
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from hearts_lab import Card, demo
from hearts_lab.cli import main
from hearts_lab.online.database import Database
from hearts_lab.online.workers import Workers
from tests.coach.positions import SAVE_THE_GAME
from tests.online.tables import DOOR, all_play, arrived, open_games, private_table, seated
from tools.players import Player


@pytest.mark.parametrize("text", ["2² ½ ﬁn", "👩\u200d👩\u200d👧", "می\u200cروم"])
async def test_chat_arrives_as_it_was_typed(server, text):
    async with server() as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", start=False)
        heard = []
        bo.heard = lambda message: heard.extend(message.get("chat", []))
        ann.send(do="chat", text=text)
        await bo.until(lambda: heard)
        assert heard == [["Ann", text]]


async def test_the_seat_of_somebody_who_has_gone_from_a_waiting_room_can_be_freed(server):
    async with server() as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", start=False, players=2)
        assert "offline can be freed" in await ann.refused(do="free", name="Bo")
        bo.line.close()
        await ann.until(lambda: ann.presence.get("Bo") == "offline")
        ann.send(do="free", name="Bo")
        await ann.until(lambda: ann.presence == {"Ann": "here"})
        assert (await Player(url, "Bo").connect()).screen["screen"] == "lobby"


async def test_everyone_sees_the_clock_and_who_has_left_or_run_out_of_time(server):
    async with server(turn_seconds=1) as (url,):
        ann, bo, cy = await private_table(url, "Ann", "Bo", "Cy")
        assert 0 < ann.seconds_left <= 1
        await ann.click(**ann.obvious_move())
        cy.send(do="leave")
        await ann.until(lambda: (ann.presence["Bo"], ann.presence["Cy"]) == ("away", "left"))
        await bo.until(lambda: "a bot is playing for you" in bo.scene["message"])
        await bo.until(lambda: bo.presence["Ann"] == "away" and bo.seconds_left is None)
        for player in (ann, bo):
            await player.until(lambda p=player: "nobody else is playing" in p.scene["message"])
        await ann.click("back")
        await bo.until(lambda: "a bot is playing for you" in bo.scene["message"])
        assert bo.presence["Ann"] == "here"


async def test_the_clock_starts_again_for_each_turn_but_not_for_each_pass(server, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("hearts_lab.online.room.time", clock)
    async with server(turn_seconds=60) as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", players=2)
        clock.now += 40
        await ann.click(**ann.obvious_move())
        assert ann.seconds_left == 20
        await bo.click(**bo.obvious_move())
        assert bo.seconds_left == 60


async def test_whoever_comes_back_gets_a_whole_turn(server, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("hearts_lab.online.room.time", clock)
    async with server(turn_seconds=60) as (url,):
        (ann,) = await private_table(url, "Ann")
        clock.now += 61
        await ann.until(lambda: "ran out of time" in ann.scene["message"])
        await ann.click("back")
        assert ann.seconds_left == 60


async def test_a_reload_keeps_a_place_in_the_queue(server):
    async with server() as (url,):
        (ann,) = await arrived(url, "Ann")
        ann.send(do="queue")
        await ann.until(lambda: ann.screen["screen"] == "queue")
        ann.line.close()
        await ann.until(lambda: ann.closed)
        assert (await Player(url, "Ann").connect()).screen["screen"] == "queue"


async def test_a_finished_private_game_goes_to_the_coach_and_is_played_again(server):
    async with server() as (url,):
        ann, bo = players = await private_table(url, "Ann", 'B/o\'"""', target=1)
        await all_play(players)
        await bo.click("coach")
        assert demo(bo.scene["record"]).table.scene()["names"][:3] == [
            "Ann",
            'B∕o\'"""',
            "Fox (bot)",
        ]
        calls = []
        exec(
            bo.scene["coach"].splitlines()[1], {"review": lambda *a, seat: calls.append((a, seat))}
        )
        assert calls == [((bo.scene["record"],), 1)]
        ann.send(do="click", action="new", step=ann.step)
        await bo.until(lambda: bo.presence["Ann"] == "again")
        assert bo.scene["winners"]
        await ann.until(lambda: ann.screen.get("at_last_table") == [bo.name])
        assert ann.screen["target"] == 1
        bo.send(do="click", action="new", step=bo.step)
        await ann.until(lambda: ann.screen["screen"] == "room" and len(ann.screen["people"]) == 2)
        await bo.until(lambda: not bo.scene)
        assert ann.screen["at_last_table"] == []
        ann.send(do="start")
        await seated(players)
        assert (bo.screen["title"], bo.scene["sheet"]) == (DOOR["title"], [])


async def test_a_table_that_all_have_left_is_freed(server):
    async with server(tables=1) as (url,):
        for _ in range(3):
            (ann,) = await private_table(url, "Ann")
            ann.send(do="leave")
            await ann.until(lambda ann=ann: ann.screen["screen"] == "lobby")
            await asyncio.sleep(0.2)
            assert ann.errors == []


async def test_the_lobby_gets_a_new_leaderboard(server):
    async with server() as (url,):
        (onlooker,) = await arrived(url, "Onlooker")
        boards = []
        onlooker.heard = lambda message: boards.extend(message.get("leaders", []))
        for player in await open_games(url, "A", "B", "C", "D"):
            player.send(do="leave")
        await onlooker.until(lambda: boards, seconds=120)
        assert sorted(row[0] for row in boards) == ["A", "B", "C", "D"]


async def test_a_full_disk_gets_a_message_and_the_server_recovers(server, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with server() as (url,):
        (ann,) = await arrived(url, "Ann")
        with monkeypatch.context() as patch:
            patch.setattr(Database, "save_room", full)
            assert "disk is full" in await ann.refused(do="queue", bots=True)
            assert "disk is full" in await ann.refused(do="create", **DOOR)
        assert ann.screen["screen"] == "lobby"
        ann.send(do="create", **DOOR)
        await ann.until(lambda: ann.screen["screen"] == "room")
        with monkeypatch.context() as patch:
            patch.setattr(Database, "save_move", full)
            assert "disk is full" in await ann.refused(do="start")
        await ann.play_on(stop=lambda: ann.scene.get("sheet"))


def test_a_database_that_cannot_be_used_gets_a_message(tmp_path, capsys):
    Database(tmp_path / "damaged").close()
    whole = (tmp_path / "damaged").read_bytes()
    (tmp_path / "damaged").write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))
    for path in (tmp_path, tmp_path / "damaged"):
        assert main(["serve", "--port", "0", "--db", str(path)]) == 1
    folder, damaged = capsys.readouterr().err.splitlines()
    assert "is a folder" in folder and "can't be opened" in damaged


async def test_an_expert_that_has_been_kept_waiting_thinks_less(monkeypatch):
    async def card_when_asked(seconds_ago):
        clock = SimpleNamespace(time=lambda: time.time() - seconds_ago)
        monkeypatch.setattr("hearts_lab.online.workers.time", clock)
        return await workers.think("expert", view)

    view = SAVE_THE_GAME.view(0)
    with closing(Workers()) as workers:
        # Asked an hour from now, it has time to finish on any machine.
        assert await card_when_asked(seconds_ago=-3600) == Card("KD")
        assert await card_when_asked(seconds_ago=1.5) == Card("2D")
