"""A table that can put puzzles, made from the mistakes in a review, just below itself."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ui

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.coach.reviews import DealReview, Reviewer
from hearts_lab.coach.voices import voice_for
from hearts_lab.engine.deal import Deal
from hearts_lab.long_work.steps import finish
from hearts_lab.puzzles.from_mistakes import puzzles_from_mistakes
from hearts_lab.puzzles.puzzle_table import PuzzleTable
from hearts_lab.table.review.opening import OpensReviews
from hearts_lab.table.review.walk import Walk
from hearts_lab.widgets.cells import Cell
from hearts_lab.widgets.live_table import TableWidget


class TableWithPuzzles(Cell, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[ui.Widget, ...]

    def __init__(self, table: OpensReviews | Walk) -> None:
        super().__init__(layout={"width": "100%"})
        self._coach = table.coach
        self._puzzles: TableWidget | None = None
        self._practised: Sequence[DealReview] = ()
        self._put_on_show(table)

    def _put_on_show(self, table: OpensReviews | Walk) -> None:
        table.practise = self._show_puzzles
        self._table_widget = TableWidget(table, self._after_click)
        self.lay_out()

    def _after_click(self) -> None:
        self.send_bookmark()

    def _above_the_table(self) -> Sequence[ui.Widget]:
        return ()

    def _below_the_table(self) -> Sequence[ui.Widget]:
        return ()

    def lay_out(self) -> None:
        puzzles = [self._puzzles] if self._puzzles else []
        below = (*puzzles, *self._below_the_table())
        self.children = (*self._above_the_table(), self._table_widget, *below)

    def _show_puzzles(self, deals: Sequence[DealReview]) -> None:
        table = PuzzleTable(self._coach, puzzles_from_mistakes(self._coach, deals), "Your mistakes")
        earlier, self._puzzles = self._puzzles, TableWidget(table, self.send_bookmark)
        self._practised = deals
        self.lay_out()
        if earlier:
            earlier.close()

    def bookmark(self) -> dict[str, Any]:
        bookmark: dict[str, Any] = {"table": self._table_widget.bookmark()}
        if self._puzzles:
            bookmark["puzzles"] = self._puzzles.bookmark()
            bookmark["practised"] = [
                review.played._asdict() | {"deal": review.played.deal.to_text()}
                for review in self._practised
            ]
            bookmark["is_plain"] = self._practised[0].voice.is_plain
        return bookmark

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        self._table_widget.go_back_to(bookmark["table"])
        if "puzzles" in bookmark:
            voice = voice_for(plain=bookmark["is_plain"])
            reviews = _reviewed_again(self._coach, bookmark["practised"])
            self._show_puzzles([review.in_voice(voice) for review in reviews])
            assert self._puzzles
            self._puzzles.go_back_to(bookmark["puzzles"])

    def __repr__(self) -> str:
        return repr(self._table_widget)

    def _fallback_html(self) -> str:
        return self._table_widget._fallback_html()


def _reviewed_again(coach: Coach, deals: Sequence[dict[str, Any]]) -> Sequence[DealReview]:
    played = []
    for kept in deals:
        totals = tuple(kept["totals"]) if kept["totals"] else None
        deal = Deal.from_text(kept["deal"])
        played.append(PlayedDeal(kept["number"], deal, totals, kept["seat"], kept["is_one_hand"]))
    reviewer = Reviewer(coach, played)
    finish(reviewer.steps())
    return reviewer.reviews
