"""The policy network: one part reads the table, and a smaller one scores each legal card."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import Observation, observe
from hearts_lab.bots.search.masks import Array, cards_of, count_cards
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps

Weights = Mapping[str, Any]

# This many fit in the processor's cache, where their products are about twice as quick.
_DECISIONS_IN_A_PIECE = 384
# In a browser there are no threads, and looking for them prints a warning.
_THREADS = None if sys.platform == "emscripten" else ThreadpoolController()


@cache
def load_weights(name: str) -> Weights:
    return read_weights((files("hearts_lab.bots.search") / f"{name}.npz").read_bytes())


def read_weights(npz: bytes) -> dict[str, Array]:
    with np.load(io.BytesIO(npz)) as arrays:
        return {layer: arrays[layer].astype(np.float32) for layer in arrays.files}


def one_thread() -> Any:
    """On a busy or shared machine, threads that wait for each other make thinking far slower."""
    return _THREADS.limit(limits=1, user_api="blas") if _THREADS else nullcontext()


def relu(layer: Array) -> Array:
    # NumPy compares with a row of zeros three times as fast as with a single 0.
    return np.maximum(layer, np.zeros(layer.shape[-1], layer.dtype), out=layer)


def _take_rows(matrix: Any, wanted: Any) -> Any:
    return matrix.take(wanted, axis=0)


def logits(
    w: Weights,
    seen: Observation,
    relu: Callable[[Any], Any] = relu,
    take_rows: Callable[[Any, Any], Any] = _take_rows,
) -> Any:
    """A score for each option. Training runs this same function on PyTorch's tensors."""
    table = seen.bits @ w["bits"]
    table += seen.table @ w["table"]
    table += w["table_bias"]
    table = _layer(relu(table), w, "deeper")
    context = _layer(relu(table), w, "context")
    cards = seen.cards @ w["cards"]
    cards += take_rows(context, seen.decision)
    cards = _layer(relu(cards), w, "judge")
    return (relu(cards) @ w["score"])[:, 0]


def _layer(inputs: Any, w: Weights, name: str) -> Any:
    outputs = inputs @ w[name]
    outputs += w[f"{name}_bias"]  # Adding in place keeps more of the work in the processor's cache.
    return outputs


def score_options(
    batch: Batch, deals: Array, legal: Array, weights: Weights | None = None
) -> tuple[Observation, Array]:
    """The options in these deals, and the network's score for each."""
    seen = observe(batch, deals, legal)
    in_use, weights = _without_idle_facts(seen, weights or load_weights("policy"))
    with one_thread():
        return seen, np.concatenate([logits(weights, piece) for piece in _in_pieces(in_use)])


def _without_idle_facts(seen: Observation, weights: Weights) -> tuple[Observation, Weights]:
    """Many facts are 0 in every decision, as for cards that have gone, and so add nothing."""
    bits, table = seen.bits.max(axis=0) > 0, (seen.table != 0).any(axis=0)
    return (
        seen._replace(bits=seen.bits[:, bits], table=seen.table[:, table]),
        {**weights, "bits": weights["bits"][bits], "table": weights["table"][table]},
    )


def _in_pieces(seen: Observation) -> Iterator[Observation]:
    for start in range(0, len(seen.table), _DECISIONS_IN_A_PIECE):
        end = start + _DECISIONS_IN_A_PIECE
        options = slice(*np.searchsorted(seen.decision, [start, end]))
        yield Observation(
            bits=seen.bits[start:end].astype(np.float32),
            table=seen.table[start:end],
            cards=seen.cards[options],
            decision=seen.decision[options] - start,
            card=seen.card[options],
        )


def favourites(seen: Observation, scores: Array) -> Array:
    """The option that scores highest in each decision."""
    first_options = np.searchsorted(seen.decision, np.arange(len(seen.table)))
    top_scores = np.maximum.reduceat(scores, first_options)
    best_options = np.flatnonzero(scores == top_scores[seen.decision])
    chosen = np.empty(len(first_options), np.intp)
    chosen[seen.decision[best_options]] = best_options  # Of two that tie, the later stays.
    return chosen


def best_cards(
    batch: Batch, among: Array | None = None, wobble: np.random.Generator | None = None
) -> Array:
    """The network's move in every deal. With `wobble`, a close choice may go either way."""
    cards = batch.legal() if among is None else among
    deals = np.flatnonzero(count_cards(cards) > 1)
    if len(deals):
        seen, scores = score_options(batch, deals, cards[deals])
        if wobble:
            scores = scores + wobble.gumbel(size=len(scores))
        cards[deals] = seen.card[favourites(seen, scores)]
    return cards


def favourite_pass(view: View) -> Cards:
    batch = Batch.as_seen(view)
    for _ in range(view.rules.pass_count):
        batch.move(best_cards(batch))
    return cards_of(batch.passed[view.seat, 0])


def play_out(batch: Batch) -> Steps[None]:
    """Play the deals out, with the network in every seat, each seeing only its own hand."""
    while batch.cards_left:
        batch.move(best_cards(batch))
        yield
