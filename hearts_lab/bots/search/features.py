"""What the network is shown: only what the seat whose turn it is can see.

Cards are described by how they stand to the others (how many are above and below, what is at
stake), not by name. That is quick to learn from, and carries over to other rules.

The weights were trained on these facts in this order, so any change needs new training. New
facts go at the end of their list, so that training can start from the weights that there are.
"""

from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import (
    HIGHEST_CARD,
    ONE,
    SUITS,
    Array,
    count_cards,
    holdings,
    lowest_bit,
    mask_of,
    only_if,
    overlap,
    union,
    unpacked,
)
from hearts_lab.engine.cards import FULL_DECK

# Counts of cards are scaled by this, to be about as large as the other facts.
PER_CARD = np.float32(0.2)
_HIGH_CARDS = mask_of(card for card in FULL_DECK if card.rank >= 11)
_LOW_CARDS = mask_of(card for card in FULL_DECK if card.rank <= 6)
_EVERY_BIT = ONE << np.arange(64, dtype=np.uint64)

Fact = Array | float  # one number for each decision or option, or the same for them all


class Observation(NamedTuple):
    """A decision is one deal's turn. An option is one legal card of one decision."""

    bits: Array  # by decision: the hand, the unseen cards, and the cards passed
    table: Array  # by decision: facts about the position
    cards: Array  # by option: facts about the card
    decision: Array  # by option: whose it is
    card: Array  # by option: its mask


def around_the_table(batch: Batch, by_seat: Array, deals: Array) -> Array:
    """Four rows of masks, as the player sees them: their own, left, anybody opposite, right."""
    return _four_rows(by_seat, _seats_from_the_turn(batch, deals) * batch.size + deals)


def _seats_from_the_turn(batch: Batch, deals: Array) -> Array:
    """By place round the table, and then by decision."""
    seats = np.arange(batch.players)
    from_each_seat = (seats + seats[:, None]) % batch.players
    from_the_turn: Array = from_each_seat.take(batch.turn.take(deals), axis=1)
    return from_the_turn


def _four_rows(by_seat: Array, index: Array) -> Array:
    rows: Array = by_seat.take(index)
    if len(rows) == 4:
        return rows
    return np.stack([rows[0], rows[1], union(rows[2:-1]), rows[-1]])


def observe(batch: Batch, deals: Array, legal: Array) -> Observation:
    """Describe the decision in each of these deals, given their legal cards."""
    seen = _Seen(batch, deals)
    options = _Options(legal)
    bits = unpacked(np.stack([seen.hand, seen.unseen, seen.passed], axis=1))
    return Observation(
        bits=bits.reshape(len(deals), -1),
        table=matrix(_table_facts(batch, seen), len(deals)),
        cards=matrix(_card_facts(batch, seen, options), len(options.card)),
        decision=options.decision,
        card=options.card,
    )


def observe_table(batch: Batch, deals: Array) -> Array:
    """Just the `table` of an observation."""
    return matrix(_table_facts(batch, _Seen(batch, deals)), len(deals))


class _Seen:
    """What the player knows, by decision."""

    def __init__(self, batch: Batch, deals: Array) -> None:
        seats = _seats_from_the_turn(batch, deals)
        turn, index = seats[0], seats * batch.size + deals
        hands = _four_rows(batch.hands, index)
        picked = batch.passed.take(index[0])
        self.hand = hands[0] & ~picked
        self.unseen = hands[1] | hands[2] | hands[3]
        self.passed = picked if batch.pickers else picked & self.unseen
        self.voids = _four_rows(batch.voids, index)
        self.taken = _four_rows(batch.taken, index)
        self.trick = batch.trick[deals]
        self.led = batch.led[deals]
        self.best = batch.best[deals]
        self.broken = batch.broken[deals]
        self.seats_to_winner = (batch.winner[deals] - turn) % batch.players
        # Costs are shares of half the deal's points, so Q♠ is 1. A cost below 0 is a prize.
        self.scale = (-2 if batch.leg == "down" else 2) / max(batch.values.moon_value, 1)
        self.at_stake = batch.values.points(self.trick) * self.scale
        still_to_play = batch.players - 1 - batch.place
        plays_later = np.array([[1], [2], [batch.players - 1]]) <= still_to_play
        self.later_voids = only_if(plays_later, self.voids[1:])
        self.played_by_others = _four_rows(batch.played, index)[1:]
        self.received = only_if(not batch.pickers, batch.passed.take(index[-batch.offset]))
        self.stakes = batch.stakes[turn, seats, deals if batch.stakes.shape[2] > 1 else 0]
        self.winners_stake = self.stakes[self.seats_to_winner, np.arange(len(deals))]
        penalties = batch.values.penalties
        self.to_come = self.hand | self.unseen | self.trick | self.passed
        self.could_shoot = ((penalties & ~(self.taken | self.to_come)) == 0) & batch.allows_moon
        self.is_shooting = self.could_shoot & overlap(self.taken, penalties)


class _Options:
    """Every legal card of every decision."""

    def __init__(self, legal: Array) -> None:
        places = np.flatnonzero(unpacked(legal).view(bool))  # 64 to a decision, and 16 to a suit
        self.decision = places >> 6
        self.bit_number = places & 63
        self.card = ONE << self.bit_number.view(np.uint64)
        self._holding = places >> 4

    def of(self, by_decision: Array) -> Array:
        """The same facts, by option."""
        return by_decision.take(self.decision, axis=-1)

    def in_its_suit(self, masks: Array) -> Array:
        """From masks by decision, the holding in each option's suit, which is quick to work on."""
        return masks.view(np.uint16).take(self._holding, axis=-1)


def _table_facts(batch: Batch, seen: _Seen) -> list[Fact]:
    rules, players, penalties = batch.rules, batch.players, batch.values.penalties
    picks_left = batch.pickers.count(batch.pickers[0]) if batch.pickers else 0
    is_shooting = seen.is_shooting
    left_wins = seen.seats_to_winner == 1
    opposite_wins = (seen.seats_to_winner > 1) & (seen.seats_to_winner < players - 1)
    right_wins = seen.seats_to_winner == players - 1
    return [
        # The rules, and the pass
        *(players == number for number in range(2, 7)),
        batch.leg == "down",
        rules.points_on_first_trick and batch.first_trick,
        picks_left == 1,
        picks_left == 2,
        picks_left > 2,
        batch.offset == 1,
        1 < batch.offset < players - 1,
        batch.offset == players - 1,
        # The trick
        batch.place == 0,
        batch.place == 1,
        batch.place == players - 2,
        batch.place == players - 1,
        batch.first_trick,
        batch.cards_left / len(rules.deck),
        seen.broken | (not rules.must_break_hearts),
        seen.at_stake,
        overlap(seen.trick, penalties),
        *overlap(seen.led, SUITS),
        left_wins,
        opposite_wins,
        right_wins,
        # The points, and the moon
        (is_shooting[1] & left_wins)
        | (is_shooting[2] & opposite_wins)
        | (is_shooting[3] & right_wins),
        *(batch.values.points(seen.taken) * seen.scale),
        *seen.could_shoot,
        *is_shooting,
        is_shooting[1:].any(axis=0),
        count_cards(seen.to_come & penalties) / np.float32(10),
        # Where the queen and any bonus card are, and who is void
        *overlap(np.stack([seen.hand, seen.unseen, seen.trick, seen.passed]), batch.values.costly),
        *overlap(np.stack([seen.hand, seen.unseen, seen.trick]), batch.values.bonuses),
        *(holdings(seen.voids[1:]) != 0).reshape(12, -1),
        *_suit_facts(seen),
        *_history_facts(batch, seen),
        # The points to come, and whose points matter most to the game
        *(batch.values.points(np.stack([seen.hand, seen.unseen])) * seen.scale),
        *seen.stakes[[0, 1, players // 2, -1]],
        only_if(batch.place > 0, seen.winners_stake),
    ]


def _history_facts(batch: Batch, seen: _Seen) -> list[Fact]:
    """Clues to the others' hands and plans. People shed their high cards first, if they can."""
    played, out = holdings(seen.played_by_others), holdings(seen.unseen)
    out_below_their_lowest = out & only_if(played != 0, lowest_bit(played) - 1)
    by_seat_and_suit = count_cards(np.stack([played, out_below_their_lowest]))
    high_and_low = np.array([[_HIGH_CARDS], [_LOW_CARDS]])
    return [
        *(by_seat_and_suit.reshape(24, -1) * PER_CARD),
        *(count_cards(seen.taken) * (PER_CARD / batch.players)),  # the tricks that each has won
        *(count_cards(seen.played_by_others & _HIGH_CARDS) * PER_CARD),
        *(count_cards(seen.received & SUITS) * np.float32(0.5)),
        *(count_cards(seen.received & high_and_low) * np.float32(0.5)),
    ]


def _suit_facts(seen: _Seen) -> Array:
    """For each suit: its lengths, and how safe the two lowest and the two highest cards are."""
    mine, out = holdings(seen.hand), holdings(seen.unseen)
    low, high = lowest_bit(mine), HIGHEST_CARD.take(mine)
    two_lowest = np.stack([low, lowest_bit(mine ^ low)])
    two_highest = np.stack([high, HIGHEST_CARD.take(mine ^ high)])
    # One less than a card's bit is every lower card, and its negative is every card from it up.
    out_below = out & only_if(two_lowest != 0, two_lowest - 1)
    out_above = out & -two_highest
    counts = count_cards(np.concatenate([[mine, out], out_below, out_above])) * PER_CARD
    return np.concatenate([counts.reshape(24, -1), mine == 0])


def _card_facts(batch: Batch, seen: _Seen, options: _Options) -> list[Fact]:
    values, in_its_suit = batch.values, options.in_its_suit
    bit_number = options.bit_number.astype(np.uint16)
    suit, rank = bit_number >> 4, bit_number & 15
    card = np.uint16(1) << rank  # Here, cards are holdings in the option's suit.
    scoring = np.array([[values.penalties], [values.costly], [values.bonuses]])
    penalties, costly, bonuses = scoring.view(np.uint16).take(options.bit_number >> 4, axis=1)
    # Three rows, for the rest of this card's suit: in the hand, unseen, and passed.
    rest_of_suit = in_its_suit(np.stack([seen.hand, seen.unseen, seen.passed])) & ~card
    mine, out, _ = rest_of_suit
    below, above = rest_of_suit & (card - 1), rest_of_suit & -card
    count_below, count_above = count_cards(below), count_cards(above)
    out_below, out_above = count_below[1], count_above[1]
    out_below_my_lowest = only_if(mine != 0, count_cards(out & (lowest_bit(mine) - 1)))
    is_a_lead = batch.place == 0 and not batch.pickers
    follows = in_its_suit(seen.led) != 0
    wins = (follows & (options.card > options.of(seen.best))) | is_a_lead
    cost = (values.points(_EVERY_BIT) * seen.scale).take(options.bit_number)
    # Only a card that is led or follows suit can win, so it is voids in its own suit that count.
    voids_to_come = (in_its_suit(seen.later_voids) != 0).sum(axis=0, dtype=np.uint8)
    played = in_its_suit(seen.played_by_others)
    somebody_is_shooting = options.of(seen.is_shooting[1:].any(axis=0))
    has_points = options.of(overlap(seen.trick, values.penalties)) | overlap(card, penalties)
    return [
        # Its rank and suit, and its place in that suit
        rank / np.float32(12),
        *(suit == number for number in range(4)),
        *(count_below * PER_CARD),
        *(count_above * PER_CARD),
        *(count_below[:2] == 0),
        *(count_above[:2] == 0),
        out_below == 1,
        out_above == 1,
        out_below >= 3,
        out_below / (out_below + out_above + np.float32(0.01)),
        mine == 0,
        count_below[0] + count_above[0] == 1,
        out == 0,
        out_below + out_above < batch.players - 1,
        out_below_my_lowest * PER_CARD,
        # What it costs, and how it stands to the queen
        cost,
        overlap(card, penalties),
        overlap(card, costly),
        overlap(card, bonuses),
        *overlap(below, costly),
        *overlap(above, costly),
        overlap(out, bonuses),
        # What it does in this trick
        ~follows & (batch.place > 0),
        wins,
        wins & ((out_above == 0) | (batch.place == batch.players - 1)),
        only_if(wins, options.of(seen.at_stake) + cost),
        only_if(wins, voids_to_come),
        *(in_its_suit(seen.voids[1:]) != 0),
        # What the others have shown of its suit
        *(count_cards(played) * PER_CARD),
        *(count_cards(out & only_if(played != 0, lowest_bit(played) - 1)) * PER_CARD),
        count_cards(in_its_suit(seen.received)) * np.float32(0.5),
        # What it does to a moon, and to the game
        somebody_is_shooting & wins & has_points,
        somebody_is_shooting & ~wins & (out_above == 0),
        only_if(~wins & (batch.place > 0), cost * options.of(seen.winners_stake)),
    ]


def matrix(facts: list[Fact], length: int) -> Array:
    rows = np.empty((len(facts), length), np.float32)
    for number, fact in enumerate(facts):
        rows[number] = fact
    return rows.T
