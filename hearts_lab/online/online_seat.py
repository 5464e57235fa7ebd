"""One seat at an online table. Its scenes are made from that seat's view, and nothing else."""

import sqlite3
from collections.abc import Callable, Iterator
from typing import Protocol

from hearts_lab.draw.felt import codes
from hearts_lab.engine.facts import due_seats, trick_just_finished
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.online.database import cannot_store
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table, move_for
from hearts_lab.table.controls import button, dialog
from hearts_lab.table.feed import Feed
from hearts_lab.table.protocol import (
    Click,
    NewGame,
    Press,
    Refused,
    Scene,
    TableMessage,
)
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

_SCORES_PAUSE = 5000
_TOO_LATE = "The next game has begun without you."


class Host(Protocol):
    """What a seat needs of the room that it is in."""

    away: set[int]

    @property
    def game(self) -> Game: ...
    @property
    def names(self) -> Names: ...
    @property
    def can_be_played_again(self) -> bool: ...
    @property
    def next_game_has_begun(self) -> bool: ...
    def is_offline(self, seat: int) -> bool: ...
    def anyone_is_playing(self) -> bool: ...
    def common_knowledge(self, view: View) -> Scene: ...
    def welcome_back(self, seat: int) -> None: ...
    def move(self, game: Game, by: "OnlineSeat") -> None: ...


class OnlineSeat(Table):
    def __init__(self, room: Host, seat: int, send: Callable[[TableMessage], None]) -> None:
        super().__init__()
        self._room = room
        self._seat = seat
        self._names = room.names.seen_by(seat)
        self._wants_record = False
        # A move is shown in several scenes, so the view and the table are made once for each.
        self._drawn_game: Game | None = None
        self._drawn_tables: dict[bool, Scene] = {}
        self.feed = Feed(self, send, head_start=1)

    def show_changes(self, before: Game) -> None:
        """Show what has happened at the table since then."""
        self._remark = {}
        shown = list(self._show_move(before))
        if self._seat in self._room.away:
            shown = [scene | self._timed_out() for scene in shown]
        self.feed.push(shown)

    def _respond(self, click: Click) -> Iterator[Scene]:
        room, before = self._room, self._room.game
        if click == Press("back"):
            room.welcome_back(self._seat)
        elif isinstance(click, NewGame) and room.next_game_has_begun:
            raise Refused(_TOO_LATE)
        elif click == Press("record") and before.winners:
            self._remark = {"message": "The record is under More."}
            self._wants_record = True
        elif click == Press("coach") and before.winners:
            cell = f"from hearts_lab import review\nreview({self._record()!r}, seat={self._seat})"
            how = "Paste this into a cell of any Hearts Lab notebook, and press Shift+Enter."
            self._remark = dialog("To the coach", words=how, text=cell) | {"coach": cell}
            self._wants_record = True
        else:
            try:
                room.move(before.apply(move_for(click, self._view())), by=self)
            except sqlite3.Error as error:
                raise Refused(cannot_store(error)) from None
            room.welcome_back(self._seat)
            yield from self._show_move(before)

    def _view(self) -> View:
        game = self._room.game
        if game is not self._drawn_game:
            self._drawn_game = game
            self._drawn_view = game.view(self._seat)
            self._drawn_tables = {}
        return self._drawn_view

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        view = self._view()
        hold_trick = hold_trick and trick_just_finished(view) is not None
        if hold_trick not in self._drawn_tables:
            table = scenes.game_position(self._room.game, view, self._names, hold_trick=hold_trick)
            self._drawn_tables[hold_trick] = table | self._room.common_knowledge(view)
        return self._drawn_tables[hold_trick].copy()

    def _show_move(self, before: Game) -> Iterator[Scene]:
        game = self._room.game
        yield from scenes.between(before, game, self._seat, self._names, self._draw_table)
        if game is not before and game.deal.phase == "over" and not game.winners:
            yield self._resting_scene() | {"pause": _SCORES_PAUSE}

    def _resting_scene(self) -> Scene:
        deal = self._room.game.deal
        if deal.phase == "over":
            return self._draw_table() | self._result()
        if self._seat in self._room.away:
            return self._draw_table() | self._timed_out()
        if self._seat in due_seats(deal):
            return self._draw_table() | scenes.ready_to_move(self._view(), self._names)
        return self._draw_table() | self._waiting_for_others()

    def _result(self) -> Scene:
        game = self._room.game
        scene: Scene = {"message": wording.game_result(game, self._names), "sheet_open": True}
        if self._wants_record:
            scene["record"] = self._record()
        elif game.winners:
            scene["menu"] = [button("Fetch the record", "record")]
        if game.winners:
            scene["buttons"] = [button("Take it to the coach", "coach")]
        if self._room.next_game_has_begun:
            scene["message"] += f" {_TOO_LATE}"
        elif self._room.can_be_played_again:
            scene["buttons"].append(button("Play again", "new", main=True))
        return scene

    def _record(self) -> str:
        # A slash parts a record's seats, so a name that has one gets a lookalike.
        names = [name.replace("/", "\N{DIVISION SLASH}") for name in self._room.names]
        return write_annotated(Annotated(self._room.game, tuple(names)))

    def _timed_out(self) -> Scene:
        result = "a bot is playing for you"
        if not self._room.anyone_is_playing():
            result = "the game is waiting, as nobody else is playing"
        return {
            "message": f"You ran out of time, so {result}.",
            "buttons": [button("I'm back", "back", main=True)],
        }

    def _waiting_for_others(self) -> Scene:
        deal = self._room.game.deal
        names = []
        for seat in due_seats(deal):
            name = self._names[seat]
            names.append(f"{name} (offline)" if self._room.is_offline(seat) else name)
        picked = codes(self._view().passed) if deal.phase == "pass" else []
        return {"message": f"Waiting for {listed(names)}.", "picked": picked}
