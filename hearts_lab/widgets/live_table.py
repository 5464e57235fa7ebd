"""The widget that puts a table on the screen, and carries its clicks and scenes."""

from collections.abc import Callable, Sequence
from typing import Any

from hearts_lab.draw.pictures import table_html
from hearts_lab.table.base import Table
from hearts_lab.table.bookmarks import Bookmark, Bookmarker, KeptClick
from hearts_lab.table.feed import Feed
from hearts_lab.table.protocol import TableMessage
from hearts_lab.widgets.asking import Offers, WithTheClass
from hearts_lab.widgets.cells import Cell, how_to_run
from hearts_lab.widgets.page_widget import PageWidget


class TableWidget(Cell, PageWidget):
    """Shows a game, a demonstration or an exercise."""

    def __init__(
        self,
        table: Table,
        after_click: Callable[[], None] = lambda: None,
        clicks_so_far: Sequence[KeptClick] = (),
        offers: Offers | None = None,
        head_start: float = 0,
    ) -> None:
        """`after_click` is for the cell around it. `offers` are the questions for a live class."""
        self.table = table
        self._bookmarker = Bookmarker(table, clicks_so_far)
        self._after_click = after_click
        table.after_click = self._note_click
        on_screen = WithTheClass(table, offers, self.show_as_it_is) if offers else table
        self.feed = Feed(on_screen, self._send_to_screen, head_start)
        super().__init__("table", snapshot=self.feed.snapshot())
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def focus(self) -> None:
        self.send({"focus": True})

    def bookmark(self) -> Bookmark:
        return self._bookmarker.bookmark()

    def go_back_to(self, bookmark: Bookmark) -> None:
        self._bookmarker.go_back_to(bookmark)
        self.show_as_it_is()

    def show_as_it_is(self) -> None:
        """After a change that no click has made."""
        self.feed.push([])
        self.change_state()  # A page that isn't showing this table yet will start from that.

    def _receive(self, message: Any) -> None:
        if "action" in message:
            self.feed.receive(message)

    def _note_click(self, action: str, value: Any) -> None:
        self._bookmarker.note(action, value)
        self._after_click()
        self.send_bookmark()

    def _send_to_screen(self, message: TableMessage) -> None:
        # Changed in place, the state isn't sent with every move, but a reloaded page gets it.
        self.state["snapshot"] = self.feed.snapshot()
        self.send(message)

    def __repr__(self) -> str:
        return repr(self.table)

    def _fallback_html(self) -> str:
        return how_to_run("This is a picture. To play") + table_html(self.table.scene())
