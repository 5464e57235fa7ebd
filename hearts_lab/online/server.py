"""The web side: one page, and one WebSocket for each player."""

import asyncio
import gc
import json
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import psutil
from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from hearts_lab.online.database import Storage
from hearts_lab.online.limits import Bucket, Limits, Refused
from hearts_lab.online.lobby import Lobby
from hearts_lab.online.page import page
from hearts_lab.table.feed import Message

_HELLO_SECONDS, _MOST_UNSENT = 30, 2000


class Page(RequestHandler):
    def get(self) -> None:
        html, policy = page()
        self.set_header("Content-Security-Policy", policy)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(html)


class Line(WebSocketHandler):
    """Tornado itself refuses a connection from a page of another origin."""

    def initialize(self, lobby: Lobby, lines: set["Line"]) -> None:
        self.name, self.address = "", self.request.remote_ip or ""
        self._lobby, self._lines, self._unsent = lobby, lines, 0
        rate = lobby.limits.messages_a_second
        self._messages = Bucket(2 * rate, rate)

    def open(self, *args: str, **kwargs: str) -> None:
        if len(self._lines) >= (most := self._lobby.limits.connections):
            self.dismiss(f"The server is full, with {most:,} connections. Try again soon.")
            return
        self._lines.add(self)
        self.set_nodelay(True)
        asyncio.get_running_loop().call_later(_HELLO_SECONDS, self._close_if_nameless)

    def _close_if_nameless(self) -> None:
        if not self.name:
            self.close()

    async def on_message(self, message: str | bytes) -> None:
        try:
            if self in self._lines:
                await self._lobby.handle(self, self._read(message))
        except ValueError as refusal:
            self.send({"error": str(refusal)})
        except Exception:  # Such as a full disk. It is this player's trouble, and nobody else's.
            logging.getLogger(__name__).exception("A request failed")
            self.send({"error": "The server couldn't do that. Try again."})

    def _read(self, message: str | bytes) -> Message:
        self._messages.take("That is too many messages. Slow down.")
        if len(message) > (most := self._lobby.limits.message_bytes):
            raise Refused(f"That message is too long: the limit is {most:,} characters.")
        with suppress(ValueError, RecursionError):
            if isinstance(request := json.loads(message), dict):
                return request
        raise Refused("A message must be a JSON object.")

    def on_pong(self, data: bytes) -> None:
        self.send({})  # A page can't see pings, so this is how it knows that the line is alive.

    def on_close(self) -> None:
        self._lines.discard(self)
        self._lobby.goodbye(self)

    def send(self, message: Message) -> None:
        if self._unsent > _MOST_UNSENT:  # They have stopped reading.
            self.close()
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(message, separators=(",", ":"))).add_done_callback(
                self._sent
            )
            self._unsent += 1

    def _sent(self, writing: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not writing.cancelled():
            writing.exception()  # A line that has closed is dealt with in on_close.

    def dismiss(self, reason: str) -> None:
        self.send({"error": reason, "final": True})
        self.close()


@asynccontextmanager
async def serving(host: str, port: int, database: Path, limits: Limits) -> AsyncIterator[list[str]]:
    """Run the server, and give the addresses at which it can be reached."""
    try:
        sockets = bind_sockets(port, host, backlog=1024)
    except (OSError, OverflowError) as error:
        raise ValueError(f"The server can't listen on {host}, port {port}: {error}.") from None
    lobby, lines = Lobby(Storage(database), limits), set[Line]()
    # Any path will do, so that a proxy may keep its prefix or strip it.
    routes: Any = [(r".*/socket", Line, {"lobby": lobby, "lines": lines}), (r".*", Page)]
    settings: Any = {"websocket_ping_interval": 20, "websocket_max_message_size": 65_536}
    server = HTTPServer(
        Application(routes, **settings), max_body_size=1000, idle_connection_timeout=60
    )
    server.add_sockets(sockets)
    ticker = PeriodicCallback(lobby.tick, 1000 * min(0.5, limits.matching_seconds))
    ticker.start()
    try:
        yield _addresses(host, sockets[0].getsockname()[1])
    finally:
        ticker.stop()
        server.stop()
        for line in list(lines):
            line.on_close()
            line.close()
        lobby.close()


def _addresses(host: str, port: int) -> list[str]:
    names = [host]
    if host in ("0.0.0.0", "::", ""):
        cards = [address for card in psutil.net_if_addrs().values() for address in card]
        found = [card.address for card in cards if card.family == socket.AF_INET]
        names = sorted(found, key=lambda address: ip_address(address).is_loopback)
    return [f"http://{f'[{name}]' if ':' in name else name}:{port}/" for name in names]


def serve(
    host: str, port: int, database: Path, ready: Callable[[list[str]], object], limits: Limits
) -> None:
    """Serve until interrupted."""
    if sys.platform != "win32":
        import resource

        # The usual allowance of 1,024 open files is fewer than the limit on connections.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = max(allowed, limits.connections + 500)
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, most) if most > 0 else wanted, most)
            )

    async def run() -> None:
        async with serving(host, port, database, limits) as addresses:
            # Sweeping for garbage would pause every table, and a game leaves almost none.
            gc.freeze()
            gc.set_threshold(50_000)
            ready(addresses)
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
