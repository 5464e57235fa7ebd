"""What one seat knows."""

from dataclasses import dataclass

from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Card, CardLike, Cards
from hearts_lab.engine.display import Drawn
from hearts_lab.engine.legality import Ask, Refusal, Ruling, judge, silently
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick

WHY_NOT_NOW = {
    "pass": "Everyone has to pass first.",
    "play": "The cards are being played.",
    "moon": "The moon has been shot, and the shooter has to choose how it scores.",
    "over": "This deal is over.",
}


@dataclass(frozen=True, repr=False)
class View(Drawn):
    """All that a seat may know, and nothing else. Bots choose from this alone."""

    rules: Rules
    seat: int
    phase: str
    turn: int | None
    hand: Cards
    direction: str
    passed: Cards
    received: Cards  # empty until everyone has passed
    trick: Trick
    tricks: tuple[Trick, ...]
    midway: bool  # the position began in the middle of a deal
    began_broken: bool  # and hearts were broken by then
    taken: tuple[Cards, ...]  # the scoring cards that each seat has won
    hearts_broken: bool
    unseen: Cards  # the other hands, mixed together
    leg: str
    totals: tuple[int, ...] | None = None  # only in a game

    @property
    def first_trick(self) -> bool:
        return not self.midway and not self.tricks

    @property
    def points(self) -> tuple[int, ...]:
        return scoring.points(self.rules, self.taken)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        has_played = {seat for seat, _ in self.trick.plays}
        size = len(self.hand) + (self.seat in has_played)
        return tuple(size - (seat in has_played) for seat in range(self.rules.players))

    def legal_cards(self) -> Cards:
        return Cards(card for card in self.hand if self.why_not(card) is None)

    def why_not(self, card: CardLike) -> Refusal | None:
        ruling = ruling_on(Card(card), self)
        return ruling if isinstance(ruling, Refusal) else None

    def __repr__(self) -> str:
        legal = f"; legal {self.legal_cards()}" if self.legal_cards() else ""
        return f"<View of seat {self.seat}: {self.phase}; hand {self.hand or '-'}{legal}>"


def ruling_on(card: Card, view: View, ask: Ask = silently) -> Ruling:
    """Whether this seat may play the card now, with the reason either way."""
    if view.phase != "play":
        return Refusal("wrong-phase", f"{card} can't be played now. {WHY_NOT_NOW[view.phase]}")
    if view.turn != view.seat:
        return Refusal("not-your-turn", f"It isn't your turn, so {card} has to wait.")
    first, broken = view.first_trick, view.hearts_broken
    return judge(card, view.hand, view.trick, first_trick=first, hearts_broken=broken, ask=ask)
