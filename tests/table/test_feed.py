import json

import pytest

from hearts_lab import Rules
from hearts_lab.table.feed import Feed
from tests.helpers import obvious_click, sit


class Screen:
    """Follows a feed as the browser does."""

    def __init__(self, table):
        self.messages = []
        self.feed = Feed(table, self.receive)
        self.receive(self.feed.snapshot())

    def receive(self, message):
        message = json.loads(json.dumps(message))
        self.messages.append(message)
        self.step = message["step"]
        self.scene = message.get("scene") or self.scene
        for frame in message.get("frames", []):
            for key, value in frame.items():
                grows = isinstance(value, dict)
                self.scene[key] = (
                    self.scene[key][: value["keep"]] + value["add"] if grows else value
                )

    def click(self, action, value=None, step=None):
        self.messages.clear()
        step = self.step if step is None else step
        self.feed.receive({"action": action, "value": value, "step": step})

    def shown(self):
        return {key: value for key, value in self.scene.items() if value is not None}


@pytest.mark.parametrize("players", [2, 4, 6])
def test_small_messages_keep_a_screen_up_to_date(players):
    table = sit(Rules(players=players, target=60))
    screen = Screen(table)
    for count in range(1, 70):
        screen.click(*(obvious_click(screen.shown()) if count % 9 else ("undo",)))
        expected = json.loads(json.dumps(table.scene()))
        assert screen.shown() == {k: v for k, v in expected.items() if v is not None}
        assert len(json.dumps(screen.messages)) < 6000


def test_a_click_on_a_stale_screen_plays_nothing():
    table = sit()
    screen = Screen(table)
    screen.click(*obvious_click(screen.shown()))
    stale = screen.step
    screen.click(*obvious_click(screen.shown()))
    game = table.game
    screen.click(*obvious_click(screen.shown()), step=stale)
    assert table.game is game
    assert screen.messages[0]["scene"]["record"] == game.to_text()


@pytest.mark.parametrize("fault", [ZeroDivisionError, KeyboardInterrupt])
def test_an_error_in_a_bot_is_shown_and_the_game_can_go_on(fault):
    faults = [fault("oops")]

    def flaky(view):
        if faults:
            raise faults.pop()
        return view.legal_cards()[0]

    screen = Screen(sit(opponents=flaky))
    screen.click(*obvious_click(screen.shown()))
    assert f"{fault.__name__}: oops" in screen.scene["notice"]
    screen.click(*obvious_click(screen.shown()))
    assert screen.scene["playable"]
