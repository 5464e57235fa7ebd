"""A move: a card, a seat's pass, or how a moon is to score."""

from dataclasses import dataclass

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View


@dataclass(frozen=True)
class Pass:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class ScoreMoon:
    choice: str  # "add" or "subtract"


Move = Card | Pass | ScoreMoon


def move_with(cards: Cards, view: View) -> Move:
    """The move that gives up these cards, for the seat whose view it is: a pass, or one card."""
    if view.phase == "pass":
        return Pass(view.seat, cards)
    return cards[0]


def cards_in(move: Move) -> Cards:
    """Those that the move gives up."""
    if isinstance(move, ScoreMoon):
        return Cards()
    return Cards(move.cards if isinstance(move, Pass) else move)
