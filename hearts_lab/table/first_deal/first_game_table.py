"""The table of `play(first=True)`: the first deal, on top of a real game until it is closed."""

from collections.abc import Iterable, Iterator
from typing import Any

from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.table.first_deal.first_deal_table import (
    WHERE_THE_RULES_ARE,
    FirstDealTable,
    way_into_the_lessons,
)
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.match.seating import Seating
from hearts_lab.table.protocol import Click, Press, Scene

_WHAT_IS_NEW_IN_A_GAME = (
    "Give away high ones. You get three back. "
    "When somebody reaches 100 points, whoever has the fewest wins."
)


class FirstGameTable(GameTable):
    def __init__(self, game: Game, seating: Seating, seed: int | None) -> None:
        super().__init__(game, seating)
        self._first_deal = FirstDealTable(seating.names, seed)
        self.on_top = self._first_deal

    @property
    def _is_at_the_first_deal(self) -> bool:
        return self.on_top is self._first_deal

    @property
    def game(self) -> Game:
        return self._first_deal.game if self._is_at_the_first_deal else super().game

    def __repr__(self) -> str:
        return repr(self._first_deal) if self._is_at_the_first_deal else super().__repr__()

    def starting_point(self) -> dict[str, Any]:
        return super().starting_point() | {"at_the_first_deal": self._is_at_the_first_deal}

    def go_back_to(self, point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        self.on_top = self._first_deal if point["at_the_first_deal"] else None
        super().go_back_to(point, clicks)

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click == Press("rules"):
            self._remark = WHERE_THE_RULES_ARE.copy()
        else:
            yield from super()._respond(click)

    def _resting_scene(self) -> Scene:
        scene = super()._resting_scene()
        if self.match.game.winners:
            scene["buttons"].insert(0, way_into_the_lessons("Go to the lessons", main=False))
        return scene

    def _ask_for_move(self) -> Scene:
        scene = super()._ask_for_move()
        is_the_first_pass = len(self.game.deals) == 1 and self.game.deal.phase == "pass"
        if is_the_first_pass and self.game.rules == Rules():
            scene["message"] += f" {_WHAT_IS_NEW_IN_A_GAME}"
        return scene
