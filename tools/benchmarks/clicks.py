"""The kernel's side of a click in a game: from the page's message until the answer is sent."""

import json
from functools import partial
from typing import Any

import anywidget

from hearts_lab import bot, play
from tools.benchmarks.figures import compare, in_turns, seconds
from tools.benchmarks.running import Run, empty_data_folder

SEED = 30_000
CLICKS = 45  # three deals


def tables_in(widget: Any) -> list[Any]:
    if isinstance(widget, anywidget.AnyWidget):
        return [widget]
    return [table for child in getattr(widget, "children", []) for table in tables_in(child)]


class Page:
    """Stands in for a browser, by the messages of docs/protocol.md. Its player is `beginner`."""

    def __init__(self, opponents: str, seed: int) -> None:
        self.cell = play(opponents=opponents, seed=seed)
        (self._table,) = tables_in(self.cell)
        self._table.send = self._hear
        self.heard: dict[str, Any] = {}  # the latest value of each key in the answers

    def _hear(self, message: Any) -> None:
        self.heard |= json.loads(json.dumps(message))

    def click(self, action: str, value: Any = None) -> float:
        """The seconds until Python has answered."""
        click = {"action": action, "value": value, "step": self.heard.get("step", 0)}
        message = {"content": {"data": {"method": "custom", "content": click}}, "buffers": []}
        return seconds(self._table.comm.handle_msg, message)

    def move(self) -> float:
        before = self.cell.game
        view, player = before.view(0), bot("beginner")
        if view.phase == "pass":
            waited = self.click("pass", [card.code for card in player.choose_pass(view)])
        elif view.phase == "play":
            waited = self.click("card", player.choose_card(view).code)
        else:
            waited = self.click("next")
        assert self.cell.game != before, self.heard
        return waited


def seconds_a_click() -> float:
    """With the bots' replies and the saving."""
    with empty_data_folder():
        page = Page("beginner", SEED)
        return sum(page.move() for _ in range(CLICKS)) / CLICKS


def measure(run: Run) -> None:
    timers = {each.name: partial(each.call, seconds_a_click) for each in run.checkouts}
    in_turns(1, timers)  # The first game also imports its modules.
    compare("a click", in_turns(run.scaled(40), timers))
