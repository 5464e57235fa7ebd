"""Puzzles that are made from the mistakes in a review."""

from collections.abc import Iterator, Sequence

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.coach.reviews import DealReview, Review
from hearts_lab.coach.scope import NO_ADVICE, can_advise
from hearts_lab.coach.voices import WITH_FIGURES
from hearts_lab.engine import history
from hearts_lab.engine.one_hand import stand_in
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.best_move import BestCard, BestMove, BestPass
from hearts_lab.puzzles.practice import Puzzle
from hearts_lab.storage.progress import position_as_a_question
from hearts_lab.words.english import listed


def puzzles_from_mistakes(coach: Coach, deals: Sequence[DealReview]) -> Iterator[Puzzle]:
    """Those that the review showed, in its own voice. The costliest come first."""
    if not can_advise(deals[0].played.deal.rules):
        raise ValueError(NO_ADVICE)
    # They are marked alike for everybody, so each has the answer of the voice with figures.
    answers = {
        decision.view: decision.best
        for deal in deals
        for decision in deal.in_voice(WITH_FIGURES).decisions
    }
    for mistake in Review(tuple(deals)).mistakes:
        best = answers[mistake.view]
        seat, totals = mistake.view.seat, mistake.view.totals
        deal = history.turned_for(mistake.before or stand_in(mistake.view), seat)
        made = listed(mistake.made)
        kind: type[BestMove]
        if deal.phase == "pass":
            kind, when, verb = BestPass, "the pass", "passed"
        else:
            kind, when, verb = BestCard, f"trick {mistake.trick_number}", "played"
        idea = IDEAS.get(mistake.idea)
        puzzle = Exercise(
            name="mistake",
            kind=kind.kind,
            rules=deal.rules,
            deal=deal,
            title=f"Deal {mistake.deal_number}, {when}",
            prompt=f"You {verb} {made} here. Find something better.",
            totals=[*totals[seat:], *totals[:seat]] if totals else None,
            hints=[idea.advice if idea else f"Ask what {made} leaves you holding."],
            best=str(best),
            tempting=str(mistake.made),
        )
        # From another seat the trial deals are different, and a close mistake may be none.
        table = kind(puzzle)
        table.coach = coach
        if table.verdict_on(mistake.made).is_mistake and not table.verdict_on(best).is_mistake:
            yield Puzzle(puzzle, position_as_a_question(deal, puzzle.totals))
