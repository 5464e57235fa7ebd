"""Which of a learner's choices were their own, and adding those to their progress."""

from collections.abc import Sequence

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import Decision
from hearts_lab.coach.ideas import theme_of
from hearts_lab.coach.reviews import DealReview
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import Setup
from hearts_lab.long_work.steps import Steps
from hearts_lab.storage.progress import note_miss, note_review, position_as_a_question
from hearts_lab.storage.progress_lines import Mistake

# A deal, and the trick in it, with -1 for the pass. Going back and playing on comes to it again.
_Turn = tuple[Setup, int]


def _turn_in(deal: Deal) -> _Turn:
    return deal.setup, -1 if deal.phase == "pass" else len(deal.tricks)


class OwnChoices:
    """Only the first try at each turn counts, whether or not it was then taken back.

    And only moves made at this table. Nobody knows what help a resumed game had.
    """

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._first_tries: dict[_Turn, tuple[Deal, Cards]] = {}
        self._hinted: set[_Turn] = set()
        self._deals_noted: set[Setup] = set()

    def move_tried(self, before: Deal, cards: Cards) -> None:
        turn = _turn_in(before)
        if turn not in self._hinted:
            self._first_tries.setdefault(turn, (before, cards))

    def hint_given(self, deal: Deal) -> None:
        self._hinted.add(_turn_in(deal))

    def adding_to_progress(self, review: DealReview, opponents: Sequence[str]) -> Steps[None]:
        """The costliest mistake also comes back, as a puzzle."""
        deal = review.played.deal
        if deal.setup in self._deals_noted:
            return
        unaided, all_choices = [], 0
        for decision in review.decisions:
            first_try = yield from self._first_try(decision, review)
            if len((first_try or decision).view.legal_cards()) != 1:
                all_choices += 1
                unaided += [first_try] if first_try else []
        self._deals_noted.add(deal.setup)
        if unaided:
            _note(deal, opponents, unaided, all_choices)

    def _first_try(self, decision: Decision, review: DealReview) -> Steps[Decision | None]:
        """None if it came after help."""
        assert decision.before is not None
        tried = self._first_tries.get(_turn_in(decision.before))
        if tried is None:
            return None
        before, cards = tried
        view = review.played.view_of(before)
        if (view, cards) == (decision.view, decision.made):
            return decision
        judged = yield from self._coach.judging(view, cards)
        return Decision(decision.deal_number, before, *judged)


def note_unaided_deal(review: DealReview, opponents: Sequence[str]) -> None:
    choices = [each for each in review.decisions if len(each.view.legal_cards()) != 1]
    _note(review.played.deal, opponents, choices, len(choices))


def _note(deal: Deal, opponents: Sequence[str], unaided: list[Decision], all_choices: int) -> None:
    wrong = [choice for choice in unaided if choice.is_mistake]
    mistakes = [Mistake(theme_of(each.view), each.idea, max(each.cost, 0)) for each in wrong]
    try:
        note_review(deal, opponents, (len(unaided), all_choices), mistakes)
    finally:  # If the disk has refused that, this has to wait with it for the next try.
        if wrong:
            worst = max(wrong, key=lambda choice: choice.cost)
            assert worst.before is not None
            note_miss(position_as_a_question(worst.before, worst.view.totals))
