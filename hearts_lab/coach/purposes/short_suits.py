"""Running out of a suit, so as to discard a danger on it."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Purpose
from hearts_lab.coach.positions import as_a_danger, is_a_discard
from hearts_lab.engine.cards import Card
from hearts_lab.engine.facts import is_costly, value_of


def emptying(choice: Choice) -> Iterator[Purpose]:
    """If the plan is to discard something on this card's suit."""
    for card, way_out in choice.trouble.dangers:
        if way_out == choice.card.suit and len(choice.held) <= 2:
            yield making_room_for(card, choice)


def making_room_for(danger: Card, choice: Choice) -> Purpose:
    view = choice.view
    costly = [card for card in view.hand - choice.held if is_costly(card, view.rules)]
    worst = max(costly, key=lambda card: value_of(card, view.rules), default=danger)
    them = as_a_danger(worst, view.hand - choice.card, view)
    clause = f"once your {choice.suits} are gone, you can throw {them} away on them"
    if len(choice.held) == 1:
        clause = f"with no {choice.suits} left, you can throw {them} away on them"
    if choice.move.outcome.takes_points > 0.5:
        clause = f"it costs points, but without {choice.suits} you can throw {them} away on them"
    if is_a_discard(choice.card, view):  # The danger could be thrown at once, so it isn't named.
        clause = f"running out of {choice.suits} too gives you more chances to throw high cards"
    return Purpose(clause, is_the_plan=True)
