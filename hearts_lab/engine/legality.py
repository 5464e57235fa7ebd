"""Which cards may be played.

Start with the whole hand. Each rule takes some cards out, and what is left is legal.

No rule may leave you with nothing to play. That is why the rules end in lines such as
`return harmless or cards`, which means "the harmless ones or, if there are none, all of them".
"""

from collections.abc import Callable
from typing import NamedTuple

from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick


class Situation(NamedTuple):
    """The four facts that decide what a player may play."""

    hand: Cards
    trick: Trick  # the cards on the table
    first_trick: bool
    hearts_broken: bool

    @property
    def rules(self) -> Rules:
        """The house rules at this table."""
        return self.trick.rules


def open_with_lowest_club(cards: Cards, situation: Situation) -> Cards:
    """Whoever holds the lowest club starts the deal, and must lead it."""
    lowest_club = min(cards.of_suit("C"))
    return Cards([lowest_club])


def follow_suit(cards: Cards, situation: Situation) -> Cards:
    """You must play the suit that was led, if you can."""
    card_led = situation.trick.cards[0]
    return cards.of_suit(card_led.suit) or cards


def discard_no_points(cards: Cards, situation: Situation) -> Cards:
    """On the first trick you may not discard points, unless you have nothing else."""
    card_led = situation.trick.cards[0]
    if cards.of_suit(card_led.suit):
        return cards  # Following suit isn't discarding.
    if situation.rules.points_on_first_trick:
        return cards
    harmless = cards - situation.rules.penalty_cards
    return harmless or cards


def lead_no_heart_until_broken(cards: Cards, situation: Situation) -> Cards:
    """You may not lead a heart until hearts are broken, unless you have nothing else."""
    if situation.hearts_broken or not situation.rules.must_break_hearts:
        return cards
    other_suits = cards - cards.of_suit("H")
    if situation.rules.hearts_instead_of_queen and other_suits == Cards([QUEEN_OF_SPADES]):
        return cards  # By this house rule, nobody is forced to lead the queen.
    return other_suits or cards


# Each of those four is given the cards that are left so far, and returns the ones that it allows.
Restriction = Callable[[Cards, Situation], Cards]


def restrictions_in(situation: Situation) -> list[Restriction]:
    """Which of the four apply now, in order."""
    is_leading = not situation.trick.cards
    if is_leading and situation.first_trick and situation.rules.opening_lead == "lowest-club":
        return [open_with_lowest_club]
    if is_leading:
        return [lead_no_heart_until_broken]
    if situation.first_trick:
        return [follow_suit, discard_no_points]
    return [follow_suit]


def legal_cards(situation: Situation) -> Cards:
    """The cards that are left after every restriction."""
    cards = situation.hand
    for restriction in restrictions_in(situation):
        cards = restriction(cards, situation)
    return cards


def breaks_hearts(card: Card, rules: Rules) -> bool:
    """A deal asks this of each card that is played, to know when `hearts_broken` becomes true.

    Any heart breaks hearts. By one house rule, so does the queen of spades.
    """
    if card == QUEEN_OF_SPADES:
        return rules.queen_breaks_hearts
    return card.suit == "H"
