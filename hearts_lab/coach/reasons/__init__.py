"""Why one move is better than another.

The trials say where the gap between them comes from. Each module here looks after one such source,
and yields the reasons that are true of the position, with the most telling first.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.ideas import OTHER
from hearts_lab.coach.reasons import later_tricks, moons, passes, this_trick, totals, wanted_points


def reason_for(pair: Comparison) -> Reason:
    """For a move that is clearly worse. Where no idea fits, it says only what is lost."""
    by_part = [replace(pair, part=part) for part in pair.main_parts()]
    by_part.sort(key=moons.is_a_long_shot)
    reasons = chain(totals.reasons(pair), *map(_reasons_for_its_part, by_part))
    if reason := next(reasons, None):
        return reason
    largest = by_part[0] if by_part else pair
    return largest.reason(OTHER, _harm_in_general(largest))


def _harm_in_general(pair: Comparison) -> str:
    move = pair.other_move
    if not pair.loses_points and pair.loses_the_game:
        return f"{move} makes the game harder to win"
    if pair.part == "queen" and pair.other.outcome.queen > pair.best.outcome.queen:
        return f"{move} leaves you likelier to take the queen"
    if pair.other.outcome.score > pair.best.outcome.score:
        return f"{move} leaves you with a higher score in the end"
    return f"{move} leaves the others with fewer points"


def _reasons_for_its_part(pair: Comparison) -> Iterator[Reason]:
    if pair.view.leg == "down":
        return wanted_points.on_the_way_down(pair)
    if pair.part == "their_moon":
        return moons.against_a_moon(pair)
    if pair.part == "moon":
        return moons.for_a_moon(pair)
    if pair.part == "bonus":
        return wanted_points.for_a_bonus(pair)
    if pair.view.phase == "pass":
        return passes.reasons(pair)
    if pair.gap.now > max(pair.points_taken / 2, 0):
        return this_trick.reasons(pair)
    return later_tricks.reasons(pair)
