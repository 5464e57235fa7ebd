"""Joining a server from a notebook. The kernel holds the connection and the secret, and passes
messages to and from the same client that the server's own page uses.
"""

import asyncio
import hashlib
import json
import secrets
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from hearts_lab.online.messages import Request
from hearts_lab.storage.files import data_folder, write_atomically
from hearts_lab.widgets.cells import Cell, how_to_run
from hearts_lab.widgets.page_widget import PageWidget

SECONDS_BETWEEN_CALLS = 4.0
_MOST_UNANSWERED_CALLS = 2


class JoinCell(Cell, PageWidget):
    def __init__(self, address: str) -> None:
        self._connection: WebSocketClientConnection | None = None
        self._listener: asyncio.Task[None] | None = None
        self._unanswered_calls = 0
        self.address = address
        super().__init__("seat", address=address)
        self.on_msg(lambda _widget, request, _buffers: self._pass_on(request))

    def _pass_on(self, request: Request) -> None:
        if "do" not in request:
            return  # It is from the Lab extension, which every cell answers.
        self._unanswered_calls = 0
        if request["do"] == "hello":
            self._hang_up()
            self._listener = asyncio.ensure_future(self._listen(request))
        elif request["do"] == "goodbye":
            self._hang_up()
            self.send({"closed": ""})  # Another tab that shows this cell then comes in again.
        elif request["do"] != "still-here" and self._connection:
            with suppress(WebSocketError):  # The listener reports that.
                self._connection.write_message(json.dumps(request))

    def _hang_up(self) -> None:
        if self._listener:
            self._listener.cancel()
        self._connection = None

    async def _hang_up_when_the_page_has_gone(self, line: WebSocketClientConnection) -> None:
        """A kernel outlives its tab. Calls are counted, since a busy kernel loses track of time."""
        await asyncio.sleep(SECONDS_BETWEEN_CALLS)
        while self._unanswered_calls < _MOST_UNANSWERED_CALLS:
            self._unanswered_calls += 1
            self.send({"still_there": True})
            await asyncio.sleep(SECONDS_BETWEEN_CALLS)
        line.close()

    async def _listen(self, hello: Request) -> None:
        line = watching = None
        cause = ""
        socket_url = self.address.replace("http", "ws", 1) + "socket"
        try:
            hello = hello | {"secret": _secret_for(self.address)}
            line = self._connection = await websocket_connect(socket_url, connect_timeout=10)
            watching = asyncio.ensure_future(self._hang_up_when_the_page_has_gone(line))
            await line.write_message(json.dumps(hello))
            while (message := await line.read_message()) is not None:
                self.send(json.loads(message))
        except (OSError, ValueError, HTTPClientError, StreamClosedError, WebSocketError) as error:
            cause = f"{self.address} can't be reached: {error}."
        finally:
            if watching:
                watching.cancel()
            if line:
                line.close()
        self.send({"closed": cause})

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
