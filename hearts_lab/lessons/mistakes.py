"""A review's worst decisions, as puzzles."""

from collections.abc import Iterator
from dataclasses import replace

from hearts_lab.coach.reviews import Review
from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.best_move import Judged
from hearts_lab.words.english import listed


def from_mistakes(review: Review) -> Iterator[Exercise]:
    """Each is tried again in fresh layouts, and dropped if it no longer looks like a mistake."""
    for mistake in review.mistakes:
        deal = _seen_by(mistake.before, review.seat)
        passing, made, best = deal.phase == "pass", listed(mistake.made), listed(mistake.best)
        puzzle = Exercise(
            name="mistake",
            kind="best-pass" if passing else "best-card",
            title=f"Deal {mistake.deal_number}, "
            + ("the pass" if passing else f"trick {mistake.trick_number}"),
            prompt=f"You {'passed' if passing else 'played'} {made} here. Find something better.",
            rules=deal.rules,
            deal=deal,
            hands=[],
            right=f"{best}: {mistake.reason}." if mistake.reason else "",
            hints=[f"Ask what {made} leaves you holding, and what that could be made to win."],
            best=str(mistake.best),
            tempting=str(mistake.made),
        )
        table = Judged(puzzle)
        if table.finding(mistake.made).wrong and not table.finding(mistake.best).wrong:
            yield puzzle


def _seen_by(deal: Deal, seat: int) -> Deal:
    """The same position with the table turned, so that this seat is seat 0."""
    setup, seats = deal.setup, range(deal.rules.players)
    start = Deal.from_hands(
        setup.hands[seat:] + setup.hands[:seat],
        deal.rules,
        direction=setup.direction,
        leader=None if setup.leader is None else (setup.leader - seat) % len(seats),
        taken=setup.taken[seat:] + setup.taken[:seat],
        hearts_broken=setup.hearts_broken,
        leg=setup.leg,
    )
    moves = replace(deal, passed=deal.passed[seat:] + deal.passed[:seat])
    return list(history.replay(moves, start, seats))[-1]
