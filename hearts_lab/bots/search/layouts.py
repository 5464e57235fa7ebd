"""Ways that the hidden cards could lie, each agreeing with all that one seat knows."""

import hashlib
from itertools import accumulate

import numpy as np

from hearts_lab.bots.search import beliefs
from hearts_lab.bots.search.masks import BIT_NUMBERS, BITS, Array, mask_of, only_if
from hearts_lab.engine.inference import Holders, groups_of_opponents, holders_by_play
from hearts_lab.engine.view import View

# This many layouts are drafted for each one that is wanted.
_DRAFTS_PER_LAYOUT = 4


def rng_for(view: View, seed: int, purpose: str = "") -> np.random.Generator:
    """Randomness that depends only on the seed and the position, so that choices repeat."""
    position = f"{seed} {purpose} {view.hand} {view.unseen} {view.trick.cards}"
    return np.random.default_rng(list(hashlib.sha256(position.encode()).digest()))


def sample_layouts(view: View, count: int, rng: np.random.Generator) -> Array:
    """Everybody's hands, by seat and then by layout, with likelier layouts drawn more often."""
    drafts, log_weights = _draft_layouts(view, _DRAFTS_PER_LAYOUT * count, rng)
    # Dealing card by card favours some layouts, and drawing from the drafts by weight undoes that.
    running_weight = np.exp(log_weights - log_weights.max()).cumsum()
    evenly_spaced = (np.arange(count) + rng.random()) / count * running_weight[-1]
    return drafts[:, np.searchsorted(running_weight, evenly_spaced)]


def _draft_layouts(view: View, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Deal the hidden cards one at a time, in many drafts at once. Also returns their weights."""
    players = view.rules.players
    holders = holders_by_play(view)
    likelihoods = beliefs.likelihoods(view)
    hands = np.zeros((players, count), np.uint64)
    hands[view.seat] = mask_of(view.hand)
    room = np.array(view.hand_sizes)[:, None].repeat(count, axis=1)
    room[view.seat] = 0
    reserved = _ReservedRoom(view, holders)
    log_weights = np.zeros(count)
    every_draft, every_seat = np.arange(count), np.arange(players)[:, None]
    # The cards with the fewest possible holders go first.
    for card in sorted(holders, key=lambda card: len(holders[card])):
        may_hold = [seat in holders[card] for seat in range(players)]
        likelihood = only_if(may_hold, likelihoods[:, BIT_NUMBERS[card]])
        chances = room * likelihood[:, None]
        if reserved.is_needed:
            chances = only_if(reserved.seats_free_for(holders[card], room), chances)
        running_chance = np.array(list(accumulate(chances)))  # quicker than cumsum, for a few rows
        all_chances = running_chance[-1]
        seats = (running_chance <= rng.random(count) * all_chances).sum(axis=0)
        gets_it = seats == every_seat
        log_weights -= np.log(room.take(seats * count + every_draft) / all_chances)
        hands |= only_if(gets_it, np.uint64(BITS[card]))
        room -= gets_it
    return hands, log_weights


class _ReservedRoom:
    """A group of seats must keep room for every card that only they can hold (Hall's condition)."""

    def __init__(self, view: View, holders: Holders) -> None:
        self._groups = [
            group
            for group in groups_of_opponents(view)
            if any(seats <= group for seats in holders.values())
        ]
        self._members = np.zeros((len(self._groups), view.rules.players, 1), bool)
        self._cards_owed = np.zeros(len(self._groups), int)
        for number, group in enumerate(self._groups):
            self._members[number, sorted(group)] = True
            self._cards_owed[number] = sum(seats <= group for seats in holders.values())

    @property
    def is_needed(self) -> bool:
        return bool(self._cards_owed.any())

    def seats_free_for(self, holders_of_card: set[int], room: Array) -> Array:
        """By seat and draft, who has room for the next card. It then counts as dealt."""
        self._cards_owed -= [holders_of_card <= group for group in self._groups]
        room_in_group = only_if(self._members, room).sum(axis=1)
        group_is_full = room_in_group <= self._cards_owed[:, None]
        in_a_full_group: Array = (self._members & group_is_full[:, None]).any(axis=0)
        return ~in_a_full_group
