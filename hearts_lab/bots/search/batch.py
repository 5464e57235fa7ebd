"""Thousands of deals in lockstep. It repeats the engine's rules for speed, and a test holds it
to the engine move by move. Arrays go by seat and then by deal, and cards are masks.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search import masks
from hearts_lab.bots.search.masks import CLUBS, HEARTS, QUEEN, Array, count, mask_of
from hearts_lab.engine import scoring
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View


class Scoring(NamedTuple):
    """The scoring cards of some rules, as masks."""

    by_value: dict[int, np.uint64]
    penalties: np.uint64
    moon_value: int

    def points(self, cards: Array) -> Array:
        total = np.zeros(cards.shape, np.float32)
        for value, mask in self.by_value.items():
            total += count(cards & mask) * np.float32(value)
        return total


@lru_cache(maxsize=64)
def scoring_of(rules: Rules) -> Scoring:
    values = {card: value for card, value in rules.card_points.items() if card in rules.deck}
    by_value = {v: mask_of(c for c in values if values[c] == v) for v in set(values.values())}
    return Scoring(by_value, mask_of(rules.penalty_cards), scoring.moon_value(rules))


class Batch:
    """A move is one card for every deal. A pass is made a card at a time, seat after seat."""

    def __init__(self, rules: Rules, hands: Array, direction: str, leg: str = "up") -> None:
        self.rules, self.leg, self.scoring = rules, leg, scoring_of(rules)
        self.players, self.size = hands.shape
        self.hands = np.ascontiguousarray(hands)
        self.passed, self.taken, self.voids = (np.zeros_like(self.hands) for _ in range(3))
        self.offset = seats_away(direction, self.players)
        self.pickers = [seat for seat in range(self.players) for _ in range(rules.pass_count)]
        self.cards_left = int(count(hands[:, 0]).sum())
        self.first_trick, self.broken = True, np.zeros(self.size, bool)
        self._deals, self._notes_voids = np.arange(self.size), True
        self._new_trick(np.zeros(self.size, np.intp))
        if not self.offset:
            self._start_play()

    @classmethod
    def shuffled(
        cls, rules: Rules, size: int, direction: str, rng: np.random.Generator, leg: str = "up"
    ) -> "Batch":
        # Each card's bit number rides in the low end of a random key, and sorting deals them.
        places = np.array([masks.BITS[card].bit_length() - 1 for card in rules.deck], np.uint32)
        keys = rng.bit_generator.random_raw(size * len(places) // 2 + 1).view(np.uint32)
        keys = keys[: size * len(places)].reshape(size, -1)
        keys &= np.uint32(0xFFFFFFC0)
        keys |= places
        keys.sort(axis=1)
        hands = np.zeros((rules.players, size), np.uint64)
        for place, bits in enumerate((keys.astype(np.uint8) & 63).T):
            hands[place * rules.players // len(places)] |= masks.ONE << bits.astype(np.uint64)
        return cls(rules, hands, direction, leg)

    @classmethod
    def from_view(cls, view: View, hands: Array) -> "Batch":
        """The position that a seat sees, with each column of `hands` as a guess at the rest."""
        batch = cls(view.rules, hands, view.direction if view.phase == "pass" else "hold", view.leg)
        batch.offset = seats_away(view.direction, batch.players)
        if view.phase == "pass":
            batch.pickers.sort(key=lambda seat: seat != view.seat)
            batch.turn[:] = view.seat
            return batch
        batch.passed[view.seat] = mask_of(view.passed)
        batch.passed[view.seat - batch.offset] |= mask_of(view.received)
        batch.taken[:] = np.array([mask_of(pile) for pile in view.taken])[:, None]
        voids = [0] * batch.players
        for trick in view.tricks:
            for seat, card in trick.plays:
                if card.suit != trick.suit_led:
                    voids[seat] |= int(masks.SUITS["CDHS".index(trick.cards[0].suit), 0])
        batch.voids[:] = np.array(voids, np.uint64)[:, None]
        batch.first_trick, batch.broken[:] = view.first_trick, view.hearts_broken
        batch._new_trick(np.full(batch.size, view.trick.leader))
        for card in view.trick.cards:
            batch._add_to_trick(np.full(batch.size, masks.BITS[card], np.uint64))
        return batch

    def legal(self) -> Array:
        """The cards that the seat whose turn it is may pick or play."""
        if self.pickers:
            unpicked: Array = self.hands[self.pickers[0]] & ~self.passed[self.pickers[0]]
            return unpicked
        hand, rules = self.hands.take(self._at_turn, mode="clip"), self.rules
        if self.place:
            if self.first_trick and not rules.points_on_first_trick:
                return _first_of(hand & self.led, _first_of(hand & ~self.scoring.penalties, hand))
            return _first_of(hand & self.led, hand)
        if self.first_trick:
            return masks.lowest(hand & CLUBS)
        others = hand & ~HEARTS
        free = self.broken | (not rules.must_break_hearts)
        if rules.hearts_instead_of_queen:
            free = free | (others == QUEEN)
        return _first_of(others * ~free, hand)

    def move(self, cards: Array) -> None:
        if self.pickers:
            self._pick(cards)
            return
        _update(self.hands, self._at_turn, np.bitwise_xor, cards)
        self.cards_left -= 1
        self._add_to_trick(cards)
        if self.place == self.players:
            winner = self.winner
            _update(self.taken, winner * self.size + self._deals, np.bitwise_or, self.trick)
            breakers = HEARTS | QUEEN if self.rules.queen_breaks_hearts else HEARTS
            self.broken |= self.trick & breakers != 0
            self.first_trick = False
            self._new_trick(winner)

    def play_at_random(self, rng: np.random.Generator) -> None:
        self._notes_voids = False  # Only the networks look at them.
        while self.cards_left > self.players or self.pickers:
            self.move(masks.random_card(self.legal(), rng))
        while self.cards_left:
            self.move(self.legal())

    def scores(self, moon: str = "add") -> Array:
        """Of the finished deals. `moon` is what a shooter does when the rules give a choice."""
        points, penalties = self.scoring.points(self.taken), self.scoring.penalties
        if self.leg == "down":
            return -points
        if not self.has_moon:
            return points
        shot = self.taken & penalties == penalties
        subtracts = (moon if self.rules.moon == "choose" else self.rules.moon) == "subtract"
        change = -2 * shot + (0 if subtracts else shot.any(axis=0))
        scores: Array = points + np.float32(self.scoring.moon_value) * change
        return scores

    @property
    def has_moon(self) -> bool:
        return self.rules.moon != "none" and self.leg == "up" and bool(self.scoring.penalties)

    @property
    def winner(self) -> Array:
        return self._seat_at(self._best_place)

    def _seat_at(self, place: Array | np.uint8) -> Array:
        # Bytes wrap below zero, so the smaller of the two is the remainder, without a division.
        seat = self._leader + place
        seats: Array = np.minimum(seat, seat - np.uint8(self.players)).astype(np.intp)
        return seats

    def _pick(self, cards: Array) -> None:
        self.passed[self.pickers.pop(0)] |= cards
        if self.pickers:
            self.turn = np.full(self.size, self.pickers[0])
        else:
            self.hands = self.hands & ~self.passed | np.roll(self.passed, self.offset, axis=0)
            self._start_play()

    def _start_play(self) -> None:
        self.pickers = []
        lowest_club = masks.lowest(np.bitwise_or.reduce(self.hands) & CLUBS)
        self._new_trick((self.hands & lowest_club != 0).argmax(axis=0))

    def _new_trick(self, leader: Array) -> None:
        self.place, self._leader = 0, leader.astype(np.uint8)
        self._best_place = np.zeros(self.size, np.uint8)
        self.turn = leader
        self.trick = self.led = self.best = np.zeros(self.size, np.uint64)
        self._at_turn = leader * self.size + self._deals

    def _add_to_trick(self, cards: Array) -> None:
        if self.place:
            following = cards & self.led
            if self._notes_voids:
                _update(self.voids, self._at_turn, np.bitwise_or, self.led * (following == 0))
            overtakes = (following > self.best).view(np.uint8)
            self._best_place = np.maximum(self._best_place, overtakes * np.uint8(self.place))
            self.best = np.maximum(self.best, following)
        else:
            self.led, self.best = masks.whole_suits(cards), cards
        self.trick, self.place = self.trick | cards, self.place + 1
        self.turn = self._seat_at(np.uint8(self.place))
        self._at_turn = self.turn * self.size + self._deals


def _update(by_seat: Array, places: Array, operation: np.ufunc, cards: Array) -> None:
    """Change one seat's mask in each deal. This is quicker than `|=` with an index."""
    by_seat.ravel()[places] = operation(by_seat.take(places, mode="clip"), cards)


def _first_of(preferred: Array, otherwise: Array) -> Array:
    chosen: Array = preferred | otherwise * (preferred == 0)
    return chosen


def leads(scores: Array) -> Array:
    """How far each seat is ahead: the mean of the others' scores, less its own."""
    ahead: Array = (scores.sum(axis=0) - scores) / (len(scores) - 1) - scores
    return ahead
