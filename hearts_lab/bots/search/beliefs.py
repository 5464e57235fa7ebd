"""A second network, which guesses who holds each hidden card from how they passed and played."""

from collections.abc import Callable
from typing import Any

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import BITS, SUIT_MASKS, SUITS, Array, only_if, union, unpacked
from hearts_lab.engine.facts import all_tricks
from hearts_lab.engine.view import View

KINDS_OF_PLAY = 5


def kinds_of_play(card: Array, led: Array, best: Array) -> Array:
    """Five rows of masks that say how a card was played."""
    follows = (card & led) != 0
    ducks = follows & (card < best)
    return np.stack(
        [
            only_if(led == 0, card),  # it was led
            only_if(ducks, card),
            only_if(follows & ~ducks, card),  # it tried to win
            only_if(~follows & (led != 0), card),  # it was discarded
            only_if(ducks, best),  # the card that it ducked under
        ]
    )


def evidence(batch: Batch, plays: Array, deals: Array) -> tuple[Array, Array]:
    """What the seat whose turn it is knows about each of the others, by other and then by deal.

    `plays` holds the `kinds_of_play` so far, by kind, seat and deal. Also returns their seats.
    """
    me = batch.turn[deals]
    seats_away = np.arange(1, batch.players)[:, None]
    others = (me + seats_away) % batch.players
    passed_to_me = seats_away == batch.players - batch.offset
    got_my_pass = seats_away == batch.offset
    piles = [
        *plays[:, others, deals],
        batch.hands[me, deals],
        union(batch.hands[others, deals]),
        only_if(passed_to_me, batch.passed[others, deals]),
        only_if(got_my_pass, batch.passed[me, deals]),
    ]
    # As shares of all the points in a deal.
    taken = batch.values.points(batch.taken[:, deals]) / max(batch.values.moon_value, 1)
    taken_by_them = taken[others, np.arange(len(deals))]
    taken_by_all = taken.sum(axis=0)
    facts = [
        passed_to_me,
        got_my_pass,
        batch.offset > 0,
        batch.leg == "down",
        taken_by_them,
        taken_by_all - taken_by_them,
        (taken_by_them > 0) & (taken_by_them == taken_by_all),  # They may be shooting.
        batch.cards_left / 52,
        batch.players / 4,
        batch.values.moon_value == 26,
        len(batch.values.by_value) > 2,
        *((batch.voids[others, deals] & suit) != 0 for suit in SUITS),
    ]
    bits = unpacked(_side_by_side(piles)).reshape(*others.shape, -1)
    return np.concatenate([bits, _side_by_side(facts)], axis=-1, dtype=np.float32), others


def _side_by_side(columns: list[Any]) -> Array:
    return np.stack(np.broadcast_arrays(*columns), axis=-1)


def logits(w: network.Weights, seen: Any, relu: Callable[[Any], Any] = network.relu) -> Any:
    """For each of a mask's 64 bits, how much this evidence points to that card being held."""
    layer = relu(seen @ w["first"] + w["first_bias"])
    layer = layer + relu(layer @ w["second"] + w["second_bias"]) @ w["third"]
    return relu(layer) @ w["held"]


def likelihoods(view: View) -> Array:
    """By seat and by bit number: how likely a card is to be there, against its likeliest seat."""
    log_odds = np.zeros((view.rules.players, 64))
    if view.phase == "play" and not view.midway:
        batch = Batch.as_seen(view)
        batch.turn = np.array([view.seat])
        seen, others = evidence(batch, _plays_so_far(view), np.arange(1))
        other_seats = others[:, 0]
        with network.one_thread():
            log_odds[other_seats] = logits(network.load_weights("beliefs"), seen[:, 0])
        log_odds[other_seats] -= log_odds[other_seats].max(axis=0)
    # Limited, as people don't play like the network, and no possible layout should be lost.
    odds: Array = np.exp(log_odds.clip(-4, 0))
    return odds


def _plays_so_far(view: View) -> Array:
    """Their `kinds_of_play`, by kind and seat, as for a batch of one deal."""
    seats, masks = [], []
    for trick in all_tricks(view):
        led = best = 0
        for seat, played in trick.plays:
            seats.append(seat)
            masks.append((BITS[played], led, best))
            led = led or int(SUIT_MASKS[played.suit])
            best = max(best, BITS[played] & led)
    kinds = kinds_of_play(*np.array(masks, np.uint64).reshape(-1, 3).T)
    by_seat = [union(kinds.T[np.equal(seats, seat)]) for seat in range(view.rules.players)]
    return np.array(by_seat).T[:, :, None]
