"""What one seat knows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hearts_lab.engine import conveniences, legality, rulings, scoring
from hearts_lab.engine.cards import NO_CARDS, Card, CardLike, Cards, CardsLike
from hearts_lab.engine.conveniences import Drawn
from hearts_lab.engine.legality import Situation
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules, RulesLike
from hearts_lab.engine.rulings import WHY_NOT_NOW, Refusal
from hearts_lab.engine.scoring import Leg
from hearts_lab.engine.trick import Trick

Phase = Literal["pass", "play", "moon", "over"]


@dataclass(frozen=True, repr=False)
class View(Drawn):
    """All that one seat may know, and nothing else. Get one with `deal.view(seat)`.

    A bot is given a view, and chooses from that alone. `View.from_hand` makes one from real cards.

    Attributes:
        seat, hand: whose view it is, and the cards that they hold.
        unseen: the cards in the other hands, mixed together.
        passed, received: this seat's pass and, once everyone has passed, what it was given.
        trick, tricks: the trick under way, and the finished ones.
        taken: the scoring cards that each seat has won.
        totals: each seat's total in the game, or None for a deal on its own.
        midway, began_broken: whether the position was laid out in the middle of a deal, and
            whether hearts were broken by then.
        rules, phase, turn, direction, hearts_broken, leg: as for a `Deal`.

    >>> view = Deal.from_hands(["2C 5D", "9C KH"]).play("2C").view(1)
    >>> view.hand, view.unseen
    (Cards('9♣ K♥'), Cards('5♦'))
    """

    rules: Rules
    seat: int
    phase: Phase
    turn: int | None
    hand: Cards
    direction: Direction
    passed: Cards
    received: Cards
    trick: Trick
    tricks: tuple[Trick, ...]
    midway: bool
    began_broken: bool
    taken: tuple[Cards, ...]
    hearts_broken: bool
    unseen: Cards
    leg: Leg
    totals: tuple[int, ...] | None = None

    @classmethod
    def from_hand(
        cls,
        hand: CardsLike,
        rules: RulesLike = None,
        *,
        direction: str = "left",
        passed: CardsLike = (),
        received: CardsLike = (),
        leader: int | None = None,
        played: CardsLike = (),
        totals: Sequence[int] | None = None,
    ) -> View:
        """Seat 0's view of a deal in which only its own hand is known.

        Anything that can't have happened is refused, with the cause.

        Args:
            hand: all of its cards, as they were dealt.
            rules: a `Rules`, or the name of a preset. The default is the standard game.
            direction: where cards are passed. "hold" is no pass.
            passed, received: with no `passed`, the pass is still to be made.
            leader: the seat that led the first trick, if that wasn't seat 0.
            played: every card so far, in order.
            totals: each seat's total before this deal.

        >>> hand = "Q4.752.KJ83.A964"
        >>> View.from_hand(hand, direction="hold", leader=3, played="2C").legal_cards()
        Cards('4♣ 6♣ 9♣ A♣')
        """
        return conveniences.view_from_hand(
            hand, rules, direction, passed, received, leader, played, totals
        )

    @property
    def first_trick(self) -> bool:
        """Whether this is the first trick of the deal, which has rules of its own."""
        return not self.midway and not self.tricks

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken so far."""
        return scoring.points(self.rules, self.taken)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        have_played = [seat for seat, _ in self.trick.plays]
        before_this_trick = len(self.hand) + have_played.count(self.seat)
        seats = range(self.rules.players)
        return tuple(before_this_trick - have_played.count(seat) for seat in seats)

    def legal_cards(self) -> Cards:
        """The cards that this seat may play now. There are none when it isn't its turn."""
        if self.phase != "play" or self.turn != self.seat:
            return NO_CARDS
        return legality.legal_cards(situation_in(self))

    def why_not(self, card: CardLike) -> Refusal | None:
        """Why this seat may not play the card now, or None if it may."""
        card = Card(card)
        if self.phase != "play":
            return Refusal("wrong-phase", f"{card} can't be played now. {WHY_NOT_NOW[self.phase]}")
        if self.turn != self.seat:
            return Refusal("not-your-turn", f"It isn't your turn, so {card} has to wait.")
        return rulings.why_not(card, situation_in(self))

    def sample(self, seed: int | None = None) -> conveniences.Deal:
        """A deal that this seat can't tell from the real one, to play on and see what happens.

        The hidden cards are dealt at random, in one of the ways that agree with all that it has
        seen. The same seed gives the same deal, and with none, each call gives another.

        >>> view = Deal.shuffled(seed=7).view(0)
        >>> view.sample(seed=1).view(0) == view
        True
        """
        return conveniences.sample(self, seed)

    def __repr__(self) -> str:
        facts = [self.phase, f"hand {self.hand or '-'}"]
        if self.legal_cards():
            facts.append(f"legal {self.legal_cards()}")
        return f"<View of seat {self.seat}: {'; '.join(facts)}>"


def situation_in(view: View) -> Situation:
    """The part of a view that decides which cards are legal."""
    return Situation(view.hand, view.trick, view.first_trick, view.hearts_broken)
