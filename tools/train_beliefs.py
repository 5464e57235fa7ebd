"""Teach the second network to guess the hidden hands, in deals that the policy plays."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from hearts_lab.bots.search import beliefs, masks, network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.engine.rules import Rules
from tools.train_policy import HALF, Trainer, halved, new_weights, other_rules, save

WIDTH, DEALS, MINIBATCH = 192, 1024, 1024
# The share of positions that are kept, and of players who are erratic, as people can be.
KEPT, ERRATIC = 0.3, 0.2


def examples(batch: Batch, rng: np.random.Generator) -> list[Tensor]:
    """Evidence, the log of each card's chance by counting alone, and where the cards really are."""
    told = np.zeros((beliefs.KINDS_OF_PLAY, batch.players, batch.size), np.uint64)
    noise = np.where(rng.random(batch.hands.shape) < ERRATIC, 5, 0.6)
    every, rows = np.arange(batch.size), []
    while batch.cards_left:
        if not batch.pickers and batch.cards_left > 2 * batch.players:
            deals = rng.choice(batch.size, int(KEPT * batch.size), replace=False)
            seen, others = beliefs.evidence(batch, told, deals)
            hands, mine = batch.hands[others, deals], batch.passed[batch.turn[deals], deals]
            hidden = hands & ~mine
            possible = masks.unpacked(~batch.voids[others, deals])
            chance = np.log(masks.count_cards(hidden)[..., None] * possible + np.float32(1e-6))
            parts = (seen, chance, masks.unpacked(hidden))
            rows.append([torch.from_numpy(part).to(HALF).transpose(0, 1) for part in parts])
        cards = batch.legal()
        if len(deals := np.flatnonzero(masks.count_cards(cards) > 1)):
            options, scores = network.score_options(batch, deals, cards[deals])
            wobble = noise[batch.turn[deals], deals][options.decision] * rng.gumbel(
                size=len(scores)
            )
            cards[deals] = options.card[network.favourites(options, scores + wobble)]
        if not batch.pickers:
            told[:, batch.turn, every] |= beliefs.kinds_of_play(cards, batch.led, batch.best)
        batch.move(cards)
    return [torch.cat(parts) for parts in zip(*rows, strict=True)]


def surprise(guess: Any, chance: Tensor, held: Tensor) -> Tensor:
    """In nats a position."""
    return -((chance.float() + guess).log_softmax(dim=1) * held).sum() / len(held)


def train(rounds: int, seed: int, path: Path) -> None:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    inputs = examples(Batch.shuffled(Rules(), 8, "left", rng), rng)[0].shape[-1]
    weights = new_weights(
        {"first": (inputs, WIDTH), "first_bias": (WIDTH,), "second": (WIDTH, WIDTH)}
        | {"second_bias": (WIDTH,), "third": (WIDTH, WIDTH), "held": (WIDTH, 64)}
    )
    trainer = Trainer(list(weights.values()))
    for done in range(rounds):
        # Every pass is mixed into every round, or the network would chase the latest.
        tables = [(Rules(), "up", direction, DEALS // 4) for direction in Rules().passing]
        standard = [examples(Batch.shuffled(r, n, way, rng, leg), rng) for r, leg, way, n in tables]
        rules, leg = other_rules(rng)
        rules = rules.replace(players=max(rules.players, 3))
        other = examples(
            Batch.shuffled(rules, DEALS // 4, rng.choice(rules.passing), rng, leg), rng
        )
        groups = [[torch.cat(parts) for parts in zip(*standard, strict=True)], other]
        steps = len(groups[0][0]) // MINIBATCH
        orders = [torch.randperm(len(g[0]))[len(g[0]) % steps :].chunk(steps) for g in groups]
        for picks in zip(*orders, strict=True):
            for group, rows in zip(groups, picks, strict=True):
                seen, chance, held = (part.index_select(0, rows) for part in group)
                loss = surprise(beliefs.logits(halved(weights), seen, torch.relu), chance, held)
                (loss * len(rows) / MINIBATCH).backward()
                if group is groups[0]:
                    gained = surprise(0, chance, held) - loss.detach()
            trainer.step(0.003 * (1 - done / rounds))
        if (done + 1) % 20 == 0:
            print(f"beliefs {done + 1}: {gained:.2f} nats better than counting", flush=True)
    save(weights, path)
