"""Reasons for when the worse card takes more points in the trick under way."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason, how_often
from hearts_lab.coach.reasons.positions import (
    could_catch_the_queen,
    is_the_queen,
    seats_to_come,
    void_seats_to_come,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.facts import is_costly, is_sure_to_win, value_of, would_be_winning
from hearts_lab.engine.passing import receiver_from
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, listed


def reasons(pair: Comparison) -> Iterator[Reason]:
    if not would_be_winning(pair.other_card, pair.view.trick):
        return
    yield from _costly_cards(pair)
    if pair.part == "queen" and QUEEN_OF_SPADES not in pair.view.trick.cards:
        yield from _discards_to_come(pair)  # She matters more than a heart that is already there.
    yield from _points_on_the_table(pair)
    yield from _discards_to_come(pair)
    yield from _playing_too_high(pair)


def _wins(pair: Comparison) -> str:
    verb = "wins" if is_sure_to_win(pair.other_card, pair.view) else "can win"
    return f"{pair.other_card} {verb} this trick"


def _purpose(pair: Comparison) -> str:
    view, best = pair.view, pair.best_card
    if not would_be_winning(best, view.trick):
        return f"to stay under {view.trick.winning_card}"
    if pair.best.outcome.wins_trick > 0.5:
        return "to risk less in this trick"
    return "to let somebody else win" if view.trick.cards else "to give the lead away"


def _costly_cards(pair: Comparison) -> Iterator[Reason]:
    view, card = pair.view, pair.other_card
    if is_costly(card, view.rules) and would_be_winning(card, view.trick):
        idea, its = ("own-queen", "her") if is_the_queen(card, view) else ("duck", "its")
        value = counted(value_of(card, view.rules), "point")
        purpose = f"to keep {card} off your own trick"
        if is_sure_to_win(card, view):
            yield Reason(idea, purpose, f"{_wins(pair)}, so you take {its} {value} yourself.")
        else:
            harm = f"{card} wins this trick unless somebody plays higher"
            yield Reason(idea, purpose, pair.with_figure(harm))
    if could_catch_the_queen(card, view) and pair.part == "queen":
        purpose = "to stay under the queen" if pair.best_card.suit == "S" else "to avoid the queen"
        harm = f"Somebody after you may hold the queen, and drop her under {card}"
        if QUEEN_OF_SPADES in view.passed:
            owner = pair.names[receiver_from(view.seat, view.direction, view.rules.players)]
            harm = f"You passed the queen to {owner}, who may drop her under {card}"
        yield Reason("stay-under", purpose, pair.with_figure(harm))


def _points_on_the_table(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    at_stake = view.trick.points + value_of(pair.other_card, view.rules)
    wins_less = pair.best.outcome.wins_trick < pair.other.outcome.wins_trick
    if view.trick.points > 0 and wins_less:
        harm = f"{_wins(pair)}, with {counted(at_stake, 'point')} in it already"
        if not seats_to_come(view):
            harm = f"{_wins(pair)}, and its {counted(at_stake, 'point')}"
            yield Reason("duck", _purpose(pair), f"{harm}.")
        yield Reason("duck", _purpose(pair), pair.with_figure(harm))


def _discards_to_come(pair: Comparison) -> Iterator[Reason]:
    view, card = pair.view, pair.other_card
    to_come, out = seats_to_come(view), view.unseen.of_suit(card.suit)
    suits = SUIT_NAMES[card.suit]
    if not out and not view.trick.cards and view.unseen.of_suit(pair.best_card.suit):
        harm = f"Nobody else holds {suits}, so {card} wins and they all discard on it"
        yield Reason("dead-suit", "a suit that others still hold", pair.with_figure(harm))
    if void := void_seats_to_come(card.suit, view):
        have = "has" if len(void) == 1 else "have"
        harm = f"{_wins(pair)}, and {listed(pair.names.of(void))} {have} no {suits} to follow with"
        yield Reason("mind-voids", _purpose(pair), pair.with_figure(harm))
    is_running_out = len(out) <= 2 * len(to_come) - 1 or len(out) <= 3
    if to_come and out and is_running_out and card not in view.rules.penalty_cards:
        left = f"with only {counted(len(out), SINGULAR_SUIT_NAMES[card.suit])} still out"
        harm = f"{_wins(pair)}, and {left}, somebody may discard on it"
        yield Reason("count-the-suit", _purpose(pair), pair.with_figure(harm))


def _playing_too_high(pair: Comparison) -> Iterator[Reason]:
    best, other = pair.best.outcome, pair.other.outcome
    if other.takes_points - best.takes_points >= 0.02:
        idea = "duck" if pair.view.trick.cards else "lead-low"
        often = how_often(other.takes_points, best.takes_points)
        harm = f"{pair.other_card} wins points in this trick {often}"
        yield Reason(idea, _purpose(pair), f"{harm}.")
