"""A second network, which guesses who holds each hidden card from how they passed and played."""

from collections.abc import Callable
from typing import Any

import numpy as np

from hearts_lab.bots.search import masks, network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import BITS, Array
from hearts_lab.bots.skilled import as_seen
from hearts_lab.engine.view import View

KINDS_OF_PLAY = 5


def tells(card: Array, led: Array, best: Array) -> Array:
    """A card as a lead, a duck, a try to win or a discard, and the card that a duck went under."""
    follows = card & led != 0
    ducks, discards = follows & (card < best), ~follows & (led != 0)
    return np.stack(
        [card * (led == 0), card * ducks, card * (follows & ~ducks), card * discards, best * ducks]
    )


def evidence(batch: Batch, told: Array, deals: Array) -> tuple[Array, Array]:
    """What the seat whose turn it is knows about each of the others, by other and then by deal.

    `told` holds the `tells` so far, by kind, seat and deal. Also returns those others' seats.
    """
    players, me = batch.players, batch.turn[deals]
    away = np.arange(1, players)[:, None]
    others, hand = (me + away) % players, batch.hands[me, deals]
    unseen = np.bitwise_or.reduce(batch.hands[others, deals])
    gave, got = away == players - batch.offset, away == batch.offset
    passes = batch.passed[others, deals] * gave, batch.passed[me, deals] * got
    piles = np.stack(np.broadcast_arrays(*told[:, others, deals], hand, unseen, *passes), axis=-1)
    taken = batch.scoring.points(batch.taken[:, deals]) / max(batch.scoring.moon_value, 1)
    theirs = taken[others, np.arange(len(deals))]
    facts = [gave, got, batch.offset > 0, batch.leg == "down", theirs, taken.sum(axis=0) - theirs]
    facts += [(theirs > 0) & (theirs == taken.sum(axis=0)), batch.cards_left / 52, players / 4]
    facts += [batch.scoring.moon_value == 26, len(batch.scoring.by_value) > 2]
    facts += [batch.voids[others, deals] & suit != 0 for suit in masks.SUITS]
    bits = masks.unpacked(piles).reshape(*others.shape, -1)
    return np.concatenate(
        [bits, np.stack(np.broadcast_arrays(*facts), -1)], -1, dtype=np.float32
    ), others


def logits(w: network.Weights, seen: Any, relu: Callable[[Any], Any] = network.relu) -> Any:
    """For each of a mask's 64 places, how much this evidence points to that card being held."""
    layer = relu(seen @ w["first"] + w["first_bias"])
    layer = layer + relu(layer @ w["second"] + w["second_bias"]) @ w["third"]
    return relu(layer) @ w["held"]


def affinities(view: View) -> Array:
    """By seat and by place in a mask: how many times likelier than by chance a card is there."""
    liking = np.zeros((view.rules.players, 64))
    if view.phase == "play" and not view.midway:
        told = np.zeros((KINDS_OF_PLAY, view.rules.players, 1), np.uint64)
        for trick in (*view.tricks, view.trick):
            led = best = np.zeros(1, np.uint64)
            for seat, played in trick.plays:
                card = np.array([BITS[played]], np.uint64)
                told[:, seat] |= tells(card, led, best)
                led = led if led.any() else masks.whole_suits(card)
                best = np.maximum(best, card & led)
        batch = as_seen(view)
        batch.turn = np.array([view.seat])
        seen, others = evidence(batch, told, np.arange(1))
        with network.one_thread():
            liking[others[:, 0]] = logits(network.trained("beliefs"), seen[:, 0])
        liking[others[:, 0]] -= liking[others[:, 0]].max(axis=0)
    # Limited, as people don't play like the network, and no possible layout should be lost.
    odds: Array = np.exp(liking.clip(-4, 0))
    return odds
