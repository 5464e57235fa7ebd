"""The work that would stall every table if it were done in the server's own thread."""

import asyncio
import hashlib
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

from hearts_lab.bots.levels import Move, bot, choose_move
from hearts_lab.engine.view import View


class Workers:
    def __init__(self) -> None:
        self._hasher = ThreadPoolExecutor(2)  # scrypt lets other threads run
        self._thinkers: dict[str, ProcessPoolExecutor] = {}

    async def hash_password(self, password: str, salt: str) -> str:
        work = partial(hashlib.scrypt, password.encode(), salt=salt.encode(), n=2**14, r=8, p=1)
        return (await asyncio.get_running_loop().run_in_executor(self._hasher, work)).hex()

    async def think(self, level: str, view: View) -> Move:
        if level == "beginner":
            await asyncio.sleep(0)
            return _think(level, view)
        # A process for each level, so that a quick bot never queues behind a slow one.
        if level not in self._thinkers:
            spawn = multiprocessing.get_context("spawn")
            self._thinkers[level] = ProcessPoolExecutor(1, spawn, _end_with_the_server)
        try:
            return await asyncio.wrap_future(self._thinkers[level].submit(_think, level, view))
        except BrokenExecutor:
            self._thinkers.pop(level, None)
            return _think("beginner", view)

    def close(self) -> None:
        for pool in (self._hasher, *self._thinkers.values()):
            pool.shutdown(wait=False, cancel_futures=True)


def _think(level: str, view: View) -> Move:
    return choose_move(bot(level), view)


def _end_with_the_server() -> None:
    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
