"""Who wins a trick."""

from dataclasses import dataclass

from hearts_lab.engine.cards import Card, CardSequence, as_listed
from hearts_lab.engine.conveniences import Drawn
from hearts_lab.engine.rules import Rules
from hearts_lab.words.english import spaced


@dataclass(frozen=True, repr=False)
class Trick(Drawn):
    """One card from each player. A deal has the `trick` under way, and its finished `tricks`.

    Attributes:
        rules: the rules in force.
        leader: the seat that plays first.
        cards: those played so far, in order.

    >>> trick = Deal.from_hands(["5D", "AS", "9D"], leader=0).play("5D").play("AS").trick
    >>> trick.suit_led, trick.winning_card
    ('D', Card('5♦'))
    """

    rules: Rules
    leader: int
    cards: tuple[Card, ...] = CardSequence()

    def __post_init__(self) -> None:
        if not isinstance(self.cards, CardSequence):
            # This is the only way to set a frozen field.
            object.__setattr__(self, "cards", CardSequence(as_listed(self.cards)))

    @property
    def suit_led(self) -> str | None:
        """The suit of the first card, or None until that is played."""
        if not self.cards:
            return None
        return self.cards[0].suit

    @property
    def contenders(self) -> tuple[Card, ...]:
        """Only a card of the suit led can win, unless a house rule adds trumps to the game."""
        trumps = tuple(card for card in self.cards if card.suit == self.rules.trumps)
        if trumps:
            return trumps
        suit_led = self.suit_led
        return tuple(card for card in self.cards if card.suit == suit_led)

    @property
    def winning_card(self) -> Card:
        """The highest of the contenders wins."""
        if not self.cards:
            raise ValueError("No card has been played to this trick yet.")
        return max(self.contenders, key=lambda card: card.rank)

    @property
    def winner(self) -> int:
        """The seat that played the winning card. In an unfinished trick, who is ahead so far."""
        if not self.cards:
            return self.leader
        place = self.cards.index(self.winning_card)
        return self.seat_at(place)

    @property
    def points(self) -> int:
        """What the cards in the trick are worth, all together."""
        return self.rules.card_points.total(self.cards)

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it, as (seat, card)."""
        return tuple((self.seat_at(place), card) for place, card in enumerate(self.cards))

    def seat_at(self, place: int) -> int:
        """Play goes clockwise from the leader, whose place is 0. After the last seat comes 0."""
        return (self.leader + place) % self.rules.players

    def __repr__(self) -> str:
        if not self.cards:
            return "<Trick: no cards yet>"
        result = f"winning card {self.winning_card}; points {self.points}"
        return f"<Trick: {spaced(self.cards)}; {result}>"


def one_took_every_trick(tricks: tuple[Trick, ...], midway: bool) -> bool:
    """In a position that was laid out midway, nobody can say who took the earlier ones."""
    winners = {trick.winner for trick in tricks}
    return len(winners) == 1 and not midway
