import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hearts_lab import Rules, demo
from hearts_lab.table.feed import Feed
from tests.helpers import click, missing, obvious_click, sit


class Line:
    """A feed, with the messages that it has sent."""

    def __init__(self, table):
        self.table, self.messages = table, []
        self.feed = Feed(table, lambda message: self.messages.append(as_json(message)))

    def click(self, action, value=None, step=None):
        self.messages = []
        step = self.feed.snapshot()["step"] if step is None else step
        self.feed.receive({"action": action, "value": value, "step": step})
        return self.messages

    def click_obvious(self, step=None):
        return self.click(*obvious_click(self.table.scene()), step=step)


def as_json(value):
    return json.loads(json.dumps(value))


def as_a_browser_shows(snapshot, answers):
    node = shutil.which("node") or missing("Node")
    sent = json.dumps({"snapshot": snapshot, "answers": answers})
    script = Path(__file__).with_name("follow_feed.js")
    return json.loads(subprocess.check_output([node, script], input=sent.encode()))


def without_nulls(scene):
    return {key: value for key, value in as_json(scene).items() if value is not None}


@pytest.mark.parametrize("players", [2, 4, 6])
def test_small_messages_keep_a_browser_up_to_date(players):
    table = sit(Rules(players=players, target=60))
    line = Line(table)
    snapshot, answers, expected = as_json(line.feed.snapshot()["scene"]), [], []
    for count in range(1, 70):
        messages = line.click_obvious() if count % 9 else line.click("undo")
        assert len(json.dumps(messages)) < 6000
        answers.append([frame for message in messages for frame in message["frames"]])
        expected.append(without_nulls(table.scene()))
    assert as_a_browser_shows(snapshot, answers) == expected


def test_a_growing_record_and_a_changing_panel_reach_a_browser():
    table = demo(7, panel="known").table
    line = Line(table)
    snapshot, answers, expected = as_json(line.feed.snapshot()["scene"]), [], []
    for action, value in [("suggest", None)] * 12 + [("go", 3), ("set", ["panel", None])]:
        answers.append(line.click(action, value)[0]["frames"])
        expected.append(without_nulls(table.scene()))
    assert as_a_browser_shows(snapshot, answers) == expected


def test_a_click_on_a_stale_screen_plays_nothing():
    table = sit()
    line = Line(table)
    stale = line.click_obvious()[-1]["step"]
    line.click_obvious()
    game = table.game
    (answer,) = line.click_obvious(step=stale)
    assert table.game is game
    assert answer["scene"]["record"] == game.to_text()


@pytest.mark.parametrize(
    ("action", "value", "cause"),
    [
        ("shuffle", None, "can't be done"),
        ("go", 3, "can't be done"),
        ("review", "all", "can't be done"),
        ("card", "ZZ", "'ZZ' is not a card"),
        ("moon", "double", "no moon choice called"),
    ],
)
def test_a_click_that_makes_no_sense_is_refused(action, value, cause):
    table = sit()
    game = table.game
    scene = click(table, action, value)[-1]
    assert cause in scene["message"]
    assert (scene["tone"], table.game) == ("refused", game)


@pytest.mark.parametrize("fault", [ZeroDivisionError, KeyboardInterrupt])
def test_an_error_in_a_bot_is_shown_and_the_game_can_go_on(fault):
    faults = [fault("oops")]

    def flaky(view):
        if faults:
            raise faults.pop()
        return view.legal_cards()[0]

    line = Line(sit(opponents=flaky))
    assert f"{fault.__name__}: oops" in line.click_obvious()[-1]["frames"][-1]["notice"]
    line.click_obvious()
    assert line.table.scene()["playable"]
