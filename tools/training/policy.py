"""Train the policy network, and the outlook network with it, by playing in the pool.

The method is PPO. The outlook network sees every hand, and foresees each seat's score after each
card. So a card is judged by what it changed, with little of the deal's luck mixed in.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts_lab.bots.search import network, outlook
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.features import Observation
from hearts_lab.bots.search.masks import Array, count_cards
from hearts_lab.bots.search.outlook import MOST_PLAYERS
from hearts_lab.bots.search.winning import plain_worth
from hearts_lab.engine.rules import Rules
from tools.training.pool import PoolTable, Style, other_rules, shipped_policy
from tools.training.weights import Optimiser, Weights, as_arrays, new_weights, save

OUTLOOK_WIDTH = 192
STANDARD_DEALS, OTHER_DEALS = 1536, 384
STEPS_IN_A_ROUND = 8
CHUNK = 1024  # as many decisions as stay in the processor's cache
POLICY_RATE, OUTLOOK_RATE = 0.0008, 0.0015
# The policy waits for this many rounds, until the outlook network is worth listening to.
WARM_UP = 80
CLIP = 0.2
# Each of these goes from its first value to its last, as training goes on.
HINDSIGHT = (0.965, 0.94)  # how far a card is judged by what happened, and not by the next forecast
DARING = (0.004, 0.0005)  # the reward for trying other cards
# Besides its points, letting a blunt moon through costs this, in halves of the deal's points.
SHAME_OF_A_MOON = 2
# One position is much like the next, so the outlook network learns from only some.
SHARE_FOR_OUTLOOK = 0.5


class Experience(NamedTuple):
    """The learner's decisions in which there was a choice. `cards` has a row for each option."""

    bits: Tensor
    table: Tensor
    cards: Tensor
    options: Tensor  # how many each decision has
    chosen: Tensor  # counted within the decision
    log_chance: Tensor
    doubt: Tensor  # the chance of any card but the favourite
    hands: Tensor  # These two are only for the outlook network.
    styles: Tensor
    advantage: Tensor
    outcome: Tensor  # what the outlook network should have foreseen


class Turn(NamedTuple):
    """One move of a batch, in the deals where it was the learner's choice."""

    deals: Array
    seats: Array  # by deal: six seats, clockwise from the player
    known: Array  # the part of the outcome that was already settled
    foreseen: Array  # the whole outcome
    recorded: tuple[Array, ...]  # the first fields of an Experience


def first_policy(from_nothing: bool) -> Weights:
    shipped = shipped_policy()
    if from_nothing:
        return new_weights("score", **{name: layer.shape for name, layer in shipped.items()})
    return {name: torch.tensor(layer, requires_grad=True) for name, layer in shipped.items()}


def new_outlook(rng: np.random.Generator) -> Weights:
    batch, wide = Batch.shuffled(Rules(), 1, "left", rng), OUTLOOK_WIDTH
    return new_weights(
        "forecast",
        hands=(outlook.observe_hands(batch, np.arange(1)).shape[1], wide),
        table=(len(shipped_policy()["table"]), wide),
        styles=(3 * (len(Style) - 1), wide),
        first_bias=(wide,),
        second=(wide, wide),
        second_bias=(wide,),
        third=(wide, wide),
        forecast=(wide, 2 * MOST_PLAYERS),
    )


def play(table: PoolTable, policy: network.Weights, foresight: network.Weights) -> list[Turn]:
    batch, turns = table.batch, []
    while batch.cards_left:
        cards = batch.legal()
        deals = np.flatnonzero(count_cards(cards) > 1)
        if len(deals):
            seen, scores = network.score_options(batch, deals, cards[deals], policy)
            picks = table.choose(deals, seen, scores)
            turns.append(record(table, deals, seen, scores, picks, foresight))
            cards[deals] = seen.card[picks]
        table.move(cards)
    return turns


def record(
    table: PoolTable,
    deals: Array,
    seen: Observation,
    scores: Array,
    picks: Array,
    foresight: network.Weights,
) -> Turn:
    batch = table.batch
    options = np.bincount(seen.decision)
    first_options = options.cumsum() - options
    scores = scores - np.maximum.reduceat(scores, first_options)[seen.decision]
    against_favourite = np.add.reduceat(np.exp(scores), first_options)
    log_chance = scores[picks] - np.log(against_favourite)
    mine = table.styles[batch.turn[deals], deals] == Style.LEARNER
    deals = deals[mine]
    seats = (batch.turn[deals, None] + np.arange(MOST_PLAYERS)) % batch.players
    hands, facts = outlook.observe_hands(batch, deals), seen.table[mine]
    around = table.styles[seats[:, [1, batch.players // 2, batch.players - 1]], deals[:, None]]
    styles = np.eye(len(Style), dtype=np.float32)[around][:, :, 1:].reshape(len(deals), 12)
    points = batch.values.points(batch.taken)[seats, deals[:, None]]
    known = np.hstack([points / abs(outlook.score_unit(batch)), np.zeros_like(points)])
    to_come = outlook.forecast(foresight, hands, facts, styles=styles @ foresight["styles"])
    recorded = (
        seen.bits[mine],
        facts,
        seen.cards[mine[seen.decision]],
        options[mine],
        (picks - first_options)[mine],
        log_chance[mine],
        1 - 1 / against_favourite[mine],
        np.ascontiguousarray(hands),
        styles,
    )
    return Turn(deals, seats, known, known + to_come, recorded)


def judge(table: PoolTable, turns: list[Turn], hindsight: float) -> list[tuple[Array, ...]]:
    """Go back from the end, comparing what was foreseen before each card with what came after."""
    batch = table.batch
    unit, players = outlook.score_unit(batch), batch.players
    later = np.stack([batch.scores() / unit, batch.shot_the_moon], dtype=np.float32)
    worth = (plain_worth(players)[:, :, None] + batch.stakes) * np.float32(np.sign(unit))
    moons = slice(MOST_PLAYERS, MOST_PLAYERS + players)
    rows = []
    for deals, seats, known, foreseen, recorded in reversed(turns):
        outcome = np.hstack(later[:, seats, deals[:, None]])
        surprise = outcome - foreseen
        seated = seats[:, :players]
        advantage = (worth[seats[:, :1], seated, deals[:, None]] * surprise[:, :players]).sum(1)
        is_a_shooter = table.styles[seated, deals[:, None]] == Style.SHOOTER
        advantage -= SHAME_OF_A_MOON * (surprise[:, moons] * is_a_shooter).sum(1)
        rows.append((*recorded, advantage, outcome - known))
        blend = foreseen + hindsight * surprise
        later[0, seated, deals[:, None]] = blend[:, :players]
        later[1, seated, deals[:, None]] = blend[:, moons]
    return rows


def policy_loss(
    experience: Experience, first_options: Tensor, policy: Weights, daring: float, rows: Tensor
) -> Tensor:
    sizes = experience.options[rows]
    starts, decision = sizes.cumsum(0) - sizes, torch.repeat_interleave(sizes)
    options = torch.arange(len(decision)) + (first_options[rows] - starts)[decision]
    bits, table = _take_rows(experience.bits, rows).float(), _take_rows(experience.table, rows)
    seen = Observation(bits, table, _take_rows(experience.cards, options), decision, None)
    scores = network.logits(policy, seen, torch.relu_, _take_rows)
    log_chances = _log_softmax(scores, decision, len(rows))
    ratio = (log_chances[starts + experience.chosen[rows]] - experience.log_chance[rows]).exp()
    advantage = experience.advantage[rows]
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).sum()
    entropy = -(log_chances.exp() * log_chances).sum()
    return -gain - daring * entropy


def _log_softmax(scores: Tensor, decision: Tensor, decisions: int) -> Tensor:
    """Among the options of each decision."""
    zeros = torch.zeros(decisions)
    top = zeros.scatter_reduce(0, decision, scores.detach(), "amax", include_self=False)
    scores = (scores - top[decision]).clamp(min=-40)
    return scores - zeros.index_add(0, decision, scores.exp()).log()[decision]


def outlook_loss(experience: Experience, foresight: Weights, rows: Tensor) -> Tensor:
    hands, table = _take_rows(experience.hands, rows), _take_rows(experience.table, rows)
    styles = _take_rows(experience.styles, rows) @ foresight["styles"]
    foreseen = outlook.forecast(foresight, hands, table, torch.relu_, styles)
    return (foreseen - experience.outcome[rows]).square().sum()


def _take_rows(matrix: Tensor, rows: Tensor) -> Tensor:
    return matrix.index_select(0, rows)


def one_round(
    number: int, policy: Weights, foresight: Weights, hindsight: float, rng: np.random.Generator
) -> Experience:
    rows = []
    for rules, leg, size in [(Rules(), "up", STANDARD_DEALS), (*other_rules(rng), OTHER_DEALS)]:
        table = PoolTable(rules, leg, rules.passing[number % len(rules.passing)], size, rng)
        rows += judge(table, play(table, as_arrays(policy), as_arrays(foresight)), hindsight)
    columns = zip(*rows, strict=True)
    return Experience(*(torch.from_numpy(np.concatenate(column)) for column in columns))


def learn(
    loss: Callable[[Tensor], Tensor], chances: Tensor, optimiser: Optimiser, rate: float
) -> None:
    """Go once through some of the decisions, each of which is taken with its own chance."""
    taken = torch.nonzero(torch.rand(len(chances)) < chances)[:, 0]
    for minibatch in taken[torch.randperm(len(taken))].tensor_split(STEPS_IN_A_ROUND):
        for rows in minibatch.split(CHUNK):
            (loss(rows) / len(minibatch)).backward()
        optimiser.step(rate)


def train(rounds: int, seed: int, folder: Path, from_nothing: bool) -> None:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    policy = first_policy(from_nothing)
    foresight = new_outlook(rng)
    policy_optimiser, outlook_optimiser = Optimiser(policy), Optimiser(foresight)
    for done in range(rounds):
        left = 1 - done / rounds
        hindsight, daring = (last + (first - last) * left for first, last in (HINDSIGHT, DARING))
        experience = one_round(done, policy, foresight, hindsight, rng)

        some = torch.full_like(experience.doubt, SHARE_FOR_OUTLOOK)
        loss = partial(outlook_loss, experience, foresight)
        learn(loss, some, outlook_optimiser, OUTLOOK_RATE * left)
        if done >= WARM_UP:
            # There is little to learn where the policy would hardly ever play another card.
            mostly_the_doubtful = 0.1 + 10 * experience.doubt
            first_options = experience.options.cumsum(0) - experience.options
            loss = partial(policy_loss, experience, first_options, policy, daring)
            learn(loss, mostly_the_doubtful, policy_optimiser, POLICY_RATE * left)

        if (done + 1) % 50 == 0 or done + 1 == rounds:
            save(policy, folder / "policy.npz")
            save(
                {name: w for name, w in foresight.items() if name != "styles"},
                folder / "outlook.npz",
            )
            entropy, minutes = -experience.log_chance.mean(), time.process_time() / 60
            print(f"policy, round {done + 1}: entropy {entropy:.2f}, {minutes:.0f} min", flush=True)
