"""The same deal for everyone, against `beginner`, with no undo and no hints."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from hearts_lab.bots import bot
from hearts_lab.bots.faults import guarded_scores
from hearts_lab.draw.scene import Button, Scene
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table import base
from hearts_lab.table import wording as commentary
from hearts_lab.table.game.game_table import Sitting
from hearts_lab.table.game.saves import NoSaves
from hearts_lab.table.game.seats import seated


class SetDeal(Sitting):
    def __init__(self, exercise: Exercise) -> None:
        game = Game.new(deal=exercise.position, seed=0)
        super().__init__(game, seated(game.rules.players), NoSaves())

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action not in ("card", "pass", "moon", "finish"):
            raise base.unknown(action)
        return super()._act(action, value)

    def _still(self, hold_trick: bool = False, *, viewer: int | None = None) -> Scene:
        scene = super()._still(hold_trick=hold_trick, viewer=viewer)
        del scene["record"], scene["totals"]  # A record would show the other hands.
        return scene

    def _menu(self) -> list[Button]:
        return []

    def _offer_help(self, scene: Scene) -> None:
        pass

    def _summary(self) -> Scene:
        result = commentary.deal_result(self.game.deal, self.match.names)
        return {"message": f"{result} It is in your hand-in.", "sheet_open": True}


@lru_cache(maxsize=64)
def experts_score(deal: Deal) -> int:
    """What `expert` scores in the students' seat, against the same opponents."""
    levels = ["expert", *["beginner"] * (deal.rules.players - 1)]
    return guarded_scores(deal, [(level, bot(level)) for level in levels])[0]
