"""For a table from which a review can be opened, and closed again."""

from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence

from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.reviews import DealReview, Reviewer
from hearts_lab.coach.scope import NO_ADVICE, can_advise
from hearts_lab.table.base import Table, remark
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.protocol import Scene
from hearts_lab.table.review.walk import Practise, Walk
from hearts_lab.words.player_names import Names


class OpensReviews(Table):
    def __init__(self, adviser: Adviser) -> None:
        super().__init__()
        self.adviser = adviser
        self.coach = adviser.coach
        self.practise: Practise | None = None  # The cell around the table may provide this.

    def think_ahead(self) -> Iterator[None]:
        return self.on_top.think_ahead() if self.on_top else self._prepare_advice()

    @abstractmethod
    def _prepare_advice(self) -> Iterator[None]:
        """The table's own thinking ahead."""

    def _open_review(
        self, deals: Sequence[PlayedDeal], names: Names, levels: Sequence[str] | None = None
    ) -> Generator[Scene, None, Sequence[DealReview]]:
        """The result has the grades of the voice with figures, whichever voice is on show."""
        if not can_advise(deals[0].deal.rules):
            self._remark = remark(NO_ADVICE, "hint")
            return []
        reviewer = Reviewer(self.coach, deals)

        def progress() -> str:
            return f"Going over the moves: {reviewer.moves_judged} of {reviewer.moves_in_all}…"

        backdrop = self._resting_scene() | {"buttons": []}
        yield from while_thinking(reviewer.steps(), backdrop, progress)
        shown = [review.in_voice(self.adviser.voice) for review in reviewer.reviews]
        walk = self.on_top = Walk(self.coach, shown, names, levels, opened_by=self.adviser)
        walk.practise = self.practise
        return reviewer.reviews
