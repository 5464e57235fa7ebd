"""One deal against bots, with no undo and no coach: for an assignment, or a review's side line."""

from collections.abc import Iterator

from hearts_lab.engine.game import Game
from hearts_lab.table import wording
from hearts_lab.table.base import Table, move_for
from hearts_lab.table.match import match_scenes
from hearts_lab.table.match.match import Match
from hearts_lab.table.protocol import Click, Press, Scene


class DealTable(Table):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        (self._seat,) = match.people
        list(match.bots_move())

    @property
    def game(self) -> Game:
        return self.match.game

    def _respond(self, click: Click) -> Iterator[Scene]:
        before = self.game
        if click == Press("finish"):
            self.match.finish_deal()
        elif click != Press("retry"):
            self.match.go_on_to(before.apply(move_for(click, before.view(self._seat))))
        yield from match_scenes.play_on(self.match, before, self._seat, self._draw_table)

    def _resting_scene(self) -> Scene:
        seat = self.match.due()
        if seat is None:
            return self._draw_table() | self._result()
        return self._draw_table() | match_scenes.ask_for_move(self.match, seat)

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        return match_scenes.seen_from(self.match, self._seat, hold_trick=hold_trick)

    def _result(self) -> Scene:
        message = wording.deal_result(self.game.deal, self.match.names)
        return {"message": message, "sheet_open": True}
