"""One seat at an online table. Its scenes are made from that seat's view, and nothing else."""

import sqlite3
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from hearts_lab.draw.felt import codes
from hearts_lab.engine.facts import due_seats, trick_just_finished
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.formats.notes import Annotated
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.online.database import cannot_store
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table, check_card
from hearts_lab.table.feed import Feed
from hearts_lab.table.protocol import (
    ChooseMoon,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
    TableMessage,
)
from hearts_lab.words.english import listed

if TYPE_CHECKING:
    from hearts_lab.online.room import Room

_SCORES_PAUSE = 5000


class OnlineSeat(Table):
    def __init__(self, room: "Room", seat: int, send: Callable[[TableMessage], None]) -> None:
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
        elif click == Press("record") and before.winners:
            self._remark = {"message": "The record is under More."}
            self._wants_record = True
        elif click == Press("coach") and before.winners:
            # A screen from the first release has no panel for this, and shows only the message.
            how = f"In a notebook, review(record, seat={self._seat}) goes over your play."
            cell = f"from hearts_lab import review\nreview({self._record()!r}, seat={self._seat})"
            self._remark = {"message": f"The record is under More. {how}", "coach": cell}
            self._wants_record = True
        else:
            try:
                room.move(self._game_after(click), by=self)
            except sqlite3.Error as error:
                raise Refused(cannot_store(error)) from None
            room.welcome_back(self._seat)
            yield from self._show_move(before)

    def _game_after(self, click: Click) -> Game:
        game = self._room.game
        match click:
            case ClickCard(card):
                check_card(self._view(), card)
                return game.play(card)
            case PassCards(cards):
                return game.pass_cards(self._seat, cards)
            case ChooseMoon(choice) if game.deal.turn == self._seat:
                return game.choose_moon(choice)
        raise Refused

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
        was, deal = before.deal, game.deal
        if deal is was:
            return
        if len(before.deals) < len(game.deals):
            yield self._draw_table() | scenes.DEALING
        elif was.phase == "pass" and deal.phase == "play":
            yield self._draw_table() | scenes.pass_arrives(self._view(), self._names)
        elif was.phase == "play":
            is_next = deal.phase == "play" and deal.turn == self._seat
            yield from scenes.card_played(
                was, deal, self._names, self._draw_table, viewer_is_next=is_next
            )
        if deal.phase == "over" and not game.winners:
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
            scene["menu"] = [{"label": "Fetch the record", "action": "record"}]
        if game.winners:
            scene["buttons"] = [{"label": "Take it to the coach", "action": "coach"}]
        if self._room.can_be_played_again:
            scene["buttons"].append({"label": "Play again", "action": "new", "main": True})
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
            "buttons": [{"label": "I'm back", "action": "back", "main": True}],
        }

    def _waiting_for_others(self) -> Scene:
        deal = self._room.game.deal
        names = []
        for seat in due_seats(deal):
            name = self._names[seat]
            names.append(f"{name} (offline)" if self._room.is_offline(seat) else name)
        picked = codes(self._view().passed) if deal.phase == "pass" else []
        return {"message": f"Waiting for {listed(names)}.", "picked": picked}
