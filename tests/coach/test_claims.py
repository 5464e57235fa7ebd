"""Whatever a reason says of a position is checked on the real deal, under every preset."""

import random
import re
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from hearts_lab import Card, Cards, Deal, Rules, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.coach.advice import advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.coach.ideas import IDEAS, OTHER
from hearts_lab.coach.reasons import reason_for
from hearts_lab.engine.facts import due_seats
from hearts_lab.long_work.steps import finish
from hearts_lab.words.player_names import Names
from tests.coach.positions import laid_out
from tests.helpers import PRESETS, random_states

CARD = "((?:10|[2-9JQKA])[♣♦♥♠])"
SUIT = "(club|diamond|heart|spade)s?"
QUEEN = Card("QS")


@dataclass
class Case:
    deal: Deal
    seat: int
    best: Cards
    other: Cards

    @property
    def hand(self):
        return self.deal.hands[self.seat]

    @property
    def out(self):
        return self.deal.view(self.seat).unseen

    def tricks_after(self, move):
        """The trick under way, finished in several ways."""
        count = len(self.deal.tricks)
        lines = (random_states(self.deal.play(move[0]), seed) for seed in range(6))
        return [next(s for s in line if len(s.tricks) > count).tricks[-1] for line in lines]

    def wins(self, move):
        return {trick.winner == self.seat for trick in self.tricks_after(move)}

    def seat_of(self, name):
        return list(Names.usual(self.deal.rules.players, self.seat)).index(name)

    def value(self, card):
        return self.deal.rules.card_points.get(card, 0)

    def guards(self, without=()):
        return [card for card in self.hand.of_suit("S") - without if card < QUEEN]

    @property
    def queen_counts(self):
        return self.value(QUEEN) > 1 and self.deal.leg == "up" and QUEEN in self.hand | self.out


def count(words):
    return 0 if words == "no" else int(words.replace("−", "-"))


def loses_to(case, card):
    return case.deal.trick.winning_card == Card(card) and case.wins(case.best) == {False}


def is_the_highest_duck(case, card):
    return case.best[0] == max(own for own in case.deal.legal_cards() if own < Card(card))


def has_every_point(case, name):
    penalties = case.deal.rules.penalty_cards
    takers = [seat for seat, pile in enumerate(case.deal.taken) if pile & penalties]
    return takers == [case.seat_of(name)]


def are_void(case, names, suit):
    seats = [case.seat_of(name) for name in re.split(", | and ", names)]
    return not any(case.deal.hands[seat].of_suit(suit) for seat in seats)


def is_free(case):
    return all(trick.points <= 0 for trick in case.tricks_after(case.best))


def never_takes_the_queen(case):
    tricks = case.tricks_after(case.best)
    return not any(QUEEN in trick.cards and trick.winner == case.seat for trick in tricks)


CLAIMS = {
    f"{CARD} wins this trick,": lambda c, card: c.wins(Cards(card)) == {True},
    f"{CARD} wins and they all discard": lambda c, card: c.wins(Cards(card)) == {True},
    r"and its (\d+) points?\.": lambda c, n: (
        {t.points for t in c.tricks_after(c.other)} == {int(n)}
    ),
    r"with (\d+) points? in it": lambda c, n: c.deal.trick.points + c.value(c.other[0]) == int(n),
    r"you take (?:her|its) (\d+) points": lambda c, n: c.value(c.other[0]) == int(n),
    f"(?:to stay under|still loses to) {CARD}": loses_to,
    f"your highest card that still loses to {CARD}": is_the_highest_duck,
    f"Nobody else holds {SUIT}": lambda c, suit: not c.out.of_suit(suit),
    "a suit that others still hold": lambda c: c.out.of_suit(c.best[0].suit),
    f"trick, and ([A-Z][A-Za-z, ]+) ha(?:s|ve) no {SUIT}": are_void,
    rf"only (\d+) {SUIT} still out": lambda c, n, suit: len(c.out.of_suit(suit)) == int(n),
    "after you may hold the queen": lambda c: (
        QUEEN in c.out and len(c.deal.trick.cards) < c.deal.rules.players - 1
    ),
    "while the trick is free": is_free,
    "while it is safe from the queen": never_takes_the_queen,
    "to pay a little now": lambda c: c.deal.trick.points + c.value(c.best[0]) > 0,
    "to force the queen out": lambda c: QUEEN in c.out and c.best[0] in c.guards(),
    "(?:catch|drop|under|behind|rid of) the queen|guard (?:for|s)": lambda c: c.queen_counts,
    f"{CARD} is your only guard": lambda c, card: c.guards() == [Card(card)],
    r"one of the (\d) guards": lambda c, n: len(c.guards()) == int(n) and c.other[0] in c.guards(),
    r"leaves (?:the queen|.♠) with (no|\d) guard": lambda c, n: len(c.guards(c.other)) == count(n),
    f"to empty your {SUIT}": lambda c, suit: not (c.hand - c.best).of_suit(suit),
    f"(?:to|and) keep {CARD}(?! off)": lambda c, card: card in c.hand - c.best,
    f"to keep a low {SUIT}": lambda c, suit: c.other.of_suit(suit) and not c.best.of_suit(suit),
    f"(?:your|win with|to discard) {CARD}": lambda c, card: card in c.hand - c.other,
    r"(\w+) has every point so far": has_every_point,
    "shoot the moon": lambda c: (
        not any(
            pile & c.deal.rules.penalty_cards
            for seat, pile in enumerate(c.deal.taken)
            if seat != c.seat
        )
    ),
    f"{CARD}, which is worth (−\\d+)": lambda c, card, n: c.value(Card(card)) == count(n),
    f"to win {CARD}": lambda c, card: all(
        card in t.cards and t.winner == c.seat for t in c.tricks_after(c.best)
    ),
    "come off your total|points for yourself|less to win points": lambda c: c.deal.leg == "down",
}


def tables():
    for name in PRESETS:
        yield Rules.preset(name, players=3 if name == "black-maria" else 4), "up", None
    yield Rules.preset("dutch"), "down", (30, 50, 12, 40)
    yield Rules.preset("omnibus", players=5), "up", None
    yield Rules(players=2), "up", None
    yield Rules(), "up", (70, 95, 62, 80)
    yield Rules(moon="none", card_points={"2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH": 1}), "up", None


def evaluated_positions():
    bonus_to_win = laid_out("AD 2D / JD 5C / 3D 4C / 4D 6C", "JD 3D 4D", "omnibus", leader=1)
    yield bonus_to_win, finish(Coach().evaluating(bonus_to_win.view(0)))
    rng = random.Random(1)
    for seed, (rules, leg, totals) in enumerate(tables(), start=3000):
        deal = Deal.shuffled(rules, seed=seed, leg=leg)
        while seats := due_seats(deal):
            view = replace(deal.view(seats[0]), totals=totals)
            is_a_choice = view.phase == "pass" or len(view.legal_cards()) > 1
            if is_a_choice and rng.random() < (0.5 if len(view.hand) > 7 else 1):
                yield deal, finish(Coach().evaluating(view))
            deal = take_turn(bot(rng.choice(["beginner", "random"])), deal, seats[0])


@pytest.mark.slow
def test_every_claim_is_true(quick_coach):
    times_made = Counter()
    for deal, evaluation in evaluated_positions():
        view, best = evaluation.view, evaluation.best
        names = Names.usual(view.rules.players, view.seat)
        assert all(str(card) in advise(evaluation, names).text for card in best.cards)
        for other in evaluation.moves[1:]:
            pair = Comparison(view, names, best, other)
            if not pair.is_clearly_worse:
                continue
            idea, purpose, harm = reason_for(pair)
            assert idea in (*IDEAS, OTHER)
            assert all(str(card) in harm for card in other.cards - best.cards), harm
            case, text = Case(deal, view.seat, best.cards, other.cards), f"{purpose}. {harm}"
            for pattern, is_true in CLAIMS.items():
                for claim in re.finditer(pattern, text):
                    assert is_true(case, *claim.groups()), (text, deal)
                    times_made[pattern] += 1
    assert [pattern for pattern in CLAIMS if not times_made[pattern]] == []
