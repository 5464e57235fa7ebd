"""Whether a bot has three habits of a good player: minding the score, J♦, and stopping moons."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from hearts_lab import Card, Cards, Deal, View, bot
from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.levels import Bot
from hearts_lab.bots.playing_out import play_deal
from hearts_lab.engine.facts import is_sure_to_win, plays_last, would_be_winning
from tools.benchmarks.deals import SEED, shuffled, turns
from tools.benchmarks.figures import proportion, show
from tools.benchmarks.other_commit import LevelFrom
from tools.benchmarks.running import Run

QUEEN, JACK = Card("QS"), Card("JD")
STRONG_HAND = 128  # the sum of its ranks, with an ace as 14. The average hand has 104.


def among_beginners(preset: str) -> Iterator[View]:
    views = turns(shuffled(preset), [bot("beginner")] * 4)
    return (view for view in views if view.phase == "play")


def chances_to_lose_the_game() -> Iterator[View]:
    """Q♠ can be discarded on a player whom she puts past 100, while a third player is ahead."""
    rng = random.Random(SEED)
    for view in among_beginners("standard"):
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
    for view in among_beginners("omnibus"):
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
    for deal in shuffled():
        for seat, hand in enumerate(deal.hands):
            if sum(card.rank for card in hand) >= STRONG_HAND:
                yield deal, seat


def allows_the_moon(player: Bot, deal: Deal, shooter: int) -> bool:
    seats = [("defender", player)] * 4
    seats[shooter] = ("shooter", BluntShooter())
    scores = play_deal(deal, seats)
    return scores[shooter] == 0 and sum(scores) == 78


def report(name: str, player: Bot, positions: int, hands: int = 0) -> None:
    queens = [player.choose_card(view) for view in islice(chances_to_lose_the_game(), positions)]
    show(f"{name} loses the game with Q♠", proportion([card == QUEEN for card in queens]))
    jacks = [player.choose_card(view) for view in islice(free_jacks(), positions)]
    show(f"{name} leaves a free J♦", proportion([card != JACK for card in jacks]))
    moons = [allows_the_moon(player, *hand) for hand in islice(strong_hands(), hands)]
    show(f"{name} lets a blunt moon through", proportion(moons))


def measure(run: Run) -> None:
    report("expert", bot("expert"), run.scaled(100))
    report("skilled", bot("skilled"), run.scaled(200), run.scaled(1000))
    for commit in run.checkouts[1:]:
        theirs = LevelFrom(commit, "skilled")
        report(f"{commit.name}'s skilled", theirs, run.scaled(200), run.scaled(1000))
