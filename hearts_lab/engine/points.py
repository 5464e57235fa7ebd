"""What each card is worth."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hearts_lab.engine.cards import Card, CardLike, Cards
from hearts_lab.words.english import quoted, whole_number


class CardPoints(Mapping[Card, int]):
    """A frozen table of the cards that score. A key may name several: `{"JH QH KH": 10}`."""

    def __init__(self, points: Mapping[Any, int]) -> None:
        if not isinstance(points, Mapping):
            raise ValueError(f"card_points must look like {{'QS': 13}}, not {quoted(points)}.")
        values = {
            card: whole_number(value, f"The value of {card}")
            for cards, value in points.items()
            for card in Cards(cards)
        }
        self._points = {card: values[card] for card in sorted(values) if values[card]}

    def total(self, cards: Iterable[Card]) -> int:
        return sum(self._points.get(card, 0) for card in cards)

    def __getitem__(self, card: CardLike) -> int:
        return self._points[card if isinstance(card, Card) else Card(card)]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(tuple(self._points.items()))

    def __repr__(self) -> str:
        return repr({card.code: value for card, value in self._points.items()})
