"""A trick: one card from each player."""

from dataclasses import dataclass

from hearts_lab.engine.cards import Card, InOrder
from hearts_lab.engine.display import Drawn
from hearts_lab.engine.rules import Rules


@dataclass(frozen=True, repr=False)
class Trick(Drawn):
    rules: Rules
    leader: int
    cards: tuple[Card, ...] = InOrder()

    @property
    def suit_led(self) -> str | None:
        return self.cards[0].suit if self.cards else None

    @property
    def contenders(self) -> tuple[Card, ...]:
        """Only the suit led can win: there are no trumps."""
        return tuple(card for card in self.cards if card.suit == self.suit_led)

    @property
    def winning_card(self) -> Card:
        return max(self.contenders)

    @property
    def winner(self) -> int:
        """Who played the winning card. In an unfinished trick, who is ahead so far."""
        return self.seat_at(self.cards.index(self.winning_card)) if self.cards else self.leader

    @property
    def points(self) -> int:
        return self.rules.card_points.total(self.cards)

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple((self.seat_at(place), card) for place, card in enumerate(self.cards))

    def seat_at(self, place: int) -> int:
        """Play goes clockwise from the leader, whose place is 0."""
        return (self.leader + place) % self.rules.players

    def __repr__(self) -> str:
        if not self.cards:
            return "<Trick: no cards yet>"
        cards = " ".join(map(str, self.cards))
        return f"<Trick: {cards}; winning card {self.winning_card}; points {self.points}>"
