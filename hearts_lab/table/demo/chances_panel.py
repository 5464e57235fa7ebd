"""The chances about a hidden card and its suit, with the counting, for a class to check."""

from fractions import Fraction

from hearts_lab.coach.exact_chances import chances, how_to_count
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View
from hearts_lab.table import wording
from hearts_lab.table.controls import choice_group
from hearts_lab.table.protocol import Aside, ButtonGroup, Section
from hearts_lab.words.card_names import SUIT_NAMES, SUIT_SYMBOLS
from hearts_lab.words.player_names import Names

# Longer numbers than these say nothing to a reader.
_LONGEST_COUNT, _LONGEST_DENOMINATOR = 10**7, 10**4


def chances_aside(view: View, names: Names, about: Card, *, with_answers: bool) -> Aside:
    if not view.unseen:
        return {"title": "Chances", "paragraphs": ["No card is hidden."]}
    card = card_to_ask_about(view.unseen, about)
    sections = [("The hidden cards", [("Still out", wording.suit_by_suit(view.unseen))])]
    if with_answers:
        sections = _answers(view, names, card)
    return {"sections": sections, "choices": _choice_of_card(view.unseen, card)}


def card_to_ask_about(hidden: Cards, wanted: Card) -> Card:
    """Once the wanted card has been seen, it is the highest hidden one of that suit, or of any."""
    if wanted in hidden:
        return wanted
    return (hidden.of_suit(wanted.suit) or hidden)[-1]


def _answers(view: View, names: Names, card: Card) -> list[Section]:
    counted = chances(view)

    def by_opponent(by_seat: tuple[Fraction, ...]) -> list[tuple[str, str]]:
        return [
            (name, out_of(by_seat[seat], counted.layouts))
            for seat, name in enumerate(names)
            if seat != view.seat
        ]

    return [
        (f"Who holds {card}?", by_opponent(counted.holds(card))),
        (f"Who has no {SUIT_NAMES[card.suit]}?", by_opponent(counted.void(card.suit))),
        (f"Ways for {len(view.unseen)} hidden cards to lie", how_to_count(view, names)),
    ]


def out_of(chance: Fraction, layouts: int) -> str:
    if chance.denominator > _LONGEST_DENOMINATOR:
        return f"about {float(100 * chance):.3g}%"
    if layouts > _LONGEST_COUNT:
        return str(chance)
    return f"{int(chance * layouts):,} of {layouts:,} = {chance}"


def _choice_of_card(hidden: Cards, current: Card) -> list[ButtonGroup]:
    highest = {card.suit: card for card in hidden} | {current.suit: current}
    suits = choice_group(
        "Suit", "about", {c.code: SUIT_SYMBOLS[suit] for suit, c in highest.items()}, current.code
    )
    for choice, suit in zip(suits["buttons"], highest, strict=True):
        choice["id"] = f"suit:{suit}"
    ranks = {card.code: str(card)[:-1] for card in hidden.of_suit(current.suit)}
    return [suits, choice_group("Card", "about", ranks, current.code)]
