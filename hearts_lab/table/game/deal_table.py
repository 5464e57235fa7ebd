"""One deal against bots: making moves, and showing them. `GameTable` builds on this."""

from collections.abc import Iterator

from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import Game
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import Table, check_card
from hearts_lab.table.game.match import Match
from hearts_lab.table.protocol import ChooseMoon, Click, ClickCard, PassCards, Press, Refused, Scene


class DealTable(Table):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self._viewer = 0  # the seat whose cards are shown
        for _ in match.bots_move():
            pass

    @property
    def game(self) -> Game:
        return self.match.game

    def _respond(self, click: Click) -> Iterator[Scene]:
        before = self.game
        match click:
            case ClickCard() | PassCards():
                self.match.move(self._game_after(click))
            case ChooseMoon(choice):
                self.match.move(before.choose_moon(choice))
            case Press("finish"):
                self.match.finish_deal()
            case Press("retry"):
                pass  # A bot went wrong, and is about to be asked again.
            case _:
                raise Refused
        yield from self._show_move(before)
        yield from self._let_bots_move()

    def _game_after(self, click: ClickCard | PassCards) -> Game:
        if isinstance(click, PassCards):
            return self.game.pass_cards(self._viewer, click.cards)
        check_card(self.game.view(self._viewer), click.card)
        return self.game.play(click.card)

    def _let_bots_move(self) -> Iterator[Scene]:
        for before in self.match.bots_move():
            yield from self._show_move(before)

    def _show_move(self, before: Game) -> Iterator[Scene]:
        """The scenes that lead from `before` to the game as it is now."""
        was, deal, names = before.deal, self.game.deal, self.match.names
        if was.phase == "pass" and deal.phase == "pass":
            a_person_passed = self.match.due(before) in self.match.people
            if a_person_passed and self.match.person_due() is None:
                yield self._draw_table() | {"message": "The others are choosing…", "pause": 0}
        elif was.phase == "pass":
            yield self._draw_table() | scenes.pass_arrives(deal.view(self._viewer), names)
        elif len(all_plays(deal)) == len(all_plays(was)) + 1:
            is_next = deal.phase == "play" and self.match.person_due() == self._viewer
            yield from scenes.card_played(
                was, deal, names, self._draw_table, viewer_is_next=is_next
            )

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        """The table with no card to click."""
        return self._seen_from(self._viewer, hold_trick=hold_trick)

    def _seen_from(self, seat: int, *, hold_trick: bool = False) -> Scene:
        view = self.game.deal.view(seat)
        scene = scenes.game_position(self.game, view, self.match.names, hold_trick=hold_trick)
        return scene | scenes.score_sheet(self.game) | scenes.public_knowledge(view)

    def _resting_scene(self) -> Scene:
        seat = self.match.due()
        if seat is None:
            return self._draw_table() | self._result() | {"sheet_open": True}
        if seat in self.match.people:
            return self._ask_for_move(seat)
        return self._draw_table() | {
            "message": f"Waiting for {self.match.names[seat]}.",
            "buttons": [{"label": "Try again", "action": "retry", "main": True}],
        }

    def _ask_for_move(self, seat: int) -> Scene:
        scene = self._draw_table() | scenes.ready_to_move(self.game.view(seat), self.match.names)
        if self.match.nothing_at_stake:
            scene["message"] += " No points are left to take."
            scene["buttons"] = [{"label": "Finish the deal", "action": "finish", "main": True}]
        return scene

    def _result(self) -> Scene:
        return {"message": wording.deal_result(self.game.deal, self.match.names)}
