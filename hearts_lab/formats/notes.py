"""What a record can carry besides its moves: the players' names, and a note on any move."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.words.player_names import Names, read_names
from hearts_lab.words.user_input import quoted

_NOTE = re.compile(r"(?P<move>\d{1,9})[.:]?\s+(?P<words>\S.*)")


class Place(NamedTuple):
    """How far a game has got: which deal, and how many moves have been made in it."""

    deal_index: int
    number: int


def place_in(game: Game) -> Place:
    return Place(len(game.deals) - 1, len(game.deal.moves))


@dataclass(frozen=True)
class Annotated:
    game: Game
    names: tuple[str, ...] = ()  # by seat, if it has any
    notes: Mapping[Place, str] = field(default_factory=dict)

    def names_or(self, usual: Names) -> Names:
        return read_names(self.names, usual) if self.names else usual


def read_note(text: str, deal: Deal) -> tuple[int, str]:
    """A move's number, and the words that follow it."""
    note = _NOTE.fullmatch(text)
    if not note:
        raise ValueError(f"A note is a move's number and then text, not {quoted(text)}.")
    moves = len(deal.moves)
    if int(note["move"]) > moves:
        raise ValueError(f"This note is on move {note['move']}, and the deal's last is {moves}.")
    return int(note["move"]), note["words"]


def read_players_names(typed: Sequence[str] | str, players: int) -> tuple[str, ...]:
    """From a list, or from text with slashes or commas. Any that is left out gets a usual name."""
    if isinstance(typed, str) and "/" in typed:
        typed = typed.split("/")
    names = read_names(typed, Names.shared_screen(players)).by_seat
    for name in names:
        if "/" in name:
            raise ValueError(f"The name {quoted(name)} has a slash, which parts a record's seats.")
    return names
