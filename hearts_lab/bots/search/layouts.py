"""Ways that the hidden cards could lie, each agreeing with all that one seat knows."""

import hashlib
from itertools import combinations

import numpy as np

from hearts_lab.bots.inference import holders_by_play
from hearts_lab.bots.search import beliefs
from hearts_lab.bots.search.masks import BITS, Array, mask_of
from hearts_lab.engine.view import View


def generator(view: View, seed: int, purpose: str = "") -> np.random.Generator:
    """Randomness that depends only on the seed and the position, so that choices repeat."""
    position = f"{seed} {purpose} {view.hand} {view.unseen} {view.trick.cards}"
    return np.random.default_rng(list(hashlib.sha256(position.encode()).digest()))


def sample(view: View, count: int, rng: np.random.Generator) -> Array:
    """Everybody's hands, by seat and then by world, with likelier layouts drawn more often."""
    players, holders, drafts = view.rules.players, holders_by_play(view), 4 * count
    room = np.array(view.hand_sizes)[:, None].repeat(drafts, 1)
    room[view.seat] = 0
    hands = np.zeros((players, drafts), np.uint64)
    hands[view.seat] = mask_of(view.hand)

    # A group of seats must keep room for every card that only they can hold (Hall's condition).
    others = [seat for seat in range(players) if seat != view.seat]
    groups = [set(group) for n in range(1, len(others)) for group in combinations(others, n)]
    groups = [group for group in groups if any(seats <= group for seats in holders.values())]
    members = np.array([[seat in group for seat in range(players)] for group in groups], bool)
    members = members.reshape(len(groups), players)
    owed = np.array([sum(seats <= group for seats in holders.values()) for group in groups])

    affinities = beliefs.affinities(view)
    log_weight, every = np.zeros(drafts), np.arange(drafts)
    for card in sorted(holders, key=lambda card: len(holders[card])):
        liking = affinities[:, BITS[card].bit_length() - 1]
        chances = room * (liking * [seat in holders[card] for seat in range(players)])[:, None]
        if owed.any():
            owed -= [holders[card] <= group for group in groups]
            tight = (members[..., None] * room).sum(axis=1) <= owed[:, None]
            chances *= ~(members[..., None] & tight[:, None]).any(axis=0)
        running = chances.cumsum(axis=0)
        seats = (running <= rng.random(drafts) * running[-1]).sum(axis=0)
        log_weight -= np.log(room[seats, every] / running[-1])
        hands[seats, every] |= np.uint64(BITS[card])
        room[seats, every] -= 1

    # Dealing in order favours some layouts, and drawing from the drafts by weight undoes that.
    running = np.exp(log_weight - log_weight.max()).cumsum()
    drawn = np.searchsorted(running, (np.arange(count) + rng.random()) / count * running[-1])
    return hands[:, drawn]
