"""What `demo` puts on the screen: a demonstration, or the editor while it is being changed."""

from collections.abc import Callable, Iterator

from hearts_lab.engine.deal import Deal
from hearts_lab.table.base import Table
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.editor import PositionEditor
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Click, Press, Refused, Scene


class Board(Table):
    def __init__(self, demonstration: DemoTable, editor: PositionEditor | None = None) -> None:
        super().__init__()
        self.demonstration = demonstration
        self._editor = editor
        # The cell around the board provides this. It opens or closes a second board.
        self.compare: Callable[[], None] = lambda: None

    @property
    def deal(self) -> Deal:
        return self._editor.build() if self._editor else self.demonstration.deal

    def __repr__(self) -> str:
        return "A position to build" if self._editor else repr(self.demonstration)

    def _respond(self, click: Click) -> Iterator[Scene]:
        match click:
            case Press("edit"):
                self._editor = PositionEditor(self.deal.rules, self.deal)
            case Press("done"):
                self._finish_editing()
            case Press("cancel"):
                self._editor = None
            case Press("compare"):
                self.compare()
            case _:
                yield from (self._editor or self.demonstration).handle(click)

    def _finish_editing(self) -> None:
        try:
            deal = self.deal
        except ValueError as error:
            raise Refused(str(error)) from None
        display = self.demonstration.display
        if display.seat is not None and display.seat >= deal.rules.players:
            display = display.changed("seat", None, deal.rules.players)
        self.demonstration = DemoTable(Timeline([deal]), display)
        self._editor = None

    def _resting_scene(self) -> Scene:
        if self._editor:
            return self._editor.scene()
        scene = self.demonstration.scene()
        scene["menu"] += [
            {"label": "Edit the position", "action": "edit"},
            {"label": "One line or two", "action": "compare"},
        ]
        return scene
