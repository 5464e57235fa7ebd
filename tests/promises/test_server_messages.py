"""A released client keeps working: a message or a scene may gain keys, and loses none."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from hearts_lab import Game
from tests.online.tables import DOOR, all_play, arrived, private_table, seated
from tests.promises.release import released

SAMPLES = Path(__file__).parents[1] / "samples"
# Sentences may be reworded. Everything else in a scene has to mean what it meant.
WORDING = ("message", "rules", "status")


def shapes(value, path):
    """The place and the type of everything in a JSON value, as in "table.step: int"."""
    yield f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shapes(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from shapes(item, f"{path}[]")


def message_shapes(message):
    found = shapes(message, message.get("screen", "message"))
    # Which of a scene's keys come in a frame and which in a whole scene is a matter of timing.
    return {shape for shape in found if ".scene." not in shape and ".frames[]." not in shape}


async def visit_every_screen(url):
    """The shapes of the messages, to a client that sends each kind of request."""
    heard = set()
    (player,) = await arrived(url, "Di")
    player.heard = lambda message: heard.update(message_shapes(message))
    await player.connect()  # The second window's greeting is heard, and the first is dismissed.
    await player.until(lambda: "message.final: bool" in heard)
    player.send(do="queue", bots=False)
    await player.until(lambda: player.screen["screen"] == "queue")
    player.send(do="leave")
    plan = {"preset": "classic", "players": 3, "target": 30, "bots": "beginner"}
    player.send(do="create", title="Porch", password="open", **plan)
    player.send(do="chat", text="hello")
    await player.until(lambda: "message.chat: list" in heard)
    player.send(do="start")
    await seated([player])
    await player.refused(do="start")
    await player.click(**player.obvious_move())
    return heard


async def finish_the_stored_game(url):
    """What one player is shown at each of their turns and at the end, in a game that is known."""
    player, friend = await arrived(url, "Bo", "Cy")
    turns = {}

    def keep(scene):
        if "playable" in scene:
            turns[str(len(scene["gone"]))] = json.loads(json.dumps(scene))

    keep(player.scene)
    player.seen = keep
    await all_play([player, friend])
    await player.click("record")
    return turns | {"end": player.scene}


def open_the_released_database(database):
    with closing(sqlite3.connect(database)) as old:
        old.executescript((SAMPLES / "server-1.sql").read_text("utf-8"))


def assert_holds(now, then, path):
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key], f"{path}.{key}")
    elif path.endswith(WORDING):
        assert set(shapes(now, "")) == set(shapes(then, "")), path
    elif path.endswith("record"):  # It has gained the players' names.
        assert Game.from_text(now) == Game.from_text(then), path
    elif path.endswith(("buttons", "menu")):
        for button in then:
            assert any(button.items() <= other.items() for other in now), path
    else:
        assert now == then, path


async def test_every_kind_of_message_keeps_its_keys(server, database):
    open_the_released_database(database)
    async with server() as (url,):
        assert set(released("server")["messages"]) <= await visit_every_screen(url)


async def test_a_stored_game_goes_on_in_the_same_scenes(server, database):
    open_the_released_database(database)
    async with server() as (url,):
        assert_holds(await finish_the_stored_game(url), released("server")["scenes"], "scenes")


async def test_a_pass_is_offered_and_a_card_refused_as_before(server):
    async with server() as (url,):
        (player,) = await private_table(url, "Ada", start=False)
        assert "already a table" in await (await arrived(url, "Bo"))[0].refused(do="create", **DOOR)
        player.send(do="start")
        await seated([player])
        button = {"label": "Pass left", "action": "pass", "main": True, "takes_picks": True}
        assert_holds(player.scene, {"pick": 3, "pass_offset": 1, "buttons": [button]}, "scene")
        card = player.scene["active"][0]
        await player.click("card", card)
        assert (player.scene["tone"], player.scene["refused"]) == ("refused", card)
        scenes = []
        player.seen = lambda scene: scenes.append(dict(scene))
        await player.click("pass", player.scene["active"][:3])
        await player.until(lambda: "playable" in player.scene)
        arrival = next(scene for scene in scenes if scene.get("motion") == "pass")
        assert (len(arrival["received"]), arrival["pause"]) == (3, 1500)
