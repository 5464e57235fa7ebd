"""Questions about a position that plans, reasons and deductions all ask."""

from hearts_lab.bots.common_sense import interchangeable
from hearts_lab.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import (
    all_tricks,
    cards_in_play,
    is_costly,
    possible_shooters,
    shown_voids,
    value_of,
    would_be_winning,
)
from hearts_lab.engine.inference import possible_holders
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES

# With this many guards, the course says that the queen can be kept.
ENOUGH_GUARDS = 3


def is_the_queen(card: Card, view: View) -> bool:
    """Under some house rules, Q♠ is a card like any other."""
    return card == QUEEN_OF_SPADES and is_costly(card, view.rules) and view.leg == "up"


def holds_the_queen(view: View) -> bool:
    return any(is_the_queen(card, view) for card in view.hand)


def queen_is_hidden(view: View) -> bool:
    return any(is_the_queen(card, view) for card in view.unseen)


def guards(view: View) -> Cards:
    """The spades below the queen, for as long as she is in somebody's hand."""
    if not (holds_the_queen(view) or queen_is_hidden(view)):
        return NO_CARDS
    return Cards(card for card in view.hand.of_suit("S") if card < QUEEN_OF_SPADES)


def high_spades(view: View) -> Cards:
    return Cards(card for card in view.hand.of_suit("S") if card > QUEEN_OF_SPADES)


def spades_to_guard(view: View) -> Cards:
    return Cards(QUEEN_OF_SPADES) if holds_the_queen(view) else high_spades(view)


def lower_cards(card: Card, among: Cards) -> Cards:
    return Cards(other for other in among.of_suit(card.suit) if other < card)


def higher_cards(card: Card, among: Cards) -> Cards:
    return Cards(other for other in among.of_suit(card.suit) if other > card)


def equal_cards(card: Card, view: View) -> Cards:
    """Those of the hand that come to the same as this one, which is among them."""
    same_suit = view.hand.of_suit(card.suit)
    return Cards(own for own in same_suit if interchangeable(view, Cards(own), Cards(card)))


def is_a_discard(card: Card, view: View) -> bool:
    return view.trick.suit_led not in (None, card.suit)


def seats_to_come(view: View) -> list[int]:
    """Those who play to this trick after this seat."""
    places = range(len(view.trick.cards) + 1, view.rules.players)
    return [view.trick.seat_at(place) for place in places]


def could_catch_the_queen(card: Card, view: View) -> bool:
    """Whether she could follow suit under this card, in the trick under way."""
    if card not in high_spades(view) or not queen_is_hidden(view):
        return False
    holders = possible_holders(view)[QUEEN_OF_SPADES]
    return would_be_winning(card, view.trick) and not holders.isdisjoint(seats_to_come(view))


def void_seats(suit: str, view: View) -> list[int]:
    """The opponents who have shown that they hold none of the suit."""
    shown = shown_voids(all_tricks(view))
    return sorted(seat for seat, its_suit in shown if its_suit == suit and seat != view.seat)


def seats_with_points_to_throw(suit: str, view: View) -> list[int]:
    """The opponents who have shown out of the suit, and may hold a penalty card."""
    void = void_seats(suit, view)
    if not void:
        return []
    holders = possible_holders(view)
    may_have_points = {seat for card in points_to_throw(suit, view) for seat in holders[card]}
    return [seat for seat in void if seat in may_have_points]


def points_to_throw(suit: str, view: View) -> Cards:
    """The hidden penalty cards that could be discarded on this suit."""
    return (view.unseen & view.rules.penalty_cards) - view.unseen.of_suit(suit)


def points_are_left(view: View) -> bool:
    return any(value_of(card, view.rules) for card in cards_in_play(view))


def wins_the_rest(view: View) -> bool:
    """The seat is on lead, and nobody can beat any card that it holds."""
    is_on_lead = view.phase == "play" and not view.trick.cards
    return is_on_lead and not any(higher_cards(card, view.unseen) for card in view.hand)


def bonus_in(suit: str, view: View) -> Card | None:
    """A card of this suit that takes points off, and that nobody has won yet."""
    bonuses = (card for card in cards_in_play(view).of_suit(suit) if value_of(card, view.rules) < 0)
    return next(bonuses, None)


def may_win_a_bonus(card: Card, view: View) -> bool:
    """It is the bonus, or a higher card of that suit."""
    bonus = bonus_in(card.suit, view)
    return bonus is not None and card >= bonus


def as_a_danger(card: Card, hand: Cards, view: View) -> str:
    """Beside higher cards of its suit, it would be odd to name this one alone."""
    if higher_cards(card, hand) and not is_costly(card, view.rules):
        return f"high {SUIT_NAMES[card.suit]}"
    return str(card)


def rounds_of(suit: str, view: View) -> int:
    """How often it has been led, counting the trick under way."""
    return sum(trick.suit_led == suit for trick in all_tricks(view))


def is_high(card: Card, view: View) -> bool:
    """Whether it beats at least two thirds of what is still out in its suit."""
    lower, higher = lower_cards(card, view.unseen), higher_cards(card, view.unseen)
    return bool(lower) and len(lower) >= 2 * len(higher)


def is_low(card: Card, view: View) -> bool:
    """Whether at least two thirds of what is still out in its suit beats it."""
    lower, higher = lower_cards(card, view.unseen), higher_cards(card, view.unseen)
    return bool(higher) and len(higher) >= 2 * len(lower)


def lone_shooter(view: View) -> int | None:
    """The opponent who has taken all the points so far, if there is one."""
    shooters = possible_shooters(view)
    if len(shooters) == 1 and shooters[0] != view.seat:
        return shooters[0]
    return None
