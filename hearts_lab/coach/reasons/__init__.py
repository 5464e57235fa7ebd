"""Why one move is better than another.

The trials say where the gap between them comes from. Each module here looks after one such source,
and yields the reasons that are true of the position, with the most telling first.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison, Reason, rough_points
from hearts_lab.coach.ideas import OTHER
from hearts_lab.coach.positions import higher_cards, is_high, lone_shooter
from hearts_lab.coach.purposes.winning import LIKELY
from hearts_lab.coach.reasons import later_tricks, moons, passes, this_trick, totals, wanted_points
from hearts_lab.engine.facts import is_costly


def reason_for(pair: Comparison) -> Reason:
    """For a move that is clearly worse. Where no idea fits, it says only what is lost."""
    by_part = [replace(pair, part=part) for part in pair.main_parts()]
    by_part.sort(key=_is_far_fetched)
    if pair.best.outcome.moons[pair.view.seat] >= LIKELY:  # Then points taken are no harm.
        by_part.insert(0, replace(pair, part="moon"))
    reasons = chain(totals.reasons(pair), *map(_reasons_for_its_part, by_part))
    if reason := next(reasons, None):
        return reason
    largest = by_part[0] if by_part else pair
    if harm := _harm_in_general(largest):
        return largest.reason(OTHER, harm)
    cost = "points" if pair.voice.is_plain else f"about {rough_points(pair.gap.cost)}"
    return largest.reason(OTHER, f"{pair.other_move} costs {cost} in the long run", figure="")


def _is_far_fetched(pair: Comparison) -> bool:
    """An unlikely moon, or a bonus in another suit, is named only if there is no other reason."""
    if pair.part == "bonus" and pair.view.phase != "pass":
        suits = {card.suit for card, value in pair.view.rules.card_points.items() if value < 0}
        return suits.isdisjoint({pair.best_card.suit, pair.other_card.suit})
    if pair.part == "their_moon":
        is_unlikely = pair.their_moon(pair.other.outcome) < MOON_WORTH_NAMING
        return is_unlikely and lone_shooter(pair.view) is None and pair.view.phase != "pass"
    return pair.part == "moon" and pair.best.outcome.moons[pair.view.seat] < MOON_WORTH_NAMING


def _harm_in_general(pair: Comparison) -> str:
    view, move = pair.view, pair.other_move
    shooter = lone_shooter(view)
    if shooter is not None and view.leg == "up" and _is_a_higher_winner(pair):
        return f"Keep {move}, in case {pair.names[shooter]} tries to {pair.voice.moon()}"
    if not pair.loses_points and pair.loses_the_game:
        return f"{move} makes the game harder to win"
    if pair.part == "queen" and pair.other.outcome.queen > pair.best.outcome.queen:
        return f"{move} leaves you likelier to take the queen"
    return ""


def _is_a_higher_winner(pair: Comparison) -> bool:
    view, best, other = pair.view, pair.best_card, pair.other_card
    is_a_winner = is_high(other, view) and not is_costly(other, view.rules)
    return other in higher_cards(best, view.hand)[-1:] and is_a_winner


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
    if pair.gap.now > 0:
        return chain(later_tricks.reasons(pair), this_trick.reasons(pair))
    return later_tricks.reasons(pair)
