"""`show`: a still picture."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ui

from hearts_lab.draw.pictures import as_html
from hearts_lab.engine.cards import Cards, CardsLike, as_listed
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.formats.positions import read_position
from hearts_lab.formats.records import looks_like_record
from hearts_lab.formats.typed_hands import read_typed_hands
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import whole_number


class Picture(ui.HTML):  # type: ignore[misc]  # ipywidgets has no types
    """A still picture that can go in a box with other widgets. Alone, it needs no kernel."""

    _ipython_display_ = None  # by which ipywidgets 7 would display it as a widget

    def __init__(self, thing: object) -> None:
        self._text = repr(thing)
        super().__init__(as_html(thing))

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": self._text, "text/html": self.value}


@without_traceback
def show(anything: Any, *, trick: bool = False) -> Picture:
    """Draw a still picture, such as `show("QS 10H")`.

    Args:
        anything: cards, hands, a record, a `Trick`, a `Deal`, a `View` or a `Game`.
        trick: show the cards in the order given, as a trick that you led.
    """
    if trick:
        cards = as_listed(anything)
        players = whole_number(len(Cards(cards)), "The number of cards in a trick", 2, 6)
        return Picture(Trick(Rules(players=players), 0, cards))
    if isinstance(anything, str) and looks_like_record(anything):
        game = read_position(anything).game
        return Picture(game.deal if game.is_one_deal else game)
    if isinstance(anything, str):
        return Picture(_cards_or_hands(read_typed_hands(anything)))
    if isinstance(anything, list | tuple | set | frozenset):
        return Picture(_cards_or_hands(list(anything)))
    return Picture(anything)


def _cards_or_hands(piles: Sequence[CardsLike]) -> Cards | tuple[Cards, ...]:
    """Several single cards are one handful. Several handfuls are hands."""
    are_hands = any(isinstance(pile, Cards) or len(Cards(pile)) > 1 for pile in piles)
    if len(piles) > 1 and are_hands:
        return tuple(Cards(pile) for pile in piles)
    return Cards(card for pile in piles for card in Cards(pile))
