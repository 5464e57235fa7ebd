"""What a learner who had watched the whole deal would remember, for when the hands are hidden."""

from collections.abc import Iterator, Sequence

from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.table.demo.panels import by_suit

_FEW_TRICKS = 4


def clues(view: View, names: Sequence[str], *, count: bool) -> Iterator[tuple[str, str]]:
    """With `count`, the cards that are still out are listed."""
    if view.phase == "pass":
        return
    if view.passed:
        yield "Your pass", f"{view.passed} to {names[seats_away(view.direction, len(names))]}"
    for number, trick in telling_tricks(view):
        plays = ", ".join(f"{names[seat]}\u00a0{card}" for seat, card in trick.plays)
        yield "Earlier" if view.midway else f"Trick {number}", plays
    if count and view.unseen:
        yield "Still out", by_suit(view.unseen)


def telling_tricks(view: View) -> Iterator[tuple[int, Trick]]:
    """Every trick if there are few, and otherwise those in which somebody first shows a void."""
    known: set[tuple[int, str | None]] = set()
    for number, trick in enumerate(view.tricks, start=1):
        voids = {
            (s, trick.suit_led) for s, card in trick.plays if s and card not in trick.contenders
        }
        if len(view.tricks) <= _FEW_TRICKS or voids - known:
            yield number, trick
        known |= voids
