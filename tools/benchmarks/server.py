"""The server under load on loopback, against a bare Tornado echo.

All of the players are in this one process, so their own work is part of each latency.
"""

import asyncio
import gc
import random
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

import psutil
from tornado.websocket import websocket_connect

from tools.benchmarks.figures import ratio, show, spread
from tools.benchmarks.running import Run, empty_data_folder
from tools.players import Player, process, server_process

ECHO = """import asyncio
from tornado import httpserver, netutil, web, websocket
class Echo(websocket.WebSocketHandler):
    def open(self): self.set_nodelay(True)
    def on_message(self, message): self.write_message(message)
async def main():
    sockets = netutil.bind_sockets(0, "127.0.0.1")
    httpserver.HTTPServer(web.Application([(".*", Echo)])).add_sockets(sockets)
    print(f"ws://127.0.0.1:{sockets[0].getsockname()[1]}/", flush=True)
    await asyncio.Event().wait()
asyncio.run(main())"""
Turn = Callable[[], Awaitable[object]]


async def paced(turns: Sequence[Turn], rate: float, seconds: float) -> list[float]:
    """Each latency runs from when the move was due, so falling behind can't hide."""
    latencies, start = [], time.perf_counter()

    async def keep_up(turn: Turn) -> None:
        due = start + random.random() / rate
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await turn()
            latencies.append(time.perf_counter() - due)
            due += 1 / rate

    await asyncio.gather(*map(keep_up, turns))
    return latencies


async def one_move(table: list[Player]) -> None:
    while not (mover := next((player for player in table if player.obvious_move()), None)):
        await asyncio.sleep(0.002)
    steps = [player.step for player in table]
    await mover.click(**(mover.obvious_move() or {}))
    for player, step in zip(table, steps, strict=True):
        await player.until(partial(lambda p, s: p.step > s, player, step))


async def one_echo(line: Any) -> None:
    line.write_message('{"do": "click", "action": "card", "value": "QS", "step": 100}')
    await line.read_message()


async def load(
    url: str, echo_url: str, server: psutil.Process, tables: int, seconds: float
) -> None:
    players = [await Player(url, f"player {n}").connect() for n in range(4 * tables)]
    for player in players:
        player.send(do="queue")
    seated = defaultdict(list)
    for player in players:
        await player.until(partial(lambda p: p.scene, player))
        seated[tuple(player.screen["people"])].append(player)
    for table in seated.values():  # Real tables don't all finish their tricks at the same instant.
        for _ in range(random.randrange(8)):
            await one_move(table)
    gc.disable()  # A pause in this process would be blamed on the server.
    lines = [await websocket_connect(echo_url) for _ in players]
    echoes = await paced([partial(one_echo, line) for line in lines[::4]], 1, seconds / 3)
    show("an echo", spread(echoes))
    for rate in (1, 1.5, 2):
        length, busy = seconds if rate == 1 else seconds / 6, sum(server.cpu_times()[:2])
        began = time.perf_counter()
        moves = await paced([partial(one_move, table) for table in seated.values()], rate, length)
        length = time.perf_counter() - began
        busy = (sum(server.cpu_times()[:2]) - busy) / length
        memory = sum(p.memory_info().rss for p in [server, *server.children()]) / 1e6
        show(f"{len(players)} players, asked for {rate * tables:.0f} moves a second", spread(moves))
        made, in_echoes = len(moves) / length, ratio(moves[::10], echoes[::5])
        show(
            "  made",
            f"{made:.0f}",
            f"{in_echoes} echoes",
            f"{busy:.0%} of a core",
            f"{memory:.0f} MB",
        )


async def class_against_experts(url: str, people: int, seconds: float) -> None:
    """They all start at once, each against three `expert` bots, and answer at once."""
    waits: list[float] = []

    async def play(player: Player) -> None:
        since = time.perf_counter()

        def time_a_bots_move(message: dict[str, Any]) -> None:
            nonlocal since
            # Any frames but the answer to this player's own click are a bot's move.
            if "frames" in message.get("table", {}) and not message["table"]["first"]:
                waits.append(time.perf_counter() - since)
            if "table" in message:
                since = time.perf_counter()

        player.heard = time_a_bots_move
        player.send(do="start")
        await player.play_on(stop=lambda: time.perf_counter() > until)

    players = [await Player(url, f"student {n}").connect() for n in range(people)]
    for player in players:
        player.send(do="create", title=player.name, password="chalk", bots="expert")
        await player.until(partial(lambda p: p.screen["screen"] == "room", player))
    until = time.perf_counter() + seconds
    await asyncio.gather(*map(play, players))
    show(f"a bot's move, at {people} tables of experts", spread(waits))


def measure(run: Run) -> None:
    seconds = max(10, run.scaled(60))
    with empty_data_folder() as folder:
        with (
            server_process(folder / "load.sqlite", turn_seconds=600) as (url, server),
            process(ECHO) as (echo_url, _),
        ):
            asyncio.run(load(url, echo_url, psutil.Process(server.pid), run.scaled(250), seconds))
        with server_process(folder / "class.sqlite") as (url, _):
            asyncio.run(class_against_experts(url, run.scaled(30), seconds))
