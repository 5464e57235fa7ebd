"""What one seat can prove about the hidden hands."""

from collections.abc import Iterator
from itertools import combinations

from hearts_lab.engine import legality
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import all_tricks
from hearts_lab.engine.legality import Situation, breaks_hearts
from hearts_lab.engine.passing import receiver_from
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View

Holders = dict[Card, set[int]]  # for each hidden card, the seats that may hold it


def possible_holders(view: View) -> Holders:
    """The seats that hold each card in some layout that agrees with all that has happened."""
    return with_room_allowed_for(view, holders_by_play(view))


def with_room_allowed_for(view: View, by_play: Holders) -> Holders:
    holders = {card: set(seats) for card, seats in by_play.items()}
    for group in groups_of_opponents(view):
        # If the cards that only these seats can hold fill their hands, they hold no other.
        only_theirs = [card for card, seats in holders.items() if seats <= group]
        if len(only_theirs) == sum(view.hand_sizes[seat] for seat in group):
            for card in holders.keys() - only_theirs:
                holders[card] -= group
    return holders


def groups_of_opponents(view: View) -> Iterator[set[int]]:
    """Every set of some of the other seats, but not all of them. The smallest come first."""
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    for size in range(1, len(others)):
        for seats in combinations(others, size):
            yield set(seats)


def holders_by_play(view: View) -> Holders:
    """A seat can't hold a card that would have made one of its plays illegal."""
    players = view.rules.players
    holders = {card: set(range(players)) - {view.seat} for card in view.unseen}
    if view.phase != "pass":
        for card in view.passed:
            if card in holders:
                holders[card] = {receiver_from(view.seat, view.direction, players)}
    hearts_broken = view.began_broken
    for number, trick in enumerate(all_tricks(view)):
        first_trick = number == 0 and not view.midway
        for place, (seat, played) in enumerate(trick.plays):
            if place > 0 and played.suit == trick.suit_led:
                continue  # Following suit is always legal.
            trick_before = Trick(view.rules, trick.leader, trick.cards[:place])
            situation = Situation(Cards(played), trick_before, first_trick, hearts_broken)
            for card, seats in holders.items():
                if seat in seats and rules_out(card, played, situation):
                    seats.remove(seat)
        if any(breaks_hearts(card, view.rules) for card in trick.cards):
            hearts_broken = True
    return holders


def holders_now(view: View) -> Holders:
    """Before the first card, whoever's turn it is may also be known to hold the lowest club."""
    if view.phase == "play" and view.first_trick and not view.trick.cards:
        return holders_if_led_by(view, view.trick.leader)
    return holders_by_play(view)


def holders_if_led_by(view: View, leader: int) -> Holders:
    holders = holders_by_play(view)
    if view.rules.opening_lead == "lowest-club" and leader != view.seat:
        holders[lowest_club(view)] = {leader}
    return holders


def lowest_club(view: View) -> Card:
    return min((view.hand | view.unseen).of_suit("C"))


def rules_out(card: Card, played: Card, situation: Situation) -> bool:
    """Whether somebody who held this card couldn't have played that one."""
    holding_both = situation._replace(hand=Cards([played, card]))
    return played not in legality.legal_cards(holding_both)


def hands_that_fit(view: View, holders: Holders) -> tuple[Cards, ...] | None:
    """Everybody's hands in one layout that agrees with `holders`, or None if there is none."""
    sizes = view.hand_sizes
    hands: list[list[Card]] = [[] for _ in sizes]
    hands[view.seat] = list(view.hand)

    def find_room(card: Card, seats_tried: set[int]) -> bool:
        """A full hand takes the card if one of its own can move somewhere else."""
        for seat in sorted(holders[card] - seats_tried):
            if len(hands[seat]) < sizes[seat]:
                hands[seat].append(card)
                return True
            seats_tried.add(seat)
            for other in hands[seat]:
                if find_room(other, seats_tried):
                    hands[seat].remove(other)
                    hands[seat].append(card)
                    return True
        return False

    for card in holders:
        if not find_room(card, seats_tried=set()):
            return None
    return tuple(Cards(hand) for hand in hands)
