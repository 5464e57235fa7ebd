"""What becomes of each card of the hand, in the trials of one move. The plan is made from this."""

import numpy as np

from hearts_lab.bots.search.masks import BIT_NUMBERS, QUEEN, SUIT_MASKS, Array, count_cards
from hearts_lab.coach.evaluation import Fate
from hearts_lab.coach.outcomes import Results
from hearts_lab.engine.view import View

_BITS_IN_A_MASK = 64


def fates_in(view: View, results: Results) -> dict[str, Fate]:
    """By the card's code. Points that go into the seat's own moon are no harm, and don't count."""
    layouts = results.cards_played.shape[1]
    bit_numbers = count_cards(results.cards_played - np.uint64(1)).ravel()

    def mean_by_card(by_trick: Array) -> Array:
        means: Array = np.bincount(bit_numbers, by_trick.ravel(), _BITS_IN_A_MASK) / layouts
        return means.round(3)

    harm = np.abs(results.points) if view.leg == "down" else np.maximum(results.points, 0)
    harm = harm * ~results.shot[view.seat]
    is_a_discard = (results.cards_played & results.suits_led) == 0
    points = mean_by_card(harm)
    takes_points = mean_by_card(harm > 0)
    takes_the_queen = mean_by_card((harm > 0) & ((results.tricks_won & QUEEN) != 0))
    points_when_led = mean_by_card(harm * results.led)
    discarded_on = {
        suit: mean_by_card(is_a_discard & (results.suits_led == mask))
        for suit, mask in SUIT_MASKS.items()
    }
    fates = {}
    for card in view.hand:
        bit = BIT_NUMBERS[card]
        fates[card.code] = Fate(
            points=float(points[bit]),
            points_when_led=float(points_when_led[bit]),
            takes_points=float(takes_points[bit]),
            takes_the_queen=float(takes_the_queen[bit]),
            discarded_on={
                suit: float(chances[bit]) for suit, chances in discarded_on.items() if chances[bit]
            },
        )
    return fates
