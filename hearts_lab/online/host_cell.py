"""Running the server from a notebook. It is a process of its own, which ends with the kernel."""

import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup

from hearts_lab.online.settings import LOOPBACK, PORT, Limits, default_database
from hearts_lab.widgets.cells import (
    ControlsCell,
    bold,
    button_widget,
    how_to_run,
    html_widget,
)
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted, whole_number


class HostCell(ControlsCell):
    """`url` is the address to share."""

    running: "HostCell | None" = None

    def __init__(self, host: str, port: int, database: Path) -> None:
        command = [sys.executable, "-m", __name__, host, str(port), str(database)]
        # In a session of its own, interrupting a cell doesn't stop it.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert self._process.stdout
        # Its first line of output has its addresses, or why it couldn't start.
        first_line = self._process.stdout.readline()
        report = json.loads(first_line) if first_line else {"error": "The server failed to start."}
        if "error" in report:
            self._process.communicate()
            raise ValueError(report["error"])
        self.url: str = report["urls"][0]
        self._reach = "this computer only" if host in (LOOPBACK, "localhost") else "your network"
        link = Markup('<a href="{0}" target="_blank">{0}</a>')
        links = Markup(" or ").join(link.format(url) for url in report["urls"])
        self._said = html_widget(f"{self!r} Players open " + bold(links))
        super().__init__(self._said, button_widget("Stop the server", self.stop))
        HostCell.running = self

    def stop(self) -> None:
        """Games are kept, and go on when a server starts again."""
        if self._process.returncode is None:
            self._process.communicate()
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
    _check_arguments(host, port, database)
    if HostCell.running:
        HostCell.running.stop()
    if port is None:
        port = PORT if _is_free(host, PORT) else 0
    return HostCell(host, port, database)


def _check_arguments(host: object, port: int | None, database: Path) -> None:
    if isinstance(host, int):
        raise ValueError(f"To choose the port, write host(port={host}).")
    if not isinstance(host, str) or not _is_free(host, 0):
        raise ValueError(
            f'{quoted(host)} isn\'t an address of this computer. "0.0.0.0" stands for all of them.'
        )
    if port is not None:
        port = whole_number(port, "The port", 0, 65535)
        is_ours = HostCell.running is not None and urlsplit(HostCell.running.url).port == port
        if not is_ours and not _is_free(host, port):
            raise ValueError(f"Port {port} is in use, or isn't allowed. Choose another.")
    if database.is_dir():
        raise ValueError(f"{database} is a folder, and db has to name a file.")


def _is_free(host: str, port: int) -> bool:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError:
        return False
    return True


def _main(host: str, port: str, database: str) -> None:
    from hearts_lab.online.server import serve

    # On Windows, a thread that waits on standard input can hang the start of a child process.
    from_the_kernel = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def end_with_the_kernel() -> None:
        os.read(from_the_kernel, 1)  # This returns when the kernel closes it, or ends.
        os._exit(0)  # Every move is stored already.

    def report(**news: object) -> None:
        print(json.dumps(news), flush=True)

    threading.Thread(target=end_with_the_kernel, daemon=True).start()
    try:
        serve(host, int(port), Path(database), lambda urls: report(urls=urls), Limits())
    except (OSError, ValueError) as error:
        report(error=str(error))


if __name__ == "__main__":
    _main(*sys.argv[1:])
