import asyncio
import json
import re
from contextlib import closing

import pytest

from hearts_lab import Card, Game, Rules
from hearts_lab.engine.history import positions
from hearts_lab.online.database import Database
from tests.online.tables import (
    DOOR,
    all_play,
    arrived,
    leaderboard,
    open_games,
    private_table,
    seated,
)

CARD = re.compile(r'"[2-9TJQKA][CDHS]"|(?:10|[2-9JQKA])[♣♦♥♠]')


def cards_in(scene):
    """Every card that a scene ties to this deal. The deck, the rules and Q♠'s news are general."""
    told = {key: value for key, value in scene.items() if key not in ("deck", "rules", "status")}
    return {Card(found.strip('"')) for found in CARD.findall(json.dumps(told, ensure_ascii=False))}


@pytest.mark.parametrize(("preset", "players"), [("classic", 4), ("standard", 3), ("dutch", 6)])
async def test_no_message_of_a_whole_game_holds_a_hidden_card_or_the_seed(server, preset, players):
    async with server() as (url,):
        plan = {"preset": preset, "players": players, "target": 12 if preset == "dutch" else 40}
        people = await private_table(url, "Ada", "Bo", start=False, **plan)
        messages, scenes = [], []
        for seat, player in enumerate(people):
            player.heard = messages.append
            player.seen = lambda scene, seat=seat: scenes.append(
                (seat, json.loads(json.dumps(scene)))
            )
        people[0].send(do="start")
        await seated(people)
        await people[0].click("record")
        await all_play(people)
        during, sent = list(scenes), json.dumps(messages)
        await people[0].click("record")
        game = Game.from_text(people[0].scene["record"])
    assert game.winners and game.seed > 2**100
    assert str(game.seed) not in sent and "record:" not in sent
    assert all(
        set(message) <= {"table", "seconds_left"} or message["screen"] == "table"
        for message in messages[:-2]
    )
    assert len(during) > 100
    lines = [list(positions(deal, range(players))) for deal in game.deals]
    for seat, scene in during:
        line = lines[int(re.search(r"\d+", scene["status"][0][0])[0]) - 1]
        deal, count = line[-1], len(scene["gone"])
        may_see = {*deal.setup.hands[seat], *[c for t in deal.tricks for c in t.cards][:count]}
        if set(scene["hands"][seat]) != {card.code for card in deal.setup.hands[seat]} or count:
            may_see |= set(deal.view(seat).received)
        assert cards_in(scene) <= may_see


async def test_an_open_game_has_no_chat_or_help_and_counts_once_for_stayers_and_leavers(server):
    async with server() as (url,):
        *stayers, leaver = await open_games(url, "Ada", "Bo", "Cy", "Di")
        assert "no chat" in await leaver.refused(do="chat", text="hello")
        for action in ("undo", "hint", "new"):
            await leaver.click(action)
            assert leaver.scene["tone"] == "refused"
        leaver.send(do="leave")
        await all_play(stayers)
        scene, people = stayers[0].scene, stayers[0].screen["people"]
        board = await leaderboard(url)
    assert {name: row[1:] for name, row in board.items()} == {
        name: [1, seat in scene["winners"], pytest.approx(total / len(scene["sheet"]), abs=0.051)]
        for seat, (name, total) in enumerate(zip(people, scene["totals"], strict=True))
    }
    assert people.index(next(iter(board))) in scene["winners"]
    async with server() as (url,):
        await arrived(url, *people)
        assert await leaderboard(url) == board


@pytest.mark.slow
async def test_walking_away_from_an_open_game_does_not_dodge_its_result(server):
    async with server(idle_seconds=0.3) as (url,):
        (player,) = await arrived(url, "Ada")
        player.send(do="queue", bots=True)
        await seated([player])
        assert player.scene["names"] == ["You", "Fox (bot)", "Owl (bot)", "Hare (bot)"]
        player.line.close()
        while not (board := await leaderboard(url)):
            await asyncio.sleep(0.3)
    assert (list(board), board["Ada"][1]) == (["Ada"], 1)


async def test_the_queue_is_counted_and_bots_come_only_for_those_who_agree(server):
    async with server(holdout_seconds=0.5) as (url,):
        keen, patient = await arrived(url, "Ada", "Bo")
        patient.send(do="queue")
        await patient.until(lambda: patient.screen.get("waiting") == 1)
        keen.send(do="queue", bots=True)
        await patient.until(lambda: (patient.screen["waiting"], patient.screen["agreed"]) == (2, 1))
        await seated([keen])
        await patient.until(lambda: patient.screen["waiting"] == 1)
        assert keen.screen["people"] == ["Ada"]


async def test_players_are_not_grouped_by_when_they_came(server):
    async with server(matching_seconds=1) as (url,):
        players = await open_games(url, *(f"p{n:02}" for n in range(24)))
    tables = {tuple(sorted(player.screen["people"])) for player in players}
    assert len(tables) == 6
    assert sum(int(table[-1][1:]) - int(table[0][1:]) == 3 for table in tables) < 5


async def test_a_private_game_has_chat_and_stays_off_the_leaderboard(server):
    async with server() as (url,):
        owner, friend = await private_table(url, "Ada", "Bo", start=False, target=1, bots="skilled")
        heard = []
        owner.heard = heard.append
        assert "can't be done" in await friend.refused(do="start")
        friend.send(do="chat", text="<b>hi</b>")
        await owner.until(lambda: {"chat": [["Bo", "<b>hi</b>"]]} in heard)
        owner.send(do="start")
        await seated([owner, friend])
        (late,) = await arrived(url, "Cy")
        assert "has started" in await late.refused(do="join", **DOOR)
        assert "already a table" in await late.refused(do="create", **DOOR)
        await all_play([owner, friend])
        assert await leaderboard(url) == {}


async def test_a_table_goes_on_without_its_creator_and_can_be_come_back_to(server):
    async with server() as (url,):
        owner, friend = await private_table(url, "Ada", "Bo", start=False)
        owner.line.close()
        await friend.until(lambda: friend.screen["starter"] == "Bo")
        friend.send(do="start")
        await seated([friend, await owner.connect()])
        hand = friend.scene["hands"][1]
        friend.send(do="leave")
        await friend.until(lambda: friend.screen["screen"] == "lobby")
        await asyncio.sleep(0.2)
        friend.send(do="join", **DOOR)
        await seated([friend])
        assert friend.scene["hands"][1] == hand


async def test_a_bot_plays_for_whoever_runs_out_of_time_until_they_return(server):
    async with server(turn_seconds=0.4) as (url,):
        stayer, absent = await private_table(url, "Ada", "Bo")
        hand = absent.scene["hands"][1]
        absent.line.close()
        await stayer.until(lambda: "Pick three" in stayer.scene["message"])
        await stayer.play_on(lambda: len(stayer.scene["gone"]) > 8)
        await absent.connect()
        assert 0 < len(set(hand) & set(absent.scene["hands"][1])) < 13
        await stayer.until(lambda: "ran out of time" in stayer.scene["message"])
        await stayer.click("back")
        assert "ran out of time" not in stayer.scene["message"]


async def test_a_table_with_nobody_at_it_waits_and_an_idle_one_is_cleared(server):
    async with server(turn_seconds=0.1, paused_seconds=1.5) as (url,):
        (player,) = await private_table(url, "Ada")
        hand = player.scene["hands"][0]
        player.line.close()
        await asyncio.sleep(0.5)
        assert (await player.connect()).scene["hands"][0] == hand
        await player.until(lambda: player.screen["screen"] == "lobby")
        assert "no table called" in await player.refused(do="join", **DOOR)


async def test_a_thinking_bot_and_password_checks_hold_up_no_other_table(server):
    async with server() as (url,):
        (thinker,) = await private_table(url, "Ada", bots="expert")
        guessers = await arrived(url, *"abcdefgh")
        quick = await open_games(url, "w", "x", "y", "z")
        await thinker.click(**thinker.obvious_move())
        for guesser in guessers:
            guesser.send(do="join", title="Kitchen", password="guess")
        for player in quick:
            await player.click(**player.obvious_move())
        assert "Waiting for" in thinker.scene["message"]
        assert not all(guesser.errors for guesser in guessers)
        await thinker.until(thinker.obvious_move)


async def test_black_maria_for_three_against_casual_bots(server):
    async with server() as (url,):
        plan = {"preset": "black-maria", "players": 3, "bots": "casual", "target": 1}
        (player,) = await private_table(url, "Ada", **plan)
        await all_play([player])
        await player.click("record")
    game = Game.from_text(player.scene["record"])
    assert game.rules == Rules.preset("black-maria", players=3, target=1)
    assert sum(game.deal.points) == 43


def test_a_shared_win_is_rated_above_a_clear_second_place(database):
    with closing(Database(database)) as stored:
        for room, totals in (("tied", (10, 10, 50, 100)), ("clear", (10, 20, 50, 100))):
            people = [f"{room} {seat}" for seat in range(4)]
            for name in people:
                stored.claim(name, "secret")
            game = Game.new(totals=totals)
            stored.save_room(room, {}, game)
            stored.save_move(room, game, people)
        rating = {name: rating for name, rating, *_ in stored.leaderboard()}
    assert rating["clear 0"] > rating["tied 0"] == rating["tied 1"] > rating["clear 1"]
