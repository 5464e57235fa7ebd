"""The work that would stall every table if it were done in the server's own thread."""

import asyncio
import hashlib
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

from hearts_lab.bots.levels import bot, choose_move, choosing_move, first_choice
from hearts_lab.engine.moves import Move
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import if_finished

# From when a move is asked for. They keep every bot's move within three seconds.
_SECONDS_TO_BEGIN, _SECONDS_TO_FINISH = 1.2, 2.0


class Workers:
    def __init__(self) -> None:
        self._hasher = ThreadPoolExecutor(2)  # scrypt lets other threads run
        self._thinkers: dict[str, ProcessPoolExecutor] = {}

    async def hash_password(self, password: str, salt: str) -> str:
        work = partial(hashlib.scrypt, password.encode(), salt=salt.encode(), n=2**14, r=8, p=1)
        return (await asyncio.get_running_loop().run_in_executor(self._hasher, work)).hex()

    async def think(self, level: str, view: View) -> Move:
        if level == "beginner" or len(view.legal_cards()) == 1:
            await asyncio.sleep(0)
            return choose_move(bot("beginner"), view)
        try:
            job = self._thinker(level).submit(_think, level, view, time.time())
            return await asyncio.wrap_future(job)
        except BrokenExecutor:
            self._thinkers.pop(level, None)
            return choose_move(bot("beginner"), view)

    def get_ready(self, level: str) -> None:
        """Starting a process takes a second or two, which a first move shouldn't wait for."""
        if level != "beginner" and level not in self._thinkers:
            self._thinker(level).submit(bot, level)

    def _thinker(self, level: str) -> ProcessPoolExecutor:
        """A process for each level, so that a quick bot never queues behind a slow one."""
        if level not in self._thinkers:
            spawn = multiprocessing.get_context("spawn")
            self._thinkers[level] = ProcessPoolExecutor(1, spawn, _end_with_the_server)
        return self._thinkers[level]

    def close(self) -> None:
        for pool in (self._hasher, *self._thinkers.values()):
            pool.shutdown(wait=False, cancel_futures=True)


def _think(level: str, view: View, asked_at: float) -> Move:
    """When many tables are waiting, a strong bot plays its network's first choice instead."""
    player = bot(level)
    if level != "casual" and time.time() - asked_at > _SECONDS_TO_BEGIN:
        player = first_choice()
    steps = choosing_move(player, view)
    while (move := if_finished(steps)) is None:
        if time.time() - asked_at >= _SECONDS_TO_FINISH:
            return choose_move(first_choice(), view)
    return move


def _end_with_the_server() -> None:
    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
