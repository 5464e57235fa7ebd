"""Which of a learner's choices were their own, and adding those to their progress."""

from collections import Counter
from collections.abc import Sequence

from hearts_lab.coach.ideas import theme_of
from hearts_lab.coach.reviews import DealReview
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import Setup
from hearts_lab.storage.progress import note_miss, note_review, position_as_a_question
from hearts_lab.storage.progress_lines import Mistake

# A deal, and the trick in it, with -1 for the pass. Going back and playing on comes to it again.
_Turn = tuple[Setup, int]


def _turn_in(deal: Deal) -> _Turn:
    return deal.setup, -1 if deal.phase == "pass" else len(deal.tricks)


class OwnChoices:
    """Only moves made at this table count. Nobody knows what help a resumed game had."""

    def __init__(self) -> None:
        self._times_tried: Counter[_Turn] = Counter()
        self._hinted: set[_Turn] = set()
        self._deals_noted: set[Setup] = set()

    def move_tried(self, before: Deal) -> None:
        self._times_tried[_turn_in(before)] += 1

    def hint_given(self, deal: Deal) -> None:
        self._hinted.add(_turn_in(deal))

    def _was_unaided(self, before: Deal | None) -> bool:
        assert before is not None
        turn = _turn_in(before)
        return self._times_tried[turn] == 1 and turn not in self._hinted

    def add_to_progress(self, review: DealReview, opponents: Sequence[str]) -> None:
        """The costliest mistake also comes back, as a puzzle."""
        deal = review.played.deal
        if deal.setup in self._deals_noted:
            return
        self._deals_noted.add(deal.setup)
        choices = [choice for choice in review.decisions if len(choice.view.legal_cards()) != 1]
        unaided = [choice for choice in choices if self._was_unaided(choice.before)]
        if not unaided:
            return
        wrong = [choice for choice in unaided if choice.is_mistake]
        mistakes = [Mistake(theme_of(each.view), each.idea, max(each.cost, 0)) for each in wrong]
        try:
            note_review(deal, opponents, (len(unaided), len(choices)), mistakes)
        finally:  # If the disk has refused that, this has to wait with it for the next try.
            if wrong:
                worst = max(wrong, key=lambda choice: choice.cost)
                assert worst.before is not None
                note_miss(position_as_a_question(worst.before, worst.view.totals))
