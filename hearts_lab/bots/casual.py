"""The level between `beginner` and `skilled`: it plays well, but doesn't pay much attention."""

from dataclasses import replace
from functools import lru_cache

from hearts_lab.bots.trained import FirstChoice
from hearts_lab.engine.cards import NO_CARDS, Card, Cards
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View

_TRICKS_REMEMBERED = 4
_LOWEST_RANK_COUNTED = 12  # queens, kings and aces


class Casual(FirstChoice):
    """It plays `skilled`'s network, but shows it only what a relaxed player would notice."""

    def choose_pass(self, view: View) -> Cards:
        return super().choose_pass(_as_noticed(view))

    def choose_card(self, view: View) -> Card:
        return super().choose_card(_as_noticed(view))


def _as_noticed(view: View) -> View:
    """It loses count of small cards, forgets voids, and never thinks of the moon or the totals."""
    remembered = view.tricks[-_TRICKS_REMEMBERED:]
    forgotten = [card for trick in view.tricks[:-_TRICKS_REMEMBERED] for card in trick.cards]
    might_still_be_out = Cards(card for card in forgotten if card.rank < _LOWEST_RANK_COUNTED)
    return replace(
        view,
        rules=_without_the_moon(view.rules),
        tricks=remembered,
        unseen=view.unseen | might_still_be_out,
        passed=NO_CARDS,
        received=NO_CARDS,
        totals=None,
    )


@lru_cache(maxsize=16)
def _without_the_moon(rules: Rules) -> Rules:
    return rules.replace(moon="none")
