"""One seat at an online table. Its scenes are made from that seat's view, and nothing else."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from hearts_lab.draw.scene import Scene
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.table import base
from hearts_lab.table import scenes as narration
from hearts_lab.table import wording as commentary
from hearts_lab.table.base import Table
from hearts_lab.table.feed import Feed, Message
from hearts_lab.words.english import listed

if TYPE_CHECKING:
    from hearts_lab.online.room import Room

_SCORES_PAUSE = 5000
_AWAY: Scene = {
    "message": "You ran out of time, so a bot is playing for you.",
    "buttons": [{"label": "I'm back", "action": "back", "main": True}],
}


class Place(Table):
    def __init__(self, room: "Room", seat: int, send: Callable[[Message], None]) -> None:
        super().__init__()
        self._room, self._seat = room, seat
        self._names = [*room.names[:seat], "You", *room.names[seat + 1 :]]
        self._drawn: Game | None = None
        self._wants_record = False
        self.feed = Feed(self, send, head_start=1)

    def follow(self, before: Game) -> None:
        """Show what has happened at the table since then."""
        self._remark = {}
        away = _AWAY if self._seat in self._room.away else Scene()
        self.feed.push(scene | away for scene in self._shown(before))

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        room, before = self._room, self._room.game
        if action == "back":
            room.welcome_back(self._seat)
        elif action == "record" and before.winners:
            self._remark = {"message": "The record is under More."}
            self._wants_record = True
        else:
            room.move(self._moved(action, value), by=self)
            room.welcome_back(self._seat)
            yield from self._shown(before)

    def _moved(self, action: str, value: Any) -> Game:
        game, seat = self._room.game, self._seat
        try:
            if action == "card":
                base.insist_on(game.view(seat), value)
                return game.play(value)
            if action == "pass":
                return game.pass_cards(seat, value)
            if action == "moon" and game.deal.turn == seat:
                return game.choose_moon(value)
        except IllegalMove:
            raise
        except ValueError as error:
            raise IllegalMove("not-in-hand", str(error)) from None
        raise IllegalMove("wrong-phase", "That can't be done at this table now.")

    def _still(self, hold_trick: bool = False) -> Scene:
        game = self._room.game
        if game is not self._drawn:
            self._drawn, self._view, self._stills = game, game.view(self._seat), dict[bool, Scene]()
        held = hold_trick and not game.deal.trick.cards
        if held not in self._stills:
            table = narration.at_the_table(game, self._view, self._names, hold_trick=held)
            self._stills[held] = table | self._room.common_knowledge(self._view)
        return self._stills[held]

    def _shown(self, before: Game) -> Iterator[Scene]:
        game = self._room.game
        was, deal = before.deal, game.deal
        if len(before.deals) < len(game.deals):
            yield self._still() | narration.DEALING
        elif was.phase == "pass" and deal.phase == "play":
            yield self._still() | narration.cards_arrive(self._view, self._names)
        elif was.phase == "play" and deal is not was:
            my_turn = deal.phase == "play" and deal.turn == self._seat
            yield from narration.card_played(was, deal, self._names, self._still, my_turn)
        if deal.phase == "over" and deal is not was and not game.winners:
            yield self._waiting() | {"pause": _SCORES_PAUSE}

    def _waiting(self) -> Scene:
        room, scene = self._room, self._still().copy()
        game, due = room.game, room.due()
        if game.deal.phase == "over":
            scene |= {"message": commentary.game_result(game, self._names), "sheet_open": True}
            if self._wants_record:
                scene["record"] = game.to_text()
            elif game.winners:
                scene["menu"] = [{"label": "Fetch the record", "action": "record"}]
        elif self._seat in room.away:
            scene |= _AWAY
        elif self._seat in due:
            scene |= narration.decision(game.deal, self._view, self._names)
        else:
            names = [self._names[seat] + " (offline)" * room.is_offline(seat) for seat in due]
            scene["message"] = f"Waiting for {listed(names)}."
            scene["picked"] = [card.code for card in self._view.passed] * (
                game.deal.phase == "pass"
            )
        return scene
