"""What a learner who had watched the whole deal would remember, for when the hands are hidden."""

from hearts_lab.engine.facts import shown_voids
from hearts_lab.engine.passing import giver_to, receiver_from
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.player_names import Names

_FEW_TRICKS = 4


def remembered_pass(view: View, names: Names) -> list[tuple[str, str]]:
    if not view.received:
        return []
    receiver = names[receiver_from(view.seat, view.direction, len(names))]
    giver = names[giver_to(view.seat, view.direction, len(names))]
    return [
        ("Your pass", f"{view.passed} to {receiver}"),
        ("You got", f"{view.received} from {giver}"),
    ]


def remembered_play(view: View, names: Names) -> list[tuple[str, str]]:
    """The learner's pass, and the tricks that tell something, each with a label."""
    clues = remembered_pass(view, names)
    for number, trick in telling_tricks(view).items():
        clues.append(
            ("Earlier" if view.midway else f"Trick {number}", trick_in_words(trick, names))
        )
    return clues


def trick_in_words(trick: Trick, names: Names) -> str:
    return ", ".join(f"{names[seat]}\u00a0{card}" for seat, card in trick.plays)


def telling_tricks(view: View) -> dict[int, Trick]:
    """By number: every trick if there are few, or else those in which an opponent shows a void."""
    numbered = dict(enumerate(view.tricks, start=1))
    if len(numbered) <= _FEW_TRICKS:
        return numbered
    discards = [card for (seat, _), card in shown_voids(view.tricks).items() if seat != view.seat]
    return {
        number: trick
        for number, trick in numbered.items()
        if any(card in trick.cards for card in discards)
    }
