"""The exact result of an ending with open hands, when everyone else plays against one seat."""

import math
from collections.abc import Callable, KeysView, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from hearts_lab.engine import legality, scoring
from hearts_lab.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Card, CardLike, Cards, card_if_text
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import cards_in_play, due_seats, possible_shooters, value_of
from hearts_lab.engine.legality import Situation, breaks_hearts
from hearts_lab.engine.rulings import WHY_NOT_NOW
from hearts_lab.engine.scoring import MOON_CHOICES
from hearts_lab.engine.trick import Trick, one_took_every_trick
from hearts_lab.engine.view import View
from hearts_lab.words.short_errors import without_traceback

MAX_CARDS = 32
MAX_STEPS = 3_000_000

# Besides a seat, these can be who holds all the penalty cards taken so far.
_NOBODY_YET, _NO_MOON = -1, -2

TrickCost = Callable[[int, Sequence[Card]], int]  # of a trick's winner and its cards


class Solution(dict[Card, int]):
    """Scores by card. A card can be given as text."""

    def __getitem__(self, card: CardLike) -> int:
        return super().__getitem__(Card(card))

    def __contains__(self, card: object) -> bool:
        return super().__contains__(card_if_text(card))

    def get(self, card: CardLike, default: Any = None) -> Any:
        return super().get(card_if_text(card), default)

    def pop(self, card: CardLike, *default: Any) -> Any:
        return super().pop(card_if_text(card), *default)

    def keys(self) -> Any:
        return KeysView(self)


@without_traceback
def solve(deal: Deal) -> Solution:
    """For each legal card, the final score that the seat to play can be sure of with it.

    Every hand is open, and all the others play against that seat. At most 32 cards may be left.

    >>> solve(Deal.from_hands(["KD 3D", "9D QS", "4D 5C"], leader=0))
    {Card('3♦'): 0, Card('K♦'): 13}
    """
    if deal.phase != "play":
        raise ValueError(f"There is no card to play. {WHY_NOT_NOW[deal.phase]}")
    (seat,) = due_seats(deal)
    sign = -1 if deal.leg == "down" else 1

    def cost(winner: int, cards: Sequence[Card]) -> int:
        return sign * deal.rules.card_points.total(cards) if winner == seat else 0

    to_come = Search(deal, seat, cost, moons=True).costs(deal)
    return Solution({card: sign * deal.points[seat] + to_come[card] for card in to_come})


class _TrickStart(NamedTuple):
    """Besides the hands, all that matters as a trick begins."""

    leader: int
    first_trick: bool
    hearts_broken: bool
    may_shoot: int  # a seat, _NOBODY_YET or _NO_MOON
    may_shoot_sun: int  # likewise, for having taken every trick


class _Option(NamedTuple):
    """A legal card. Where it is as good as the next lower one, only that needs to be tried."""

    card: int
    is_like_lower: bool  # It has the same suit and value.
    cards_between: int  # While any of these is in play, the two differ.


class Search:
    """Alpha-beta search: one seat keeps the cost of the tricks down, and the rest push it up.

    For speed, a card is its index among the cards in play, and a hand has a bit for each index.
    Every ruling is the engine's, asked once and remembered. With `moons`, the cost also includes
    what a moon does to the seat's score.
    """

    def __init__(self, deal: Deal, seat: int, cost: TrickCost, *, moons: bool = False) -> None:
        left = sum(len(hand) for hand in deal.hands)
        if left > MAX_CARDS:
            raise ValueError(
                f"This is too large to solve: {left} cards are left, and the limit is {MAX_CARDS}."
            )
        self._rules = deal.rules
        self._leg = deal.leg
        self._seat = seat
        self._cost = cost
        self._counts_moons = moons
        self._cards = cards_in_play(deal.view(seat))
        self._hands: list[int] = []
        self._steps = 0
        self._known_bounds: dict[tuple[object, ...], tuple[float, float]] = {}
        self._options = cache(self._ask_options)
        self._trick_result = cache(self._ask_trick_result)
        self._moon_effect = cache(self._ask_moon_effect)

    def costs(self, deal: Deal) -> dict[Card, int]:
        """What is still to come after each legal card, in this position or any that follows it."""
        view = deal.view(self._seat)
        start = _TrickStart(
            deal.trick.leader,
            view.first_trick,
            deal.hearts_broken,
            self._who_may_shoot(view),
            self._who_may_shoot_the_sun(view),
        )
        self._steps = 0
        costs = {}
        for card in deal.legal_cards():
            self._hands = [self._as_bits(hand - card) for hand in deal.hands]
            trick = tuple(self._cards.index(played) for played in (*deal.trick.cards, card))
            costs[card] = int(self._search(start, trick, -math.inf, math.inf))
        return costs

    def _as_bits(self, hand: Cards) -> int:
        return sum(1 << self._cards.index(card) for card in hand)

    def _who_may_shoot(self, view: View) -> int:
        shooters = possible_shooters(view) if self._counts_moons else []
        if not shooters:
            return _NO_MOON
        return shooters[0] if len(shooters) == 1 else _NOBODY_YET

    def _who_may_shoot_the_sun(self, view: View) -> int:
        if not (self._counts_moons and self._rules.sun):
            return _NO_MOON
        if view.first_trick:
            return _NOBODY_YET
        return view.trick.leader if one_took_every_trick(view.tricks, view.midway) else _NO_MOON

    def _search(self, start: _TrickStart, trick: tuple[int, ...], low: float, high: float) -> float:
        """What the seat has still to pay. Outside `low` to `high`, it is only a bound on that."""
        leader, first_trick, hearts_broken, may_shoot, may_shoot_sun = start
        hands = self._hands
        if len(trick) == len(hands):
            winner, cost, has_penalty, breaks = self._trick_result(leader, trick)
            if has_penalty:
                may_shoot = winner if may_shoot in (_NOBODY_YET, winner) else _NO_MOON
            may_shoot_sun = winner if may_shoot_sun in (_NOBODY_YET, winner) else _NO_MOON
            hearts_broken = hearts_broken or breaks
            following = _TrickStart(winner, False, hearts_broken, may_shoot, may_shoot_sun)
            return cost + self._search_new_trick(following, low - cost, high - cost)
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise ValueError(f"This is too large to solve: it needs over {MAX_STEPS:,} steps.")
        seat = (leader + len(trick)) % len(hands)
        hand = hands[seat]
        is_ours = seat == self._seat
        in_play = sum(hands) + sum(1 << card for card in trick)
        best = math.inf if is_ours else -math.inf
        for card, is_like_lower, between in self._options(
            hand, trick[:1], first_trick, hearts_broken
        ):
            if is_like_lower and not (in_play & between):
                continue
            hands[seat] = hand - (1 << card)
            value = self._search(start, (*trick, card), low, high)
            if is_ours:
                best, high = min(best, value), min(high, value)
            else:
                best, low = max(best, value), max(low, value)
            if low >= high:
                break
        hands[seat] = hand
        return best

    def _search_new_trick(self, start: _TrickStart, low: float, high: float) -> float:
        """Many orders of play reach the same position, so what is learnt of each is kept."""
        if not self._hands[0]:
            return self._moon_effect(start.may_shoot, start.may_shoot_sun != _NO_MOON)
        position = (*self._hands, *start)
        least, most = self._known_bounds.get(position, (-math.inf, math.inf))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        value = self._search(start, (), low, high)
        if value > low:
            least = value
        if value < high:
            most = value
        self._known_bounds[position] = (least, most)
        return value

    def _ask_options(
        self, hand: int, lead: tuple[int, ...], first_trick: bool, hearts_broken: bool
    ) -> list[_Option]:
        held = Cards(card for index, card in enumerate(self._cards) if hand & (1 << index))
        trick = Trick(self._rules, 0, tuple(self._cards[index] for index in lead))
        legal = legality.legal_cards(Situation(held, trick, first_trick, hearts_broken))
        indexes = [self._cards.index(card) for card in legal]
        options = [_Option(indexes[0], False, 0)]
        for lower, higher in pairwise(indexes):
            are_alike = self._nature(lower) == self._nature(higher)
            between = sum(1 << index for index in range(lower + 1, higher))
            options.append(_Option(higher, are_alike, between))
        return options

    def _nature(self, index: int) -> tuple[object, ...]:
        """All that the rules ask about a card, but for its rank."""
        card = self._cards[index]
        return card.suit, value_of(card, self._rules), card == QUEEN_OF_SPADES

    def _ask_trick_result(self, leader: int, trick: tuple[int, ...]) -> tuple[int, int, bool, bool]:
        """The winner, the cost, whether it has a penalty card, and whether it breaks hearts."""
        cards = tuple(self._cards[index] for index in trick)
        winner = Trick(self._rules, leader, cards).winner
        has_penalty = any(value_of(card, self._rules) > 0 for card in cards)
        breaks = any(breaks_hearts(card, self._rules) for card in cards)
        return winner, self._cost(winner, cards), has_penalty, breaks

    def _ask_moon_effect(self, shooter: int, every_trick: bool) -> float:
        """How the seat's score differs from its points, if one player has every penalty card."""
        if shooter in (_NOBODY_YET, _NO_MOON):
            return 0
        rules = self._rules
        taken = [NO_CARDS] * rules.players
        taken[shooter] = rules.penalty_cards
        ways = MOON_CHOICES if rules.moon == "choose" else [rules.moon]
        outcomes = [
            scoring.scores(rules, tuple(taken), self._leg, way, every_trick) for way in ways
        ]
        scores = [outcome[self._seat] for outcome in outcomes]
        score = min(scores) if shooter == self._seat else max(scores)
        return score - self._cost(shooter, rules.penalty_cards)
