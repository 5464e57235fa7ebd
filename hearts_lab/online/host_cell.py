"""Running the server from a notebook. It is a process of its own, which ends with the kernel."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from html import escape
from pathlib import Path

from hearts_lab.online import LOOPBACK, PORT, default_database
from hearts_lab.online.limits import Limits
from hearts_lab.widgets.controls import HOW_TO_USE, Cell, button, words
from hearts_lab.widgets.errors import briefly


class Host(Cell):
    """`url` is the address to share."""

    running: "Host | None" = None

    def __init__(self, host: str, port: int, database: Path) -> None:
        command = [sys.executable, "-m", __name__, host, str(port), str(database)]
        # In a session of its own, interrupting a cell doesn't stop it.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert self._process.stdout
        news = json.loads(self._process.stdout.readline() or '"The server failed to start."')
        if isinstance(news, str):
            self._process.communicate()
            raise ValueError(news)
        self.url: str = news[0]
        self._reach = "this computer only" if host in (LOOPBACK, "localhost") else "your network"
        links = " or ".join(f'<a href="{escape(a)}" target="_blank">{escape(a)}</a>' for a in news)
        self._said = words(f"{self!r} Players open <b>{links}</b>")
        super().__init__(self._said, button("Stop the server", self.stop))
        Host.running = self

    def stop(self) -> None:
        """Games are kept, and go on when a server starts again."""
        if self._process.returncode is None:
            self._process.communicate()
        self._said.value = "The server has stopped. Its games are saved."
        if Host.running is self:
            Host.running = None

    def _fallback(self) -> str:
        return HOW_TO_USE

    def __repr__(self) -> str:
        return f"A Hearts server is running, for {self._reach}."


@briefly
def host(host: str = LOOPBACK, port: int | None = None, db: str | Path | None = None) -> Host:
    """Start a server. With `host="0.0.0.0"`, other computers on the network can reach it."""
    if Host.running:
        Host.running.stop()
    if port is None:
        port = 0
        with suppress(OSError), socket.create_server((host, PORT)):
            port = PORT
    return Host(host, port, Path(db or default_database()).expanduser())


def _main(host: str, port: str, database: str) -> None:
    from hearts_lab.online.server import serve

    def end_with_the_kernel() -> None:
        os.read(0, 1)
        os._exit(0)  # Every move is stored already.

    threading.Thread(target=end_with_the_kernel, daemon=True).start()
    try:
        serve(
            host,
            int(port),
            Path(database),
            lambda urls: print(json.dumps(urls), flush=True),
            Limits(),
        )
    except (OSError, ValueError) as error:
        print(json.dumps(str(error)), flush=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])
