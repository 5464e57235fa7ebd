"""A game at one screen: people and bots take their turns, and every move is saved."""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from hearts_lab.bots import bot, moved_by
from hearts_lab.draw.scene import Button, Scene, position
from hearts_lab.engine.game import Game
from hearts_lab.engine.legality import IllegalMove
from hearts_lab.engine.rules import nearest_preset
from hearts_lab.table import base, commentary, history, reference
from hearts_lab.table.base import Table, remark
from hearts_lab.table.rulebook import rulebook
from hearts_lab.table.saves import SavedGame, Saves
from hearts_lab.table.seats import Seat


class Sitting(Table):
    def __init__(self, game: Game, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        self.saves = Saves()
        self.open_options: Callable[[], None] | None = None
        for _ in self.start(game, seats):
            pass
        self._offer: SavedGame | None = self.saves.latest(game.rules)
        self._pass_on_notice()

    def start(
        self, game: Game, seats: tuple[Seat, ...], resumed_from: Path | None = None
    ) -> Iterator[Scene]:
        """Sit down to another game. The one on the table stays saved."""
        self.game, self.seats = game, seats
        self._people = [place for place, seat in enumerate(seats) if seat.player is None]
        self._viewer, self._revealed = 0, False
        self._undone: list[Game] = []
        self._shortcuts: dict[str, Game] = {}  # by its result, where each quick finish began
        self._offer, self._remark = None, {}
        self.saves.begin(resumed_from)
        if self._can_undo():  # a game that is under way, and so worth keeping
            self.saves.write(game, seats)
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
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        players = ", ".join(f"{seat.name} ({seat.level})" for seat in self.seats)
        return "\n".join([f"A game of Hearts: {players}", *rulebook(self.game.rules)])

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        game = self.game
        if action not in ("card", "pass", "moon", "options"):
            # Whoever clicked may not be the person whose cards were last shown.
            self._revealed = False
        match action:
            case "card":
                base.insist_on(game.view(self._viewer), value)
                yield from self._move(game.play(value))
            case "pass":
                yield from self._move(game.pass_cards(self._viewer, value))
            case "moon":
                yield from self._move(game.choose_moon(value))
            case "finish":
                yield from self._move(self._finished(game))
                self._shortcuts[self.game.to_text()] = game
            case "next":
                yield from self._move(game.next_deal())
            case "replay":
                self._go_to(history.restarted(game), undone=[*self._undone, game])
                yield from self._dealt()
            case "undo":
                self._go_to(self._last_decision(), undone=[*self._undone, game])
            case "redo" if self._undone:
                self._go_to(self._undone[-1], undone=self._undone[:-1])
            case "reveal":
                self._viewer, self._revealed = self._person_due() or 0, True
            case "retry":
                yield from self._move(game)
            case "new":
                yield from self.start(Game.new(game.rules), self.seats)
            case "resume" if self._offer:
                yield from self.resume(self._offer.path)
            case "options" if self.open_options:
                self.open_options()
            case _:
                raise base.unknown(action)
        self._pass_on_notice()

    # Moving

    def _move(self, game: Game) -> Iterator[Scene]:
        before = self.game
        self._go_to(game, undone=[])
        if game is not before:
            yield from self._shown(before)
        yield from self._bots_move()
        if self.game is not game:
            self.saves.write(self.game, self.seats)

    def _go_to(self, game: Game, undone: list[Game]) -> None:
        self.game, self._undone, self._offer = game, undone, None
        self.saves.write(game, self.seats)

    def _bots_move(self) -> Iterator[Scene]:
        while (seat := self._due(self.game)) is not None and (player := self.seats[seat].player):
            before = self.game
            try:
                self.game = moved_by(player, before, seat)
            except ValueError as error:
                # Shown as a refusal, an illegal card would read as the person's own.
                raise RuntimeError(
                    f"The bot playing {self.names[seat]} went wrong: {error}"
                ) from error
            yield from self._shown(before)

    def _finished(self, game: Game) -> Game:
        if not self._nothing_at_stake():
            raise IllegalMove("wrong-phase", "There are still points to play for.")
        while game.deal.phase == "play":
            game = moved_by(bot("beginner"), game, game.deal.turn or 0)
        return game

    def _nothing_at_stake(self) -> bool:
        deal = self.game.deal
        left = [*deal.trick.cards, *(card for hand in deal.hands for card in hand)]
        return deal.phase == "play" and not any(card in deal.rules.card_points for card in left)

    def _pass_order(self) -> list[int]:
        return sorted(range(len(self.seats)), key=lambda seat: seat not in self._people)

    def _due(self, game: Game) -> int | None:
        if game.winners:
            return None
        if game.deal.phase == "pass":
            return next(seat for seat in self._pass_order() if not game.deal.passed[seat])
        return game.deal.turn

    def _person_due(self) -> int | None:
        seat = self._due(self.game)
        return seat if seat in self._people else None

    def _last_decision(self) -> Game:
        past = history.earlier(self.game, self._pass_order())
        for later, game in pairwise(chain([self.game], past)):
            if later.deal.phase == "over" and later.to_text() in self._shortcuts:
                return self._shortcuts[later.to_text()]
            if self._due(game) in self._people:
                return game
        raise IllegalMove("wrong-phase", "There is no move to take back.")

    def _can_undo(self) -> bool:
        deal = self.game.deal
        moved = [seat for trick in (*deal.tricks, deal.trick) for seat, _ in trick.plays]
        return len(self.game.deals) > 1 or any(deal.passed[s] or s in moved for s in self._people)

    def _pass_on_notice(self) -> None:
        if notice := self.saves.take_notice():
            self._remark = self._remark | {"notice": notice}

    # Showing

    def _dealt(self) -> Iterator[Scene]:
        yield self._still() | {"message": "Dealing…", "motion": "deal", "pause": 1100}
        yield from self._bots_move()

    def _shown(self, before: Game) -> Iterator[Scene]:
        """The scenes that show the move from `before` to the game as it is now."""
        was, deal = before.deal, self.game.deal
        cards_played = sum(map(len, was.hands)) - sum(map(len, deal.hands))
        if len(before.deals) < len(self.game.deals):
            yield from self._dealt()
        elif was.phase == "pass" and deal.phase == "pass":
            if self._due(before) in self._people and self._person_due() is None:
                yield self._still() | {"message": "The others are choosing…", "pause": 0}
        elif was.phase == "pass":
            message = commentary.received(deal.view(self._viewer), self.names)
            yield self._still() | {"message": message, "motion": "pass", "pause": 1500}
        elif cards_played == 1:
            yield from self._card_shown(before)

    def _card_shown(self, before: Game) -> Iterator[Scene]:
        deal = self.game.deal
        said: Scene = {"message": commentary.last_play(deal, self.names)}
        pause = base.CARD_PAUSE if deal.trick.cards else base.TRICK_PAUSE
        scene = self._still(hold_trick=True) | said
        if moment := commentary.moment(before.deal, deal, self.names):
            scene["moment"] = moment
            pause = base.MOMENT_PAUSE * (2 if moment[0] == "moon" else 1)
        if not deal.trick.cards:
            yield scene | {"pause": pause}
            scene, pause = self._still() | said, base.SWEEP_PAUSE
        my_turn = deal.phase == "play" and self._person_due() == self._viewer
        yield scene | {"pause": 0 if my_turn else pause}

    def _still(self, *, hold_trick: bool = False, viewer: int | None = None) -> Scene:
        """The table with no card to click. Seen for another viewer, every hand is covered."""
        game, view = self.game, self.game.view(self._viewer if viewer is None else viewer)
        scene = position(view, self.names, hold_trick=hold_trick)
        if viewer is not None or (len(self._people) > 1 and not self._revealed):
            scene["hands"][view.seat], scene["received"] = len(view.hand), []
        way = "" if view.tricks else f": {commentary.pass_name(view.direction)}"
        heading = f"Deal {len(game.deals)}{way}"
        scene["status"].insert(0, (heading, False))
        scene |= reference.score_sheet(game) | reference.public_knowledge(view)
        return scene | {"layout": "game", "record": game.to_text(), "menu": self._menu()}

    def _menu(self) -> list[Button]:
        menu: list[Button] = [
            {"label": "Undo", "action": "undo", "off": not self._can_undo()},
            {"label": "Redo", "action": "redo", "off": not self._undone},
            {"label": "Replay this deal", "action": "replay", "off": not self._can_undo()},
            {"label": "New game", "action": "new"},
        ]
        if self.open_options:
            menu.append({"label": "Set up or load a game…", "action": "options"})
        return menu

    def _waiting(self) -> Scene:
        seat = self._due(self.game)
        if seat is None:
            return self._still() | self._summary()
        if seat not in self._people:
            retry: Button = {"label": "Try again", "action": "retry", "main": True}
            return self._still() | {
                "message": f"Waiting for {self.names[seat]}.",
                "buttons": [retry],
            }
        if len(self._people) > 1 and not (self._revealed and seat == self._viewer):
            name = self.names[seat]
            show: Button = {"label": f"Show {name}'s cards", "action": "reveal", "main": True}
            scene = self._still(viewer=seat)
            scene |= {"message": f"Hand the screen to {name}.", "buttons": [show]}
        else:
            scene = self._still() | self._decision()
        if self._offer:
            game = self._offer.game
            kind = "saved" if game.rules == self.game.rules else nearest_preset(game.rules)[0]
            label = f"Resume {kind} game (deal {len(game.deals)})"
            scene["buttons"] = [{"label": label, "action": "resume"}, *scene.get("buttons", [])]
        return scene

    def _decision(self) -> Scene:
        view = self.game.view(self._viewer)
        if view.phase == "pass":
            return base.ready_to_pass(view) | {"message": commentary.pass_prompt(view, self.names)}
        if view.phase == "moon":
            return commentary.moon_prompt(self.game.deal, self.names)
        scene = base.ready_to_play(view) | {"message": commentary.turn_prompt(view)}
        if view.received and not view.tricks:
            scene["message"] = f"{commentary.received(view, self.names)} {scene['message']}"
        if self._nothing_at_stake():
            scene["message"] += " No points are left to take."
            scene["buttons"] = [{"label": "Finish the deal", "action": "finish", "main": True}]
        return scene

    def _summary(self) -> Scene:
        label, action = ("New game", "new") if self.game.winners else ("Next deal", "next")
        return {
            "message": commentary.game_result(self.game, self.names),
            "sheet_open": True,
            "buttons": [{"label": label, "action": action, "main": True}],
        }
