"""Cards, one at a time and by the handful."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import total_ordering
from itertools import pairwise
from operator import attrgetter

from hearts_lab.engine.display import Drawn
from hearts_lab.words.card_names import (
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SYMBOLS,
    read_card,
    read_codes,
    read_suit,
)


@total_ordering
@dataclass(frozen=True, init=False, repr=False, eq=False)
class Card(Drawn):
    """One card: `Card("QS")`, `Card("10♥")` or `Card("ten of hearts")`.

    As in a real deck there is only one of each, which makes comparing them quick.
    """

    code: str
    suit: str
    rank: int  # 2 to 14: the ace is high

    def __new__(cls, card: str | Card) -> Card:
        return card if isinstance(card, Card) else _THE_DECK[read_card(card)]

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.code,)

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.suit, self.rank) < (other.suit, other.rank)

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank - 2]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return RANKS[self.rank - 2].replace("T", "10") + SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return f"Card('{self}')"


def _made(code: str) -> Card:
    card = object.__new__(Card)
    vars(card).update(code=code, suit=code[1], rank=RANKS.index(code[0]) + 2)
    return card


_THE_DECK = {rank + suit: _made(rank + suit) for suit in SYMBOLS for rank in RANKS}
_SUIT_THEN_RANK = attrgetter("suit", "rank")

CardLike = Card | str
CardsLike = CardLike | Iterable[CardLike]


def in_order(cards: CardsLike) -> tuple[Card, ...]:
    """The cards as they were listed: unsorted, with any repeats."""
    if isinstance(cards, InOrder):
        return cards
    if isinstance(cards, str):
        return tuple(Card(code) for code in read_codes(cards))
    if not isinstance(cards, Iterable):
        return (Card(cards),)
    return tuple([card if isinstance(card, Card) else Card(card) for card in cards])


class InOrder(tuple[Card, ...]):
    """Cards in the order that they came. `"QS" in cards` works."""

    def __contains__(self, card: object) -> bool:
        return super().__contains__(Card(card) if isinstance(card, str) else card)


class Cards(Drawn, InOrder):
    """Different cards, sorted by suit and then from low to high: `Cards("qs 10h 2♣")`."""

    def __new__(cls, cards: CardsLike = ()) -> Cards:
        ordered = sorted(in_order(cards), key=_SUIT_THEN_RANK)
        if len(set(ordered)) < len(ordered):
            twice = next(card for card, following in pairwise(ordered) if card == following)
            raise ValueError(f"{twice} appears twice, but there is only one in the deck.")
        return super().__new__(cls, ordered)

    def of_suit(self, suit: str) -> Cards:
        letter = suit if suit in SYMBOLS else read_suit(suit)
        return self._part([card for card in self if card.suit == letter])

    def __or__(self, other: CardsLike) -> Cards:
        return Cards({*self, *in_order(other)})

    def __sub__(self, other: CardsLike) -> Cards:
        removed = set(in_order(other))
        return self._part([card for card in self if card not in removed])

    def _part(self, cards: list[Card]) -> Cards:
        """Some of these cards, which needn't be sorted or checked again."""
        return tuple.__new__(Cards, cards)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Cards('{self}')"


FULL_DECK = Cards(_THE_DECK)
QUEEN_OF_SPADES = Card("QS")
