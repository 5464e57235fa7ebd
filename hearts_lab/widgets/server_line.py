"""A kernel's connection to a server, which carries a widget's requests and the server's news."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from hearts_lab.storage.running_class import running_class

Message = dict[str, Any]

NO_CLASS = "No class is running. To start one, run live_class() in a cell."
_LONGEST_MESSAGE = 200_000_000  # A large class's grades come as one.


class ServerLine:
    def __init__(self, hear: Callable[[Message], None]) -> None:
        """The last that is heard of a connection is {"closed": the cause, if there is one}."""
        self._hear = hear
        self._connection: WebSocketClientConnection | None = None
        self._listener: asyncio.Task[None] | None = None

    def open(self, address: str, *requests: Message) -> None:
        """The first request is a hello."""
        self.close()
        self._listener = asyncio.ensure_future(self._listen(address, *requests))

    def open_as_the_teacher(self, *requests: Message) -> None:
        """Of the live class that is running on this computer."""
        if running := running_class():
            self.open(running.url, _teachers_hello(running.secret), *requests)
        else:
            self._hear({"closed": NO_CLASS})

    def send(self, request: Message) -> None:
        if self._connection:
            with suppress(WebSocketError):  # The listener reports that.
                self._connection.write_message(json.dumps(request))

    def close(self) -> None:
        if self._listener:
            self._listener.cancel()
        self._connection = self._listener = None

    async def _listen(self, address: str, *requests: Message) -> None:
        line = None
        cause = ""
        socket_url = address.replace("http", "ws", 1) + "socket"
        try:
            line = self._connection = await websocket_connect(
                socket_url, connect_timeout=10, max_message_size=_LONGEST_MESSAGE
            )
            for request in requests:
                await line.write_message(json.dumps(request))
            while (message := await line.read_message()) is not None:
                self._hear(json.loads(message))
        except (OSError, ValueError, HTTPClientError, StreamClosedError, WebSocketError) as error:
            cause = f"{address} can't be reached: {error}."
        finally:
            if line:
                line.close()
        self._hear({"closed": cause})


def tell_the_class(request: Message) -> None:
    """As its teacher. This returns once it is done, and raises if it is refused."""

    async def exchange() -> Message:
        heard: asyncio.Queue[Message] = asyncio.Queue()
        ServerLine(heard.put_nowait).open_as_the_teacher(request)
        while not (message := await heard.get()).keys() & {"done", "error", "closed"}:
            pass
        return message

    # A kernel's own event loop is busy with the cell that called this.
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(lambda: asyncio.run(exchange())).result()
    if "done" not in answer:
        raise ValueError(answer.get("error") or answer["closed"] or "The class has stopped.")


def _teachers_hello(secret: str) -> Message:
    return {"do": "hello", "as": "teacher", "secret": secret}
