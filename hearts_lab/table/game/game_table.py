"""A game at one screen: what each click does, and what the person at the screen may see."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hearts_lab.draw.scene import Button, Scene
from hearts_lab.engine import history
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.table import base, reference
from hearts_lab.table import scenes as narration
from hearts_lab.table import wording as commentary
from hearts_lab.table.base import Table, remark
from hearts_lab.table.game.match import Match
from hearts_lab.table.game.saves import SavedGame, Saves
from hearts_lab.table.game.seats import Seat, next_level, seated
from hearts_lab.table.rulebook import rulebook

if TYPE_CHECKING:
    from hearts_lab.coach.reviews import Review


class Sitting(Table):
    def __init__(self, game: Game, seats: tuple[Seat, ...], saves: Saves | None = None) -> None:
        super().__init__()
        self.saves = saves or Saves()
        self.open_options: Callable[[], None] | None = None
        self.practise: Callable[[Review], None] | None = None
        for _ in self.start(game, seats):
            pass
        self._offer: SavedGame | None = self.saves.latest(game.rules)
        self._pass_on_notice()

    def start(
        self, game: Game, seats: tuple[Seat, ...], resumed_from: Path | None = None
    ) -> Iterator[Scene]:
        """Sit down to another game. The one on the table stays saved."""
        self.saves.begin(resumed_from)
        self.match = Match(game, seats, self.saves)
        self._viewer, self._revealed = 0, False
        self._offer, self._remark = None, {}
        self._to_try_again: list[Game] = []
        yield from self._dealt()

    def resume(self, path: Path) -> Iterator[Scene]:
        # Read afresh: the game may have gone on at another table since it was offered.
        saved, self._offer = self.saves.read(path), None
        if saved is None:
            self._remark = remark("That game is no longer here to resume.", "refused")
        else:
            yield from self.start(saved.game, saved.seats, path)
            if saved.lost_a_bot:
                self._remark = {"notice": "One of that game's bots isn't here. Beginner stands in."}
        self._pass_on_notice()

    @property
    def game(self) -> Game:
        return self.match.game

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        players = ", ".join(f"{seat.name} ({seat.level})" for seat in self.match.seats)
        return "\n".join([f"A game of Hearts: {players}", *rulebook(self.game.rules)])

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action in ("hint", "odds", "review"):
            yield from self._ask_the_coach(action, value)
        elif action in ("card", "pass", "moon", "next", "finish", "retry"):
            yield from self._move(action, value)
        elif action == "practise" and self.practise:
            yield self._waiting() | {"message": "Making puzzles…", "pause": 0}
            try:
                self.practise(self._review)
                self._remark = remark("Your puzzles are just below this table.", "hint")
            except ValueError as error:
                self._remark = remark(str(error), "hint")
        elif action == "options" and self.open_options:
            self.open_options()
        else:
            # Whoever clicked may not be the person whose cards were last shown.
            self._revealed = False
            yield from self._go_elsewhere(action, value)
        self._pass_on_notice()

    def _move(self, action: str, value: Any) -> Iterator[Scene]:
        before = self.game
        match action:
            case "card":
                base.insist_on(before.view(self._viewer), value)
                self.match.move(before.play(value))
            case "pass":
                self.match.move(before.pass_cards(self._viewer, value))
            case "moon":
                self.match.move(before.choose_moon(value))
            case "next":
                self._revealed = False
                self.match.move(before.next_deal())
            case "finish":
                self.match.finish_deal()
        self._offer = None
        if self.game is not before:
            yield from self._shown(before)
        yield from self._bots_move()

    def _go_elsewhere(self, action: str, value: Any) -> Iterator[Scene]:
        rules, seats = self.game.rules, self.match.seats
        match action:
            case "reveal":
                self._viewer, self._revealed = self._person_due() or 0, True
            case "undo":
                self.match.undo()
            case "redo":
                self.match.redo()
            case "revisit":
                self.match.go_back(self._to_try_again[value])
                yield from self._bots_move()
            case "replay":
                self.match.go_back(history.restart_deal(self.game))
                yield from self._dealt()
            case "new":
                seats = seated(rules.players, value, self.match.names) if value else seats
                yield from self.start(Game.new(rules), seats)
            case "resume" if self._offer:
                yield from self.resume(self._offer.path)
            case _:
                raise base.unknown(action)

    def _ask_the_coach(self, action: str, value: Any) -> Iterator[Scene]:
        game = self.game
        yield self._waiting() | {"message": "Thinking…", "pause": 0}
        from hearts_lab.table.game import (
            advice as coaching,  # loads NumPy, which a first game doesn't need
        )

        if action != "review":
            advice = coaching.hint if action == "hint" else coaching.odds
            self._remark = advice(game.view(self._viewer))
            return
        seat, first = value
        deals = dict(enumerate(game.deals[first - 1 :], start=first))
        review = yield from coaching.reviewing(deals, seat, self._still() | {"sheet_open": True})
        self._review, self._remark = review, coaching.reviewed(review)
        self._to_try_again = [
            replace(game, deals=(*game.deals[: mistake.deal_number - 1], mistake.before))
            for mistake in review.worst
        ]

    def _bots_move(self) -> Iterator[Scene]:
        for before in self.match.bots_move():
            yield from self._shown(before)

    def _person_due(self) -> int | None:
        seat = self.match.due()
        return seat if seat in self.match.people else None

    def _pass_on_notice(self) -> None:
        if notice := self.saves.take_notice():
            self._remark = self._remark | {"notice": notice}

    def _dealt(self) -> Iterator[Scene]:
        yield self._still() | narration.DEALING
        yield from self._bots_move()

    def _shown(self, before: Game) -> Iterator[Scene]:
        """The scenes that show the move from `before` to the game as it is now."""
        was, deal = before.deal, self.game.deal
        cards_played = sum(map(len, was.hands)) - sum(map(len, deal.hands))
        if len(before.deals) < len(self.game.deals):
            yield from self._dealt()
        elif was.phase == "pass" and deal.phase == "pass":
            if self.match.due(before) in self.match.people and self._person_due() is None:
                yield self._still() | {"message": "The others are choosing…", "pause": 0}
        elif was.phase == "pass":
            yield self._still() | narration.cards_arrive(deal.view(self._viewer), self.match.names)
        elif cards_played == 1:
            my_turn = deal.phase == "play" and self._person_due() == self._viewer
            yield from narration.card_played(was, deal, self.match.names, self._still, my_turn)

    def _still(self, hold_trick: bool = False, *, viewer: int | None = None) -> Scene:
        """The table with no card to click. Seen for another viewer, every hand is covered."""
        game, view = self.game, self.game.view(self._viewer if viewer is None else viewer)
        scene = narration.at_the_table(game, view, self.match.names, hold_trick=hold_trick)
        if viewer is not None or (len(self.match.people) > 1 and not self._revealed):
            scene["hands"][view.seat], scene["received"] = len(view.hand), []
        scene |= reference.score_sheet(game) | reference.public_knowledge(view)
        return scene | {"record": game.to_text(), "menu": self._menu()}

    def _menu(self) -> list[Button]:
        menu: list[Button] = [
            {"label": "Undo", "action": "undo", "off": not self.match.can_undo},
            {"label": "Redo", "action": "redo", "off": not self.match.can_redo},
            {"label": "Replay this deal", "action": "replay", "off": not self.match.can_undo},
            {"label": "New game", "action": "new"},
        ]
        if self.game.deal.phase == "over":
            for seat in self.match.people:
                whose = f" for {self.match.names[seat]}" * (len(self.match.people) > 1)
                value = (seat, len(self.game.deals))
                menu.append(
                    {"label": f"Review this deal{whose}", "action": "review", "value": value}
                )
        if self.open_options:
            menu.append({"label": "Set up or load a game…", "action": "options"})
        return menu

    def _waiting(self) -> Scene:
        seat = self.match.due()
        if seat is None:
            return self._still() | self._summary()
        if seat not in self.match.people:
            retry: Button = {"label": "Try again", "action": "retry", "main": True}
            return self._still() | {
                "message": f"Waiting for {self.match.names[seat]}.",
                "buttons": [retry],
            }
        if len(self.match.people) > 1 and not (self._revealed and seat == self._viewer):
            name = self.match.names[seat]
            show: Button = {"label": f"Show {name}'s cards", "action": "reveal", "main": True}
            scene = self._still(viewer=seat)
            scene |= {"message": f"Hand the screen to {name}.", "buttons": [show]}
        else:
            scene = self._still() | self._decision()
            self._offer_help(scene)
        if self._offer:
            game = self._offer.game
            kind = "saved" if game.rules == self.game.rules else nearest_preset(game.rules)[0]
            label = f"Resume {kind} game (deal {len(game.deals)})"
            scene["buttons"] = [{"label": label, "action": "resume"}, *scene.get("buttons", [])]
        return scene

    def _offer_help(self, scene: Scene) -> None:
        if not self.match.nothing_at_stake:
            scene["buttons"] = [{"label": "Hint", "action": "hint"}, *scene.get("buttons", [])]
        if "playable" in scene:
            scene["menu"].insert(0, {"label": "Show the odds", "action": "odds"})

    def _decision(self) -> Scene:
        view = self.game.view(self._viewer)
        scene = narration.decision(self.game.deal, view, self.match.names)
        if self.match.nothing_at_stake:
            scene["message"] += " No points are left to take."
            scene["buttons"] = [{"label": "Finish the deal", "action": "finish", "main": True}]
        return scene

    def _summary(self) -> Scene:
        game, people = self.game, self.match.people
        first = 1 if game.winners else len(game.deals)
        buttons: list[Button] = [{"label": "Next deal", "action": "next", "main": True}]
        if game.winners:
            harder = next_level(self.match.seats) if 0 in game.winners else None
            buttons = [{"label": "New game", "action": "new", "main": not harder}]
            if harder:
                label = f"Take on the {harder} bots"
                buttons.append({"label": label, "action": "new", "value": harder, "main": True})
        if len(people) == 1:
            buttons.insert(0, {"label": "Review", "action": "review", "value": (0, first)})
        message = commentary.game_result(game, self.match.names)
        return {"message": message, "sheet_open": True, "buttons": buttons}
