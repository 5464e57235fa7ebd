"""A table that can put puzzles, made from the mistakes in a review, just below itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import ipywidgets as ui

from hearts_lab.lessons.puzzle_table import PuzzleTable
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.widgets.cells import HasFallback
from hearts_lab.widgets.live_table import TableWidget

if TYPE_CHECKING:
    from hearts_lab.coach.reviews import DealReview
    from hearts_lab.table.review.walk import Walk


class TableWithPuzzles(HasFallback, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[ui.Widget, ...]

    def __init__(self, table: "OpensReviews | Walk", above: Sequence[ui.Widget] = ()) -> None:
        table.practise = self._show_puzzles
        self._table_widget = TableWidget(table)
        self._always_shown = (*above, self._table_widget)
        super().__init__(self._always_shown, layout={"width": "100%"})

    def _show_puzzles(self, deals: Sequence["DealReview"]) -> None:
        from hearts_lab.lessons.puzzles import puzzles_from_mistakes  # loads NumPy

        puzzles = TableWidget(PuzzleTable(puzzles_from_mistakes(deals), "Your mistakes"))
        earlier_puzzles = self.children[len(self._always_shown) :]
        self.children = (*self._always_shown, puzzles)
        for widget in earlier_puzzles:
            widget.close()

    def __repr__(self) -> str:
        return repr(self._table_widget)

    def _fallback_html(self) -> str:
        return self._table_widget._fallback_html()
