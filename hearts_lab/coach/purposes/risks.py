"""What is left to say of a card that may well win points."""

from collections.abc import Iterator

from hearts_lab.coach.choices import Choice, Ease, Purpose
from hearts_lab.coach.positions import (
    higher_cards,
    is_high,
    seats_to_come,
    seats_with_points_to_throw,
    void_seats,
)
from hearts_lab.coach.trouble import exits_in
from hearts_lab.engine.facts import is_costly, is_sure_to_win, value_of
from hearts_lab.words.english import counted

# Of winning points in this trick. The second is for when somebody is known to be able to discard.
SELDOM, _HARDLY_EVER = 0.25, 0.05


def throwers(choice: Choice) -> list[int]:
    """Those still to play who are known to be able to discard points on this card."""
    view = choice.view
    void = seats_with_points_to_throw(choice.card.suit, view)
    return [seat for seat in void if seat in seats_to_come(view)]


def with_no_points_to_fear(choice: Choice) -> Iterator[Purpose]:
    view = choice.view
    penalties = view.rules.penalty_cards
    if not (view.unseen | view.trick.cards | choice.card) & penalties:
        yield Purpose("nobody else holds any points, so this trick can't cost you any")


def taking_a_risk(choice: Choice) -> Purpose:
    return Purpose(_the_risk(choice), Ease.OBSCURE)


def _the_risk(choice: Choice) -> str:
    view, card, chance = choice.view, choice.card, choice.move.outcome.takes_points
    if is_costly(card, view.rules) and is_sure_to_win(card, view):
        cost = f"it costs you {counted(value_of(card, view.rules), 'point')}"
        if choice.out and not view.trick.cards:
            return f"{cost}, but draws out {choice.suits} that could be led at you"
        return f"{cost}, which you are unlikely to escape"
    if not view.trick.cards and not higher_cards(card, choice.out):
        exits = exits_in(view, view.hand - choice.held)
        if exits:
            return (
                f"it will win some time, so do that while {exits[0]} can still give the lead away"
            )
        if choice.out and card not in view.rules.penalty_cards:
            return f"it will win, and it takes fewer points while somebody still has {choice.suits}"
    if void := throwers(choice):
        name = choice.names[void[0]]
        if chance <= _HARDLY_EVER:
            return f"{name} has no {choice.suits}, but is unlikely to throw points yet"
        if choice.out and len(void_seats(card.suit, view)) == 1 and is_high(card, view):
            return f"it will probably win anyway, so play it before more {choice.suits} have gone"
    if chance <= SELDOM:
        return "it is unlikely to win points now, and could later"
    if card in view.rules.penalty_cards:
        if card != choice.held[0]:
            wins = "wins" if is_sure_to_win(card, view) else "may win"
            return f"it {wins} a few points now, but saves {choice.held[0]} for losing later"
        return "it may win a few points now, but more if you wait"
    if is_high(card, view):
        return f"it will probably win anyway, so play it while somebody still has {choice.suits}"
    if choice.move.outcome.wins_trick < 1:
        return f"a higher {choice.suit} may beat it now, and later there may be none"
    if choice.out:
        return "it will probably win now, but could win a costlier trick later"
    return f"nobody else has {choice.suits}, so it wins, but your other leads are no safer"
