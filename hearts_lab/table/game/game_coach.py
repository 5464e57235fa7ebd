"""The coach in a game: hints, a word at your elbow after a mistake, and keeping your progress."""

from collections.abc import Callable, Generator, Iterator

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal, played_deals
from hearts_lab.coach.reviews import DealReview, Reviewer, preparing
from hearts_lab.coach.verdicts import judge
from hearts_lab.draw.felt import codes
from hearts_lab.engine.moves import Move, cards_in
from hearts_lab.storage import settings
from hearts_lab.storage.progress import why_not_saved
from hearts_lab.table import coaching
from hearts_lab.table.base import remark
from hearts_lab.table.game.own_choices import OwnChoices
from hearts_lab.table.match.match import Match
from hearts_lab.table.protocol import Scene

_ELBOW_ON = (
    "I am at your elbow, and will stop you after a costly card or pass. More has the switch."
)
_ELBOW_OFF = "You are on your own now. Hint and Review are still there."


class GameCoach:
    """What takes thought yields scenes made from a `backdrop` meanwhile, and returns a remark."""

    def __init__(self, coach: Coach, add_notice: Callable[[str], None], is_a_first_game: bool):
        self._coach = coach
        self._add_notice = add_notice
        if damage := settings.mend():
            add_notice(damage)
        choice = settings.wants_the_coach()
        self.is_at_elbow = bool(choice)
        self.offers_the_elbow = choice is None and is_a_first_game
        self.own_choices = OwnChoices()
        self._deals_prepared: set[PlayedDeal] = set()

    def switch_the_elbow(self) -> Scene:
        self.is_at_elbow = not self.is_at_elbow
        self.offers_the_elbow = False
        said = remark(_ELBOW_ON if self.is_at_elbow else _ELBOW_OFF, "hint")
        try:
            settings.keep_wants_the_coach(self.is_at_elbow)
        except OSError as error:
            said["notice"] = (
                f"That holds only for this table: it can't be saved ({error.strerror})."
            )
        return said

    def advice(
        self, match: Match, seat: int, backdrop: Scene, *, as_odds: bool
    ) -> Generator[Scene, None, Scene]:
        self.own_choices.hint_given(match.game.deal)
        yield backdrop | {"message": "Thinking…", "pause": 0}
        view = match.game.view(seat)
        yield from coaching.while_thinking(coaching.evaluating_any(self._coach, view), backdrop)
        if as_odds and view.phase == "play":
            return coaching.odds_scene(self._coach, view)
        return coaching.hint_scene(self._coach, view, match.names)

    def objection(
        self, match: Match, seat: int, move: Move, backdrop: Scene
    ) -> Generator[Scene, None, Scene | None]:
        """None, unless the move is a mistake."""
        yield backdrop | {"message": "", "pause": 0}
        steps = self._coach.judging(match.game.view(seat), cards_in(move))
        evaluation, made = yield from coaching.while_thinking(steps, backdrop)
        verdict = judge(evaluation, made, match.names)
        if not verdict.is_mistake:
            return None
        better = codes(evaluation.best.cards)
        return coaching.verdict_scene(verdict) | {"lit": better, "verdict": "Wait!"}

    def think_ahead(self, match: Match) -> Iterator[None]:
        """The decision in hand comes first, and then whatever a review would need."""
        yield from self._coach.waking()
        if (seat := match.person_due()) is not None:
            yield from coaching.evaluating_any(self._coach, match.game.view(seat))
        for person in match.people:
            for played in reversed(played_deals(match.game, person)):
                if played.deal.phase != "over":
                    yield from preparing(self._coach, played)
                elif played not in self._deals_prepared:
                    reviewer = Reviewer(self._coach, [played])
                    yield from reviewer.steps()
                    self.add_to_progress(match, reviewer.reviews[0])
                    self._deals_prepared.add(played)

    def add_to_progress(self, match: Match, review: DealReview) -> None:
        """Only a game against the usual bots says anything about how well somebody plays."""
        opponents = match.seating.levels[1:]
        if all(level in LEVELS for level in opponents):
            try:
                self.own_choices.add_to_progress(review, opponents)
            except (OSError, ValueError) as error:
                self._add_notice(why_not_saved(error))
