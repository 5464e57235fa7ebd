"""The widget that puts a table on the screen, and carries its clicks and scenes."""

from collections.abc import Callable

import anywidget
import traitlets

from hearts_lab.draw.pictures import table_html
from hearts_lab.table.base import Table
from hearts_lab.table.feed import Feed
from hearts_lab.table.protocol import TableMessage
from hearts_lab.widgets import assets
from hearts_lab.widgets.cells import HasFallback, how_to_run


class TableWidget(HasFallback, anywidget.AnyWidget):
    """Shows a game, a demonstration or an exercise."""

    _esm = assets.script_with_cards("widget.js")
    _css = assets.styles()
    _snapshot = traitlets.Dict().tag(sync=True)

    def __init__(self, table: Table, after_click: Callable[[], None] = lambda: None) -> None:
        self.table = table
        self._after_click = after_click
        self.feed = Feed(table, self._send_to_screen)
        super().__init__(_snapshot=self.feed.snapshot())
        self.on_msg(lambda _widget, click, _buffers: self.feed.receive(click))

    def focus(self) -> None:
        self.send({"focus": True})

    def _send_to_screen(self, message: TableMessage) -> None:
        # Changed in place, the trait isn't sent with every move, but a reloaded page gets it.
        self._snapshot.update(self.feed.snapshot())
        if not message.get("more") and "more_work" not in message:
            self._after_click()
        self.send(message)

    def __repr__(self) -> str:
        return repr(self.table)

    def _fallback_html(self) -> str:
        return how_to_run("This is a picture. To play") + table_html(self.table.scene())
