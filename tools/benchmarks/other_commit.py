"""A level as another commit has it, which takes its seat beside this checkout's bots."""

import time
from dataclasses import replace
from typing import Any

from hearts_lab import Card, Cards, Deal, View, bot
from tools.benchmarks.running import Checkout


class LevelFrom:
    def __init__(self, checkout: Checkout, level: str) -> None:
        self._checkout, self._level = checkout, level
        self.seconds = 0.0  # of thought, so far

    def choose_pass(self, view: View) -> Cards:
        return Cards(self._ask("choose_pass", view))

    def choose_card(self, view: View) -> Card:
        return Card(self._ask("choose_card", view))

    def choose_moon(self, view: View) -> str:
        return self._ask("choose_moon", view)

    def _ask(self, method: str, view: View) -> str:
        """A view can't be sent to other code, but the hands of a deal that looks the same can."""
        # Every commit reads version 1, which has all that a standard deal needs.
        record = view.sample(seed=0).to_text().replace("hearts-lab: 2", "hearts-lab: 1")
        question = self._level, method, record, view.totals, view.seat
        move, thought = self._checkout.call(choose, *question)
        self.seconds += thought
        return move


def choose(level: str, method: str, record: str, totals: Any, seat: int) -> tuple[str, float]:
    view = Deal.from_text(record).view(seat)
    if totals:
        view = replace(view, totals=totals)
    player, started = bot(level), time.process_time()
    move = getattr(player, method)(view)
    return str(move), time.process_time() - started
