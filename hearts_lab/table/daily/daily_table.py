"""The table of `daily`: one go with no help, which is stored at each move."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal, played_deals
from hearts_lab.coach.reviews import preparing
from hearts_lab.engine.deal import Deal
from hearts_lab.long_work.steps import Steps
from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import DailyGo
from hearts_lab.table import wording
from hearts_lab.table.base import remark
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.chosen_voice import voice_in_a_game
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.controls import button, dialog
from hearts_lab.table.daily import result
from hearts_lab.table.daily.days_deal import go_in, match_after
from hearts_lab.table.game.own_choices import note_unaided_deal
from hearts_lab.table.match.deal_table import DealTable
from hearts_lab.table.match.match import Match
from hearts_lab.table.protocol import AskForReview, Button, Click, Press, Refused, Scene
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.table.scenes import which_deal
from hearts_lab.words.english import counted, day_in_words

_ONE_GO = "You have one go, with no hints, against beginner bots."
_MOVED_ON = "Your go at this deal has moved on at another table. Here it is now."


class _DaysDealTable(DealTable):
    """Its deal goes by its day, where another has a number."""

    def __init__(self, match: Match, day: date) -> None:
        super().__init__(match)
        self._day = day

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        scene = super()._draw_table(hold_trick=hold_trick)
        scene["status"][0] = which_deal(self.game, day_in_words(self._day))
        return scene


class DailyTable(OpensReviews):
    def __init__(self, day: date, *, is_todays: bool) -> None:
        """A table that `is_todays` offers the next day's deal when that day comes."""
        super().__init__(Adviser(Coach(), voice_in_a_game()))
        self._is_todays = is_todays
        self._sit_down(day, _stored_go(day))

    def _sit_down(self, day: date, go: DailyGo) -> None:
        try:
            match = match_after(go, day)
        except ValueError as error:
            raise ValueError(f"The go that is stored for {day} can't be played. {error}") from None
        self.day = day
        self._table = _DaysDealTable(match, day)
        self._bots_scores: dict[str, int] = {}

    @property
    def deal(self) -> Deal:
        return self._table.game.deal

    @property
    def _played(self) -> PlayedDeal:
        return played_deals(self._table.game, 0)[0]

    def __repr__(self) -> str:
        """Without the cards, which are different each day."""
        return "Today's deal" if self._is_todays else f"The deal of {self.day}"

    # Clicks

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click == Press("today"):
            self._sit_down(progress.today(), _stored_go(progress.today()))
        elif self._catch_up():
            self._remark = remark(_MOVED_ON)
        elif self.deal.scores is None:
            yield from self._move(click)
        else:
            yield from self._after_the_deal(click)
        if notice := progress.save_what_is_waiting():
            self.add_notice(notice)

    def _catch_up(self) -> bool:
        """Take up the stored go, if another table has gone further with it."""
        stored = _stored_go(self.day)
        if go_in(self.deal).carries_on(stored):
            return False
        self._sit_down(self.day, stored)
        return True

    def _move(self, click: Click) -> Iterator[Scene]:
        before = self.deal
        scenes = list(self._table.handle(click))  # It is stored before any reply is seen.
        if self.deal != before:
            with suppress(*progress.NOT_SAVED):
                progress.note_daily_go(self.day, go_in(self.deal))
        if self.deal.scores is not None:
            with suppress(*progress.NOT_SAVED):
                progress.note_deal(self.deal)
        yield from scenes
        if self.deal.scores is not None:
            yield from self._let_the_bots_try()

    def _after_the_deal(self, click: Click) -> Iterator[Scene]:
        assert self.deal.scores is not None
        match click:
            case Press("compare-with-bots"):
                yield from self._let_the_bots_try()
            case Press("share"):
                yield from self._let_the_bots_try()
                line = result.line_to_share(self.day, self.deal.scores[0], self._bots_scores)
                self._remark = dialog("Your result", words="It gives no card away.", text=line)
            case AskForReview():
                match = self._table.match
                levels = ["skilled", *match.seating.levels[1:]]
                (review,) = yield from self._open_review([self._played], match.names, levels)
                with suppress(*progress.NOT_SAVED):
                    if not progress.has_been_reviewed(self.deal):
                        note_unaided_deal(review, match.seating.levels[1:])
            case _:
                raise Refused("You have had your go at this deal.")

    def _let_the_bots_try(self) -> Iterator[Scene]:
        backdrop = self._resting_scene() | {"buttons": []}
        steps = self._bots_playing()
        scores = yield from while_thinking(
            steps, backdrop, lambda: "The bots are trying your cards…"
        )
        self._bots_scores = scores

    def _bots_playing(self) -> Steps[dict[str, int]]:
        # They begin from the start, so their work is of use however far the player has got.
        start = self._played._replace(deal=self._played.start)
        scores = {}
        for level in LEVELS:
            scores[level] = yield from self.coach.score_of(
                level, start, self._table.match.seating.levels
            )
        return scores

    def _prepare_advice(self) -> Iterator[None]:
        yield from self.coach.waking()
        yield from self._bots_playing()
        yield from preparing(self.coach, self._played)

    # Coming back in a new kernel

    def starting_point(self) -> dict[str, Any]:
        cards = list(go_in(self.deal).cards)
        return {"day": str(self.day), "cards": cards, "bots_scores": self._bots_scores}

    def go_back_to(self, point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        self._sit_down(date.fromisoformat(point["day"]), DailyGo(tuple(point["cards"])))
        self._bots_scores = point["bots_scores"]
        self._catch_up()
        super().go_back_to(point, clicks)

    # Scenes

    def _resting_scene(self) -> Scene:
        scene = self._table.scene() | {"thinks_ahead": self.coach.works_unasked}
        if self.deal.scores is not None:
            scene |= self._result(self.deal.scores[0])
        elif self.deal.phase == "pass" and not self._table.refusal:
            scene["message"] += f" {_ONE_GO}"
        if self._is_todays and self.day != progress.today():
            scene["buttons"] = [button("Today's deal", "today"), *scene.get("buttons", [])]
        return scene

    def _result(self, score: int) -> Scene:
        said = f"You scored {counted(score, 'point')}."
        if self.deal.shooter is not None:
            said = f"{wording.deal_result(self.deal, self._table.match.names)} {said}"
        buttons: list[Button] = [button("Copy my result", "share")]
        scene: Scene = {"record": self.deal.to_text()}
        if self._bots_scores:
            said += f" {result.how_it_compares(score, self._bots_scores)}"
            scene |= {"layout": "review", "aside": result.beside_the_bots(score, self._bots_scores)}
        else:
            buttons.append(button("Compare with the bots", "compare-with-bots"))
        buttons.append(button("Review", "review", (0, 1), main=True))
        return scene | {"message": said, "buttons": buttons}


def _stored_go(day: date) -> DailyGo:
    """A file that can't be read is reported when a move can't be added to it."""
    with suppress(*progress.NOT_SAVED):
        return progress.daily_goes().get(day, DailyGo())
    return DailyGo()
