import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.online.tables import DOOR, all_play, arrived, leaderboard, open_games, private_table
from tools.players import server_process

QUICK = {"messages_a_second": 10_000, "matching_seconds": 0.05}


def how_far(player):
    """The deal, the cards played in it, and whether this player's pass is still to come."""
    scene = player.scene
    deal = int(scene["status"][0][0].removeprefix("Deal ").partition(":")[0])
    return deal, scene["gone"], "pick" not in scene


@pytest.mark.slow
async def test_every_game_goes_on_from_its_last_acknowledged_move_after_a_kill(database):
    with server_process(database, **QUICK) as (url, _):
        players = await open_games(url, *(f"p{n}" for n in range(80)))
        playing = asyncio.gather(*(player.play_on() for player in players), return_exceptions=True)
        await players[0].until(lambda: players[0].scene["sheet"], 60)
    for _ in range(2):
        await playing
        known = [how_far(player) for player in players]
        assert all(player.closed for player in players)
        with server_process(database, **QUICK) as (url, _):
            for player, (deal, gone, passed) in zip(players, known, strict=True):
                player.url = url
                now = how_far(await player.connect())
                assert (now[0], len(now[1]), now[2]) >= (deal, len(gone), passed)
                assert now[0] > deal or now[1][: len(gone)] == gone
            playing = asyncio.gather(*(p.play_on() for p in players), return_exceptions=True)
            await asyncio.sleep(1)
    await playing
    assert sum(how_far(p)[:2] != was[:2] for p, was in zip(players, known, strict=True)) > 40


async def test_a_database_of_the_first_format_still_opens(server, database):
    with closing(sqlite3.connect(database)) as old:
        old.executescript(
            (Path(__file__).parents[1] / "samples" / "server-1.sql").read_text("utf-8")
        )
    async with server() as (url,):
        assert (await leaderboard(url))["Ada"][1] == 1
        (player,) = await arrived(url, "Bo")
        player.send(do="leave")
        await player.until(lambda: player.screen["screen"] == "lobby")
        (friend,) = await arrived(url, "Cy")
        player.send(do="join", **DOOR)
        await player.until(lambda: player.scene)
        assert len(player.scene["gone"]) > 4
        await all_play([player, friend])


async def test_a_tables_chat_outlasts_a_restart_and_goes_with_the_table(server, database):
    async with server() as (url,):
        (ada,) = await private_table(url, "Ada", start=False)
        ada.send(do="chat", text="Back at 3 ♥")
        await ada.refused(do="nothing")  # by when the line has been handled
    async with server() as (url,):
        (ada,) = await arrived(url, "Ada")
        assert ada.screen["chat"] == [["Ada", "Back at 3 ♥"]]
        ada.send(do="leave")
        await ada.until(lambda: ada.screen["screen"] == "lobby")
        await asyncio.sleep(0.2)
    with closing(sqlite3.connect(database)) as stored:
        assert "Back at 3" not in "".join(stored.iterdump())
