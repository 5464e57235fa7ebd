"""A match as JSON, from which a new kernel can bring it back."""

from typing import Any

from hearts_lab.formats.records import read_stored_game
from hearts_lab.storage.saves import Saves
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import Seating, seat_again


def bookmark_of(match: Match, saves: Saves) -> dict[str, Any]:
    furthest, steps = match.what_redo_reaches()
    return {
        "record": match.game.to_text(),
        "redo": [furthest.to_text(), steps] if steps else None,
        "names": list(match.names),
        "levels": list(match.seating.levels),
        "file": saves.file_name,
    }


def match_from(bookmark: dict[str, Any], from_the_cell: Seating, saves: Saves) -> Match:
    game = read_stored_game(bookmark["record"])
    seating = seat_again(bookmark["levels"], bookmark["names"], from_the_cell)
    saves.start_new_file(saves.path_of(bookmark["file"]) if bookmark["file"] else None)
    match = Match(game, seating, saves)
    list(match.bots_move())
    if bookmark["redo"]:
        furthest, steps = bookmark["redo"]
        match.let_redo_reach(read_stored_game(furthest), steps)
    return match
