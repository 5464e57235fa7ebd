"""The game cell: a table, and the panel that sets up another game at it."""

from typing import TYPE_CHECKING, Any

import ipywidgets

from hearts_lab.engine.game import Game
from hearts_lab.lessons.puzzle_table import Series
from hearts_lab.table.game.game_table import Sitting
from hearts_lab.widgets.live_table import MimeBundle, TableWidget, with_picture
from hearts_lab.widgets.setup_panel import Options

if TYPE_CHECKING:
    from hearts_lab.coach.reviews import Review


class GameWidget(ipywidgets.VBox):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[ipywidgets.Widget, ...]

    def __init__(self, sitting: Sitting, *, options_open: bool) -> None:
        sitting.open_options = lambda: self._open_options().focus()
        sitting.practise = self._practise
        self._sitting, self._table = sitting, TableWidget(sitting)
        # The panel's many controls are made only when it is opened.
        self._holder = ipywidgets.VBox()
        super().__init__([self._holder, self._table], layout={"width": "100%"})
        self.add_class("hl-game")
        if options_open:
            self._open_options()

    @property
    def game(self) -> Game:
        """The game as it stands now."""
        return self._sitting.game

    def _practise(self, review: "Review") -> None:
        from hearts_lab.lessons.mistakes import from_mistakes  # loads NumPy

        puzzles = TableWidget(Series(from_mistakes(review), "Your mistakes"))
        earlier, self.children = self.children[2:], (self._holder, self._table, puzzles)
        for table in earlier:
            table.close()

    def _open_options(self) -> Options:
        if not self._holder.children:
            self._holder.children = [Options(self._sitting, self._table.feed, self._close_options)]
        panel: Options = self._holder.children[0]
        return panel

    def _close_options(self) -> None:
        closing, self._holder.children = list(self._holder.children), []
        self._table.focus()
        while closing:
            widget = closing.pop()
            closing += getattr(widget, "children", [])
            closing += [
                getattr(widget, part) for part in ("layout", "style") if hasattr(widget, part)
            ]
            widget.close()

    def __repr__(self) -> str:
        return repr(self._sitting)

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or {}
        return with_picture((live, {}), repr(self), self._sitting.scene())
