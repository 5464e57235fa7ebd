"""Train the policy network by self-play.

The method is PPO. A critic that sees every hand values the position for every seat after each
card, so a card is judged by what it changed, with little of the deal's luck mixed in.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts_lab.bots.search import masks, network
from hearts_lab.bots.search.batch import Batch, advantages
from hearts_lab.bots.search.features import Observation, around_the_table, observe
from hearts_lab.bots.search.masks import Array
from hearts_lab.engine.rules import Rules

TABLE_WIDTH, CARD_WIDTH, CRITIC_WIDTH = 160, 64, 192
STANDARD_DEALS, OTHER_DEALS, MINIBATCH = 896, 192, 3072
RATE, LAMBDA, CLIP = 0.0015, 0.93, 0.2
HALF = torch.bfloat16

Weights = dict[str, Tensor]


class Experience(NamedTuple):
    """Decisions in which there was a choice. `cards` has a row for each of their options."""

    bits: Tensor
    table: Tensor
    cards: Tensor
    options: Tensor  # how many each decision has
    chosen: Tensor  # counted within the decision
    log_chance: Tensor
    secrets: Tensor  # what only the critic sees
    advantage: Tensor
    value: Tensor  # the critic's target, for the six seats clockwise from the player


def new_weights(shapes: dict[str, tuple[int, ...]]) -> Weights:
    def initial(name: str, shape: tuple[int, ...]) -> Tensor:
        if "bias" in name:
            size = 0.0
        elif name in ("score", "value", "held"):  # the last layers, which start out undecided
            size = 0.01
        else:
            size = shape[0] ** -0.5
        return (torch.randn(shape) * size).requires_grad_()

    return {name: initial(name, shape) for name, shape in shapes.items()}


def new_networks(rng: np.random.Generator) -> tuple[Weights, Weights]:
    batch = Batch.shuffled(Rules(), 1, "left", rng)
    seen = observe(batch, np.arange(1), batch.legal())
    table, card, wide = TABLE_WIDTH, CARD_WIDTH, CRITIC_WIDTH
    policy = {
        **{"bits": (seen.bits.shape[1], table), "table": (seen.table.shape[1], table)},
        **{"table_bias": (table,), "deeper": (table, table), "deeper_bias": (table,)},
        **{"context": (table, card), "context_bias": (card,), "cards": (seen.cards.shape[1], card)},
        **{"judge": (card, card), "judge_bias": (card,), "score": (card, 1)},
    }
    critic = {
        **{"secrets": (secrets(batch, np.arange(1)).shape[1], wide)},
        **{"table": (seen.table.shape[1], wide), "first_bias": (wide,)},
        **{"second": (wide, wide), "second_bias": (wide,), "third": (wide, wide)},
        **{"value": (wide, 6)},
    }
    return new_weights(policy), new_weights(critic)


def secrets(batch: Batch, deals: Array) -> Array:
    """Every hand, with picked cards already where they are going."""
    hands = batch.hands
    if batch.pickers:
        hands = hands & ~batch.passed | np.roll(batch.passed, batch.offset, axis=0)
    held = np.ascontiguousarray(around_the_table(batch, hands, deals).T)
    shown = masks.unpacked(np.column_stack([held, batch.best[deals]])).reshape(len(deals), -1)
    suits = masks.by_suit(held).reshape(len(deals), -1)
    return np.column_stack([shown, suits == 0, masks.count_cards(suits) == 1])


def padded(rows: Tensor, multiple: int) -> Tensor:
    """PyTorch compiles a product for each new shape, which costs more than a few spare rows."""
    spare = -len(rows) % multiple
    return torch.cat([rows, rows.new_zeros(spare, *rows.shape[1:])]) if spare else rows


def valued(critic: Weights, secret: Tensor, table: Tensor) -> Tensor:
    layer = padded(secret, 128).to(HALF) @ critic["secrets"] + padded(table, 128) @ critic["table"]
    layer = (layer + critic["first_bias"]).relu_()
    layer = layer + (layer @ critic["second"] + critic["second_bias"]).relu_() @ critic["third"]
    return (layer.relu_() @ critic["value"])[: len(table)].float()


def log_chances(
    policy: Weights, bits: Tensor, table: Tensor, cards: Tensor, decision: Tensor
) -> Tensor:
    by_option = padded(cards, 512), padded(decision, 512), None
    seen: Any = (padded(bits, 128).to(HALF), padded(table, 128), *by_option)
    scores: Tensor = network.logits(
        policy, Observation(*seen), torch.relu_, lambda matrix, rows: matrix.index_select(0, rows)
    )
    scores = scores[: len(cards)].float().clamp(-60, 60)
    return scores - torch.zeros(len(bits)).index_add(0, decision, scores.exp()).log()[decision]


def halved(weights: Weights) -> Weights:
    return {name: weight.to(HALF) for name, weight in weights.items()}


def tensor(array: Array) -> Tensor:
    return torch.from_numpy(array).to(HALF).contiguous()


@torch.no_grad()
def self_play(
    batch: Batch, policy: Weights, critic: Weights, rng: np.random.Generator
) -> Experience:
    policy, critic = halved(policy), halved(critic)
    unit = batch.values.moon_value / 2 * (-1 if batch.leg == "down" else 1)
    steps = []
    while batch.cards_left:
        cards = batch.legal()
        deals = np.flatnonzero(masks.count_cards(cards) > 1)
        if len(deals):
            seen = observe(batch, deals, cards[deals])
            bits, table, options = (
                torch.from_numpy(seen.bits),
                tensor(seen.table),
                tensor(seen.cards),
            )
            chances = log_chances(
                policy, bits, table, options, torch.from_numpy(seen.decision)
            ).numpy()
            picks = network.favourites(seen, chances + rng.gumbel(size=len(chances)))
            sizes = np.bincount(seen.decision)
            secret = torch.from_numpy(secrets(batch, deals))
            seats = (batch.turn[deals, None] + np.arange(6)) % batch.players
            # The critic has to foresee only what is still to come.
            so_far = advantages(batch.values.points(batch.taken))[seats, deals[:, None]] / unit
            value = so_far + valued(critic, secret, table).numpy()
            facts = (sizes, picks - (sizes.cumsum() - sizes), chances[picks])
            kept = (bits, table, options, *map(torch.from_numpy, facts), secret)
            steps.append((deals, seats, so_far, value, kept))
            cards[deals] = seen.card[picks]
        batch.move(cards)
    ahead, rows = advantages(batch.scores()) / abs(unit), []
    for deals, seats, so_far, value, kept in reversed(steps):
        target = ahead[seats, deals[:, None]]
        judged = (target[:, 0] - value[:, 0], target - so_far)
        rows.append((*kept, *(torch.from_numpy(part).float() for part in judged)))
        blend = (LAMBDA * target + (1 - LAMBDA) * value)[:, : batch.players]
        ahead[seats[:, : batch.players], deals[:, None]] = blend
    return Experience(*map(torch.cat, zip(*rows, strict=True)))


def loss(
    all_of: Experience, rows: Tensor, policy: Weights, critic: Weights, daring: float
) -> Tensor:
    sizes = all_of.options[rows]
    starts, decision = sizes.cumsum(0) - sizes, torch.repeat_interleave(sizes)
    firsts = (all_of.options.cumsum(0) - all_of.options)[rows]
    options = torch.arange(len(decision)) + (firsts - starts)[decision]
    table, cards = all_of.table.index_select(0, rows), all_of.cards.index_select(0, options)
    chances = log_chances(halved(policy), all_of.bits.index_select(0, rows), table, cards, decision)
    ratio = (chances[starts + all_of.chosen[rows]] - all_of.log_chance[rows]).exp()
    advantage = all_of.advantage[rows]
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
    entropy = -(chances.exp() * chances).sum() / len(rows)
    error = valued(halved(critic), all_of.secrets.index_select(0, rows), table) - all_of.value[rows]
    return error.square().mean() - gain - daring * entropy


def other_rules(rng: np.random.Generator) -> tuple[Rules, str]:
    """A table that isn't four-player standard, and its leg."""
    name = rng.choice(["standard", "relaxed", "omnibus", "dutch"], p=[0.3, 0.1, 0.25, 0.35])
    changes: dict[str, Any] = {"players": int(rng.integers(2, 7))}
    if name == "relaxed":
        changes |= {"moon": rng.choice(["add", "none"]), "must_break_hearts": bool(rng.integers(2))}
    leg = "down" if name == "dutch" and rng.integers(2) else "up"
    return Rules.preset(name, **changes), leg


class Trainer:
    """Muon for the wide matrices, and Adam for the rest."""

    def __init__(self, weights: list[Tensor]) -> None:
        matrices = [w for w in weights if w.ndim == 2 and w.shape[1] > 6]
        others = [w for w in weights if not any(w is matrix for matrix in matrices)]
        scaling = "match_rms_adamw"
        muon = torch.optim.Muon(matrices, weight_decay=0.01, momentum=0.9, adjust_lr_fn=scaling)
        self._optimisers = [muon, torch.optim.Adam(others)]

    def step(self, rate: float) -> None:
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()


def save(weights: Weights, path: Path) -> None:
    arrays: Any = {name: w.detach().numpy().astype(np.float16) for name, w in weights.items()}
    np.savez_compressed(path, **arrays)


def train(rounds: int, seed: int, path: Path) -> None:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    policy, critic = new_networks(rng)
    trainer = Trainer([*policy.values(), *critic.values()])
    for done in range(rounds):
        left = 1 - done / rounds
        tables = [(Rules(), "up", STANDARD_DEALS), (*other_rules(rng), OTHER_DEALS)]
        parts = []
        for rules, leg, size in tables:
            direction = rules.passing[done % len(rules.passing)]
            parts.append(
                self_play(Batch.shuffled(rules, size, direction, rng, leg), policy, critic, rng)
            )
        experience = Experience(*map(torch.cat, zip(*parts, strict=True)))
        decisions = len(experience.options)
        for rows in torch.randperm(decisions)[decisions % MINIBATCH :].split(MINIBATCH):
            loss(experience, rows, policy, critic, daring=0.001 + 0.007 * left).backward()
            trainer.step(RATE * left)
        if (done + 1) % 50 == 0 or done + 1 == rounds:
            save(policy, path)
            print(f"policy {done + 1}: entropy {-experience.log_chance.mean():.2f}", flush=True)
