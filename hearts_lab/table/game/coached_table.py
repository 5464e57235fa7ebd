"""A game with the coach: hints, odds, reviews, and a word at your elbow after a mistake."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.advice import judge
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import played_deals
from hearts_lab.coach.reviews import DealReview, Reviewer, preparing
from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.game import Game
from hearts_lab.storage import settings
from hearts_lab.storage.progress import why_not_saved
from hearts_lab.table import coaching, scenes
from hearts_lab.table.base import remark
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.game.own_choices import OwnChoices
from hearts_lab.table.game.seating import Seating
from hearts_lab.table.protocol import (
    AskForReview,
    Button,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
)
from hearts_lab.table.review.opening import OpensReviews

_ELBOW_ON = (
    "I am at your elbow, and will stop you after a costly card or pass. More has the switch."
)
_ELBOW_OFF = "You are on your own now. Hint and Review are still there."


class _HeldMove(NamedTuple):
    """A mistake that is on the table, and isn't part of the game until the player plays on."""

    click: ClickCard | PassCards
    said: Scene


class CoachedTable(OpensReviews, GameTable):
    def __init__(self, game: Game, seating: Seating) -> None:
        self.coach = Coach()
        damage = settings.mend()
        choice = settings.wants_the_coach()
        self._is_at_elbow = bool(choice)
        self._held_move: _HeldMove | None = None
        self._deals_prepared: set[object] = set()
        self._own_choices = OwnChoices()
        super().__init__(game, seating)
        self._offers_the_elbow = choice is None and self.saves.is_empty
        if damage:
            self._remark["notice"] = f"{damage} {self._remark.get('notice', '')}".strip()

    def start(
        self, game: Game, seating: Seating, resumed_from: Path | None = None
    ) -> Iterator[Scene]:
        self._walk = self._held_move = None
        return super().start(game, seating, resumed_from)

    def starting_point(self) -> dict[str, Any]:
        coach = {"is_at_elbow": self._is_at_elbow, "offers_the_elbow": self._offers_the_elbow}
        return super().starting_point() | coach

    def go_back_to(self, starting_point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        self._is_at_elbow = starting_point["is_at_elbow"]
        self._offers_the_elbow = starting_point["offers_the_elbow"]
        super().go_back_to(starting_point, clicks)

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        held, self._held_move = self._held_move, None
        if isinstance(click, ClickCard | PassCards):
            self._game_after(click)  # A move that is refused was no choice.
            self._own_choices.move_tried(self.game.deal)
        match click:
            case Press("take-back" | "undo") if held:
                self._remark = held.said | {"verdict": "Taken back.", "tone": "hint"}
            case Press("play-on") if held:
                yield from super()._respond(held.click)
            case ClickCard() | PassCards() if self._is_at_elbow and self._can_sit_at_elbow:
                yield from self._watch_the_move(click)
            case Press("elbow"):
                self._switch_the_elbow()
            case Press("hint" | "odds" as wanted):
                yield from self._advise(wanted)
            case AskForReview(seat, first_deal):
                yield from self._review(seat, first_deal)
            case _:
                yield from super()._respond(click)

    def _advise(self, wanted: str) -> Iterator[Scene]:
        if self.match.person_due() != self._viewer or self._is_covered(self._viewer):
            raise Refused
        self._own_choices.hint_given(self.game.deal)
        yield self._resting_scene() | {"message": "Thinking…", "pause": 0}
        view = self.game.view(self._viewer)
        steps = coaching.evaluating_any(self.coach, view)
        yield from coaching.while_thinking(steps, self._resting_scene())
        if wanted == "odds" and view.phase == "play":
            self._remark = coaching.odds_scene(self.coach, view)
        else:
            self._remark = coaching.hint_scene(self.coach, view, self.match.names)

    def _review(self, seat: int, first_deal: int) -> Iterator[Scene]:
        yield self._resting_scene() | {"message": "Going over the moves…", "pause": 0}
        deals = played_deals(self.game, seat)[first_deal - 1 :]
        if self.game.deal.phase != "over" or seat not in self.match.people or not deals:
            raise Refused
        names = self.match.names.seen_by(seat) if self._screen_is_shared else self.match.names
        levels = [level if level in LEVELS else "skilled" for level in self.match.seating.levels]
        yield from self._open_review(deals, names, levels)
        for review in self._walk.deals if self._walk else ():
            self._add_to_progress(review)

    def _add_to_progress(self, review: DealReview) -> None:
        """Only a game against the usual bots says anything about how well somebody plays."""
        opponents = self.match.seating.levels[1:]
        if all(level in LEVELS for level in opponents):
            try:
                self._own_choices.add_to_progress(review, opponents)
            except (OSError, ValueError) as error:
                self.add_notice(why_not_saved(error))

    def _watch_the_move(self, click: ClickCard | PassCards) -> Iterator[Scene]:
        with_the_move = self._showing(click) | {"message": "", "pause": 0}
        yield with_the_move
        cards = Cards(click.cards if isinstance(click, PassCards) else click.card)
        steps = self.coach.judging(self.game.view(self._viewer), cards)
        evaluation, made = yield from coaching.while_thinking(steps, with_the_move)
        verdict = judge(evaluation, made, self.match.names)
        if verdict.is_mistake:
            said = coaching.verdict_scene(verdict) | {"lit": codes(evaluation.best.cards)}
            self._held_move = _HeldMove(click, said | {"verdict": "Wait!"})
        else:
            yield from super()._respond(click)

    def _switch_the_elbow(self) -> None:
        self._is_at_elbow = not self._is_at_elbow
        self._offers_the_elbow = False
        self._remark = remark(_ELBOW_ON if self._is_at_elbow else _ELBOW_OFF, "hint")
        try:
            settings.keep_wants_the_coach(self._is_at_elbow)
        except OSError as error:
            self._remark["notice"] = (
                f"That holds only for this table: it can't be saved ({error.strerror})."
            )

    @property
    def _can_sit_at_elbow(self) -> bool:
        return not self._screen_is_shared and not self.game.rules.trumps

    # Thinking ahead

    def _prepare_advice(self) -> Iterator[None]:
        """The decision in hand comes first, and then whatever a review would need."""
        yield from self.coach.waking()
        if (seat := self.match.person_due()) is not None:
            yield from coaching.evaluating_any(self.coach, self.game.view(seat))
        for person in self.match.people:
            for played in reversed(played_deals(self.game, person)):
                if played.deal.phase != "over":
                    yield from preparing(self.coach, played)
                elif played not in self._deals_prepared:
                    reviewer = Reviewer(self.coach, [played])
                    yield from reviewer.steps()
                    self._add_to_progress(reviewer.reviews[0])
                    self._deals_prepared.add(played)

    # Scenes

    def _resting_scene(self) -> Scene:
        if held := self._held_move:
            buttons: list[Button] = [
                {"label": "Play on", "action": "play-on"},
                {"label": "Take it back", "action": "take-back", "main": True},
            ]
            return self._showing(held.click) | held.said | {"buttons": buttons}
        return super()._resting_scene()

    def _showing(self, click: ClickCard | PassCards) -> Scene:
        """The table with a move on it that the game doesn't have yet. An illegal one is refused."""
        after, scene = self._game_after(click), self._draw_table()
        if isinstance(click, PassCards):
            return scene | {"picked": codes(click.cards)}
        scene.pop("next", None)
        view = after.deal.view(self._viewer)
        return scene | scenes.game_position(after, view, self.match.names, hold_trick=True)

    def _seen_from(self, seat: int, *, hold_trick: bool = False) -> Scene:
        scene = super()._seen_from(seat, hold_trick=hold_trick)
        scene["thinks_ahead"] = self.coach.works_unasked and not self.game.rules.trumps
        return scene

    def _menu(self) -> list[Button]:
        menu: list[Button] = []
        if self._can_sit_at_elbow:
            label = "Stop coaching me" if self._is_at_elbow else "Coach me as I play"
            menu.append({"label": label, "action": "elbow"})
        if self.game.deal.phase == "over":
            for seat in self.match.people:
                label = "Review this deal"
                if self._screen_is_shared:
                    label += f" for {self.match.names[seat]}"
                menu.append(
                    {"label": label, "action": "review", "value": (seat, len(self.game.deals))}
                )
        return [*menu, *super()._menu()]

    def _ask_for_move(self, seat: int) -> Scene:
        scene = super()._ask_for_move(seat)
        if self._is_covered(seat):
            return scene
        if self.game.deal.phase == "play":
            scene["menu"].insert(0, {"label": "Show the odds", "action": "odds"})
        if not self.match.nothing_at_stake:
            buttons = scene.get("buttons", [])
            resume = [button for button in buttons if button["action"] == "resume"]
            moves = buttons[len(resume) :]
            scene["buttons"] = [
                *resume,
                *self._offer(),
                {"label": "Hint", "action": "hint"},
                *moves,
            ]
        return scene

    def _offer(self) -> list[Button]:
        """At the start of a learner's first game. After that, it is in the menu."""
        deal = self.game.deal
        is_the_start = len(self.game.deals) == 1 and len(deal.tricks) < 3 and deal.phase != "moon"
        if self._offers_the_elbow and self._can_sit_at_elbow and is_the_start:
            return [{"label": "Coach me as I play", "action": "elbow"}]
        return []

    def _result(self) -> Scene:
        scene = super()._result()
        if not self._screen_is_shared:
            first_deal = 1 if self.game.winners else len(self.game.deals)
            scene["buttons"].insert(
                0, {"label": "Review", "action": "review", "value": (0, first_deal)}
            )
        return scene
