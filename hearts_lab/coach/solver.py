"""The exact result of an ending with open hands, when everyone else plays against one seat."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from hearts_lab.engine import legality, scoring
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, CardLike, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.legality import Turn, breaks_hearts
from hearts_lab.engine.rulings import WHY_NOT_NOW
from hearts_lab.engine.trick import Trick

MAX_CARDS = 32
MAX_STEPS = 3_000_000

# Besides a seat, these can be who holds all the penalty cards taken so far.
_NOBODY_YET, _NO_MOON = -1, -2

TrickCost = Callable[[int, Sequence[Card]], int]  # of a trick's winner and its cards


class Solution(dict[Card, int]):
    """By card, which can be given as text."""

    def __getitem__(self, card: CardLike) -> int:
        return super().__getitem__(Card(card))


def solve(deal: Deal) -> Solution:
    """For each legal card, the final score that the seat to play can guarantee with it."""
    if deal.phase != "play":
        raise ValueError(f"There is no card to play. {WHY_NOT_NOW[deal.phase]}")
    seat, sign = deal.turn or 0, -1 if deal.leg == "down" else 1
    total = deal.rules.card_points.total
    search = Search(
        deal, seat, lambda winner, cards: sign * total(cards) * (winner == seat), moons=True
    )
    so_far = sign * deal.points[seat]
    return Solution({card: so_far + cost for card, cost in search.costs(deal).items()})


class Search:
    """Alpha-beta over cards as bits. Every ruling is the engine's, asked once and remembered.

    One seat keeps the cost of the tricks down, and the rest push it up. With `moons`, the cost
    also includes what a moon does to that seat's score.
    """

    def __init__(self, deal: Deal, seat: int, cost: TrickCost, *, moons: bool = False) -> None:
        if (left := sum(map(len, deal.hands))) > MAX_CARDS:
            raise ValueError(
                f"This is too large to solve: {left} cards are left, and the limit is {MAX_CARDS}."
            )
        self._rules, self._leg, self._seat, self._moons = deal.rules, deal.leg, seat, moons
        self._cards = Cards([*deal.trick.cards, *(card for hand in deal.hands for card in hand)])
        self._cost = cost
        self._bounds: dict[tuple[object, ...], tuple[float, float]] = {}
        self._choices, self._outcome = cache(self._ask_choices), cache(self._ask_outcome)
        self._moon_effect = cache(self._ask_moon_effect)

    def costs(self, deal: Deal) -> dict[Card, int]:
        """What is still to come after each legal card, in this position or any that follows it."""
        penalties, bit = self._rules.penalty_cards, self._cards.index
        takers = [seat for seat, pile in enumerate(deal.taken) if any(c in penalties for c in pile)]
        taker = takers[0] if takers else _NOBODY_YET
        if not self._moons or len(takers) > 1 or penalties - self._cards - deal.taken[taker]:
            taker = _NO_MOON
        state = (deal.trick.leader, deal.view(0).first_trick, deal.hearts_broken, taker)
        costs, self._steps = {}, 0
        for card in deal.legal_cards():
            self._hands = [sum(1 << bit(c) for c in hand if c != card) for hand in deal.hands]
            trick = tuple(map(bit, (*deal.trick.cards, card)))
            costs[card] = int(self._value(state, trick, -math.inf, math.inf))
        return costs

    def _value(
        self, state: tuple[int, bool, bool, int], trick: tuple[int, ...], low: float, high: float
    ) -> float:
        """What the seat has still to score. Outside `low` to `high`, only a bound on it."""
        leader, first, broken, taker = state
        hands = self._hands
        if len(trick) == len(hands):
            winner, cost, penalty, breaks = self._outcome(leader, trick)
            if penalty:
                taker = winner if taker in (_NOBODY_YET, winner) else _NO_MOON
            state = (winner, False, broken or breaks, taker)
            return cost + self._remembered(state, low - cost, high - cost)
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise ValueError(f"This is too large to solve: it needs over {MAX_STEPS:,} steps.")
        seat = (leader + len(trick)) % len(hands)
        hand, mine = hands[seat], seat == self._seat
        in_play = sum(hands) + sum(1 << card for card in trick)
        best = math.inf if mine else -math.inf
        for card, twin, between in self._choices(hand, trick[:1], first, broken):
            if twin and not in_play & between:
                continue
            hands[seat] = hand ^ 1 << card
            value = self._value(state, (*trick, card), low, high)
            if mine:
                best, high = min(best, value), min(high, value)
            else:
                best, low = max(best, value), max(low, value)
            if low >= high:
                break
        hands[seat] = hand
        return best

    def _remembered(self, state: tuple[int, bool, bool, int], low: float, high: float) -> float:
        if not self._hands[0]:
            return self._moon_effect(state[-1])
        key = (*self._hands, *state)
        least, most = self._bounds.get(key, (-math.inf, math.inf))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        value = self._value(state, (), low, high)
        self._bounds[key] = (value if value > low else least, value if value < high else most)
        return value

    def _ask_choices(
        self, hand: int, lead: tuple[int, ...], first: bool, broken: bool
    ) -> list[tuple[int, bool, int]]:
        """Each legal card, whether the one before it is its like, and the cards between them."""
        held = Cards(card for bit, card in enumerate(self._cards) if hand >> bit & 1)
        trick = Trick(self._rules, 0, tuple(self._cards[bit] for bit in lead))
        legal = [
            self._cards.index(c) for c in legality.legal_cards(Turn(held, trick, first, broken))
        ]
        return [
            (
                card,
                card != lower and self._kind(card) == self._kind(lower),
                (1 << card) - (2 << lower),
            )
            for lower, card in zip([legal[0], *legal], legal, strict=False)
        ]

    def _kind(self, bit: int) -> tuple[object, ...]:
        card = self._cards[bit]
        return card.suit, self._rules.card_points.get(card), card == QUEEN_OF_SPADES

    def _ask_outcome(self, leader: int, bits: tuple[int, ...]) -> tuple[int, int, bool, bool]:
        rules, cards = self._rules, tuple(self._cards[bit] for bit in bits)
        winner = Trick(rules, leader, cards).winner
        penalty = any(rules.card_points.get(card, 0) > 0 for card in cards)
        breaks = any(breaks_hearts(card, rules) for card in cards)
        return winner, self._cost(winner, cards), penalty, breaks

    def _ask_moon_effect(self, taker: int) -> float:
        """How the seat's score differs from its points, if one player has every penalty card."""
        if taker < 0:
            return 0
        rules = self._rules
        taken = tuple(rules.penalty_cards if s == taker else Cards() for s in range(rules.players))
        ways = scoring.MOON_CHOICES if rules.moon == "choose" else [rules.moon]
        scores = [scoring.scores(rules, taken, self._leg, way)[self._seat] for way in ways]
        score = min(scores) if taker == self._seat else max(scores)
        return score - self._cost(taker, rules.penalty_cards)
