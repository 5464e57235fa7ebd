"""Which cards may be played.

Start with the whole hand. Each rule takes some cards out, and what is left is legal.
No rule may leave you with nothing to play: `these or cards` means "these, if there are any".
"""

from collections.abc import Callable
from typing import NamedTuple

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick


class Turn(NamedTuple):
    """All that decides what a player may play."""

    hand: Cards
    trick: Trick  # the cards on the table
    first_trick: bool
    hearts_broken: bool


def open_with_lowest_club(cards: Cards, turn: Turn) -> Cards:
    """The lowest club starts the deal."""
    return Cards(min(cards.of_suit("C")))


def follow_suit(cards: Cards, turn: Turn) -> Cards:
    """You must play the suit that was led, if you can."""
    card_led = turn.trick.cards[0]
    return cards.of_suit(card_led.suit) or cards


def discard_no_points(cards: Cards, turn: Turn) -> Cards:
    """On the first trick you may not discard points, unless you have nothing else."""
    rules = turn.trick.rules
    can_follow_suit = any(card.suit == turn.trick.suit_led for card in cards)
    if can_follow_suit or rules.points_on_first_trick:
        return cards
    harmless = cards - rules.penalty_cards
    return harmless or cards


def lead_no_heart_until_broken(cards: Cards, turn: Turn) -> Cards:
    """You may not lead a heart until hearts are broken, unless you have nothing else."""
    rules = turn.trick.rules
    if turn.hearts_broken or not rules.must_break_hearts:
        return cards
    other_suits = cards - cards.of_suit("H")
    if rules.hearts_instead_of_queen and other_suits == Cards(QUEEN_OF_SPADES):
        return cards
    return other_suits or cards


def breaks_hearts(card: Card, rules: Rules) -> bool:
    """Playing a heart breaks hearts. By one house rule, so does the queen of spades."""
    if card == QUEEN_OF_SPADES:
        return rules.queen_breaks_hearts
    return card.suit == "H"


Rule = Callable[[Cards, Turn], Cards]


def rules_for(turn: Turn) -> list[Rule]:
    """The rules that apply to this turn, in order."""
    is_leading = not turn.trick.cards
    if is_leading and turn.first_trick:
        return [open_with_lowest_club]
    if is_leading:
        return [lead_no_heart_until_broken]
    if turn.first_trick:
        return [follow_suit, discard_no_points]
    return [follow_suit]


def legal_cards(turn: Turn) -> Cards:
    """The cards that are left after every rule."""
    cards = turn.hand
    for rule in rules_for(turn):
        cards = rule(cards, turn)
    return cards
