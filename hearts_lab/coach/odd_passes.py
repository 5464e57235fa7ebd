"""The card in a pass that anybody would ask about: one that goes, or one that stays."""

from collections.abc import Iterator

from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    bonus_in,
    equal_cards,
    guards,
    higher_cards,
    is_high,
    lower_cards,
    may_win_a_bonus,
    spades_to_guard,
)
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import NUMBERS, with_minus


def is_a_surprise(view: View, passed: Cards) -> bool:
    return any(_higher_cards_kept(view, passed))


def about_the_odd_card(view: View, passed: Cards) -> str:
    """A sentence, if there is such a card."""
    return next(_explanations(view, passed), "")


def _explanations(view: View, passed: Cards) -> Iterator[str]:
    left, guards_left = view.hand - passed, guards(view) - passed
    exposed = spades_to_guard(view) - passed
    for card in passed:
        if card == bonus_in(card.suit, view) and (catchers := higher_cards(card, left)):
            yield f"{card} seldom wins a trick, so pass it and keep {catchers[-1]} to catch it."
    for top in _higher_cards_kept(view, passed):
        yield _why_it_stays(top, left, view)
    if exposed and len(guards_left) >= ENOUGH_GUARDS:
        count = NUMBERS[len(guards_left)].capitalize()
        yield f"{count} low spades protect {exposed[0]}, so keep it."
    if guards_passed := guards(view) & passed:
        if len(guards_left) >= ENOUGH_GUARDS:
            yield f"You have enough low spades to spare {guards_passed[-1]}."
        if not exposed:
            yield f"With no high spade to protect, {guards_passed[-1]} can go."


def _why_it_stays(top: Card, left: Cards, view: View) -> str:
    suit, suits = SINGULAR_SUIT_NAMES[top.suit], SUIT_NAMES[top.suit]
    if (bonus := bonus_in(top.suit, view)) and may_win_a_bonus(top, view):
        worth = f"which is worth {with_minus(value_of(bonus, view.rules))}"
        return f"Keep {top}, {worth}." if top == bonus else f"Keep {top} to win {bonus}, {worth}."
    if top in view.rules.penalty_cards and is_high(top, view) and view.rules.moon != "none":
        return f"Keep {top}, to stop anybody taking every point."
    if (
        is_high(top, view)
        and top not in view.rules.penalty_cards
        and len(left.of_suit(top.suit)) <= 3
    ):
        return f"Play {top} on the first {suit} trick, which seldom has points."
    if len(lower_cards(top, left)) >= 2:
        return f"With low {suits} to protect {top}, it matters little which {suit} goes."
    return f"Run short of {suits}, and you can throw high cards away."


def _higher_cards_kept(view: View, passed: Cards) -> Iterator[Card]:
    """In suits from which a lower one is passed. Spades have rules of their own."""
    for suit in "HDC":
        gone, left = passed.of_suit(suit), (view.hand - passed).of_suit(suit)
        if gone and left and left[-1] > gone[0] and left[-1] not in equal_cards(gone[0], view):
            yield left[-1]
