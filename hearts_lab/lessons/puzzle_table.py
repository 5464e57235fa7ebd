"""One puzzle after another at the same table."""

from collections.abc import Iterator
from typing import Any

from hearts_lab.draw.scene import Button, Scene
from hearts_lab.lessons import attempt
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table.base import Table, remark


class Series(Table):
    def __init__(self, puzzles: Iterator[Exercise], name: str) -> None:
        super().__init__()
        first = next(puzzles, None)
        if first is None:
            raise ValueError("There is no clear mistake to practise. Well played!")
        self._puzzles, self._name, self.attempt = puzzles, name, attempt(first)

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action != "next":
            yield from self.attempt.act(action, value)
            return
        yield self.attempt.scene() | {"message": "Looking…", "tone": "", "buttons": [], "pause": 0}
        if puzzle := next(self._puzzles, None):
            self.attempt = attempt(puzzle)
        else:
            self._remark = remark("That was the last one.") | {"buttons": []}

    def _waiting(self) -> Scene:
        scene = self.attempt.scene()
        following: Button = {"label": "Next puzzle", "action": "next", "main": True}
        if scene.get("tone") == "right":
            scene["buttons"] = [*scene["buttons"], following]
        scene["menu"] = [{"label": "Skip this puzzle", "action": "next"}]
        return scene

    def __repr__(self) -> str:
        """Without the cards, which are different each time that a cell is run."""
        return self._name
