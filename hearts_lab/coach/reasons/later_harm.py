"""How a card that stays in the hand comes to win points, as it would happen at a table."""

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.positions import (
    as_a_danger,
    bonus_in,
    high_spades,
    is_low,
    is_the_queen,
    lower_cards,
    may_win_a_bonus,
    points_to_throw,
    queen_is_hidden,
    seats_with_points_to_throw,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted


def how_it_does_harm(danger: Card, pair: Comparison) -> str:
    """After the worse move. This follows "it could"."""
    view, fate = pair.view, pair.other.fates[danger.code]
    suit, suits = SINGULAR_SUIT_NAMES[danger.suit], SUIT_NAMES[danger.suit]
    from_the_queen = fate.takes_the_queen * value_of(QUEEN_OF_SPADES, view.rules)
    share = 1 / 4 if pair.part == "queen" else 1 / 2  # The figure that follows is then about her.
    is_mostly_the_queen = queen_is_hidden(view) and from_the_queen > share * fate.points
    if is_the_queen(danger, view) and view.unseen.of_suit("S"):
        return "win a spade trick herself"
    if danger in high_spades(view) and is_mostly_the_queen:
        return "catch the queen"
    if is_costly(danger, view.rules):
        return f"win a trick and cost you {counted(value_of(danger, view.rules), 'point')}"
    if fate.points_when_led > fate.points / 2 or not view.unseen.of_suit(danger.suit):
        return f"win points when you have to lead {suits}"
    if danger in view.rules.penalty_cards and not is_mostly_the_queen:
        return f"win a trick full of {suits}"
    if void := seats_with_points_to_throw(danger.suit, view):
        return f"win a {suit} trick that {pair.names[void[0]]} throws points on"
    if is_mostly_the_queen:
        return f"win the queen when somebody has no {suits}"
    if not points_to_throw(danger.suit, view):
        return f"win a {suit} trick and leave you on lead"
    return f"win points when others run out of {suits}"


def keeping_low(low: Card, danger: Card, pair: Comparison) -> Reason:
    keep = str(low)
    if lower_cards(low, pair.view.hand):
        keep = f"low cards like {low}" if is_low(low, pair.view) else f"{low} and your lower cards"
    harm = f"Keep {keep}, or {as_a_danger(danger, pair.view.hand, pair.view)} may be forced to win"
    if may_win_a_bonus(danger, pair.view):
        bonus = bonus_in(danger.suit, pair.view)
        harm = f"Keep {keep}, so that you can wait for a chance to win {bonus}"
    return pair.reason("keep-low", harm, danger=danger)
