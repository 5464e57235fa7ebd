"""The policy network: one part reads the table, and a smaller one scores each legal card."""

import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import Observation, observe
from hearts_lab.bots.search.masks import Array, count

Weights = Mapping[str, Any]

# In a browser there are no threads, and looking for them prints a warning.
_THREADS = None if sys.platform == "emscripten" else ThreadpoolController()


@cache
def trained(network: str = "policy") -> Weights:
    path = files("hearts_lab.bots.search") / f"{network}.npz"
    with path.open("rb") as file, np.load(file) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays.files}


def one_thread() -> Any:
    """On a busy or shared machine, threads that wait for each other make thinking far slower."""
    return _THREADS.limit(limits=1, user_api="blas") if _THREADS else nullcontext()


def relu(layer: Array) -> Array:
    return np.maximum(layer, 0, out=layer)


def logits(
    w: Weights,
    seen: Observation,
    relu: Callable[[Any], Any] = relu,
    rows: Callable[[Any, Any], Any] = lambda matrix, wanted: matrix.take(wanted, axis=0),
) -> Any:
    """A score for each option. Training runs this same function on PyTorch's tensors."""
    table = relu(seen.bits @ w["bits"] + seen.table @ w["table"] + w["table_bias"])
    table = relu(table @ w["deeper"] + w["deeper_bias"])
    context = table @ w["context"] + w["context_bias"]
    cards = relu(seen.cards @ w["cards"] + rows(context, seen.decision))
    return (relu(cards @ w["judge"] + w["judge_bias"]) @ w["score"])[:, 0]


def rated(batch: Batch, deals: Array, legal: Array) -> tuple[Observation, Array]:
    seen = observe(batch, deals, legal)
    with one_thread():
        return seen, logits(trained(), seen._replace(bits=seen.bits.astype(np.float32)))


def favourites(seen: Observation, scores: Array) -> Array:
    """The option that scores highest in each decision."""
    firsts = np.flatnonzero(np.diff(seen.decision, prepend=-1))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, firsts)[seen.decision])
    options = np.empty(len(firsts), np.intp)
    options[seen.decision[best]] = best
    return options


def best_cards(batch: Batch, among: Array | None = None) -> Array:
    """The network's move in every deal. It isn't asked when there is only one card to choose."""
    cards = batch.legal() if among is None else among
    deals = np.flatnonzero(count(cards) > 1)
    if len(deals):
        seen, scores = rated(batch, deals, cards[deals])
        cards[deals] = seen.card[favourites(seen, scores)]
    return cards


def play_out(batch: Batch) -> None:
    """Finish the deals with the network in every seat, each seeing only its own hand."""
    while batch.cards_left:
        batch.move(best_cards(batch))
