"""Counting the ways in which the hidden cards can lie, and drawing one of them fairly.

Cards that the same seats may hold are alike. So it is enough to choose how many of them each seat
gets, and a formula says in how many ways that can be done.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb
from random import Random
from typing import NamedTuple

from hearts_lab.engine.cards import Card
from hearts_lab.engine.inference import Holders, holders_now
from hearts_lab.engine.view import View

Room = tuple[int, ...]  # by seat: how many hidden cards it has still to be given


class Group(NamedTuple):
    """Cards that are alike."""

    seats: tuple[int, ...]  # those that may hold them
    cards: tuple[Card, ...]


def groups_in(holders: Holders) -> tuple[Group, ...]:
    """Those with the fewest seats come first, which leaves the fewest cases to try."""
    cards_by_seats = defaultdict(list)
    for card, seats in holders.items():
        cards_by_seats[tuple(sorted(seats))].append(card)
    groups = [Group(seats, tuple(cards)) for seats, cards in cards_by_seats.items()]
    return tuple(sorted(groups, key=lambda group: (len(group.seats), group.seats)))


def room_in(view: View) -> Room:
    return tuple(0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes))


def count_layouts(view: View, holders: Holders) -> int:
    """In which each hidden card is with one of its holders, and every hand has its right size."""
    return _count(groups_in(holders), room_in(view))


@lru_cache(maxsize=20_000)
def _count(groups: tuple[Group, ...], room: Room) -> int:
    if not groups:
        return 1
    first, rest = groups[0], groups[1:]
    return sum(
        ways * _count(rest, room_left)
        for room_left, ways in _sharings(len(first.cards), first.seats, room)
    )


def _sharings(cards: int, seats: tuple[int, ...], room: Room) -> Iterator[tuple[Room, int]]:
    """Each way to share so many cards out by number: the room that it leaves, and its count."""
    if not seats:
        if cards == 0:
            yield room, 1
        return
    seat, others = seats[0], seats[1:]
    fewest = max(0, cards - sum(room[other] for other in others))
    for share in range(fewest, min(cards, room[seat]) + 1):
        less_room = (*room[:seat], room[seat] - share, *room[seat + 1 :])
        for room_left, ways in _sharings(cards - share, others, less_room):
            yield room_left, comb(cards, share) * ways


def random_layout(view: View, rng: Random) -> Holders:
    """The one holder of each hidden card. Every layout is as likely as any other."""
    groups, room = _groups_seen_from(view), room_in(view)
    layout = {}
    for number, group in enumerate(groups):
        sharings = list(_sharings(len(group.cards), group.seats, room))
        weights = [ways * _count(groups[number + 1 :], left) for left, ways in sharings]
        ((room_left, _),) = rng.choices(sharings, weights)
        shuffled = rng.sample(group.cards, len(group.cards))
        for seat in group.seats:
            for _ in range(room[seat] - room_left[seat]):
                layout[shuffled.pop()] = {seat}
        room = room_left
    return layout


@lru_cache(maxsize=16)  # A bot draws many layouts for one view.
def _groups_seen_from(view: View) -> tuple[Group, ...]:
    return groups_in(holders_now(view))
