"""`daily`: the day's deal, above a calendar of the days played."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

import ipywidgets as ui

from hearts_lab.engine.deal import Deal
from hearts_lab.learner.daily_calendar import calendar_html
from hearts_lab.storage import progress
from hearts_lab.table.daily.daily_table import DailyTable
from hearts_lab.table.daily.days_deal import read_day
from hearts_lab.widgets.cells import how_to_run, html_widget
from hearts_lab.widgets.puzzles_below import TableWithPuzzles
from hearts_lab.words.short_errors import without_traceback


class DailyCell(TableWithPuzzles):
    def __init__(self, table: DailyTable) -> None:
        self._table = table
        self._calendar = html_widget()
        self._calendar_is_for: object = None
        self._draw_the_calendar()
        super().__init__(table)
        self.add_class("hl-game")

    @property
    def deal(self) -> Deal:
        """The deal as it stands now."""
        return self._table.deal

    def _below_the_table(self) -> Sequence[ui.Widget]:
        return [self._calendar]

    def _after_click(self) -> None:
        super()._after_click()
        self._draw_the_calendar()

    def _draw_the_calendar(self) -> None:
        """It takes the whole of the progress file, and most clicks change nothing in it."""
        state = (progress.today(), self._table.day, self.deal.scores)
        if state == self._calendar_is_for:
            return
        with suppress(*progress.NOT_SAVED):  # The table says so.
            self._calendar.value = calendar_html(progress.daily_goes())
            self._calendar_is_for = state

    def _fallback_html(self) -> str:
        """A saved notebook's picture would be of another day's cards."""
        return how_to_run("To play the day's deal")


@without_traceback
def daily(day: date | str | None = None) -> DailyCell:
    """The day's deal, which is the same for everybody. You have one go, with no hints.

    Args:
        day: a date, or text such as "2027-01-31". The default is today, on this computer.
    """
    return DailyCell(DailyTable(read_day(day), is_todays=day is None))
