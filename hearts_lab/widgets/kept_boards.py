"""For `demo` and `analyse`: what was typed or entered comes back when the cell is run again."""

from typing import Any, Protocol

import ipywidgets as ui
from IPython.core.getipython import get_ipython

from hearts_lab.storage.entries import KeptEntries
from hearts_lab.table.base import Table
from hearts_lab.widgets.cells import bold, button_widget, html_widget


class CellOfBoards(Protocol):
    def entries(self) -> Any:
        """The bookmark that is worth keeping, or None if nothing has been entered."""

    def go_back_to(self, bookmark: Any) -> None:
        """It has to make its boards anew."""

    def bookmark(self) -> Any: ...
    def send_bookmark(self) -> None: ...
    def lay_out(self) -> None: ...


class KeptBoards:
    def __init__(self, cell: CellOfBoards, opening: str) -> None:
        """`opening` tells the cell from those with other boards."""
        self.banner: tuple[ui.Widget, ...] = ()  # above them, while earlier entries are on show
        self._cell = cell
        self._kept = KeptEntries(opening, _running_cells_id())
        self._offers_a_fresh_start = False
        self._saved: Any = None

    def bring_back_entries(self) -> None:
        """Called once, when the cell has been made."""
        self._blank = self._cell.bookmark()
        try:
            if (entries := self._kept.read()) is None:
                return
            self._cell.go_back_to(entries)
        except (OSError, ValueError, LookupError, TypeError) as error:
            self._cell.go_back_to(self._blank)
            words = f"What was entered here before can't be read ({error}). It is kept as"
            self._show_banner(html_widget(f"{words} {self._kept.set_aside()}."))
            return
        self._saved = self._cell.entries()
        said = html_widget(bold("What you entered here last time is back."))
        self._show_banner(said, button_widget("Start afresh", self._start_afresh))
        self._offers_a_fresh_start = True

    def about_the_banner(self) -> dict[str, bool]:
        return {"offers_a_fresh_start": self._offers_a_fresh_start}

    def keep_the_banner_of(self, bookmark: dict[str, Any]) -> None:
        """A kernel that is woken has just read the entries too, but to the user they never left."""
        if not bookmark.get("offers_a_fresh_start"):
            self.banner, self._offers_a_fresh_start = (), False

    def _start_afresh(self) -> None:
        self._cell.go_back_to(self._blank)
        self._saved = None
        words = "Until you enter something new, running the cell again brings the old entries back."
        self._show_banner(html_widget(words))
        self._cell.send_bookmark()

    def _show_banner(self, *parts: ui.Widget) -> None:
        banner = ui.HBox(parts)
        banner.add_class("hl-banner")
        self.banner = (banner,)
        self._cell.lay_out()

    def keep_entries(self, table: Table) -> None:
        """After a click on this table, which is where any trouble is reported."""
        self._cell.send_bookmark()
        entries = self._cell.entries()
        if entries is None or entries == self._saved:
            return
        try:
            self._kept.write(entries)
        except OSError as error:
            table.add_notice(
                f"What you have entered can't be saved ({error.strerror}). "
                "Copy the record, from the More menu."
            )
        else:
            self._saved = entries


def _running_cells_id() -> str:
    """JupyterLab sends it with the request to run a cell. Elsewhere it is empty."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return str(request.get("metadata", {}).get("cellId", ""))
