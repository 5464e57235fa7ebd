"""Reasons for when the worse card takes more points in the trick under way."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.positions import (
    could_catch_the_queen,
    is_the_queen,
    points_to_throw,
    seats_to_come,
    seats_with_points_to_throw,
)
from hearts_lab.engine.cards import QUEEN_OF_SPADES
from hearts_lab.engine.facts import is_costly, is_sure_to_win, value_of, would_be_winning
from hearts_lab.engine.passing import receiver_from
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, counted_in_words, listed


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
    verb = "would win" if is_sure_to_win(pair.other_card, pair.view) else "could win"
    return f"{pair.other_card} {verb}"


def _costly_cards(pair: Comparison) -> Iterator[Reason]:
    view, card = pair.view, pair.other_card
    if is_costly(card, view.rules):
        idea, its = ("own-queen", "her") if is_the_queen(card, view) else ("duck", "its")
        value = counted(value_of(card, view.rules), "point")
        harm = f"{_wins(pair)}, and cost you {its} {value}"
        yield pair.reason(idea, harm, figure="" if is_sure_to_win(card, view) else None)
    if could_catch_the_queen(card, view) and pair.part == "queen":
        harm = f"Somebody after you could drop the queen under {card}"
        if QUEEN_OF_SPADES in view.passed:
            owner = pair.names[receiver_from(view.seat, view.direction, view.rules.players)]
            harm = f"{owner} has the queen you passed, to drop under {card}"
        yield pair.reason("stay-under", harm)


def _points_on_the_table(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    wins_less = pair.best.outcome.wins_trick < pair.other.outcome.wins_trick
    if view.trick.points > 0 and wins_less:
        points = "point" if view.trick.points == 1 else f"{view.trick.points} points"
        harm = f"{_wins(pair)} the {points} on the table"
        why = None
        if not would_be_winning(pair.best_card, view.trick):
            why = f"it stays under {view.trick.winning_card}, so you can't win this trick"
        yield pair.reason("duck", harm, why=why, figure=None if seats_to_come(view) else "")


def _discards_to_come(pair: Comparison) -> Iterator[Reason]:
    view, card = pair.view, pair.other_card
    to_come, out = seats_to_come(view), view.unseen.of_suit(card.suit)
    suits = SUIT_NAMES[card.suit]
    if not out and not view.trick.cards and view.unseen.of_suit(pair.best_card.suit):
        harm = f"Nobody else has {suits}, so {card} would win whatever they throw"
        yield pair.reason("dead-suit", harm)
    if void := [seat for seat in seats_with_points_to_throw(card.suit, view) if seat in to_come]:
        have = "has" if len(void) == 1 else "have"
        who = listed(pair.names.of(void))
        harm = f"{_wins(pair)}, and {who} {have} no {suits}, so can throw points"
        yield pair.reason("mind-voids", harm)
    is_running_out = len(out) <= 2 * len(to_come) - 1 or len(out) <= 3
    is_at_risk = points_to_throw(card.suit, view) and card not in view.rules.penalty_cards
    if to_come and out and is_running_out and is_at_risk:
        left = counted_in_words(len(out), SINGULAR_SUIT_NAMES[card.suit])
        yield pair.reason(
            "count-the-suit", f"With only {left} out, somebody could throw points on {card}"
        )


def _playing_too_high(pair: Comparison) -> Iterator[Reason]:
    view, card = pair.view, pair.other_card
    best, other = pair.best.outcome, pair.other.outcome
    if other.takes_points - best.takes_points < 0.02:
        return
    if card in view.rules.penalty_cards:
        harm = f"{_wins(pair)}, and a {SINGULAR_SUIT_NAMES[card.suit]} trick always has points"
    elif pair.part == "queen" and QUEEN_OF_SPADES in view.unseen:
        harm = f"{_wins(pair)}, and somebody may throw the queen on it"
    else:
        harm = f"{_wins(pair)}, and somebody may throw points on it"
    figure = pair.how_often("You win points in this trick", best.takes_points, other.takes_points)
    yield pair.reason("duck" if view.trick.cards else "lead-low", harm, figure=figure)
