"""What an ending is played for. Each goal is a cost for tricks, and the most that they may cost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearts_lab.coach.solver import TrickCost
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.trick import Trick
from hearts_lab.words.user_input import one_of, quoted, whole_number


@dataclass(frozen=True)
class Goal:
    start: Deal
    cost: TrickCost
    allowed: int

    def left(self, deal: Deal) -> int:
        """What the tricks still to come may cost."""
        played = deal.tricks[len(self.start.tricks) :]
        return self.allowed - sum(self.cost(trick.winner, trick.cards) for trick in played)

    def is_safe(self, deal: Deal) -> bool:
        """Whether it is met, whoever takes all of the cards that are left."""
        cards = _to_come(deal)
        return all(self.cost(seat, cards) <= self.left(deal) for seat in range(len(deal.hands)))

    def fatal_trick(self, line: Sequence[Deal]) -> Trick:
        return next(deal.tricks[-1] for deal in line if self.left(deal) < 0)


def read_goal(typed: Mapping[str, Any], start: Deal) -> Goal:
    if len(typed) != 1:
        raise ValueError("An ending has one goal: 'points', 'moon' or 'queen'.")
    ((key, value),) = typed.items()
    rules, seats = start.rules, range(len(start.hands))

    def penalties(cards: Sequence[Card]) -> int:
        return sum(max(rules.card_points.get(card, 0), 0) for card in cards)

    match one_of(("points", "moon", "queen"), key, "goal"):
        case "points":
            most = whole_number(value, "The goal 'points'", 0)
            return Goal(start, lambda winner, cards: penalties(cards) * (winner == 0), most)
        case "queen":
            seat = whole_number(value, "The seat that is to take the queen", 1, seats[-1])
            if QUEEN_OF_SPADES not in _to_come(start):
                raise ValueError("Nobody holds the queen.")
            return Goal(start, lambda winner, cards: QUEEN_OF_SPADES in cards and winner != seat, 0)
    if not isinstance(value, bool):
        raise ValueError(f"The goal 'moon' must be true or false, not {quoted(value)}.")
    gone = rules.penalty_cards - _to_come(start)
    shooters = [seat for seat in seats if not gone - start.taken[seat] and (seat == 0) == value]
    if len(shooters) != 1 or rules.moon == "none" or start.leg == "down":
        whose = "the first player" if value else "one opponent"
        raise ValueError(f"For a moon, {whose} must have 'taken' every penalty card that has gone.")
    if value:
        return Goal(start, lambda winner, cards: penalties(cards) * (winner != 0), 0)
    all_but_one = penalties(_to_come(start)) - 1
    return Goal(start, lambda winner, cards: penalties(cards) * (winner in shooters), all_but_one)


def _to_come(deal: Deal) -> Cards:
    return Cards([*deal.trick.cards, *(card for hand in deal.hands for card in hand)])
