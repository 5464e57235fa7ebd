"""What follows from a position. Bots, the coach and the tables all ask these same questions."""

from collections.abc import Iterable

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SUIT_NAMES


def due_seats(deal: Deal) -> list[int]:
    """Who has to move: all who have yet to pass, or the one whose turn it is, or nobody."""
    if deal.phase == "pass":
        return [seat for seat, cards in enumerate(deal.passed) if not cards]
    return [] if deal.turn is None else [deal.turn]


def all_tricks(position: Deal | View) -> tuple[Trick, ...]:
    """The finished tricks, and then the one under way."""
    return (*position.tricks, position.trick)


def all_plays(position: Deal | View) -> list[tuple[int, Card]]:
    """Every card so far, in order, with the seat that played it."""
    return [play for trick in all_tricks(position) for play in trick.plays]


def trick_just_finished(position: Deal | View) -> Trick | None:
    """The latest trick, if nobody has led to the next."""
    if position.tricks and not position.trick.cards:
        return position.tricks[-1]
    return None


def cards_in_play(view: View) -> Cards:
    """Those that nobody has won yet: in a hand, or in the trick under way."""
    return Cards([*view.hand, *view.unseen, *view.trick.cards])


def shown_voids(tricks: Iterable[Trick]) -> dict[tuple[int, str], Card]:
    """Whoever doesn't follow suit has none of it. By (seat, suit): the discard that showed it."""
    voids: dict[tuple[int, str], Card] = {}
    for trick in tricks:
        for seat, card in trick.plays:
            suit_led = trick.cards[0].suit
            if card.suit != suit_led:
                voids.setdefault((seat, suit_led), card)
    return voids


def possible_shooters(view: View) -> list[int]:
    """The seats that could still shoot the moon, having every penalty card that has gone."""
    if not scoring.allows_moon(view.rules, view.leg):
        return []
    gone = view.rules.penalty_cards - cards_in_play(view)
    return [seat for seat, pile in enumerate(view.taken) if all(card in pile for card in gone)]


def plays_last(view: View) -> bool:
    """Whether the next card finishes the trick."""
    return len(view.trick.cards) == view.rules.players - 1


def is_sure_to_win(card: Card, view: View) -> bool:
    """Whether this card, played now, takes the trick whoever holds the unseen cards."""
    if view.trick.cards and card.suit != view.trick.suit_led:
        return False
    rivals = list(view.trick.cards)
    if not plays_last(view):
        rivals += view.unseen
    return not any(rival.suit == card.suit and rival > card for rival in rivals)


def value_of(card: Card, rules: Rules) -> int:
    """What a card costs whoever wins it."""
    return rules.card_points.get(card, 0)


def is_costly(card: Card, rules: Rules) -> bool:
    """Whether it holds more than an eighth of the deal's points, as Q♠ does and a heart doesn't."""
    return value_of(card, rules) > max(scoring.moon_value(rules), 1) / 8


def suits_emptied(hand: Cards, given_away: Cards) -> list[str]:
    """The suits in which a pass leaves a hand void."""
    kept = hand - given_away
    return [suit for suit in SUIT_NAMES if hand.of_suit(suit) and not kept.of_suit(suit)]


def last_card(deal: Deal) -> Card:
    """The card that was played most recently."""
    return (trick_just_finished(deal) or deal.trick).cards[-1]
