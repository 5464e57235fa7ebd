"""The teacher's cell: one table, or two side by side."""

from pathlib import Path
from typing import Any

import ipywidgets

from hearts_lab.draw.pictures import scene_html
from hearts_lab.engine.deal import Deal
from hearts_lab.table.demo.board import Board
from hearts_lab.widgets.live_table import MimeBundle, TableWidget, with_picture


class DemoWidget(ipywidgets.Box):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[TableWidget, ...]

    def __init__(self, *boards: Board) -> None:
        self.table = boards[0]
        super().__init__([self._widget_for(board) for board in boards], layout={"width": "100%"})
        self.add_class("hl-lines")

    @property
    def deal(self) -> Deal:
        """The position on the table now."""
        return self.table.deal

    def save(self, path: str | Path) -> None:
        """Write the table, as it is now, to an SVG file."""
        Path(path).write_text(self.table.demonstration.svg(), encoding="utf-8")

    def _widget_for(self, board: Board) -> TableWidget:
        board.compare = lambda: self._compare(board)
        return TableWidget(board)

    def _compare(self, board: Board) -> None:
        """Fork this table's line or, if there are two already, keep only this one."""
        if len(self.children) == 1:
            self.children += (self._widget_for(Board(board.demonstration.fork())),)
            return
        kept, other = sorted(self.children, key=lambda widget: widget.table is not board)
        self.table, self.children = board, (kept,)
        other.close()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.children))

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or {}
        data, metadata = with_picture((live, {}), repr(self), self.table.scene())
        data["text/html"] += "".join(scene_html(w.table.scene()) for w in self.children[1:])
        return data, metadata
