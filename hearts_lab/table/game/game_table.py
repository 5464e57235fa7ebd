"""A whole game at one screen: what each click does."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.decisions import played_deals
from hearts_lab.coach.voices import voice_for
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Move, ScoreMoon, cards_in
from hearts_lab.long_work.steps import finish
from hearts_lab.table import scenes
from hearts_lab.table.base import move_for, remark
from hearts_lab.table.coaching.figures import odds_scene
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.game import other_games, plan_bookmark
from hearts_lab.table.game.game_screen import GameScreen, HeldMove
from hearts_lab.table.match import match_scenes
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.match_bookmark import bookmark_of, match_from
from hearts_lab.table.match.seating import Seating
from hearts_lab.table.protocol import AskForReview, Click, NewGame, Press, Refused, Scene


class GameTable(GameScreen):
    def __init__(self, game: Game, seating: Seating) -> None:
        super().__init__(game, seating)
        list(self.match.bots_move())
        self._game_to_resume = self.saves.latest()
        self._pass_on_notice()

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

    def _carry_out(self, click: Click, held: HeldMove | None) -> Iterator[Scene]:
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
                    self._held = HeldMove(move, objection)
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
