"""The moves that the coach tries in a position."""

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import cards_of, mask_of
from hearts_lab.coach.evaluation import PASSES_RANKED, beginners_move, highest_like
from hearts_lab.engine.cards import NO_CARDS, Cards
from hearts_lab.engine.view import View

_PART_PASSES_KEPT = 24
# The network is very sure of itself, and dividing its scores by this lets more passes in.
_DOUBT = 2.5


def moves_to_try(view: View) -> list[Cards]:
    """Those that a good player would think of come first."""
    if view.phase == "pass":
        return _passes(view)
    seen, scores = network.score_options(
        Batch.as_seen(view), np.arange(1), np.array([mask_of(view.legal_cards())])
    )
    liked_first = [cards_of(seen.card[option]) for option in np.argsort(-scores, kind="stable")]
    return list(dict.fromkeys(highest_like(view, move) for move in liked_first))


def _passes(view: View) -> list[Cards]:
    """The network's favourites, and two more to show what is good about them."""
    passes = _favourite_passes(view, keeping=NO_CARDS)
    most_passed = max(passes[0], key=lambda card: sum(card in other for other in passes))
    if len(view.hand) > view.rules.pass_count:
        passes += _favourite_passes(view, keeping=Cards(most_passed))[:1]
    return list(dict.fromkeys([*passes, beginners_move(view)]))


def _favourite_passes(view: View, keeping: Cards) -> list[Cards]:
    """Build passes a card at a time, going on with only the likeliest after each."""
    chances = {0: 1.0}  # by the mask of the cards picked so far
    picks: dict[int, list[int]] = {0: []}
    for _ in range(view.rules.pass_count):
        begun = sorted(chances, key=chances.__getitem__, reverse=True)[:_PART_PASSES_KEPT]
        batch = Batch.as_seen(view, copies=len(begun))
        for cards in zip(*(picks[mask] for mask in begun), strict=True):
            batch.move(np.array(cards, np.uint64))
        allowed = batch.legal() & ~mask_of(keeping)
        seen, scores = network.score_options(batch, np.arange(batch.size), allowed)
        odds = np.exp((scores.astype(float) - scores.max()) / _DOUBT)
        shares = odds / np.bincount(seen.decision, odds)[seen.decision]
        longer: dict[int, float] = {}
        for which, card, share in zip(seen.decision, seen.card.tolist(), shares, strict=True):
            picked = begun[which] | card
            picks[picked] = [*picks[begun[which]], card]
            longer[picked] = longer.get(picked, 0) + chances[begun[which]] * share
        chances = longer
    likeliest_first = sorted(chances, key=chances.__getitem__, reverse=True)
    return [cards_of(mask) for mask in likeliest_first[:PASSES_RANKED]]
