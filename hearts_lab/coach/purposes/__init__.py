"""What a move does, whichever other move it is compared with. A hint begins with this.

Each module yields the purposes that are true of a move, with the most telling first.
"""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Purpose
from hearts_lab.coach.ideas import theme_of
from hearts_lab.coach.positions import points_are_left, wins_the_rest
from hearts_lab.coach.purposes import discards, follows, leads, passes, winning


def purpose_of(choice: Choice) -> Purpose:
    return next(_purposes(choice))


def _purposes(choice: Choice) -> Iterator[Purpose]:
    if not points_are_left(choice.view):
        yield Purpose("every point has been taken")
    if wins_the_rest(choice.view):
        yield Purpose("nobody can beat any card of yours, so you win every trick")
    if choice.view.leg == "down":
        yield from winning.on_the_way_down(choice)
    if winning.is_for_a_moon(choice):
        yield from winning.for_a_moon(choice)
    yield from winning.for_a_bonus(choice)
    match theme_of(choice.view):
        case "pass":
            yield from passes.purposes(choice)
        case "lead":
            yield from leads.purposes(choice)
        case "follow":
            yield from follows.purposes(choice)
        case "discard":
            yield from discards.purposes(choice)
