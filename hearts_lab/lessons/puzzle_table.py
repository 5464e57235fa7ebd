"""One puzzle after another at the same table."""

from collections.abc import Iterator

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.table.base import Table, remark
from hearts_lab.table.protocol import Button, Click, Press, Scene


class PuzzleTable(Table):
    def __init__(self, puzzles: Iterator[Exercise], name: str) -> None:
        super().__init__()
        first = next(puzzles, None)
        if first is None:
            raise ValueError("There is no clear mistake to practise. Well played!")
        self._puzzles = puzzles
        self._name = name
        self.attempt = table_for(first)

    def _respond(self, click: Click) -> Iterator[Scene]:
        if click != Press("next"):
            yield from self.attempt.handle(click)
            return
        yield self.attempt.scene() | {"message": "Looking…", "tone": "", "buttons": [], "pause": 0}
        if puzzle := next(self._puzzles, None):
            self.attempt = table_for(puzzle)
        else:
            self._remark = remark("That was the last one.") | {"buttons": []}

    def _resting_scene(self) -> Scene:
        scene = self.attempt.scene()
        if scene.get("tone") == "right":
            next_puzzle: Button = {"label": "Next puzzle", "action": "next", "main": True}
            scene["buttons"] = [*scene["buttons"], next_puzzle]
        scene["menu"] = [{"label": "Skip this puzzle", "action": "next"}]
        return scene

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        return self._name
