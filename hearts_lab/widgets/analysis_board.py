"""The cell of `analyse`, for one hand."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ui

from hearts_lab.coach.coach import Coach
from hearts_lab.table.analysis.call import as_a_call
from hearts_lab.table.analysis.entries import Entries
from hearts_lab.table.analysis.one_hand_table import OneHandTable
from hearts_lab.widgets.kept_boards import KeptBoards
from hearts_lab.widgets.puzzles_below import TableWithPuzzles


class AnalysisCell(TableWithPuzzles):
    def __init__(self, opening: Sequence[Entries]) -> None:
        self._opening = opening
        self._table = OneHandTable(Coach(), opening)
        self._kept = KeptBoards(self, as_a_call(opening[-1]))
        super().__init__(self._table)
        self._kept.bring_back_entries()
        self._table.prepare_the_first_advice()
        self._table_widget.show_as_it_is()

    def _above_the_table(self) -> Sequence[ui.Widget]:
        return self._kept.banner

    def _after_click(self) -> None:
        self._kept.keep_entries(self._table)

    def entries(self) -> dict[str, Any] | None:
        """Without the coach's plans, a review that is open, or its puzzles."""
        bookmark = self._table_widget.bookmark()
        if not (bookmark["clicks"] and self._table.has_been_used):
            return None
        del bookmark["advice"]
        return {"table": bookmark | {"clicks_on_top": []}}

    def bookmark(self) -> dict[str, Any]:
        return super().bookmark() | self._kept.about_the_banner()

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        self._kept.keep_the_banner_of(bookmark)
        earlier = self._table_widget
        self._table = OneHandTable(self._coach, self._opening)
        self._put_on_show(self._table)
        earlier.close()
        super().go_back_to(bookmark)
