"""`host`: a server for games, from a notebook."""

import sys
from pathlib import Path

from markupsafe import Markup

from hearts_lab.online.server_process import ServerProcess, check_address, is_free
from hearts_lab.online.settings import LOOPBACK, PORT, default_database
from hearts_lab.widgets.cells import (
    ControlsCell,
    bold,
    button_widget,
    how_to_run,
    html_widget,
)
from hearts_lab.words.short_errors import without_traceback


class HostCell(ControlsCell):
    """`url` is the address to share."""

    running: "HostCell | None" = None

    def __init__(self, host: str, port: int, database: Path) -> None:
        self._server = ServerProcess("games", host, port, str(database))
        self.url = self._server.urls[0]
        self._reach = "this computer only" if host in (LOOPBACK, "localhost") else "your network"
        link = Markup('<a href="{0}" target="_blank">{0}</a>')
        links = Markup(" or ").join(link.format(url) for url in self._server.urls)
        self._said = html_widget(f"{self!r} Players open " + bold(links))
        super().__init__(self._said, button_widget("Stop the server", self.stop))
        HostCell.running = self

    def stop(self) -> None:
        """Games are kept, and go on when a server starts again."""
        self._server.stop()
        self._said.value = "The server has stopped. Its games are saved."
        if HostCell.running is self:
            HostCell.running = None

    def _fallback_html(self) -> str:
        return how_to_run()

    def __repr__(self) -> str:
        return f"A Hearts server is running, for {self._reach}."


@without_traceback
def host(host: str = LOOPBACK, port: int | None = None, db: str | Path | None = None) -> HostCell:
    """Start a server at which people can play together. It runs until this notebook's kernel ends.

    Args:
        host: "0.0.0.0" lets in other computers on your network. By default only this one can join.
        port: by default 8642 or, if that is taken, any that is free.
        db: the file that keeps games and ratings. By default it is in your data folder.
    """
    if sys.platform == "emscripten":
        raise ValueError("Python in a browser can't host. Install Hearts Lab on a computer for it.")
    database = Path(db or default_database()).expanduser()
    # A mistake in the cell mustn't stop a server that people are playing on.
    check_address(host, port, "host", HostCell.running.url if HostCell.running else None)
    if database.is_dir():
        raise ValueError(f"{database} is a folder, and db has to name a file.")
    if HostCell.running:
        HostCell.running.stop()
    if port is None:
        port = PORT if is_free(host, PORT) else 0
    return HostCell(host, port, database)
