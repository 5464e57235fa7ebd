"""Scripted players and a server process on loopback, for tests and the load benchmark."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tornado.websocket import websocket_connect

Message = dict[str, Any]
_SERVE = """import json, sys, pathlib
from hearts_lab.online.settings import Limits
from hearts_lab.online.server import serve
ready = lambda urls: print(urls[0], flush=True)
limits = Limits(**json.loads(sys.argv[3]))
serve("127.0.0.1", int(sys.argv[1]), pathlib.Path(sys.argv[2]), ready, limits)"""


@contextmanager
def process(script: str, *arguments: object) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """Run a script that prints its address, and kill it without warning at the end."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        assert running.stdout
        try:
            yield running.stdout.readline().strip(), running
        finally:
            running.kill()


def server_process(database: Path, port: int = 0, **limits: float) -> Any:
    return process(_SERVE, port, database, json.dumps(limits))


class Player:
    """Keeps the latest screen and scene, as a browser would."""

    def __init__(self, url: str, name: str, secret: str = "", **hello: Any) -> None:
        self._hello = hello
        self.url, self.name, self._secret = url, name, secret or f"the secret of {name}"
        self.screen: Message = {}
        self.scene: Message = {}
        self.presence: dict[str, str] = {}
        self.seconds_left: float | None = None
        self.errors: list[str] = []
        self.step, self.closed = 0, False
        self._begun = self._answered = False
        self.heard: Callable[[Message], object] = lambda message: None
        self.seen: Callable[[Message], object] = lambda scene: None
        self._news = asyncio.Event()

    async def connect(self) -> "Player":
        self.screen, self.closed, errors = {}, False, len(self.errors)
        self.line = await websocket_connect(
            f"ws{self.url[4:]}socket", on_message_callback=self._hear
        )
        self.send(do="hello", name=self.name, secret=self._secret, **self._hello)
        await self.until(lambda: self.screen or self.errors[errors:])
        return self

    def send(self, **request: Any) -> None:
        self.line.write_message(json.dumps(request))

    async def until(self, condition: Callable[[], object], seconds: float = 30) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def refused(self, **request: Any) -> str:
        errors = len(self.errors)
        self.send(**request)
        await self.until(lambda: self.errors[errors:])
        return self.errors[-1]

    def obvious_move(self) -> Message | None:
        scene = self.scene
        if "pick" in scene:
            return {"action": "pass", "value": scene["active"][: scene["pick"]]}
        if "playable" in scene:
            return {"action": "card", "value": scene["playable"][-1]}
        return next((b for b in scene.get("buttons", []) if b["action"] == "moon"), None)

    async def click(self, action: str, value: Any = None, **_: Any) -> None:
        """Returns once the server has answered in full."""
        self._answered = self._begun = False
        self.send(do="click", action=action, value=value, **self._where_it_clicks())
        await self.until(lambda: self._answered or self.closed)

    def _where_it_clicks(self) -> Message:
        return {"step": self.step}

    async def play_on(self, stop: Callable[[], object] = lambda: False) -> None:
        def finished() -> object:
            return self.scene.get("winners") or self.closed or stop()

        while not finished():
            await self.until(lambda: self.obvious_move() or finished())
            if not finished() and (move := self.obvious_move()):
                await self.click(**move)

    def _hear(self, text: str | bytes | None) -> None:
        self._news.set()
        if text is None:
            self.closed = True
            return
        message = json.loads(text)
        if "error" in message:
            self.errors.append(message["error"])
        if "screen" in message:
            self.screen, self.scene = message, {}
        self.presence = dict(message.get("presence", self.presence))
        self.seconds_left = message.get("seconds_left", self.seconds_left)
        if table := message.get("table"):
            self._follow(table)
        self.heard(message)

    def _follow(self, table: Message) -> None:
        self.step = table["step"]
        self._begun = self._begun or table.get("first", True)
        self._answered = self._begun and not table.get("more")
        if "scene" in table:
            self.scene = table["scene"]
            self.seen(self.scene)
        for frame in table.get("frames", []):
            for key, value in frame.items():
                if value is None:
                    self.scene.pop(key, None)
                elif isinstance(value, dict) and "keep" in value:
                    self.scene[key] = self.scene[key][: value["keep"]] + value["add"]
                else:
                    self.scene[key] = value
            self.seen(self.scene)
