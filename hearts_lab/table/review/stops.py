"""The places at which a walk through some deals stops: after each card, and at each deal's end."""

from typing import NamedTuple

from hearts_lab.coach.evaluation import JudgedMove
from hearts_lab.coach.reviews import DealReview
from hearts_lab.coach.verdicts import Verdict, judge
from hearts_lab.engine import history
from hearts_lab.engine.deal import Deal
from hearts_lab.words.player_names import Names


class Stop(NamedTuple):
    position: Deal
    move: JudgedMove | None = None  # the one that the reviewed seat made here
    verdict: Verdict | None = None
    is_the_summary: bool = False

    @property
    def is_a_mistake(self) -> bool:
        return self.verdict is not None and self.verdict.is_mistake


def stops_in(review: DealReview, names: Names) -> list[Stop]:
    played = review.played
    moves_from = dict(
        zip((before for before, _ in played.moves()), review.figures.moves, strict=True)
    )
    stops = []
    for position in history.positions(played.deal):
        if move := moves_from.get(position):
            stops.append(Stop(position, move, judge(move.evaluation, move.made, names)))
        elif position.phase != "pass":
            stops.append(Stop(position))
    return [*stops, Stop(played.deal, is_the_summary=True)]
