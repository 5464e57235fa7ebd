"""Saying so, when the best move goes against what the course advises."""

from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    could_catch_the_queen,
    guards,
    high_spades,
    holds_the_queen,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Cards
from hearts_lab.engine.facts import would_be_winning
from hearts_lab.engine.view import View


def as_an_exception(view: View, move: Cards, clearly_worse: Cards | None) -> str:
    """A sentence to follow the harm of a `clearly_worse` move, or none if no rule is broken."""
    advice = advice_against(view, move)
    if advice is None:
        return ""
    if clearly_worse and advice_against(view, clearly_worse) is None:
        return f"That makes this an exception: usually you should {advice}."
    return f"This is an exception: usually you should {advice}, but here that is no better."


def advice_against(view: View, move: Cards) -> str | None:
    """The rule of thumb that this move breaks, to follow "Usually you should"."""
    if view.phase == "pass":
        return _against_a_pass(view, move)
    (card,) = move
    legal = view.legal_cards()
    is_leading = not view.trick.cards
    has_another_suit = any(other.suit != card.suit for other in legal)
    if is_leading and has_another_suit and view.leg == "up":
        if card in guards(view) and holds_the_queen(view):
            return "not lead spades while you hold the queen"
        if card in guards(view) and high_spades(view):
            return f"not lead spades while you hold {high_spades(view)[0]}"
        has_a_live_suit = any(view.unseen.of_suit(other.suit) for other in legal)
        if has_a_live_suit and not view.unseen.of_suit(card.suit):
            return "not lead a dead suit"
    if could_catch_the_queen(card, view) and guards(view) & legal:
        return "stay under the queen"
    if holds_the_queen(view) and card != QUEEN_OF_SPADES and QUEEN_OF_SPADES in legal:
        she_would_lose = not would_be_winning(QUEEN_OF_SPADES, view.trick)
        if she_would_lose and len(guards(view)) < ENOUGH_GUARDS:
            return "drop a queen with few guards at once"
    return None


def _against_a_pass(view: View, move: Cards) -> str | None:
    if holds_the_queen(view):
        has_enough = len(guards(view)) >= ENOUGH_GUARDS
        if has_enough and QUEEN_OF_SPADES in move:
            return f"keep a queen with {len(guards(view))} guards"
        if not has_enough and QUEEN_OF_SPADES not in move:
            return "pass a queen with fewer than three guards"
    if guards(view) & move:
        return "keep every low spade"
    return None
