"""Joining a server from a notebook. The kernel holds the connection and the secret, and passes
messages to and from the same client that the server's own page uses.
"""

import asyncio
import hashlib
import secrets
from urllib.parse import urlsplit

import psutil

from hearts_lab.online.messages import Request
from hearts_lab.storage.files import data_folder, write_atomically
from hearts_lab.widgets.cells import Cell, how_to_run
from hearts_lab.widgets.page_widget import PageWidget
from hearts_lab.widgets.server_line import Message, ServerLine

SECONDS_BETWEEN_CALLS = 4.0
_MOST_UNANSWERED_CALLS = 2


class JoinCell(Cell, PageWidget):
    def __init__(self, address: str) -> None:
        self._server = ServerLine(self._hear)
        self._watcher: asyncio.Task[None] | None = None
        self._unanswered_calls = 0
        self.address = address
        super().__init__("seat", address=address)
        self.on_msg(lambda _widget, request, _buffers: self._pass_on(request))

    def _pass_on(self, request: Request) -> None:
        if "do" not in request:
            return  # It is from the Lab extension, which every cell answers.
        self._unanswered_calls = 0
        if request["do"] == "hello":
            self._say_hello(request)
        elif request["do"] == "goodbye":
            self._hear({"closed": ""})  # Another tab that shows this cell then comes in again.
        elif request["do"] != "still-here":
            self._server.send(request)

    def _say_hello(self, hello: Request) -> None:
        self._hang_up()
        try:
            self._server.open(self.address, hello | {"secret": _secret_for(self.address)})
        except (OSError, ValueError) as error:
            self.send({"closed": f"The secret that proves your name can't be read: {error}."})
        else:
            self._watcher = asyncio.ensure_future(self._hang_up_when_the_page_has_gone())

    def _hear(self, message: Message) -> None:
        if "closed" in message:
            self._hang_up()
        self.send(message)

    def _hang_up(self) -> None:
        self._server.close()
        if self._watcher:
            self._watcher.cancel()

    async def _hang_up_when_the_page_has_gone(self) -> None:
        """A kernel outlives its tab. Calls are counted, since a busy kernel loses track of time."""
        await asyncio.sleep(SECONDS_BETWEEN_CALLS)
        while self._unanswered_calls < _MOST_UNANSWERED_CALLS:
            self._unanswered_calls += 1
            self.send({"still_there": True})
            await asyncio.sleep(SECONDS_BETWEEN_CALLS)
        self._hear({"closed": ""})

    def close(self) -> None:
        self._hang_up()
        super().close()

    def __repr__(self) -> str:
        return "A seat at a Hearts server"

    def _fallback_html(self) -> str:
        return how_to_run()


def _secret_for(address: str) -> str:
    """A different one for each host, so that no server can pass for this player at another."""
    path = data_folder() / "secret.txt"
    if not path.exists():
        write_atomically(path, secrets.token_hex(32))
        path.chmod(0o600)
    host = urlsplit(address).hostname
    own_addresses = [
        entry.address for entries in psutil.net_if_addrs().values() for entry in entries
    ]
    if host in own_addresses:
        host = "localhost"
    secret = path.read_text(encoding="utf-8").strip()
    return hashlib.sha256(f"{secret} {host}".encode()).hexdigest()
