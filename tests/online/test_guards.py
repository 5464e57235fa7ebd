import asyncio
import json
import random
import sqlite3

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from hearts_lab import host, join
from hearts_lab.cli import main
from tests.online.tables import all_play, arrived, private_table
from tools.players import Player


async def test_a_name_belongs_to_its_first_secret_and_its_latest_window(server):
    async with server() as (url,):
        (first,) = await arrived(url, "Zoë")
        for lookalike in ("ZOË", " Zoe\u0308\u200b"):
            impostor = await Player(url, lookalike, "another secret").connect()
            assert "belongs to somebody else" in impostor.errors[0]
        assert "who you are" in await impostor.refused(do="queue")
        await arrived(url, "Zoë")
        await first.until(lambda: first.closed)
        assert "another window" in first.errors[0]


async def test_passwords_are_hashed_and_wrong_guesses_are_slowed(server, database):
    async with server(guesses=2) as (url,):
        await private_table(url, "Ada", "Bo", "Cy", start=False)
        (guesser,) = await arrived(url, "Di")
        said = [await guesser.refused(do="join", title="kitchen", password=p) for p in "abc"]
        assert ["too many" in text for text in said] == [False, False, True]
    stored = database.read_bytes()
    assert b"Kitchen" in stored and b"sesame" not in stored and b"the secret of" not in stored


async def test_the_page_works_under_a_prefix_and_another_origin_is_refused(server):
    async with server() as (url,):
        page = await AsyncHTTPClient().fetch(f"{url}games/hearts/")
        assert "script-src 'sha256-" in page.headers["Content-Security-Policy"]
        assert (await Player(f"{url}games/hearts/", "Ada").connect()).screen["screen"] == "lobby"
        request = HTTPRequest(f"ws{url[4:]}socket", headers={"Origin": "http://elsewhere.invalid"})
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(request)


async def test_each_limit_has_a_clear_refusal(server):
    async with server(connections=3, tables=1, messages_a_second=3, new_names=2) as (url,):
        await private_table(url, "Ada", start=False)
        second, third, fourth = await arrived(url, "Bo", "Cy", "Di")
        assert "new names" in third.errors[0]
        assert "is full" in fourth.errors[0]
        assert "tables are in use" in await second.refused(do="create", title="x", password="y")
        assert "too long" in await second.refused(do="chat", text="x" * 3000)
        for _ in range(20):
            second.send(do="leave")
        await second.until(lambda: "Slow down" in second.errors[-1])


async def test_no_malformed_or_out_of_turn_message_harms_the_table(server, caplog):
    rng = random.Random(1)
    junk = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "QS",
        "2C 3C 4C",
        "\ud800",
        [],
        ["QS"],
        [[]],
        {},
        {"a": 1},
    ]
    deeds = ["hello", "click", "chat", "start", "queue", "create", "join", *junk]
    keys = ["name", "secret", "text", "title", "password", "preset", "players", "target", "bots"]
    async with server() as (url,):
        steady, vandal = await private_table(url, "Ada", "Bo", target=1)
        for player in (steady, vandal):
            await player.click(**player.obvious_move())
        await steady.play_on(vandal.obvious_move if steady.obvious_move() is None else lambda: True)
        if vandal.obvious_move():
            steady, vandal = vandal, steady
        await steady.until(steady.obvious_move)
        before, (loiterer,) = json.dumps(steady.scene), await arrived(url, "Cy")
        for text in ["", "[", "null", "[" * 1500, b"\xff\x00"]:
            vandal.line.write_message(text, binary=isinstance(text, bytes))
        for _ in range(400):
            request = {key: rng.choice(junk) for key in rng.sample(keys, 5)}
            request |= {"action": rng.choice(["card", "pass", "moon", "next", "back", *junk])}
            request |= {"value": rng.choice([*junk, *steady.scene["active"]])}
            request |= {"step": rng.choice([10**9, 10**9, *junk])}
            vandal.send(do=rng.choice(["click", rng.choice(deeds)]), **request)
            loiterer.send(do=rng.choice(["create", "join", "chat", "click"]), **request)
        for player in (vandal, loiterer):
            player.send(do="the last")
            await player.until(lambda player=player: "the last" in "".join(player.errors[-1:]))
        assert json.dumps(steady.scene) == before
        await all_play([steady, vandal])
    assert [record for record in caplog.records if record.exc_info] == []


def test_a_database_that_is_not_ours_is_refused_and_left_alone(tmp_path, capsys):
    (tmp_path / "text").write_text("not a database at all, but long enough to have a header" * 9)
    with sqlite3.connect(tmp_path / "newer") as newer:
        newer.execute("PRAGMA user_version = 2")
    for name, cause in (("text", "not a database"), ("newer", "newer Hearts Lab")):
        before = (tmp_path / name).read_bytes()
        assert main(["serve", "--port", "0", "--db", str(tmp_path / name)]) == 1
        assert cause in capsys.readouterr().err
        assert (tmp_path / name).read_bytes() == before


async def test_host_starts_a_server_on_loopback_that_join_finds(data_folder, capsys):
    running = host(port=0)
    try:
        assert running.url.startswith("http://127.0.0.1:")
        assert join().address == join(running.url[7:-1]).address == running.url
        assert (await Player(running.url, "Ada").connect()).screen["screen"] == "lobby"
        seat, heard = join(), []
        seat.send = heard.append
        seat._handle_custom_msg({"do": "hello", "name": "Bo"}, [])
        while len(heard) < 2:
            await asyncio.sleep(0.02)
        seat.close()
        assert heard[0] == {"name": "Bo"}
        assert await asyncio.to_thread(main, ["serve", "--port", "0"]) == 1
        assert "Another server is using it" in capsys.readouterr().err
    finally:
        running.stop()
    with pytest.raises(ValueError, match="Give the server's address"):
        join()
