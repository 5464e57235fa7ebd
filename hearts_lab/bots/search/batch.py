"""Thousands of deals, played in step.

This is the one place that repeats the engine's rules, for speed, and a test holds it to the engine
move by move. Arrays go by seat and then by deal, and cards are masks.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.masks import (
    BIT_NUMBERS,
    BITS,
    CLUBS,
    HEARTS,
    ONE,
    QUEEN,
    SUIT_MASKS,
    Array,
    count_cards,
    lowest_bit,
    mask_of,
    only_if,
    or_else,
    random_card,
    union,
    whole_suits,
)
from hearts_lab.bots.search.winning import stakes
from hearts_lab.engine import scoring
from hearts_lab.engine.facts import all_plays, is_costly, shown_voids
from hearts_lab.engine.passing import Direction, giver_to, seats_away
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.scoring import Leg
from hearts_lab.engine.view import View


class ScoringMasks(NamedTuple):
    """The scoring cards of some rules."""

    by_value: dict[int, np.uint64]
    penalties: np.uint64
    costly: np.uint64  # Q♠, and any card like her
    bonuses: np.uint64
    moon_value: int
    by_bit_number: Array  # what each card is worth

    def points(self, cards: Array) -> Array:
        total = np.zeros(cards.shape, np.float32)
        for value, mask in self.by_value.items():
            total += count_cards(cards & mask) * np.float32(value)
        return total


@lru_cache(maxsize=64)
def _scoring_masks(rules: Rules) -> ScoringMasks:
    values = {card: value for card, value in rules.card_points.items() if card in rules.deck}
    by_bit_number = np.zeros(64, np.float32)
    by_bit_number[[BIT_NUMBERS[card] for card in values]] = list(values.values())
    return ScoringMasks(
        by_value={
            value: mask_of(card for card in values if values[card] == value)
            for value in set(values.values())
        },
        penalties=mask_of(rules.penalty_cards),
        costly=mask_of(card for card in values if is_costly(card, rules)),
        bonuses=mask_of(card for card in values if values[card] < 0),
        moon_value=scoring.moon_value(rules),
        by_bit_number=by_bit_number,
    )


class Batch:
    """A move is one card for every deal. A pass is picked a card at a time, seat after seat."""

    def __init__(
        self, rules: Rules, hands: Array, direction: Direction, leg: Leg = "up", opener: int = 0
    ) -> None:
        self.rules = rules
        self.leg = leg
        self.values = _scoring_masks(rules)
        self.players, self.size = hands.shape
        self.hands = np.ascontiguousarray(hands)
        self.passed = np.zeros_like(self.hands)
        self.taken = np.zeros_like(self.hands)
        self.played = np.zeros_like(self.hands)
        self.voids = np.zeros_like(self.hands)  # the whole suits that each seat has not followed
        self.offset = seats_away(direction, self.players)
        # The seat that picks each card still to be passed. It is empty once play has begun.
        self.pickers = [seat for seat in range(self.players) for _ in range(rules.pass_count)]
        self.cards_left = int(count_cards(hands[:, 0]).sum())
        self.first_trick = True
        self.midway = False
        # By seat, by the seat that scores, and by deal: how the totals change what a point means.
        self.stakes = np.zeros((self.players, self.players, 1), np.float32)
        self.broken = np.zeros(self.size, bool)
        self._deals = np.arange(self.size)
        self._opener = opener
        self._keeps_history = True
        self._start_trick(np.zeros(self.size, np.intp))
        if direction == "hold":
            self._start_play()

    @classmethod
    def shuffled(
        cls,
        rules: Rules,
        size: int,
        direction: Direction,
        rng: np.random.Generator,
        leg: Leg = "up",
    ) -> "Batch":
        # Each card's bit number rides in the low six bits of a random key, and sorting shuffles.
        bit_numbers = np.array([BIT_NUMBERS[card] for card in rules.deck], np.uint32)
        deck_size = len(bit_numbers)
        keys = rng.bit_generator.random_raw(size * deck_size // 2 + 1).view(np.uint32)
        keys = keys[: size * deck_size].reshape(size, -1)
        keys &= ~np.uint32(63)
        keys |= bit_numbers
        keys.sort(axis=1)
        shuffled_decks = keys.astype(np.uint8) & 63
        hands = np.zeros((rules.players, size), np.uint64)
        for place, cards in enumerate(shuffled_decks.T):
            hands[place * rules.players // deck_size] |= ONE << cards.astype(np.uint64)
        return cls(rules, hands, direction, leg)

    @classmethod
    def from_view(cls, view: View, hands: Array) -> "Batch":
        """The position that a seat sees, with each column of `hands` as a guess at the rest."""
        direction = view.direction if view.phase == "pass" else "hold"
        batch = cls(view.rules, hands, direction, view.leg, view.trick.leader)
        if view.totals is not None:
            batch.stakes = stakes(view.rules, view.leg, view.totals)[:, :, None]
        if view.phase == "pass":
            batch.pickers.sort(key=lambda seat: seat != view.seat)  # This seat picks first.
            batch.turn[:] = view.seat
            return batch
        batch.offset = seats_away(view.direction, batch.players)
        batch.passed[view.seat] = mask_of(view.passed)
        batch.passed[giver_to(view.seat, view.direction, batch.players)] |= mask_of(view.received)
        for seat, pile in enumerate(view.taken):
            batch.taken[seat] = mask_of(pile)
        for trick in view.tricks:
            batch.taken[trick.winner] |= mask_of(trick.cards)
        for seat in range(batch.players):
            batch.played[seat] = mask_of(card for by, card in all_plays(view) if by == seat)
        for seat, suit in shown_voids(view.tricks):
            batch.voids[seat] |= SUIT_MASKS[suit]
        batch.first_trick = view.first_trick
        batch.midway = view.midway
        batch.broken[:] = view.hearts_broken
        batch._start_trick(np.full(batch.size, view.trick.leader))
        for card in view.trick.cards:
            batch._add_to_trick(np.full(batch.size, BITS[card], np.uint64))
        return batch

    @classmethod
    def as_seen(cls, view: View, copies: int = 1) -> "Batch":
        """For a network to look at. It isn't shown who holds what, so one seat holds it all."""
        hands = np.zeros((view.rules.players, copies), np.uint64)
        hands[view.seat] = mask_of(view.hand)
        hands[view.seat - 1] = mask_of(view.unseen)
        return cls.from_view(view, hands)

    def legal(self) -> Array:
        """The cards that the seat whose turn it is may pick or play."""
        if self.pickers:
            picker = self.pickers[0]
            unpicked: Array = self.hands[picker] & ~self.passed[picker]
            return unpicked
        hand = self.hands.take(self._turn_index, mode="clip")
        if self.place == 0:
            return self._legal_leads(hand)
        discards = hand
        if self.first_trick and not self.rules.points_on_first_trick:
            discards = or_else(hand & ~self.values.penalties, hand)
        return or_else(hand & self.led, discards)

    def _legal_leads(self, hand: Array) -> Array:
        if self.first_trick and self.rules.opening_lead == "lowest-club":
            return lowest_bit(hand & CLUBS)
        if not self.rules.must_break_hearts:
            return hand
        other_suits = hand & ~HEARTS
        hearts_must_wait = ~self.broken
        if self.rules.hearts_instead_of_queen:
            hearts_must_wait &= other_suits != QUEEN
        return or_else(only_if(hearts_must_wait, other_suits), hand)

    def move(self, cards: Array) -> None:
        if self.pickers:
            self._pick(cards)
            return
        _update(self.hands, self._turn_index, np.bitwise_xor, cards)
        self.cards_left -= 1
        self._add_to_trick(cards)
        if self.place == self.players:
            winner = self.winner
            _update(self.taken, self._index_of(winner), np.bitwise_or, self.trick)
            breakers = HEARTS | QUEEN if self.rules.queen_breaks_hearts else HEARTS
            self.broken |= (self.trick & breakers) != 0
            self.first_trick = False
            self._start_trick(winner)

    def play_at_random(self, rng: np.random.Generator) -> None:
        self._keeps_history = False  # Only the networks look at it.
        while self.cards_left > self.players or self.pickers:
            self.move(random_card(self.legal(), rng))
        while self.cards_left:  # In the last trick there is nothing to choose.
            self.move(self.legal())

    def scores(self, moon: str = "add") -> Array:
        """Of the finished deals. `moon` is what a shooter does when the rules give a choice."""
        points = self.values.points(self.taken)
        if self.leg == "down":
            return -points
        if self.rules.moon != "choose":
            moon = self.rules.moon
        shot = self.shot_the_moon
        moon_value = np.full(self.size, self.values.moon_value, np.float32)
        # The shooter's penalty cards no longer count.
        scores: Array = points - moon_value * shot
        if self.rules.sun and not self.midway:
            one_took_every_trick = (self.taken != 0).sum(axis=0) == 1
            moon_value = np.where(one_took_every_trick, 2 * moon_value, moon_value)
        if moon == "subtract":
            scores -= moon_value * shot
        else:
            scores += moon_value * (shot.any(axis=0) & ~shot)
        return scores

    @property
    def allows_moon(self) -> bool:
        return scoring.allows_moon(self.rules, self.leg)

    @property
    def shot_the_moon(self) -> Array:
        """By seat and deal."""
        penalties = self.values.penalties
        shot: Array = ((self.taken & penalties) == penalties) & self.allows_moon
        return shot

    @property
    def winner(self) -> Array:
        return self._seat_at(self._best_place)

    def _seat_at(self, place: Array | np.uint8) -> Array:
        # Bytes wrap below zero, so the smaller of the two is the remainder, without a division.
        seat = self._leader + place
        seats: Array = np.minimum(seat, seat - np.uint8(self.players)).astype(np.intp)
        return seats

    def _index_of(self, seats: Array) -> Array:
        """Where one seat of each deal is, in a flattened array that goes by seat and deal."""
        index: Array = seats * self.size + self._deals
        return index

    def _pick(self, cards: Array) -> None:
        self.passed[self.pickers.pop(0)] |= cards
        if self.pickers:
            self.turn = np.full(self.size, self.pickers[0])
        else:
            received = np.roll(self.passed, self.offset, axis=0)
            self.hands = (self.hands & ~self.passed) | received
            self._start_play()

    def _start_play(self) -> None:
        self.pickers = []
        if self.rules.opening_lead == "any":
            self._start_trick(np.full(self.size, self._opener))
            return
        lowest_club = lowest_bit(union(self.hands) & CLUBS)
        holds_it = (self.hands & lowest_club) != 0
        self._start_trick(holds_it.argmax(axis=0))

    def _start_trick(self, leader: Array) -> None:
        self.place = 0  # how many cards are in the trick
        self.trick = np.zeros(self.size, np.uint64)
        self.led = self.trick  # the whole suit that was led
        self.best = self.trick  # the card that is winning
        self.turn = leader
        self._leader = leader.astype(np.uint8)
        self._best_place = np.zeros(self.size, np.uint8)
        self._turn_index = self._index_of(leader)

    def _add_to_trick(self, cards: Array) -> None:
        if self._keeps_history:
            _update(self.played, self._turn_index, np.bitwise_or, cards)
            not_followed = only_if((cards & self.led) == 0, self.led)
            _update(self.voids, self._turn_index, np.bitwise_or, not_followed)
        if self.place == 0:
            self.led = whole_suits(cards)
            self.best = cards
        else:
            contenders = self._contending_suit(cards)
            contending = cards & contenders
            if self.rules.trumps:
                self.best = self.best & contenders  # The first trump rules out the suit led.
            overtakes = (contending > self.best).view(np.uint8)
            new_best_place = only_if(overtakes, np.uint8(self.place))
            self._best_place = np.maximum(self._best_place, new_best_place)
            self.best = np.maximum(self.best, contending)
        self.trick = self.trick | cards
        self.place += 1
        self.turn = self._seat_at(np.uint8(self.place))
        self._turn_index = self._index_of(self.turn)

    def _contending_suit(self, cards: Array) -> Array:
        """The whole suit that can win the trick, once these cards are in it."""
        if self.rules.trumps is None:
            return self.led
        trumps = SUIT_MASKS[self.rules.trumps]
        return np.where((self.trick | cards) & trumps, trumps, self.led)


def _update(by_seat: Array, index: Array, operation: np.ufunc, cards: Array) -> None:
    """Change one seat's mask in each deal. This is quicker than `|=` with an index."""
    by_seat.ravel()[index] = operation(by_seat.take(index, mode="clip"), cards)
