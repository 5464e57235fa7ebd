"""What became of each move in its trial deals, and where one falls behind another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from hearts_lab.bots.search.lookahead import Trials, difference
from hearts_lab.bots.search.masks import BITS, QUEEN, Array, mask_of, only_if, overlap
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
    winning_cards: Array  # by trick: the card that the seat won it with
    points: Array  # by trick: what the seat took in it
    led: Array  # by trick: whether the seat led it
    wins: Array  # its chance of winning the game

    def followed_by(self, more: "Results") -> "Results":
        return Results(*(np.concatenate(pair, axis=-1) for pair in zip(self, more, strict=True)))


def play_trials(
    view: View, moves: Sequence[Cards], hands: Array, wobble: np.random.Generator | None
) -> Steps[list[Results]]:
    """Play each move out in these layouts."""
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
        winning_cards=tricks_won & batch.played[seat],
        points=batch.values.points(tricks_won) * (-1 if view.leg == "down" else 1),
        led=np.array(led[:-1]),
        wins=trials.wins.ravel() if could_end_the_game(view) else np.zeros(batch.size),
    )
    by_move = [np.split(array, len(moves), axis=-1) for array in all_moves]
    return [Results(*arrays) for arrays in zip(*by_move, strict=True)]


def gains(view: View, results: Results) -> Array:
    below_the_mean: Array = results.scores.mean(axis=0) - results.scores[view.seat]
    return below_the_mean


def outcome_of(view: View, results: Results) -> Outcome:
    pile = np.bitwise_or.reduce(results.tricks_won) | mask_of(view.taken[view.seat])
    bonuses = mask_of(card for card, value in view.rules.card_points.items() if value < 0)
    this_trick = results.tricks_won[0]
    ends = _game_ends(view, results.scores)
    return Outcome(
        score=_mean(results.scores[view.seat]),
        gain=_mean(gains(view, results)),
        scores=results.scores.mean(axis=1).tolist(),
        queen=_mean(overlap(pile, QUEEN)),
        bonus=_mean(overlap(pile, bonuses)),
        moons=results.shot.mean(axis=1).tolist(),
        wins_trick=_mean(this_trick != 0),
        takes_points=_mean(overlap(this_trick, mask_of(view.rules.penalty_cards))),
        win=_mean(results.wins),
        ends_ahead=_mean(ends & (results.wins > 0)),
        ends_behind=_mean(ends & (results.wins == 0)),
    )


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
    cost, error = difference(gains(view, best), gains(view, other))
    lost = gains(view, best) - gains(view, other)
    own_moon = best.shot[view.seat] | other.shot[view.seat]
    no_moon = ~(best.shot | other.shot).any(axis=0)
    more_points = only_if(no_moon, other.points - best.points)
    queen = only_if(no_moon, _points_from(view, other, "queen") - _points_from(view, best, "queen"))
    bonus = only_if(no_moon, _points_from(view, other, "bonus") - _points_from(view, best, "bonus"))
    taken_later, saved_later = (only_if(no_moon, each.points)[1:] for each in (other, best))
    is_stopped = other.shot.any(axis=0) & ~best.shot.any(axis=0)
    later, stoppers = {}, {}
    for card in view.rules.deck if view.phase == "pass" else view.hand:
        wins_after_best, wins_after_other = (
            each.winning_cards == BITS[card] for each in (best, other)
        )
        by_trick = taken_later * wins_after_other[1:] - saved_later * wins_after_best[1:]
        later[card.code] = _mean(by_trick.sum(axis=0))
        stoppers[card.code] = _mean(is_stopped & (wins_after_best & (best.points > 0)).any(axis=0))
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
        later={code: points for code, points in later.items() if points},
        on_lead=_mean((taken_later * other.led[1:] - saved_later * best.led[1:]).sum(axis=0)),
        stoppers={code: chance for code, chance in stoppers.items() if chance},
    )


def _points_from(view: View, results: Results, part: Literal["queen", "bonus"]) -> Array:
    pile = np.bitwise_or.reduce(results.tricks_won)
    points = np.zeros(len(pile))
    for card, value in view.rules.card_points.items():
        is_in_part = value < 0 if part == "bonus" else value > 0 and BITS[card] == QUEEN
        if is_in_part:
            points += value * overlap(pile, np.uint64(BITS[card]))
    return -points if view.leg == "down" else points


def _mean(values: Array) -> float:
    # Rounded, so that two moves which come out level are exactly so.
    return round(float(values.mean()), 6)
