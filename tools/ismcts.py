"""OpenSpiel's information-set Monte Carlo tree search as a bot, for four-player standard."""

from typing import Any

import pyspiel

from hearts_lab import Card, Cards, View
from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.masks import cards_of

CARDS = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
DIRECTIONS = ["hold", "left", "across", "right"]
SIMULATIONS = 1000


class Ismcts(Beginner):
    def choose_pass(self, view: View) -> Cards:
        state = _state(view)
        picked = []
        for _ in range(3):
            picked.append(_search(view, state))
            state.apply_action(CARDS.index(picked[-1]))
        return Cards(picked)

    def choose_card(self, view: View) -> Card:
        legal = view.legal_cards()
        return legal[0] if len(legal) == 1 else _search(view, _state(view))


def _search(view: View, state: Any) -> Card:
    seed = int(rng_for(view, len(state.history())).integers(2**31))
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    card: Card = CARDS[
        pyspiel.ISMCTSBot(seed, rollouts, 2.0, SIMULATIONS, -1, most_visited).step(state)
    ]
    return card


def _state(view: View) -> Any:
    """A deal that looks the same from this seat. The search deals the hidden cards again itself.

    The seat becomes seat 0, as OpenSpiel crashes if it has to pass after its giver has.
    """
    plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
    layout = sample_layouts(view, 1, rng_for(view, 0))[:, 0]
    hands = [
        cards_of(mask) | [c for s, c in plays if s == seat] for seat, mask in enumerate(layout)
    ]
    hands = hands[view.seat :] + hands[: view.seat]
    offset, passes = DIRECTIONS.index(view.direction), []
    if offset and view.phase == "play":
        passes = [Cards(hands[(seat + offset) % 4][:3]) for seat in range(4)]
        passes[0], passes[-offset] = view.passed, view.received
        hands = [hands[seat] - passes[seat - offset] | passes[seat] for seat in range(4)]
    state = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}).new_initial_state()
    state.apply_action(offset)
    for cards in [*zip(*hands, strict=True), *passes, [card for _, card in plays]]:
        for card in cards:
            state.apply_action(CARDS.index(card))
    return state
