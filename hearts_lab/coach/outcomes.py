"""What became of each move in its trial deals, and where one falls behind another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from hearts_lab.bots.search.lookahead import Trials, difference
from hearts_lab.bots.search.masks import (
    BIT_NUMBERS,
    BITS,
    ONE,
    QUEEN,
    Array,
    count_cards,
    mask_of,
    only_if,
    overlap,
)
from hearts_lab.coach.evaluation import Gap, Outcome
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Steps


class Results(NamedTuple):
    """One move's trials. The last axis of each array goes by layout."""

    scores: Array  # by seat
    shot: Array  # by seat: whether it shot the moon
    tricks_won: Array  # by trick: its cards if the seat won it, and otherwise none
    cards_played: Array  # by trick: the seat's own card
    suits_led: Array  # by trick: the whole suit
    points: Array  # by trick: what the seat took in it
    led: Array  # by trick: whether the seat led it
    wins: Array  # its chance of winning the game
    hands: Array  # by seat: the layout
    moves: Array  # every card that was picked or played, in order

    @property
    def layouts(self) -> int:
        return len(self.wins)

    def first(self, count: int) -> "Results":
        return Results(*(array[..., :count] for array in self))

    @staticmethod
    def joined(pieces: Sequence["Results"]) -> "Results":
        return Results(*(np.concatenate(arrays, axis=-1) for arrays in zip(*pieces, strict=True)))


def play_trials(
    view: View, moves: Sequence[Cards], hands: Array, wobble: np.random.Generator | None
) -> Steps[list[Results]]:
    """Play each move out in these layouts."""
    which = np.arange(hands.shape[1])
    if not wobble:  # A layout that was dealt twice would be played the same way twice.
        hands, which = np.unique(hands, axis=1, return_inverse=True)
    trials = Trials(view, moves, hands)
    batch, seat = trials.batch, view.seat
    piles = [batch.taken[seat].copy()]
    played = [batch.played[seat].copy()]
    suits_led = [batch.led] if view.trick.cards else []
    led = [np.zeros(batch.size, bool)]  # Only later leads are of interest.
    tricks_left = len(view.hand)
    for _ in trials.play(wobble=wobble):
        if batch.place == 1:
            suits_led.append(batch.led)
        if batch.cards_left == (tricks_left - 1) * batch.players:
            tricks_left -= 1
            piles.append(batch.taken[seat].copy())
            played.append(batch.played[seat].copy())
            led.append(batch.turn == seat)
        yield
    tricks_won = np.diff(piles, axis=0)
    all_moves = Results(
        scores=batch.scores().astype(float),
        shot=batch.shot_the_moon,
        tricks_won=tricks_won,
        cards_played=np.diff(played, axis=0),
        suits_led=np.array(suits_led),
        points=batch.values.points(tricks_won) * (-1 if view.leg == "down" else 1),
        led=np.array(led[:-1]),
        wins=trials.wins.ravel() if could_end_the_game(view) else np.zeros(batch.size),
        hands=np.tile(hands, len(moves)),
        moves=np.array(trials.moves_made),
    )
    starts = range(0, batch.size, hands.shape[1])
    return [
        Results(*(array.take(start + which.ravel(), axis=-1) for array in all_moves))
        for start in starts
    ]


def gains(view: View, results: Results) -> Array:
    below_the_mean: Array = results.scores.mean(axis=0) - results.scores[view.seat]
    return below_the_mean


def outcome_of(view: View, results: Results, best: Results) -> Outcome:
    """A move's averages, in a form that can be set beside the best move's.

    If it was tried in fewer layouts, those may have been kinder or harsher than the rest. The best
    move's trials show by how much, and that is allowed for.
    """
    figures = _figures(view, results)
    means = {name: figure.mean(axis=-1) for name, figure in figures.items()}
    if results.layouts < best.layouts:
        for name, of_best in _figures(view, best).items():
            luck = of_best[..., : results.layouts].mean(axis=-1) - of_best.mean(axis=-1)
            moved, figure = means[name] - luck, figures[name]
            # What always happened or never did stays so, and nothing else becomes so.
            is_possible = (figure.min(axis=-1) < moved) & (moved < figure.max(axis=-1))
            means[name] = np.where(is_possible, moved, means[name])
    # Rounded, so that two moves which come out level are exactly so.
    return Outcome(**{name: mean.round(6).tolist() for name, mean in means.items()})


def _figures(view: View, results: Results) -> dict[str, Array]:
    """Those of an `Outcome`, by layout."""
    pile = np.bitwise_or.reduce(results.tricks_won) | mask_of(view.taken[view.seat])
    bonuses = mask_of(card for card, value in view.rules.card_points.items() if value < 0)
    this_trick = results.tricks_won[0]
    ends = _game_ends(view, results.scores)
    return {
        "score": results.scores[view.seat],
        "gain": gains(view, results),
        "scores": results.scores,
        "queen": overlap(pile, QUEEN),
        "bonus": overlap(pile, bonuses),
        "moons": results.shot,
        "wins_trick": this_trick != 0,
        "takes_points": overlap(this_trick, mask_of(view.rules.penalty_cards)),
        "win": results.wins,
        "ends_ahead": ends & (results.wins > 0),
        "ends_behind": ends & (results.wins == 0),
    }


def _game_ends(view: View, scores: Array) -> Array:
    if view.totals is None or not could_end_the_game(view):
        return np.zeros(scores.shape[1], bool)
    distinct_scores, which = np.unique(scores.T.astype(int), axis=0, return_inverse=True)
    ends = []
    for outcome in distinct_scores.tolist():
        totals = scoring.new_totals(view.rules, view.totals, tuple(outcome))
        ends.append(bool(scoring.winners(view.rules, totals, view.leg)))
    return np.array(ends)[which.ravel()]


def gap_between(view: View, best: Results, other: Results) -> Gap:
    """Layout by layout. Where a moon comes into it, the whole difference is put down to that."""
    best = best.first(other.layouts)
    cost, error = difference(gains(view, best), gains(view, other))
    lost = gains(view, best) - gains(view, other)
    own_moon = best.shot[view.seat] | other.shot[view.seat]
    no_moon = ~(best.shot | other.shot).any(axis=0)
    more_points = only_if(no_moon, other.points - best.points)
    queen = only_if(no_moon, points_from(view, other, "queen") - points_from(view, best, "queen"))
    bonus = only_if(no_moon, points_from(view, other, "bonus") - points_from(view, best, "bonus"))
    taken_later, saved_later = (only_if(no_moon, each.points)[1:] for each in (other, best))
    is_stopped = other.shot.any(axis=0) & ~best.shot.any(axis=0)
    by_bit = mean_by_card(other.cards_played[1:], taken_later)
    by_bit -= mean_by_card(best.cards_played[1:], saved_later)
    later = _by_code(view, by_bit)
    stoppers = _by_code(view, mean_by_card(best.cards_played, is_stopped & (best.points > 0)))
    return Gap(
        cost=round(float(cost), 6),
        error=float(error),
        error_without_moon=float(difference(only_if(~own_moon, lost), np.zeros(len(lost)))[1]),
        win_error=float(difference(best.wins, other.wins)[1]),
        parts={
            "queen": _mean(queen),
            "hearts": _mean(only_if(no_moon, lost) - queen - bonus),
            "bonus": _mean(bonus),
            "moon": _mean(only_if(own_moon, lost)),
            "their_moon": _mean(only_if(~own_moon & ~no_moon, lost)),
        },
        now=_mean(more_points[0]),
        later=later,
        on_lead=_mean((taken_later * other.led[1:] - saved_later * best.led[1:]).sum(axis=0)),
        stoppers=stoppers,
    )


def mean_by_card(cards_played: Array, values: Array) -> Array:
    """From values by trick and layout, what comes to each card on average, by its bit number."""
    bit_numbers = count_cards(cards_played - ONE).ravel()
    means: Array = np.bincount(bit_numbers, values.ravel(), minlength=64) / values.shape[1]
    return means


def _by_code(view: View, by_bit: Array) -> dict[str, float]:
    """Leaving out the cards that have 0."""
    figures = by_bit.round(6).tolist()
    by_code = {card.code: figures[BIT_NUMBERS[card]] for card in view.rules.deck}
    return {code: figure for code, figure in by_code.items() if figure}


def points_from(view: View, results: Results, part: Literal["queen", "bonus"]) -> Array:
    pile = np.bitwise_or.reduce(results.tricks_won)
    points = np.zeros(len(pile))
    for card, value in view.rules.card_points.items():
        is_in_part = value < 0 if part == "bonus" else value > 0 and BITS[card] == QUEEN
        if is_in_part:
            points += value * overlap(pile, np.uint64(BITS[card]))
    return -points if view.leg == "down" else points


def _mean(values: Array) -> float:
    return round(float(values.mean()), 6)
