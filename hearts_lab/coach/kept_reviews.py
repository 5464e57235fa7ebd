"""The figures of reviewed deals, kept on disk so that a review opens at once the second time.

They can always be worked out again. So a file that can't be read or written is no error.
"""

import hashlib
import json
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.evaluation import Evaluation, Fate, Gap, JudgedMove, Outcome, Tried
from hearts_lab.engine.cards import Cards
from hearts_lab.storage.files import data_folder, write_atomically

VERSION = 2
_MOST_KEPT = 300


class DealFigures(NamedTuple):
    moves: list[JudgedMove]
    luck: float


def load(played: PlayedDeal) -> DealFigures | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        content = json.loads(_path_for(played).read_bytes())
        if content["version"] != VERSION:
            return None
        moves = []
        for (before, _), kept in zip(played.moves(), content["moves"], strict=True):
            tried = tuple(_read_move(move) for move in kept["tried"])
            evaluation = Evaluation(played.view_of(before), tried, tuple(kept["layouts"]))
            moves.append(JudgedMove(evaluation, _read_move(kept["made"])))
        return DealFigures(moves, content["luck"])
    return None


def keep(played: PlayedDeal, figures: DealFigures) -> None:
    moves = [
        {
            "tried": [_write_move(move) for move in evaluation.moves],
            "layouts": evaluation.layouts_by_round,
            "made": _write_move(made),
        }
        for evaluation, made in figures.moves
    ]
    path = _path_for(played)
    with suppress(OSError):
        write_atomically(
            path, json.dumps({"version": VERSION, "luck": figures.luck, "moves": moves})
        )
        oldest_first = sorted(path.parent.glob("*.json"), key=lambda kept: kept.stat().st_mtime)
        for old in oldest_first[:-_MOST_KEPT]:
            old.unlink()


def _path_for(played: PlayedDeal) -> Path:
    # Another release may have another coach, whose hints these figures wouldn't agree with.
    what = f"{version('hearts-lab')} {played.seat} {played.totals} {played.deal.to_text()}"
    return data_folder() / "reviews" / f"{hashlib.sha256(what.encode()).hexdigest()[:32]}.json"


def _write_move(move: Tried) -> list[Any]:
    return [str(move.cards), move.outcome, move.gap, move.place, move.fates]


def _read_move(kept: list[Any]) -> Tried:
    cards, outcome, gap, place, kept_fates = kept
    fates = {code: Fate(*fate) for code, fate in kept_fates.items()}
    return Tried(Cards(cards), Outcome(*outcome), Gap(*gap), place, fates)
