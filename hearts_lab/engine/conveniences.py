"""Drawing, records and hidden hands: the only calls from the engine to what is built on it.

Each is imported when it is first used, so the engine loads with nothing but the standard library.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hearts_lab.engine.deal import Deal as Deal
    from hearts_lab.engine.game import Game
    from hearts_lab.engine.view import View


class Drawn:
    """Shows as a picture of cards in a notebook."""

    def _repr_html_(self) -> str:
        from hearts_lab.draw.pictures import as_html

        return as_html(self)


def write_deal(deal: "Deal") -> str:
    from hearts_lab.formats import record_writing

    return record_writing.write_deal(deal)


def write_game(game: "Game") -> str:
    from hearts_lab.formats import record_writing

    return record_writing.write_game(game, game.seed)


def read_deal(text: str, board: int | None) -> "Deal":
    from hearts_lab.formats import records

    return records.read_deal(text, board)


def read_game(text: str) -> "Game":
    from hearts_lab.formats import records

    return records.read_game(text)


def view_from_hand(*arguments: Any) -> "View":
    from hearts_lab.engine import one_hand

    return one_hand.view_from_hand(*arguments)


def sample(view: "View", seed: int | None) -> "Deal":
    from hearts_lab.engine import one_hand

    return one_hand.sample(view, seed)
