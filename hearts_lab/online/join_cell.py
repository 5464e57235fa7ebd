"""Joining a server from a notebook. The kernel holds the connection and the secret, and passes
messages to and from the same client that the server's own page uses.
"""

import asyncio
import hashlib
import json
import secrets
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import anywidget
import psutil
import traitlets
from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from hearts_lab.formats.files import data_folder, write_atomically
from hearts_lab.online.host_cell import Host
from hearts_lab.table.feed import Message
from hearts_lab.widgets import assets as bundle
from hearts_lab.widgets.controls import HOW_TO_USE
from hearts_lab.widgets.errors import briefly
from hearts_lab.widgets.live_table import MimeBundle, with_fallback
from hearts_lab.words.user_input import quoted


class Client(anywidget.AnyWidget):
    _esm = bundle.script("relay.js")
    _css = bundle.styles()
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, address: str) -> None:
        self._line: WebSocketClientConnection | None = None
        self._listener: asyncio.Task[None] | None = None
        super().__init__(address=address)
        self.on_msg(lambda _widget, request, _buffers: self._pass_on(request))

    def _pass_on(self, request: Message) -> None:
        if request.get("do") in ("hello", "goodbye") and self._listener:
            self._listener.cancel()
            self._line = None
        if request.get("do") == "hello":
            self._listener = asyncio.ensure_future(self._listen(request))
        elif self._line:
            with suppress(WebSocketError):  # The listener reports that.
                self._line.write_message(json.dumps(request))

    async def _listen(self, hello: Message) -> None:
        line, cause = None, ""
        try:
            hello = hello | {"secret": _secret_for(self.address)}
            line = self._line = await websocket_connect(
                f"ws{self.address[4:]}socket", connect_timeout=10
            )
            await line.write_message(json.dumps(hello))
            while (message := await line.read_message()) is not None:
                self.send(json.loads(message))
        except (OSError, ValueError, HTTPClientError, StreamClosedError, WebSocketError) as error:
            cause = f"{self.address} can't be reached: {error}."
        finally:
            if line:
                line.close()
        self.send({"closed": cause})

    def close(self) -> None:
        self._pass_on({"do": "goodbye"})
        super().close()

    def __repr__(self) -> str:
        return "A seat at a Hearts server"

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        return with_fallback(
            super()._repr_mimebundle_(**kwargs) or ({}, {}), repr(self), HOW_TO_USE
        )


@briefly
def join(url: str | None = None) -> Client:
    """Play at a server. With no address, it is the one that `host` started in this notebook."""
    if url is None and Host.running is None:
        raise ValueError('Give the server\'s address, as in join("http://192.168.1.20:8642").')
    typed = Host.running.url if url is None and Host.running else str(url).strip()
    parts = urlsplit(typed if "://" in typed else f"http://{typed}")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(
            f"{quoted(url)} isn't a server's address, which starts http:// or https://."
        )
    return Client(f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/")


def _secret_for(address: str) -> str:
    """A different one for each host, so that no server can pass for this player at another."""
    path = data_folder() / "secret.txt"
    if not path.exists():
        write_atomically(path, secrets.token_hex(32))
        path.chmod(0o600)
    name = urlsplit(address).hostname
    mine = [card.address for cards in psutil.net_if_addrs().values() for card in cards]
    own = f"{path.read_text(encoding='utf-8').strip()} {'localhost' if name in mine else name}"
    return hashlib.sha256(own.encode()).hexdigest()
