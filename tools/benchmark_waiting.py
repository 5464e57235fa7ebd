"""How long a player waits for the coach: at a click, and for the review of a finished game.

python -m tools.benchmark_waiting --games 5 --thinking 2

This stands in for the browser. It asks for pieces of work for as long as the player is thinking.
"""

import argparse
import os
import tempfile
import time
from statistics import median, quantiles
from typing import Any

from hearts_lab import Game, bot
from hearts_lab.bots.standings import estimate
from hearts_lab.draw.felt import codes
from hearts_lab.table.feed import Feed
from hearts_lab.table.game.coached_table import CoachedTable
from hearts_lab.table.game.seating import seat_players
from hearts_lab.table.protocol import TableMessage

SEED = 30_000


class Screen:
    def __init__(self, seed: int) -> None:
        self.table = CoachedTable(Game.new(seed=seed), seat_players(4, "skilled", ()))
        self._messages: list[TableMessage] = []
        self._feed = Feed(self.table, self._messages.append)
        self.pieces_of_work: list[float] = []  # in seconds

    def click(self, action: str, value: Any = None) -> float:
        """The seconds until Python has answered."""
        started = time.perf_counter()
        self._feed.receive(
            {"action": action, "value": value, "step": self._feed.snapshot()["step"]}
        )
        return time.perf_counter() - started

    def think(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            self.pieces_of_work.append(self.click("work"))
            if self._messages[-1] == {"more_work": False}:
                return

    def play_the_game(self, seconds_a_move: float) -> None:
        player = bot("beginner")
        while not self.table.game.winners:
            self.think(seconds_a_move)
            view = self.table.game.view(0)
            if view.phase == "pass":
                self.click("pass", codes(player.choose_pass(view)))
            elif view.phase == "play":
                self.click("card", player.choose_card(view).code)
            else:
                self.click("next")
        self.think(seconds_a_move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--thinking", type=float, default=2, help="seconds from click to click")
    options = parser.parse_args()
    pieces, openings, shares = [], [], []
    for seed in range(SEED, SEED + options.games):
        screen = Screen(seed)
        screen.play_the_game(options.thinking)
        opening = screen.click("review", [0, 1])
        assert screen.table.scene()["layout"] == "review"
        pieces += screen.pieces_of_work
        openings.append(opening)
        shares.append(100 * opening / (opening + sum(screen.pieces_of_work)))
    print(f"a game's review opens in {median(openings):.2f} s, and at worst {max(openings):.2f} s")
    print(f"  as a share of all the coach's work in that game: {estimate(shares)}%")
    print(
        f"{len(pieces)} pieces of work: median {median(pieces):.3f} s, "
        f"99th percentile {quantiles(pieces, n=100)[98]:.3f} s, worst {max(pieces):.3f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as no_kept_reviews:
        os.environ["HEARTS_LAB_DATA"] = no_kept_reviews
        main()
