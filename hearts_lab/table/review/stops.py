"""The places at which a walk through some deals stops: after each card, and at each deal's end."""

from typing import NamedTuple

from hearts_lab.coach.advice import Advice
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
    advice: Advice | None = None  # with the plan as it stood
    is_the_summary: bool = False

    @property
    def is_the_opening(self) -> bool:
        return self.advice is not None and self.move is None

    @property
    def is_a_mistake(self) -> bool:
        return self.verdict is not None and self.verdict.is_mistake


def stops_in(review: DealReview, names: Names) -> list[Stop]:
    played, advice = review.played, list(review.advice(names))
    decisions = {}
    earlier = None
    for (before, _), move, said in zip(played.moves(), review.figures.moves, advice, strict=True):
        verdict = judge(move.evaluation, move.made, names, review.voice, earlier)
        earlier = said.told
        decisions[before] = Stop(before, move, verdict, said)
    start, *later = history.positions(played.deal)
    stops = [Stop(start, advice=advice[0] if advice else None)]
    if start in decisions:
        stops.append(decisions[start])
    for position in later:
        if position in decisions:
            stops.append(decisions[position])
        elif position.phase != "pass":
            stops.append(Stop(position))
    return [*stops, Stop(played.deal, is_the_summary=True)]
