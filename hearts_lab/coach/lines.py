"""A better move and a worse one, each played to the end in one layout of the hidden cards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts_lab.bots.beginner import Beginner
from hearts_lab.coach.evaluation import Part
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import value_of
from hearts_lab.engine.one_hand import with_hands
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View


class Tally(NamedTuple):
    """Of the trials."""

    that_way: int  # in which the worse move came out behind, by the harm that is shown
    other_way: int  # in which the better move did
    trials: int


class Trial(NamedTuple):
    hands: tuple[Cards, ...]
    cards: list[Card]  # as they were picked for the pass, this seat's first, and then played


class Line(NamedTuple):
    move: Cards
    deal: Deal  # finished
    trick_number: int  # of the trick that makes the difference, counted from 1

    @property
    def trick(self) -> Trick:
        return self.deal.tricks[self.trick_number - 1]


@dataclass(frozen=True)
class Lines:
    """Two of the coach's own trials. The hidden cards are made up from the view alone.

    Attributes:
        before: the position before either move, which gives back the view.
        part: the harm that these two deals show.
        card: the card that wins the points after the worse move, if one was named and does.
    """

    view: View
    before: Deal
    better_line: Line
    worse_line: Line
    part: Part
    card: Card | None
    tally: Tally

    @property
    def better(self) -> Deal:
        return self.better_line.deal

    @property
    def worse(self) -> Deal:
        return self.worse_line.deal


def lines_from(
    view: View, better: Trial, worse: Trial, part: Part | None, card: Card | None, tally: Tally
) -> Lines:
    before = with_hands(view, better.hands)
    better_deal, worse_deal = (_played(view, before, trial.cards) for trial in (better, worse))
    part = part or _part_shown(view, better_deal, worse_deal)
    better_trick, worse_trick = _telling_tricks(view, better_deal, worse_deal, part, card)
    cards_in_a_move = view.rules.pass_count if view.phase == "pass" else 1
    better_line = Line(Cards(better.cards[:cards_in_a_move]), better_deal, better_trick)
    worse_line = Line(Cards(worse.cards[:cards_in_a_move]), worse_deal, worse_trick)
    return Lines(view, before, better_line, worse_line, part, card, tally)


def _played(view: View, deal: Deal, cards: list[Card]) -> Deal:
    if view.phase == "pass":
        count = view.rules.pass_count * view.rules.players
        picked, cards = Cards(cards[:count]), cards[count:]
        for seat, hand in enumerate(deal.hands):
            deal = deal.pass_cards(seat, hand & picked)
    for card in cards:
        deal = deal.play(card)
    if deal.phase == "moon":
        assert deal.shooter is not None
        shooters_view = replace(deal.view(deal.shooter), totals=view.totals)
        deal = deal.choose_moon(Beginner().choose_moon(shooters_view))
    return deal


def _part_shown(view: View, better: Deal, worse: Deal) -> Part:
    if better.shooter != worse.shooter:
        return "moon" if view.seat in (better.shooter, worse.shooter) else "their_moon"
    harmful = _harmful_cards(view, better, worse)
    if QUEEN_OF_SPADES in harmful and QUEEN_OF_SPADES in view.rules.penalty_cards:
        return "queen"
    return "bonus" if harmful - view.rules.penalty_cards else "hearts"


def _harmful_cards(view: View, better: Deal, worse: Deal) -> Cards:
    """Those that the seat is sorry to take, or to miss, after the worse move only."""
    taken = worse.taken[view.seat] - better.taken[view.seat]
    missed = better.taken[view.seat] - worse.taken[view.seat]
    if view.leg == "down":
        taken, missed = missed, taken
    penalties = view.rules.penalty_cards
    return (taken & penalties) | (missed - penalties)


def _telling_tricks(
    view: View, better: Deal, worse: Deal, part: Part, card: Card | None
) -> tuple[int, int]:
    """The number of the trick that makes the difference, in each deal."""
    if part in ("moon", "their_moon"):
        return _where_a_moon_is_settled(better, worse), _where_a_moon_is_settled(worse, better)
    if part == "hearts":
        number = _trick_with(card, worse) if card else _costliest_trick(view, better, worse)
        return number, number
    prize = QUEEN_OF_SPADES
    if part == "bonus":
        bonuses = _harmful_cards(view, better, worse) - view.rules.penalty_cards
        prize = min(bonuses, key=lambda bonus: value_of(bonus, view.rules))
    return _trick_with(prize, better), _trick_with(prize, worse)


def _trick_with(card: Card, deal: Deal) -> int:
    return next(number for number, trick in enumerate(deal.tricks, 1) if card in trick.cards)


def _where_a_moon_is_settled(deal: Deal, other: Deal) -> int:
    """Where this deal's moon is completed or, if it has none, where the other's is stopped."""
    with_penalties = {
        number: trick
        for number, trick in enumerate(deal.tricks, 1)
        if Cards(trick.cards) & deal.rules.penalty_cards
    }
    if deal.shooter is not None:
        return max(with_penalties)
    return min(number for number, trick in with_penalties.items() if trick.winner != other.shooter)


def _costliest_trick(view: View, better: Deal, worse: Deal) -> int:
    """The first in which the seat loses most. Failing that, in which points go another way."""

    def cost(trick: Trick) -> int:
        points = trick.points if trick.winner == view.seat else 0
        return -points if view.leg == "down" else points

    def difference(number: int) -> tuple[int, bool]:
        good, bad = better.tricks[number - 1], worse.tricks[number - 1]
        go_another_way = good.points != bad.points or (good.points and good.winner != bad.winner)
        return cost(bad) - cost(good), bool(go_another_way)

    return max(range(len(view.tricks) + 1, len(worse.tricks) + 1), key=difference)
