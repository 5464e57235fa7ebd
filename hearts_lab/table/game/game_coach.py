"""The coach in a game: a word at your elbow after a mistake, and keeping your progress."""

from collections.abc import Callable, Generator, Iterator

from hearts_lab.bots.levels import LEVELS
from hearts_lab.coach.decisions import PlayedDeal, played_deals
from hearts_lab.coach.reviews import DealReview, Reviewer, preparing
from hearts_lab.draw.felt import codes
from hearts_lab.engine.moves import Move, cards_in
from hearts_lab.long_work.steps import Steps
from hearts_lab.storage import settings
from hearts_lab.storage.progress import why_not_saved
from hearts_lab.table.base import remark
from hearts_lab.table.coaching import remarks
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.game.own_choices import OwnChoices
from hearts_lab.table.match.match import Match
from hearts_lab.table.protocol import Scene

_ELBOW_ON = (
    "I am at your elbow, and will stop you after a costly card or pass. More has the switch."
)
_ELBOW_OFF = "You are on your own now. Hint and Review are still there."


class GameCoach:
    """What takes thought yields scenes made from a `backdrop` meanwhile, and returns a remark."""

    def __init__(self, adviser: Adviser, add_notice: Callable[[str], None], is_a_first_game: bool):
        self._adviser = adviser
        self._coach = adviser.coach
        self._add_notice = add_notice
        choice = settings.wants_the_coach()
        self.is_at_elbow = bool(choice)
        self.offers_the_elbow = choice is None and is_a_first_game
        self.own_choices = OwnChoices(self._coach)
        self._deals_prepared: set[PlayedDeal] = set()

    def switch_the_elbow(self) -> Scene:
        self.is_at_elbow = not self.is_at_elbow
        self.offers_the_elbow = False
        said = remark(_ELBOW_ON if self.is_at_elbow else _ELBOW_OFF, "hint")
        try:
            settings.keep_wants_the_coach(self.is_at_elbow)
        except OSError as error:
            said["notice"] = settings.why_not_kept(error)
        return said

    def objection(
        self, match: Match, seat: int, move: Move, backdrop: Scene
    ) -> Generator[Scene, None, Scene | None]:
        """None, unless the move is a mistake in the player's voice."""
        yield backdrop | {"message": "", "pause": 0}
        view = match.game.view(seat)
        steps = self._adviser.judging(view, cards_in(move), match.names)
        verdict = yield from while_thinking(steps, backdrop)
        if not verdict.is_mistake:
            return None
        self._adviser.speak_of(cards_in(move), view)
        return remarks.verdict_scene(verdict) | {
            "verdict": verdict.heading if self._adviser.voice.is_plain else "Wait!",
            "lit": codes(verdict.advised),
            "questions": remarks.offer_to_show(verdict),
        }

    def think_ahead(self, match: Match) -> Iterator[None]:
        """The decision in hand comes first, and then whatever a review would need."""
        yield from self._coach.waking()
        if (seat := match.person_due()) is not None:
            yield from self._adviser.preparing(match.game.view(seat), match.names)
        for person in match.people:
            for played in reversed(played_deals(match.game, person)):
                if played.deal.phase != "over":
                    yield from preparing(self._coach, played)
                elif played not in self._deals_prepared:
                    reviewer = Reviewer(self._coach, [played])
                    yield from reviewer.steps()
                    yield from self.adding_to_progress(match, reviewer.reviews[0])
                    self._deals_prepared.add(played)

    def adding_to_progress(self, match: Match, review: DealReview) -> Steps[None]:
        """Only a game against the usual bots says anything about how well somebody plays."""
        opponents = match.seating.levels[1:]
        if all(level in LEVELS for level in opponents):
            try:
                yield from self.own_choices.adding_to_progress(review, opponents)
            except (OSError, ValueError) as error:
                self._add_notice(why_not_saved(error))
