"""Cards, one at a time and by the handful."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import total_ordering
from itertools import pairwise
from operator import attrgetter
from typing import Any

from hearts_lab.engine.conveniences import Drawn
from hearts_lab.words.card_names import (
    CODES,
    RANK_NAMES,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    read_suit,
)
from hearts_lab.words.english import spaced
from hearts_lab.words.typed_cards import read_code, read_codes


@total_ordering
@dataclass(frozen=True, init=False, repr=False, eq=False)
class Card(Drawn):
    """One card: `Card("QS")`, `Card("10♥")` or `Card("ten of hearts")`.

    Attributes:
        code: two letters, rank first, with "T" for ten.
        suit: "C", "D", "H" or "S".
        rank: 2 to 14. The jack is 11, and the ace is highest.

    >>> card = Card("ten of hearts")
    >>> card.code, card.suit, card.rank
    ('TH', 'H', 10)
    >>> card < Card("JH")
    True
    """

    code: str
    suit: str
    rank: int

    def __new__(cls, card: str | Card) -> Card:
        # As in a real deck there is only one of each card, which makes comparing them quick.
        if isinstance(card, Card):
            return card
        return _CARD_BY_CODE[read_code(card)]

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.code,)

    def __eq__(self, other: object) -> bool:
        """`card == "QS"` is what a beginner writes, and it would otherwise be quietly false."""
        if isinstance(other, Card):
            return self is other
        if not isinstance(other, str):
            return NotImplemented
        try:
            return self is Card(other)
        except ValueError:
            return False

    def __hash__(self) -> int:
        return hash(self.code)  # so that `card in {"QS", "KS"}` works too

    def __lt__(self, other: CardLike) -> bool:
        other = card_if_text(other)
        if not isinstance(other, Card):
            return NotImplemented
        return (self.suit, self.rank) < (other.suit, other.rank)

    @property
    def name(self) -> str:
        """The card in words, such as "queen of spades"."""
        return f"{RANK_NAMES[self.code[0]]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return self.code[0].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return f"Card('{self}')"


def _make_card(code: str) -> Card:
    rank_letter, suit = code[0], code[1]
    card = object.__new__(Card)
    vars(card).update(code=code, suit=suit, rank=list(RANK_NAMES).index(rank_letter) + 2)
    return card


_CARD_BY_CODE = {code: _make_card(code) for code in CODES}

CardLike = Card | str
CardsLike = CardLike | Iterable[CardLike]


class CardSequence(tuple[Card, ...]):
    """Cards in the order that they came, as in a trick. `"QS" in cards` works."""

    def __contains__(self, card: object) -> bool:
        return tuple.__contains__(self, card_if_text(card))


def card_if_text(card: object) -> Any:
    """For looking something up among cards, where whatever isn't a card is just not there."""
    return Card(card) if isinstance(card, str) else card


def as_listed(cards: CardsLike) -> tuple[Card, ...]:
    """The cards as they were listed: unsorted, with any repeats."""
    if isinstance(cards, CardSequence):
        return cards
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        return tuple(Card(code) for code in read_codes(cards))
    if not isinstance(cards, Iterable):
        return (Card(cards),)  # Card refuses it, and says how to write one.
    return tuple([card if isinstance(card, Card) else Card(card) for card in cards])


class Cards(Drawn, CardSequence):
    """Different cards, such as a hand. They are kept sorted: by suit, and then from low to high.

    It is a tuple of `Card`. Use `|` to add cards, `-` to take them away, and `&` for those in both.

    >>> hand = Cards("qs 10h 2♣")
    >>> "QS" in hand
    True
    >>> hand - "QS" | "AD"
    Cards('2♣ A♦ 10♥')
    """

    def __new__(cls, cards: CardsLike = ()) -> Cards:
        ordered = sorted(as_listed(cards), key=attrgetter("suit", "rank"))
        if len({card.code for card in ordered}) < len(ordered):
            repeated = next(card for card, following in pairwise(ordered) if card == following)
            raise ValueError(f"{repeated} appears twice, but there is only one in the deck.")
        return super().__new__(cls, ordered)

    def of_suit(self, suit: str) -> Cards:
        """Those of one suit, given by its letter, its symbol or its name.

        >>> Cards("QS 10H 2H").of_suit("hearts")
        Cards('2♥ 10♥')
        """
        letter = read_suit(suit)
        return _already_sorted([card for card in self if card.suit == letter])

    def __or__(self, other: CardsLike) -> Cards:
        return Cards({*self, *as_listed(other)})

    def __and__(self, other: CardsLike) -> Cards:
        return self - (self - other)

    def __sub__(self, other: CardsLike) -> Cards:
        removed = {card.code for card in as_listed(other)}  # Codes are quicker to look up.
        return _already_sorted([card for card in self if card.code not in removed])

    def __str__(self) -> str:
        return spaced(self)

    def __repr__(self) -> str:
        return f"Cards('{self}')"


def _already_sorted(cards: list[Card]) -> Cards:
    """A part of some `Cards` needn't be sorted or checked again."""
    return tuple.__new__(Cards, cards)


FULL_DECK = Cards(CODES)
NO_CARDS = Cards()
QUEEN_OF_SPADES = Card("QS")
