"""Playing again, talking, and coming back."""

import asyncio
from types import SimpleNamespace

import pytest

from hearts_lab import join
from tests.online.tables import DOOR, all_play, arrived, private_table, seated
from tools.players import Player


def chat_heard_by(player):
    heard = []
    player.heard = lambda message: "screen" in message or heard.extend(message.get("chat", []))
    return heard


async def play_again(player):
    player.send(do="click", action="new", step=player.step)
    await player.until(lambda: player.screen["screen"] == "room")


async def test_a_line_that_is_sent_again_arrives_once_even_after_a_restart(server):
    async with server() as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", start=False)
        heard = chat_heard_by(bo)
        for line_id in ["1", "1", "2"]:
            ann.send(do="chat", text="ok", id=line_id)
        await bo.until(lambda: len(heard) == 2)
    async with server() as (url,):
        (ann,), answers = await arrived(url, "Ann"), []
        ann.heard = answers.append
        ann.send(do="chat", text="ok", id="2")
        await ann.until(lambda: {"said": "2"} in answers)
        assert (await Player(url, "Bo").connect()).screen["chat"] == [["Ann", "ok"]] * 2


async def test_the_group_stays_one_and_a_latecomer_is_shown_that_the_game_has_begun(server):
    async with server() as (url,):
        ann, bo = players = await private_table(url, "Ann", "Bo", target=1)
        bo.send(do="chat", text="good luck")
        await all_play(players)
        bo.line.close()
        await ann.until(lambda: ann.presence["Bo"] == "offline")
        await play_again(ann)
        assert ann.screen["chat"] == [["Bo", "good luck"]]
        assert ann.screen["at_last_table"] == ann.screen["offline_at_last_table"] == ["Bo"]
    async with server() as (url,):
        ann, bo = await arrived(url, "Ann", "Bo")
        await ann.until(lambda: ann.screen["offline_at_last_table"] == [])
        assert ann.screen["at_last_table"] == ["Bo"]
        by_ann, by_bo = chat_heard_by(ann), chat_heard_by(bo)
        ann.send(do="chat", text="coming?")
        await bo.until(lambda: by_bo == [["Ann", "coming?"]])
        bo.send(do="chat", text="no")
        await ann.until(lambda: ["Bo", "no"] in by_ann)
        ann.send(do="start")
        await bo.until(lambda: "next game has begun" in bo.scene["message"])
        assert "Play again" not in [button["label"] for button in bo.scene["buttons"]]
        await bo.click("new")
        assert (bo.scene["message"], bo.errors) == ("The next game has begun without you.", [])


async def test_whoever_lost_a_seat_while_offline_is_told_why(server):
    async with server(idle_seconds=0.6) as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", start=False)
        bo.line.close()
        await ann.until(lambda: ann.presence.get("Bo") == "offline")
        ann.send(do="free", name="Bo")
        await ann.until(lambda: "Bo" not in ann.presence)
        ann.line.close()
        (bo,) = await arrived(url, "Bo")
        await bo.until(lambda: bo.errors)
        assert bo.errors == ["Your seat at Kitchen was freed while you were offline."]
        await asyncio.sleep(1)
        (ann,) = await arrived(url, "Ann")
        await ann.until(lambda: "was idle" in str(ann.errors))


@pytest.mark.parametrize("by_a_reload", [False, True])
async def test_coming_back_gives_nobody_else_more_time(server, monkeypatch, by_a_reload):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("hearts_lab.online.room.time", clock)
    async with server(turn_seconds=60) as (url,):
        ann, bo = await private_table(url, "Ann", "Bo", players=2)
        await ann.click(**ann.obvious_move())
        clock.now += 61
        await ann.until(lambda: "playable" in ann.scene)
        clock.now += 45
        if by_a_reload:
            bo, heard = Player(url, "Bo"), []
            bo.heard = lambda message: heard.append(message.get("notice", ""))
            await (await bo.connect()).until(lambda: "ran out of time" in str(heard))
        else:
            await bo.click("back")
        assert bo.seconds_left == 15


async def test_a_finished_game_is_kept_for_its_players_until_its_table_is_needed(server):
    async with server(idle_seconds=0.2, tables=1) as (url,):
        ann, bo = players = await private_table(url, "Ann", "Bo", target=1)
        await all_play(players)
        bo.line.close()
        await asyncio.sleep(0.4)
        await ann.click("record")
        (bo,) = await seated(await arrived(url, "Bo"))
        assert "names: Ann / Bo" in ann.scene["record"] and bo.scene["winners"]
        (cy,) = await arrived(url, "Cy")
        assert "tables are in use" in await cy.refused(do="create", **DOOR)
        for player in (ann, bo):
            player.line.close()
            await player.until(lambda player=player: player.closed)
        cy.send(do="create", **DOOR)
        await cy.until(lambda: cy.screen["screen"] == "room")


async def test_a_name_or_a_line_that_cant_be_seen_is_refused(server):
    async with server() as (url,):
        (ann,) = await private_table(url, "Ann", start=False)
        for blank in ("\u3164", "\uffa0 \u115f", "\u2800", "\ufe0f", "\ufeff"):
            assert "needs 1 to 16" in (await Player(url, blank).connect()).errors[0]
            assert "needs 1 to 300" in await ann.refused(do="chat", text=blank)
        assert "somebody else" in (await Player(url, "Ann\u3164", "other").connect()).errors[0]


async def test_a_notebooks_player_is_offline_once_their_page_stops_answering(server, monkeypatch):
    monkeypatch.setattr("hearts_lab.online.join_cell.SECONDS_BETWEEN_CALLS", 0.05)
    async with server() as (url,):
        (ann,) = await private_table(url, "Ann", start=False)
        seat = join(url)

        def page(message):
            if "name" in message:
                seat._handle_custom_msg({"do": "join", **DOOR}, [])
            if "still_there" in message:
                seat._handle_custom_msg({"do": "still-here"}, [])

        seat.send = page
        seat._handle_custom_msg({"do": "hello", "name": "Bo"}, [])
        await ann.until(lambda: "Bo" in ann.presence)
        await asyncio.sleep(0.4)
        assert ann.presence["Bo"] == "here"
        seat.send = lambda message: None
        await ann.until(lambda: ann.presence["Bo"] == "offline")
        seat.close()
