"""The web side of games and of a live class: one page, and one WebSocket for each visitor."""

import asyncio
import base64
import gc
import hashlib
import json
import logging
import socket
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing, suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote, unquote

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from hearts_lab.online.addresses import addresses_of
from hearts_lab.online.database import Database, cannot_store
from hearts_lab.online.lobby import Lobby
from hearts_lab.online.messages import Request
from hearts_lab.online.rate_limit import RateLimit
from hearts_lab.online.service import Service
from hearts_lab.online.settings import Limits
from hearts_lab.storage.files import allow_open_files
from hearts_lab.table.protocol import Refused
from hearts_lab.widgets import assets

_SECONDS_TO_SAY_HELLO = 30
_MOST_UNSENT_MESSAGES = 2000
_COOKIES = {"games": "hearts-lab-player-1", "class": "hearts-lab-student-1"}
_MOST_DAYS_FOR_A_COOKIE = 400  # that browsers allow. Each visit starts them again.


@cache
def _page(serves: str) -> tuple[str, str]:
    """The page for people who have no notebook, and a policy under which only its script runs."""
    script = assets.script_with_cards("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    html = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Hearts</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><style>{assets.styles()}</style>'
        f'<body class="hl-page" data-serves="{serves}"><main></main>'
        f'<script type="module">{script}</script></html>'
    )
    allowed = f"script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:"
    return html, f"default-src 'none'; {allowed}; connect-src 'self'; frame-ancestors 'none'"


class Page(RequestHandler):
    def get(self) -> None:
        html, policy = _page(self.settings["serves"])
        self.set_header("Content-Security-Policy", policy)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(html)


class Remembered(RequestHandler):
    """A copy of the page's name and secret, in a cookie.

    Safari clears what a page has stored after a week without a visit, but not a server's cookie.
    """

    def get(self) -> None:
        self.set_header("Content-Type", "application/json")
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(unquote(self.get_cookie(_COOKIES[self.settings["serves"]]) or "{}"))

    def put(self) -> None:
        """A browser lets no page of another origin send a PUT here."""
        self.set_cookie(
            _COOKIES[self.settings["serves"]],
            quote(self.request.body, safe=""),
            path="",  # which the browser takes to be the page's own, whatever a proxy adds
            expires_days=_MOST_DAYS_FOR_A_COOKIE,
            httponly=True,
            samesite="Strict",
            secure=self.request.headers.get("Origin", "").startswith("https:"),
        )


class Connection(WebSocketHandler):
    """Tornado itself refuses a connection from a page of another origin."""

    def initialize(self, service: Service, connections: set["Connection"]) -> None:
        self.name = ""
        self.address = self.request.remote_ip or ""
        self.longest_message = service.limits.message_bytes
        self._service = service
        self._connections = connections
        self._unsent = 0
        rate = service.limits.messages_a_second
        self._messages = RateLimit(2 * rate, rate)

    def open(self, *args: str, **kwargs: str) -> None:
        most = self._service.limits.connections
        if len(self._connections) >= most:
            self.dismiss(f"The server is full, with {most:,} connections. Try again soon.")
            return
        self._connections.add(self)
        self.set_nodelay(True)
        asyncio.get_running_loop().call_later(_SECONDS_TO_SAY_HELLO, self._close_if_nameless)

    def _close_if_nameless(self) -> None:
        if not self.name:
            self.close()

    async def on_message(self, message: str | bytes) -> None:
        try:
            if self in self._connections:
                await self._service.handle(self, self._read(message))
        except ValueError as refusal:
            self.send({"error": str(refusal)})
        except sqlite3.Error as error:
            self.send({"error": cannot_store(error)})
        except Exception:  # It is this player's trouble, and nobody else's.
            logging.getLogger(__name__).exception("A request failed")
            self.send({"error": "The server couldn't do that. Try again."})

    def _read(self, message: str | bytes) -> Request:
        self._messages.use("That is too many messages. Slow down.")
        most = self.longest_message
        if len(message) > most:
            raise Refused(f"That message is too long: the limit is {most:,} characters.")
        with suppress(ValueError, RecursionError):
            request = json.loads(message)
            if isinstance(request, dict):
                return request
        raise Refused("A message must be a JSON object.")

    def on_pong(self, data: bytes) -> None:
        self.send({})  # A page can't see pings, so this is how it knows that the line is alive.

    def on_close(self) -> None:
        self._connections.discard(self)
        self._service.goodbye(self)

    def send(self, message: Mapping[str, object]) -> None:
        if self._unsent > _MOST_UNSENT_MESSAGES:  # They have stopped reading.
            self.close()
        with suppress(WebSocketClosedError):
            writing = self.write_message(json.dumps(message, separators=(",", ":")))
            writing.add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, writing: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not writing.cancelled():
            writing.exception()  # A line that has closed is dealt with in on_close.

    def dismiss(self, reason: str) -> None:
        self.send({"error": reason, "final": True})
        self.close()


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=1024)
    except (OSError, OverflowError) as error:
        raise ValueError(f"The server can't listen on {host}, port {port}: {error}.") from None


@asynccontextmanager
async def running(
    service: Service,
    sockets: list[socket.socket],
    serves: Literal["games", "class"],
    *,
    seconds_between_ticks: float,
    largest_frame: int = 65_536,
) -> AsyncIterator[HTTPServer]:
    connections: set[Connection] = set()
    # Any path will do, so that a proxy may keep its prefix or strip it.
    routes: Any = [
        (r".*/socket", Connection, {"service": service, "connections": connections}),
        (r".*/remembered\.json", Remembered),
        (r".*", Page),
    ]
    settings: Any = {"websocket_ping_interval": 20, "websocket_max_message_size": largest_frame}
    server = HTTPServer(
        Application(routes, serves=serves, **settings),
        max_body_size=1000,
        idle_connection_timeout=60,
        no_keep_alive=sys.platform == "win32",  # where idle connections use up its few sockets
    )
    server.add_sockets(sockets)
    ticker = PeriodicCallback(service.tick, 1000 * seconds_between_ticks)
    ticker.start()
    try:
        yield server
    finally:
        ticker.stop()
        server.stop()
        for connection in list(connections):
            connection.on_close()
            connection.close()


@asynccontextmanager
async def serving(host: str, port: int, database: Path, limits: Limits) -> AsyncIterator[list[str]]:
    """Serve games, and give the addresses at which they can be reached."""
    sockets = listen(host, port)
    try:
        lobby = Lobby(Database(database), limits)
    except (OSError, ValueError):
        for listener in sockets:
            listener.close()
        raise
    seconds = min(0.5, limits.matching_seconds)
    with closing(lobby):
        async with running(lobby, sockets, "games", seconds_between_ticks=seconds):
            yield addresses_of(host, sockets[0].getsockname()[1])


def serve(
    host: str, port: int, database: Path, ready: Callable[[list[str]], object], limits: Limits
) -> None:
    """Serve until interrupted."""
    allow_open_files(limits.connections + 500)

    async def run() -> None:
        async with serving(host, port, database, limits) as addresses:
            # Sweeping for garbage would pause every table, and a game leaves almost none.
            gc.freeze()
            gc.set_threshold(50_000)
            ready(addresses)
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
