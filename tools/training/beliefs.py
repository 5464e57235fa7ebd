"""Teach a network to guess the hidden hands, in deals among the pool's players."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from hearts_lab.bots.search import beliefs, network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import Array, count_cards, unpacked
from hearts_lab.engine.rules import Rules
from tools.training.pool import PoolTable, other_rules
from tools.training.weights import Optimiser, Weights, new_weights, save

WIDTH = 192
DEALS_OF_A_KIND = 256  # A round has this many with each standard pass, and under other rules.
STEPS_IN_A_ROUND, RATE = 12, 0.003
SHARE_OF_POSITIONS_KEPT = 0.3

# Each goes by position, and then by the other seats: the evidence, the log of each card's chance
# by counting alone, and where the cards really are.
Examples = list[Tensor]


def examples(table: PoolTable, policy: network.Weights, rng: np.random.Generator) -> Examples:
    batch, rows = table.batch, []
    plays = np.zeros((beliefs.KINDS_OF_PLAY, batch.players, batch.size), np.uint64)
    while batch.cards_left > 2 * batch.players:
        if not batch.pickers:
            deals = rng.choice(batch.size, int(SHARE_OF_POSITIONS_KEPT * batch.size), replace=False)
            rows.append(_examples_now(batch, plays, deals))
        cards = batch.legal()
        deals = np.flatnonzero(count_cards(cards) > 1)
        if len(deals):
            seen, scores = network.score_options(batch, deals, cards[deals], policy)
            cards[deals] = seen.card[table.choose(deals, seen, scores)]
        if not batch.pickers:
            every_deal = np.arange(batch.size)
            plays[:, batch.turn, every_deal] |= beliefs.kinds_of_play(cards, batch.led, batch.best)
        batch.move(cards)
    return joined(rows)


def _examples_now(batch: Batch, plays: Array, deals: Array) -> Examples:
    seen, others = beliefs.evidence(batch, plays, deals)
    hidden = batch.hands[others, deals] & ~batch.passed[batch.turn[deals], deals]
    possible = unpacked(~batch.voids[others, deals])
    by_counting = np.log(count_cards(hidden)[..., None] * possible + np.float32(1e-6))
    return [
        torch.from_numpy(part).transpose(0, 1) for part in (seen, by_counting, unpacked(hidden))
    ]


def joined(groups: list[Examples]) -> Examples:
    return [torch.cat(parts) for parts in zip(*groups, strict=True)]


def surprise(weights: Weights, group: Examples, rows: Tensor) -> Tensor:
    """In nats, over all these positions."""
    seen, by_counting, held = (part.index_select(0, rows) for part in group)
    log_odds = by_counting + beliefs.logits(weights, seen, torch.relu)
    return -(log_odds.log_softmax(dim=1) * held).sum()


def one_round(policy: network.Weights, rng: np.random.Generator) -> list[Examples]:
    """Standard deals, and others. Every pass is mixed in, or the network would chase the latest."""
    tables = [PoolTable(Rules(), "up", way, DEALS_OF_A_KIND, rng) for way in Rules().passing]
    rules, leg = other_rules(rng)
    rules = rules.replace(players=max(rules.players, 3))  # With two, nothing is hidden.
    other = PoolTable(rules, leg, rng.choice(rules.passing), DEALS_OF_A_KIND, rng)
    return [
        joined([examples(table, policy, rng) for table in tables]),
        examples(other, policy, rng),
    ]


def train(rounds: int, seed: int, folder: Path) -> None:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    policy = network.read_weights((folder / "policy.npz").read_bytes())
    evidence = one_round(policy, rng)[0][0]
    weights = new_weights(
        "held",
        first=(evidence.shape[-1], WIDTH),
        first_bias=(WIDTH,),
        second=(WIDTH, WIDTH),
        second_bias=(WIDTH,),
        third=(WIDTH, WIDTH),
        held=(WIDTH, 64),
    )
    optimiser = Optimiser(weights)
    for done in range(rounds):
        groups = one_round(policy, rng)
        orders = [torch.randperm(len(group[0])).tensor_split(STEPS_IN_A_ROUND) for group in groups]
        for picks in zip(*orders, strict=True):
            pairs = zip(groups, picks, strict=True)
            loss = sum(surprise(weights, *pair) for pair in pairs) / sum(map(len, picks))
            loss.backward()
            optimiser.step(RATE * (1 - done / rounds))
        if (done + 1) % 20 == 0:
            print(f"beliefs, round {done + 1}: {loss.item():.2f} nats a position", flush=True)
    save(weights, folder / "beliefs.npz")
