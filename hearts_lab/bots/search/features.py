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
    rows_of_bits,
    union,
    unpacked,
)
from hearts_lab.engine.cards import FULL_DECK

# Counts of cards are scaled by this, to be about as large as the other facts.
PER_CARD = np.float32(0.2)
_HIGH_CARDS = mask_of(card for card in FULL_DECK if card.rank >= 11)
_LOW_CARDS = mask_of(card for card in FULL_DECK if card.rank <= 6)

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
    return np.array([rows[0], rows[1], union(rows[2:-1]), rows[-1]])


def observe(batch: Batch, deals: Array, legal: Array) -> Observation:
    """Describe the decision in each of these deals, given their legal cards."""
    seen = _Seen(batch, deals)
    options = _Options(legal)
    return Observation(
        bits=rows_of_bits(seen.known).T,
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
        self.known = np.array([self.hand, self.unseen, self.passed])
        self.mine_by_suit, self.out_by_suit = holdings(self.known[:2])
        self.voids = _four_rows(batch.voids, index)
        self.taken = _four_rows(batch.taken, index)
        self.trick = batch.trick[deals]
        self.led = batch.led[deals]
        self.best = batch.best[deals]
        self.broken = batch.broken[deals]
        winner = batch.winner[deals]
        self.is_winning = seats == winner  # by place round the table
        # Costs are shares of half the deal's points, so Q♠ is 1. A cost below 0 is a prize.
        self.scale = (-2 if batch.leg == "down" else 2) / max(batch.values.moon_value, 1)
        self.at_stake = batch.values.points(self.trick) * self.scale
        still_to_play = batch.players - 1 - batch.place
        self.plays_later = np.array([1, 2, batch.players - 1]) <= still_to_play
        self.played_by_others = _four_rows(batch.played, index)[1:]
        self.received = only_if(not batch.pickers, batch.passed.take(index[-batch.offset]))
        self.stakes = _stakes(batch, deals, turn, seats)
        self.winners_stake = _stakes(batch, deals, turn, winner)
        penalties = batch.values.penalties
        self.to_come = self.hand | self.unseen | self.trick | self.passed
        self.could_shoot = ((self.taken | self.to_come) & penalties) == penalties
        if not batch.allows_moon:
            self.could_shoot[:] = False
        self.is_shooting = self.could_shoot & overlap(self.taken, penalties)


def _stakes(batch: Batch, deals: Array, turn: Array, scorers: Array) -> Array:
    """What a point to each scorer means to the player. Only in training does it differ by deal."""
    index = turn * batch.players + scorers
    if batch.stakes.shape[2] > 1:
        index = index * batch.size + deals
    stakes: Array = batch.stakes.take(index)
    return stakes


class _Options:
    """Every legal card of every decision."""

    def __init__(self, legal: Array) -> None:
        places = np.flatnonzero(unpacked(legal).view(bool))  # 64 to a decision, and 16 to a suit
        self.decision = places >> 6
        self.bit_number = places & 63
        self.card = ONE << self.bit_number.astype(np.uint64)  # In a browser, places have 32 bits.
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
    left_wins, right_wins = seen.is_winning[1], seen.is_winning[-1]
    opposite_wins = seen.is_winning[2:-1].any(axis=0)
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
        seen.broken if rules.must_break_hearts else True,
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
        *overlap(np.array([seen.hand, seen.unseen, seen.trick, seen.passed]), batch.values.costly),
        *overlap(np.array([seen.hand, seen.unseen, seen.trick]), batch.values.bonuses),
        *(holdings(seen.voids[1:]) != 0).reshape(12, -1),
        *_suit_facts(seen),
        *_history_facts(batch, seen),
        # The points to come, and whose points matter most to the game
        *(batch.values.points(seen.known[:2]) * seen.scale),
        *seen.stakes[[0, 1, players // 2, -1]],
        seen.winners_stake if batch.place > 0 else 0,
    ]


def _history_facts(batch: Batch, seen: _Seen) -> list[Fact]:
    """Clues to the others' hands and plans. People shed their high cards first, if they can."""
    played = holdings(seen.played_by_others)
    out_below_their_lowest = seen.out_by_suit & only_if(played != 0, lowest_bit(played) - 1)
    by_seat_and_suit = count_cards(np.array([played, out_below_their_lowest]))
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
    mine, out = seen.mine_by_suit, seen.out_by_suit
    low, high = lowest_bit(mine), HIGHEST_CARD.take(mine)
    two_lowest = np.array([low, lowest_bit(mine ^ low)])
    two_highest = np.array([high, HIGHEST_CARD.take(mine ^ high)])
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
    rest_of_suit = in_its_suit(seen.known) & ~card
    mine, out, _ = rest_of_suit
    below, above = rest_of_suit & (card - 1), rest_of_suit & -card
    count_below, count_above = count_cards(below), count_cards(above)
    out_below, out_above = count_below[1], count_above[1]
    out_below_my_lowest = only_if(mine != 0, count_cards(out & (lowest_bit(mine) - 1)))
    if batch.place == 0:  # a lead, or a card for the pass
        wins = np.full(len(card), not batch.pickers)
        discards = gives_away = np.zeros(len(card), bool)
    else:
        discards = in_its_suit(seen.led) == 0
        wins = ~discards & (options.card > options.of(seen.best))
        gives_away = ~wins
    cost = (values.by_bit_number * seen.scale).take(options.bit_number)
    # Only a card that is led or follows suit can win, so it is voids in its own suit that count.
    voids = in_its_suit(seen.voids[1:]) != 0
    voids_to_come = voids[seen.plays_later].sum(axis=0, dtype=np.uint8)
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
        discards,
        wins,
        wins if batch.place == batch.players - 1 else wins & (out_above == 0),
        only_if(wins, options.of(seen.at_stake) + cost),
        only_if(wins, voids_to_come),
        *voids,
        # What the others have shown of its suit
        *(count_cards(played) * PER_CARD),
        *(count_cards(out & only_if(played != 0, lowest_bit(played) - 1)) * PER_CARD),
        count_cards(in_its_suit(seen.received)) * np.float32(0.5),
        # What it does to a moon, and to the game
        somebody_is_shooting & wins & has_points,
        somebody_is_shooting & ~wins & (out_above == 0),
        only_if(gives_away, cost * options.of(seen.winners_stake)),
    ]


def matrix(facts: list[Fact], length: int) -> Array:
    rows = np.empty((len(facts), length), np.float32)
    for number, fact in enumerate(facts):
        rows[number] = fact
    return rows.T
