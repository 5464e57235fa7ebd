"""What `demo` puts on the screen: a demonstration, or the builder while it is being edited."""

from collections.abc import Callable, Iterator
from typing import Any

from hearts_lab.draw.scene import Button, Scene
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.table.base import Table
from hearts_lab.table.demo.demo_table import Demonstration
from hearts_lab.table.demo.editor import Builder
from hearts_lab.table.demo.timeline import Line


class Board(Table):
    def __init__(self, demonstration: Demonstration, builder: Builder | None = None) -> None:
        super().__init__()
        self.demonstration, self._builder = demonstration, builder
        self.compare: Callable[[], None] = lambda: None  # opens or closes a second table

    @property
    def deal(self) -> Deal:
        return self._builder.built() if self._builder else self.demonstration.deal

    def __repr__(self) -> str:
        return "A position to build" if self._builder else repr(self.demonstration)

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action == "edit":
            self._builder = Builder(self.deal.rules, self.deal)
        elif action == "done":
            self._start_from_built()
        elif action == "cancel":
            self._builder = None
        elif action == "compare":
            self.compare()
        else:
            yield from (self._builder or self.demonstration).act(action, value)

    def _start_from_built(self) -> None:
        try:
            deal = self.deal
        except ValueError as error:
            raise IllegalMove("wrong-phase", str(error)) from None
        staging = self.demonstration.staging
        if (staging.seat or 0) >= deal.rules.players:
            staging = staging.changed("seat", None, deal.rules.players)
        self.demonstration, self._builder = Demonstration(Line([deal]), staging), None

    def _waiting(self) -> Scene:
        if self._builder:
            return self._builder.scene()
        scene = self.demonstration.scene()
        more: list[Button] = [
            {"label": "Edit the position", "action": "edit"},
            {"label": "One line or two", "action": "compare"},
        ]
        scene["menu"] = [*scene["menu"], *more]
        return scene
