"""Finding a trial that shows the harm which a worse move does."""

from typing import NamedTuple

import numpy as np

from hearts_lab.bots.search.masks import BITS, QUEEN, Array, cards_of, only_if, overlap
from hearts_lab.coach.evaluation import Part
from hearts_lab.coach.lines import Lines, Tally, Trial, lines_from
from hearts_lab.coach.outcomes import Results, gains, points_from
from hearts_lab.engine.cards import Card
from hearts_lab.engine.view import View


class _Loss(NamedTuple):
    """By layout: what one move loses against another, in the figures that moves are ranked by."""

    wins: Array
    gain: Array
    score: Array

    @property
    def is_real(self) -> Array:
        in_points = (self.gain > 0) | ((self.gain == 0) & (self.score > 0))
        is_real: Array = (self.wins > 0) | ((self.wins == 0) & in_points)
        return is_real


def typical_lines(
    view: View, better: Results, worse: Results, part: Part | None, card: Card | None
) -> Lines:
    """A part or a card that no trial bears out is left out."""
    if part and not _goes_that_way(view, better, worse, part).any():
        part = None
    that_way = _goes_that_way(view, better, worse, part)
    other_way = _goes_that_way(view, worse, better, part)
    tally = Tally(int(that_way.sum()), int(other_way.sum()), worse.layouts)
    showing_it = that_way if that_way.any() else np.ones_like(that_way)
    if card:
        by_that_card = that_way & (_won_by(card, worse, part) > _won_by(card, better, part))
        if by_that_card.any():
            showing_it = by_that_card
        else:
            card = None
    layout = _typical(np.flatnonzero(showing_it), _loss(view, better, worse))
    return lines_from(view, _trial(better, layout), _trial(worse, layout), part, card, tally)


def _loss(view: View, better: Results, worse: Results) -> _Loss:
    return _Loss(
        wins=(better.wins - worse.wins).round(6),
        gain=(gains(view, better) - gains(view, worse)).round(6),
        score=worse.scores[view.seat] - better.scores[view.seat],
    )


def _goes_that_way(view: View, better: Results, worse: Results, part: Part | None) -> Array:
    """By layout: whether the worse move comes out behind, and with more of this part."""
    is_behind = _loss(view, better, worse).is_real
    if part is None:
        return is_behind
    is_behind &= _harm(view, worse, part) > _harm(view, better, part)
    if part not in ("moon", "their_moon"):
        is_behind &= ~(better.shot | worse.shot).any(axis=0)  # In a moon, points do no harm.
    return is_behind


def _harm(view: View, results: Results, part: Part) -> Array:
    harm: Array
    if part == "moon":
        harm = ~results.shot[view.seat]
    elif part == "their_moon":
        harm = results.shot.any(axis=0) & ~results.shot[view.seat]
    elif part == "hearts":
        others = points_from(view, results, "queen") + points_from(view, results, "bonus")
        harm = results.points.sum(axis=0) - others
    else:
        harm = points_from(view, results, part)
    return harm


def _won_by(card: Card, results: Results, part: Part | None) -> Array:
    """By layout: the points in the trick that this card wins. For the queen, only her trick."""
    counts = results.cards_played == BITS[card]
    if part == "queen":
        counts &= overlap(results.tricks_won, QUEEN)
    points: Array = only_if(counts, results.points.clip(min=0)).sum(axis=0)
    return points


def _typical(layouts: Array, loss: _Loss) -> int:
    """The middle one of these, by the size of the loss."""
    least_first = layouts[np.lexsort([figure[layouts] for figure in reversed(loss)])]
    wins_lost = loss.wins[least_first].cumsum()
    if wins_lost[-1] > 0:
        # Many layouts only nudge the chance of winning, so each counts for as much as it loses.
        return int(least_first[np.searchsorted(wins_lost, wins_lost[-1] / 2)])
    return int(least_first[len(layouts) // 2])


def _trial(results: Results, layout: int) -> Trial:
    hands = tuple(cards_of(mask) for mask in results.hands[:, layout])
    return Trial(hands, [cards_of(mask)[0] for mask in results.moves[:, layout]])
