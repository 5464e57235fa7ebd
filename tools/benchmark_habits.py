"""Whether a bot has three habits of a good player: minding the score, J♦, and stopping moons.

python -m tools.benchmark_habits skilled released

`released` is the first release's `skilled`. Each bot is shown the same positions and hands.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from hearts_lab import Card, Cards, Deal, View, bot
from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.levels import take_turn
from hearts_lab.bots.tournaments import play_deal
from hearts_lab.engine.facts import due_seats, is_sure_to_win, plays_last, would_be_winning
from tools.benchmark_strength import SEED, player
from tools.measures import proportion

QUEEN, JACK = Card("QS"), Card("JD")
STRONG_HAND = 128  # the sum of its ranks, with an ace as 14. The average hand has 104.


def turns(preset: str) -> Iterator[View]:
    """Every turn of endless deals among beginners."""
    for number in count(1):
        deal = Deal.shuffled(preset, seed=SEED, number=number)
        while seats := due_seats(deal):
            if deal.phase == "play":
                yield deal.view(seats[0])
            deal = take_turn(bot("beginner"), deal, seats[0])


def chances_to_lose_the_game() -> Iterator[View]:
    """Q♠ can be discarded on a player whom she puts past 100, while a third player is ahead."""
    rng = random.Random(SEED)
    for view in turns("standard"):
        legal = view.legal_cards()
        can_discard_her = QUEEN in legal and view.trick.suit_led not in (None, "S")
        if can_discard_her and len(legal) > 1:
            victim = view.trick.winner
            leader = rng.choice([seat for seat in range(4) if seat not in (view.seat, victim)])
            totals = [rng.randint(55, 70) for _ in range(4)]
            totals[leader] = rng.randint(10, 40)
            totals[victim] = rng.randint(88, 97) - view.points[victim] - view.trick.points
            completes_a_moon = view.points[victim] + view.trick.points == 13
            if not completes_a_moon:
                yield replace(view, totals=tuple(totals))


def free_jacks() -> Iterator[View]:
    """J♦ would win a trick with no points, as its last card."""
    for view in turns("omnibus"):
        legal = view.legal_cards()
        has_the_choice = JACK in legal and len(legal) > 1 and plays_last(view)
        if has_the_choice and view.trick.points == 0 and would_be_winning(JACK, view.trick):
            yield view


class BluntShooter(Beginner):
    """It passes its lowest cards, and then tries to win every trick."""

    def choose_pass(self, view: View) -> Cards:
        return Cards(sorted(view.hand, key=lambda card: card.rank)[: view.rules.pass_count])

    def choose_card(self, view: View) -> Card:
        legal = view.legal_cards()
        if winners := [card for card in legal if would_be_winning(card, view.trick)]:
            return max(winners, key=lambda card: (is_sure_to_win(card, view), card.rank))
        return min(legal, key=lambda card: (card in view.rules.penalty_cards, card.rank))


def strong_hands() -> Iterator[tuple[Deal, int]]:
    for number in count(1):
        deal = Deal.shuffled(seed=SEED, number=number)
        for seat, hand in enumerate(deal.hands):
            if sum(card.rank for card in hand) >= STRONG_HAND:
                yield deal, seat


def allows_the_moon(side: str, deal: Deal, shooter: int) -> bool:
    seats = [(side, player(side))] * 4
    seats[shooter] = ("shooter", BluntShooter())
    scores = play_deal(deal, seats)
    return scores[shooter] == 0 and sum(scores) == 78


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="+")
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--hands", type=int, default=2000)
    options = parser.parse_args()
    queens = list(islice(chances_to_lose_the_game(), options.positions))
    jacks = list(islice(free_jacks(), options.positions))
    hands = list(islice(strong_hands(), options.hands))
    for side in options.sides:
        choose = player(side).choose_card
        print(side)
        print(f"  loses the game with Q♠: {proportion([choose(v) == QUEEN for v in queens])}")
        print(f"  leaves a free J♦: {proportion([choose(view) != JACK for view in jacks])}")
        moons = [allows_the_moon(side, deal, shooter) for deal, shooter in hands]
        print(f"  lets a blunt moon through: {proportion(moons)}", flush=True)


if __name__ == "__main__":
    main()
