"""For a table from which a review can be opened, and closed again."""

from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.ideas import NO_ADVICE
from hearts_lab.coach.reviews import DealReview, Reviewer
from hearts_lab.table.base import Table, remark
from hearts_lab.table.coaching import while_thinking
from hearts_lab.table.protocol import Click, Press, Scene
from hearts_lab.table.review.walk import Practise, Walk
from hearts_lab.words.player_names import Names


class OpensReviews(Table):
    """While a table is open on top of this one, it has the screen and the clicks, until "close"."""

    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self.coach = coach
        self.practise: Practise | None = None  # The cell around the table may provide this.

    def scene(self) -> Scene:
        return self.on_top.scene() if self.on_top else super().scene()

    def handle(self, click: Click) -> Iterator[Scene]:
        if self.on_top is None:
            yield from super().handle(click)
        elif click == Press("close"):
            self.on_top = None
        else:
            yield from self.on_top.handle(click)

    def think_ahead(self) -> Iterator[None]:
        return self.on_top.think_ahead() if self.on_top else self._prepare_advice()

    @abstractmethod
    def _prepare_advice(self) -> Iterator[None]:
        """The table's own thinking ahead."""

    def _open_review(
        self, deals: Sequence[PlayedDeal], names: Names, levels: Sequence[str] | None = None
    ) -> Generator[Scene, None, Sequence[DealReview]]:
        if deals[0].deal.rules.trumps:
            self._remark = remark(NO_ADVICE, "hint")
            return []
        reviewer = Reviewer(self.coach, deals)

        def progress() -> str:
            return f"Going over the moves: {reviewer.moves_judged} of {reviewer.moves_in_all}…"

        backdrop = self._resting_scene() | {"buttons": []}
        yield from while_thinking(reviewer.steps(), backdrop, progress)
        walk = self.on_top = Walk(self.coach, reviewer.reviews, names, levels, can_close=True)
        walk.practise = self.practise
        return reviewer.reviews
