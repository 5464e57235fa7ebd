"""What one seat can prove about the hidden hands."""

from itertools import combinations

from hearts_lab.engine import legality
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.legality import Turn, breaks_hearts
from hearts_lab.engine.passing import seats_away
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View


def possible_holders(view: View) -> dict[Card, set[int]]:
    """For each hidden card, the seats that hold it in some layout that agrees with the play."""
    holders, sizes = holders_by_play(view), view.hand_sizes
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    for group in (set(seats) for n in range(1, len(others)) for seats in combinations(others, n)):
        # If the cards that only these seats can hold fill their hands, they hold no other.
        if sum(seats <= group for seats in holders.values()) == sum(sizes[s] for s in group):
            holders = {card: seats - group or seats for card, seats in holders.items()}
    return holders


def holders_by_play(view: View) -> dict[Card, set[int]]:
    """A seat can't hold a card that would have made one of its plays illegal."""
    players = view.rules.players
    holders = {card: set(range(players)) - {view.seat} for card in view.unseen}
    if view.phase != "pass":
        receiver = (view.seat + seats_away(view.direction, players)) % players
        holders |= {card: {receiver} for card in view.passed if card in holders}
    broken = view.began_broken
    for number, trick in enumerate((*view.tricks, view.trick)):
        first = number == 0 and not view.midway
        for place, (seat, played) in enumerate(trick.plays):
            if place and played.suit == trick.suit_led:
                continue  # Following suit is always legal.
            before = Trick(view.rules, trick.leader, trick.cards[:place])
            for card in (card for card in holders if seat in holders[card]):
                if played not in legality.legal_cards(
                    Turn(Cards([played, card]), before, first, broken)
                ):
                    holders[card].remove(seat)
        broken = broken or any(breaks_hearts(card, view.rules) for card in trick.cards)
    return holders
