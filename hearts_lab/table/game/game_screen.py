"""A whole game at one screen: whose cards are shown, and which buttons are offered."""

from collections.abc import Callable
from typing import NamedTuple

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.scope import can_advise
from hearts_lab.draw.felt import codes
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Move, Pass
from hearts_lab.engine.view import View
from hearts_lab.formats.record_writing import write_finished_deals
from hearts_lab.storage import settings
from hearts_lab.storage.saves import SavedGame, Saves
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.chosen_voice import voice_in_a_game
from hearts_lab.table.coaching.remarks import brief_hint_scene
from hearts_lab.table.controls import button
from hearts_lab.table.game import other_games
from hearts_lab.table.game.counting_aids import CountingAids
from hearts_lab.table.game.game_coach import GameCoach
from hearts_lab.table.match import match_scenes
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import Seating
from hearts_lab.table.protocol import Button, Scene
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.table.rulebook import rules_in_words


class HeldMove(NamedTuple):
    """A mistake that is on the table, and isn't part of the game until the player plays on."""

    move: Move
    objection: Scene


class GameScreen(OpensReviews):
    """What the table holds, and how it looks. `GameTable` adds what each click does."""

    def __init__(self, game: Game, seating: Seating) -> None:
        damage = settings.mend()
        super().__init__(Adviser(Coach(), voice_in_a_game()))
        if damage:
            self.add_notice(damage)
        self.open_setup: Callable[[], None] | None = None  # The cell around the table gives this.
        self.saves = Saves()
        self._game_coach = GameCoach(self.adviser, self.add_notice, self.saves.is_empty)
        self._aids = CountingAids()
        self._sit_down(Match(game, seating, self.saves))
        self._game_to_resume: SavedGame | None = None

    def _sit_down(self, match: Match) -> None:
        self.match = match
        self._viewer = 0  # the seat whose cards are shown
        self._revealed = False  # at a shared screen, whether the viewer has asked to see them
        self._held: HeldMove | None = None
        self.adviser.drop_the_question()

    @property
    def game(self) -> Game:
        return self.match.game

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        seats = zip(self.match.names, self.match.seating.levels, strict=True)
        players = ", ".join(f"{name} ({level})" for name, level in seats)
        return "\n".join([f"A game of Hearts: {players}", *rules_in_words(self.game.rules)])

    @property
    def _screen_is_shared(self) -> bool:
        return len(self.match.people) > 1

    @property
    def _has_room_at_the_elbow(self) -> bool:
        return not self._screen_is_shared and can_advise(self.game.rules)

    @property
    def _is_the_viewers_move(self) -> bool:
        return self.match.person_due() == self._viewer and not self._is_covered(self._viewer)

    @property
    def _view(self) -> View:
        return self.game.view(self._viewer)

    @property
    def _shows_advice(self) -> bool:
        return self._is_the_viewers_move and self.adviser.has_been_asked(self._view)

    @property
    def _offers_the_odds(self) -> bool:
        return self.game.deal.phase == "play" and self._aids.are_shown

    def _is_covered(self, seat: int) -> bool:
        return self._screen_is_shared and not (self._revealed and seat == self._viewer)

    def _resting_scene(self) -> Scene:
        if self._held:
            buttons = [button("Play on", "play-on"), button("Take it back", "take-back", main=True)]
            return self._draw_with(self._held.move) | self._held.objection | {"buttons": buttons}
        seat = self.match.due()
        if seat is None:
            return self._draw_table() | match_scenes.game_result(self.match)
        if seat not in self.match.people:
            return self._draw_table() | match_scenes.ask_for_move(self.match, seat)
        scene = self._hand_the_screen_to(seat) if self._is_covered(seat) else self._ask_for_move()
        if self._game_to_resume:
            resume = other_games.resume_button(self._game_to_resume.game, self.game.rules)
            scene["buttons"].insert(0, resume)
        if self._shows_advice and self.adviser.has_only_a_brief_hint(self._view):
            return scene | brief_hint_scene(self.adviser.advice(self._view, self.match.names))
        if self._shows_advice:
            scene |= self.adviser.scene(self._view, self.match.names)
            scene = self._aids.as_chosen(scene, self.game)
            return self.adviser.with_cards_to_ask_about(scene, self._view)
        return scene

    def _backdrop(self) -> Scene:
        """While the coach thinks about a question."""
        return self.adviser.with_cards_to_ask_about(self._ask_for_move(), self._view)

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        """The table with no card to click."""
        return self._seen_from(self._viewer, hold_trick=hold_trick)

    def _seen_from(self, seat: int, *, hold_trick: bool = False) -> Scene:
        game = self.game
        scene = match_scenes.seen_from(self.match, seat, hold_trick=hold_trick)
        if self._is_covered(seat):
            scene["hands"][seat] = len(game.deal.hands[seat])
            scene["received"] = []
        if not self._screen_is_shared or game.winners:
            scene["record"] = game.to_text()
        elif record := write_finished_deals(game):
            scene["record"] = record
            scene["record_note"] = (
                "Until the game is over, a shared screen's record has only the finished deals."
            )
        scene["totals"] = list(game.totals)
        scene["menu"] = self._menu()
        scene["thinks_ahead"] = self.coach.works_unasked and can_advise(game.rules)
        return self._aids.as_chosen(scene, game)

    def _draw_with(self, move: Move) -> Scene:
        """The table with a move on it that the game doesn't have yet."""
        scene = self._draw_table()
        if isinstance(move, Pass):
            return scene | {"picked": codes(move.cards)}
        scene.pop("next", None)
        after = self.game.apply(move)
        view = after.deal.view(self._viewer)
        scene |= match_scenes.position(after, view, self.match.names, hold_trick=True)
        return self._aids.as_chosen(scene, self.game)

    def _hand_the_screen_to(self, seat: int) -> Scene:
        name = self.match.names[seat]
        show = button(f"Show {name}'s cards", "reveal", main=True)
        return self._seen_from(seat) | {"message": f"Hand the screen to {name}.", "buttons": [show]}

    def _ask_for_move(self) -> Scene:
        scene = self._draw_table() | match_scenes.ask_for_move(self.match, self._viewer)
        if self._offers_the_odds:
            scene["menu"].insert(0, button("Show the odds", "odds"))
        if not self.match.nothing_at_stake:
            moves = scene.get("buttons", [])
            scene["buttons"] = [*self._offer_of_the_elbow(), self._hint_button(), *moves]
        return scene

    def _hint_button(self) -> Button:
        """It is one button to the screen, so that it keeps the focus."""
        if self.adviser.has_only_a_brief_hint(self._view) and self._aids.are_shown:
            return button("Tell me more", "tell-more", id="hint")
        return button("Hint", "hint")

    def _menu(self) -> list[Button]:
        menu = []
        if self._has_room_at_the_elbow:
            label = "Stop coaching me" if self._game_coach.is_at_elbow else "Coach me as I play"
            menu.append(button(label, "elbow"))
        if can_advise(self.game.rules):
            menu.append(self.adviser.voice_button())
        if self.game.deal.phase == "over":
            for seat in self.match.people:
                label = "Review this deal"
                if self._screen_is_shared:
                    label += f" for {self.match.names[seat]}"
                menu.append(button(label, "review", (seat, len(self.game.deals))))
        menu += [
            button("Undo", "undo", off=not self.match.can_undo),
            button("Redo", "redo", off=not self.match.can_redo),
            button("Replay this deal", "replay", off=not self.match.can_undo),
            button("New game", "new"),
            self._aids.button(),
        ]
        if self.open_setup:
            menu.append(button("Set up or load a game…", "options"))
        return menu

    def _offer_of_the_elbow(self) -> list[Button]:
        """At the start of a learner's first game. After that, it is in the menu."""
        deal = self.game.deal
        is_the_start = len(self.game.deals) == 1 and len(deal.tricks) < 3 and deal.phase != "moon"
        has_room = self._has_room_at_the_elbow and not self._shows_advice
        if self._game_coach.offers_the_elbow and has_room and is_the_start:
            return [button("Coach me as I play", "elbow")]
        return []
