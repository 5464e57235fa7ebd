"""A whole game at one screen: what each click does, and which buttons are offered."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import played_deals
from hearts_lab.coach.voices import voice_for
from hearts_lab.draw.felt import codes
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Move, Pass, ScoreMoon, cards_in
from hearts_lab.engine.view import View
from hearts_lab.formats.record_writing import write_finished_deals
from hearts_lab.long_work.steps import finish
from hearts_lab.storage import settings
from hearts_lab.storage.saves import Saves
from hearts_lab.table import scenes
from hearts_lab.table.base import move_for, remark
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.chosen_voice import voice_in_a_game
from hearts_lab.table.coaching.figures import odds_scene
from hearts_lab.table.coaching.remarks import brief_hint_scene
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.controls import button
from hearts_lab.table.game import other_games, plan_bookmark
from hearts_lab.table.game.counting_aids import CountingAids
from hearts_lab.table.game.game_coach import GameCoach
from hearts_lab.table.match import match_scenes
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.match_bookmark import bookmark_of, match_from
from hearts_lab.table.match.seating import Seating
from hearts_lab.table.protocol import AskForReview, Button, Click, NewGame, Press, Refused, Scene
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.table.rulebook import rules_in_words


class _HeldMove(NamedTuple):
    """A mistake that is on the table, and isn't part of the game until the player plays on."""

    move: Move
    objection: Scene


class GameTable(OpensReviews):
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
        list(self.match.bots_move())
        self._game_to_resume = self.saves.latest()
        self._pass_on_notice()

    def _sit_down(self, match: Match) -> None:
        self.match = match
        self._viewer = 0  # the seat whose cards are shown
        self._revealed = False  # at a shared screen, whether the viewer has asked to see them
        self._held: _HeldMove | None = None
        self.adviser.drop_the_question()

    @property
    def game(self) -> Game:
        return self.match.game

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        seats = zip(self.match.names, self.match.seating.levels, strict=True)
        players = ", ".join(f"{name} ({level})" for name, level in seats)
        return "\n".join([f"A game of Hearts: {players}", *rules_in_words(self.game.rules)])

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click == Press("show-me") and self._is_the_viewers_move:
            yield from self._show_me()
            return
        held, self._held = self._held, None
        is_the_first_question = not self._shows_advice
        if self._is_the_viewers_move and self.adviser.takes(click, self._view):
            yield from self._think_it_over(says_so_at_once=is_the_first_question)
        else:
            yield from self._carry_out(click, held)
        self._pass_on_notice()

    def _carry_out(self, click: Click, held: _HeldMove | None) -> Iterator[Scene]:
        before = self.game
        if self._goes_to_another_turn(click):
            self._revealed = False  # Whoever clicked may not be the person whose cards are shown.
        match click:
            case Press("take-back" | "undo") if held:
                self.adviser.speak_of(cards_in(held.move), self._view)
                self._remark = {"verdict": "Taken back."}
            case Press("play-on") if held:
                self.match.go_on_to(before.apply(held.move))
                yield from self._play_on(before)
            case Press("next"):
                self.match.go_on_to(before.next_deal())
                yield from self._play_on(before)
            case Press("finish"):
                self.match.finish_deal()
                yield from self._play_on(before)
            case Press("retry"):  # A bot went wrong, and is asked again.
                yield from self._play_on(before)
            case Press("undo"):
                self.match.undo()
            case Press("redo"):
                self.match.redo()
            case Press("replay"):
                self.match.restart_deal()
                yield from self._show_dealing()
            case Press("reveal"):
                self._viewer, self._revealed = self.match.person_due() or 0, True
            case Press("odds") if self._is_the_viewers_move and self._offers_the_odds:
                yield from self._think_it_over(says_so_at_once=True)
                self._remark = odds_scene(self.coach, self._view)
            case Press("plain-words" | "with-figures" as command):
                self._switch_voice(command)
            case Press("elbow"):
                self._remark = self._game_coach.switch_the_elbow()
            case Press("counting-aids"):
                self._remark = self._aids.switch()
            case AskForReview(seat, first_deal):
                yield from self._review(seat, first_deal)
            case Press("options") if self.open_setup:
                self.open_setup()
            case Press("resume") if self._game_to_resume:
                yield from self.resume(self._game_to_resume.path)
            case NewGame(level):
                yield from self.start(*other_games.new_game_like(self.match, level))
            case _:
                yield from self._make(move_for(click, before.view(self._viewer)))

    def _goes_to_another_turn(self, click: Click) -> bool:
        if click == Press("redo"):
            return self.match.can_redo
        if click == Press("undo"):
            return self.match.can_undo
        return click in (Press("next"), Press("replay"))

    def _think_it_over(self, *, says_so_at_once: bool) -> Iterator[Scene]:
        """Any question counts as help with the move. The first may have to wait for NumPy."""
        self._game_coach.own_choices.hint_given(self.game.deal)
        backdrop = self._backdrop()
        if says_so_at_once:
            yield backdrop | {"message": "Thinking…", "pause": 0}
        yield from while_thinking(self.adviser.preparing(self._view, self.match.names), backdrop)

    def _show_me(self) -> Iterator[Scene]:
        """A move that the coach is holding stays held."""
        backdrop = self._draw_with(self._held.move) if self._held else self._backdrop()
        if not self._held:
            yield from self._think_it_over(says_so_at_once=not self._shows_advice)
        yield from self.adviser.show_me(self, self._view, self.match.names, backdrop)

    def _switch_voice(self, command: str) -> None:
        self._remark = self.adviser.switch_voice(command)
        if not self._shows_advice:
            how = "in plain words" if self.adviser.voice.is_plain else "with figures"
            self._remark |= remark(f"Hints and reviews now explain {how}.", "hint")

    def _make(self, move: Move) -> Iterator[Scene]:
        before = self.game
        after = before.apply(move)
        coach = self._game_coach
        if not isinstance(move, ScoreMoon):
            coach.own_choices.move_tried(before.deal, cards_in(move))
            if coach.is_at_elbow and self._has_room_at_the_elbow:
                backdrop = self._draw_with(move)
                objection = yield from coach.objection(self.match, self._viewer, move, backdrop)
                if objection:
                    self._held = _HeldMove(move, objection)
                    return
        self.match.go_on_to(after)
        yield from self._play_on(before)

    def _play_on(self, before: Game) -> Iterator[Scene]:
        """Show what has happened since then, and the bots' replies."""
        self._game_to_resume = None
        for scene in match_scenes.play_on(self.match, before, self._viewer, self._draw_table):
            if scene.get("motion") == "pass" and self._is_covered(self._viewer):
                scene["message"] = "The cards have been passed."  # and not which ones
            yield scene

    def _show_dealing(self) -> Iterator[Scene]:
        yield self._draw_table() | scenes.DEALING
        yield from self._play_on(self.game)

    def _review(self, seat: int, first_deal: int) -> Iterator[Scene]:
        yield self._resting_scene() | {"message": "Going over the moves…", "pause": 0}
        deals = played_deals(self.game, seat)[first_deal - 1 :]
        if self.game.deal.phase != "over" or seat not in self.match.people or not deals:
            raise Refused
        names = self.match.names.seen_by(seat) if self._screen_is_shared else self.match.names
        levels = [level if level in LEVELS else "skilled" for level in self.match.seating.levels]
        for review in (yield from self._open_review(deals, names, levels)):
            finish(self._game_coach.adding_to_progress(self.match, review))

    def _prepare_advice(self) -> Iterator[None]:
        return self._game_coach.think_ahead(self.match)

    def _pass_on_notice(self) -> None:
        if notice := self.saves.take_notice():
            self.add_notice(notice)

    # Other games

    def start(
        self, game: Game, seating: Seating, resumed_from: Path | None = None
    ) -> Iterator[Scene]:
        """Sit down to another game. The one on the table stays saved."""
        self.on_top = None
        self.saves.start_new_file(resumed_from)
        self._sit_down(Match(game, seating, self.saves))
        self._remark = {}
        yield from self._show_dealing()
        self._pass_on_notice()

    def resume(self, path: Path) -> Iterator[Scene]:
        self._game_to_resume = None
        # Read afresh: the game may have gone on at another table since it was offered.
        saved = self.saves.read(path)
        if saved is None:
            self._remark = remark("That game is no longer here to resume.", "refused")
        else:
            seating = other_games.seating_of(saved)
            yield from self.start(saved.game, seating, path)
            if list(seating.levels) != saved.levels:
                self.add_notice("One of that game's bots isn't here. Beginner stands in.")
        self._pass_on_notice()

    def discard(self, path: Path) -> Iterator[Scene]:
        """Stop offering a saved game."""
        self.saves.discard(path)
        if self._game_to_resume:
            self._game_to_resume = self.saves.latest()
        self._pass_on_notice()
        yield self.scene()

    # Coming back in a new kernel

    def starting_point(self) -> dict[str, Any]:
        return bookmark_of(self.match, self.saves) | {
            "offers_to_resume": self._game_to_resume is not None,
            "shown_to": self._viewer if self._revealed else None,
            "is_at_elbow": self._game_coach.is_at_elbow,
            "offers_the_elbow": self._game_coach.offers_the_elbow,
            "shows_aids": self._aids.are_shown,
            "is_plain": self.adviser.voice.is_plain,
            "plan": plan_bookmark.plan_in_force(self.adviser, self.match),
        }

    def go_back_to(self, point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        self._sit_down(match_from(point, self.match.seating, self.saves))
        if not point["offers_to_resume"]:
            self._game_to_resume = None
        if point["shown_to"] is not None:
            self._viewer, self._revealed = point["shown_to"], True
        self._game_coach.is_at_elbow = point["is_at_elbow"]
        self._game_coach.offers_the_elbow = point["offers_the_elbow"]
        self._aids.are_shown = point["shows_aids"]
        self.adviser.voice = voice_for(plain=point["is_plain"])
        plan_bookmark.bring_back(point["plan"], self.adviser, self.match)
        self._pass_on_notice()
        super().go_back_to(point, clicks)

    def clicks_to_reopen(self) -> list[tuple[str, Any]]:
        return self.adviser.clicks_to_ask_again(self._view) if self._is_the_viewers_move else []

    # Scenes

    @property
    def _screen_is_shared(self) -> bool:
        return len(self.match.people) > 1

    @property
    def _has_room_at_the_elbow(self) -> bool:
        return not self._screen_is_shared and not self.game.rules.trumps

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
        scene["thinks_ahead"] = self.coach.works_unasked and not game.rules.trumps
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
        if not self.game.rules.trumps:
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
