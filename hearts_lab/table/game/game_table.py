"""A whole game at one screen: deal after deal, undo, saving, and taking turns."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from hearts_lab.bots.levels import LEVELS
from hearts_lab.engine import history
from hearts_lab.engine.endless import check_game_can_end
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.formats.record_writing import write_finished_deals
from hearts_lab.formats.records import read_stored_game
from hearts_lab.storage.saves import Saves
from hearts_lab.table import scenes, wording
from hearts_lab.table.base import remark
from hearts_lab.table.game.deal_table import DealTable
from hearts_lab.table.game.match import Match
from hearts_lab.table.game.seating import HUMAN, OWN_BOT, Seating, seat_players
from hearts_lab.table.protocol import (
    Button,
    Click,
    NewGame,
    Press,
    Refused,
    Scene,
)
from hearts_lab.table.rulebook import rules_in_words

# A bookmark goes to the page after every click, with a whole record for each of these.
_MOST_REDOS_KEPT = 14


class GameTable(DealTable):
    def __init__(self, game: Game, seating: Seating) -> None:
        self.saves = Saves()
        super().__init__(Match(game, seating, self.saves))
        # The cell around the table provides this.
        self.open_setup: Callable[[], None] | None = None
        # At a shared screen, whether the viewer has asked to see their cards.
        self._revealed = False
        self._game_to_resume = self.saves.latest()
        self._pass_on_notice()

    def start(
        self, game: Game, seating: Seating, resumed_from: Path | None = None
    ) -> Iterator[Scene]:
        """Sit down to another game. The one on the table stays saved."""
        self.saves.start_new_file(resumed_from)
        self.match = Match(game, seating, self.saves)
        self._viewer = 0
        self._revealed = False
        self._game_to_resume = None
        self._remark = {}
        yield from self._show_dealing()
        self._pass_on_notice()

    def discard(self, path: Path) -> Iterator[Scene]:
        """Stop offering a saved game."""
        self.saves.discard(path)
        if self._game_to_resume:
            self._game_to_resume = self.saves.latest()
        self._pass_on_notice()
        yield self.scene()

    def resume(self, path: Path) -> Iterator[Scene]:
        self._game_to_resume = None
        # Read afresh: the game may have gone on at another table since it was offered.
        saved = self.saves.read(path)
        if saved is None:
            self._remark = remark("That game is no longer here to resume.", "refused")
        else:
            # A user's own bot can't be saved.
            levels = [level if level in (*LEVELS, HUMAN) else "beginner" for level in saved.levels]
            seating = seat_players(saved.game.rules.players, levels[1:], saved.names)
            yield from self.start(saved.game, seating, path)
            if levels != saved.levels:
                self._remark = {"notice": "One of that game's bots isn't here. Beginner stands in."}
        self._pass_on_notice()

    def starting_point(self) -> dict[str, Any]:
        return {
            "record": self.game.to_text(),
            "undone": [game.to_text() for game in self.match.undone[-_MOST_REDOS_KEPT:]],
            "names": list(self.match.names),
            "levels": list(self.match.seating.levels),
            "file": self.saves.file_name,
            "offers_to_resume": self._game_to_resume is not None,
            "shown_to": self._viewer if self._revealed else None,
        }

    def go_back_to(self, starting_point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        game, offer = read_stored_game(starting_point["record"]), self._game_to_resume
        # A bot of the user's own can only have come from the cell, which has just made it again.
        # The set-up panel gives a seat that the cell didn't have the bot of its last one.
        bots = self.match.seating.bots
        opponents = list(starting_point["levels"])
        for seat, level in enumerate(opponents):
            if level == OWN_BOT:
                opponents[seat] = bots[min(seat, len(bots) - 1)]
        seating = seat_players(game.rules.players, opponents[1:], starting_point["names"])
        file = starting_point["file"]
        list(self.start(game, seating, self.saves.path_of(file) if file else None))
        self.match.undone = [read_stored_game(record) for record in starting_point["undone"]]
        if starting_point["offers_to_resume"]:
            self._game_to_resume = offer
        if starting_point["shown_to"] is not None:
            self._viewer, self._revealed = starting_point["shown_to"], True
        super().go_back_to(starting_point, clicks)

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        seats = zip(self.match.names, self.match.seating.levels, strict=True)
        players = ", ".join(f"{name} ({level})" for name, level in seats)
        return "\n".join([f"A game of Hearts: {players}", *rules_in_words(self.game.rules)])

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("options") if self.open_setup:
                self.open_setup()
            case Press("reveal"):
                self._viewer = self.match.person_due() or 0
                self._revealed = True
            case Press("next" | "undo" | "redo" | "replay" | "resume") | NewGame():
                # Whoever clicked may not be the person whose cards were last shown.
                self._revealed = False
                yield from self._change_position(click)
            case _:
                yield from super()._respond(click)
                self._game_to_resume = None
        self._pass_on_notice()

    def _change_position(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("next"):
                self.match.move(self.game.next_deal())
                self._game_to_resume = None
                yield from self._show_dealing()
            case Press("undo"):
                self.match.undo()
            case Press("redo"):
                self.match.redo()
            case Press("replay"):
                self.match.go_back(history.restart_deal(self.game))
                yield from self._show_dealing()
            case Press("resume") if self._game_to_resume:
                yield from self.resume(self._game_to_resume.path)
            case NewGame(level):
                rules, seating = self.game.rules, self.match.seating
                try:
                    check_game_can_end(rules)  # They may have come from a record.
                except ValueError as endless:
                    raise Refused(str(endless)) from None
                if level:
                    seating = seat_players(rules.players, level, list(seating.names))
                yield from self.start(Game.new(rules), seating)
            case _:
                raise Refused

    def _show_move(self, before: Game) -> Iterator[Scene]:
        for scene in super()._show_move(before):
            if scene.get("motion") == "pass" and self._is_covered(self._viewer):
                scene["message"] = "The cards have been passed."  # and not which ones
            yield scene

    def _show_dealing(self) -> Iterator[Scene]:
        yield self._draw_table() | scenes.DEALING
        yield from self._let_bots_move()

    def _pass_on_notice(self) -> None:
        if notice := self.saves.take_notice():
            self.add_notice(notice)

    # Scenes

    @property
    def _screen_is_shared(self) -> bool:
        return len(self.match.people) > 1

    def _seen_from(self, seat: int, *, hold_trick: bool = False) -> Scene:
        scene = super()._seen_from(seat, hold_trick=hold_trick)
        if self._is_covered(seat):
            scene["hands"][seat] = len(self.game.deal.hands[seat])
            scene["received"] = []
        scene["totals"] = list(self.game.totals)
        if not self._screen_is_shared or self.game.winners:
            scene["record"] = self.game.to_text()
        elif record := write_finished_deals(self.game):
            scene["record"] = record
            scene["record_note"] = (
                "Until the game is over, a shared screen's record has only the finished deals."
            )
        scene["menu"] = self._menu()
        return scene

    def _is_covered(self, seat: int) -> bool:
        return self._screen_is_shared and not (self._revealed and seat == self._viewer)

    def _menu(self) -> list[Button]:
        menu: list[Button] = [
            {"label": "Undo", "action": "undo", "off": not self.match.can_undo},
            {"label": "Redo", "action": "redo", "off": not self.match.can_redo},
            {"label": "Replay this deal", "action": "replay", "off": not self.match.can_undo},
            {"label": "New game", "action": "new"},
        ]
        if self.open_setup:
            menu.append({"label": "Set up or load a game…", "action": "options"})
        return menu

    def _ask_for_move(self, seat: int) -> Scene:
        if self._is_covered(seat):
            name = self.match.names[seat]
            scene = self._seen_from(seat) | {
                "message": f"Hand the screen to {name}.",
                "buttons": [{"label": f"Show {name}'s cards", "action": "reveal", "main": True}],
            }
        else:
            scene = super()._ask_for_move(seat)
        if self._game_to_resume:
            scene.setdefault("buttons", []).insert(
                0, self._resume_button(self._game_to_resume.game)
            )
        return scene

    def _resume_button(self, saved: Game) -> Button:
        kind = "saved" if saved.rules == self.game.rules else nearest_preset(saved.rules)[0]
        return {"label": f"Resume {kind} game (deal {len(saved.deals)})", "action": "resume"}

    def _result(self) -> Scene:
        game = self.game
        buttons: list[Button] = []
        harder = self.match.seating.next_level
        if not game.winners:
            buttons.append({"label": "Next deal", "action": "next", "main": True})
        elif harder and 0 in game.winners:
            buttons.append({"label": "New game", "action": "new", "main": False})
            label = f"Take on the {harder} bots"
            buttons.append({"label": label, "action": "new", "value": harder, "main": True})
        else:
            buttons.append({"label": "New game", "action": "new", "main": True})
        return {"message": wording.game_result(game, self.match.names), "buttons": buttons}
