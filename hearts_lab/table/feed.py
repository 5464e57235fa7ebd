"""Keeping a screen up to date with a table, in small messages."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from hearts_lab.table.base import Table
from hearts_lab.table.protocol import ClickMessage, Frame, Scene, Snapshot, TableMessage

# These keys grow at the end, so a frame sends how much to keep and what follows it.
_GROWING = ("record", "gone", "sheet")
# Frames travel together, unless slow bots would keep the screen waiting for this many seconds.
# The wait doubles each time, as each message carries more to watch and costs most of a kilobyte.
_FIRST_WAIT, _LONGEST_WAIT = 0.4, 3
# A piece of thinking ahead takes no further step after this many seconds, as a click may wait.
_PIECE_OF_WORK = 0.06


class Feed:
    def __init__(
        self, table: Table, send: Callable[[TableMessage], None], head_start: float = 0
    ) -> None:
        """Scenes made within `head_start` seconds of a click go out together."""
        self._table = table
        self._send = send
        self._head_start = head_start
        self._scene = table.scene()  # the latest that was sent
        self._step = 0  # counts the messages
        self._step_of_last_answer = 0
        self._work: Iterator[None] | None = None
        # Some versions of Jupyter handle clicks on other threads while a cell is running.
        self._one_at_a_time = threading.RLock()

    def snapshot(self) -> Snapshot:
        return {"step": self._step, "scene": self._scene}

    def receive(self, click: ClickMessage) -> None:
        """Act on a click, unless it was made before the screen had seen the previous one."""
        with self._one_at_a_time:
            if click["action"] == "work":
                self._send({"more_work": self._do_a_piece_of_work()})
            elif click["step"] < self._step_of_last_answer:
                self._send(self.snapshot())
            else:
                self.run(self._table.act(click["action"], click.get("value")))

    def run(self, scenes: Iterator[Scene]) -> None:
        """Send scenes as they come, then the table at rest. An error is shown on the table."""
        with self._one_at_a_time:
            self._send_as_they_come(scenes)

    def _do_a_piece_of_work(self) -> bool:
        """Says whether there is more. Whatever the finished work adds to the scene is sent."""
        self._work = self._work or self._table.think_ahead()
        stop_at = time.monotonic() + _PIECE_OF_WORK
        try:
            for _ in self._work:
                if time.monotonic() >= stop_at:
                    return True
            if self._table.scene() != self._scene:
                self.push([])
        except (Exception, KeyboardInterrupt) as error:
            self._send_frames([self._scene_after(error)], more=False)
        return False

    def _send_as_they_come(self, scenes: Iterator[Scene]) -> None:
        self._work = None
        self._step_of_last_answer = self._step + 1
        unsent: list[Scene] = []
        send_by = time.monotonic() + self._head_start
        wait = _FIRST_WAIT
        try:
            for scene in scenes:
                unsent.append(scene)
                if time.monotonic() >= send_by:
                    self._send_frames(unsent, more=True)
                    unsent = []
                    send_by = time.monotonic() + wait
                    wait = min(2 * wait, _LONGEST_WAIT)
            unsent.append(self._table.scene())
        except (Exception, KeyboardInterrupt, SystemExit) as error:  # A looping bot is interrupted.
            unsent.append(self._scene_after(error))
        self._send_frames(unsent, more=False)

    def push(self, scenes: Iterable[Scene]) -> None:
        """Send what somebody else did. It cuts no animation short, and makes no click stale."""
        self._send_frames([*scenes, self._table.scene()], more=False)

    def _scene_after(self, error: BaseException) -> Scene:
        logging.getLogger(__name__).error("A Hearts table failed", exc_info=error)
        notice: Scene = {"notice": f"Something went wrong. {type(error).__name__}: {error}"}
        try:
            return self._table.scene() | notice
        except Exception:  # The error that is being reported may be in making the scene.
            return self._scene | notice

    def _send_frames(self, scenes: list[Scene], *, more: bool) -> None:
        frames = [_frame(old, new) for old, new in pairwise([self._scene, *scenes])]
        self._scene = scenes[-1]
        self._step += 1
        first = self._step == self._step_of_last_answer
        self._send({"step": self._step, "frames": frames, "first": first, "more": more})


def _frame(old: Mapping[str, Any], new: Mapping[str, Any]) -> Frame:
    frame: Frame = {key: value for key, value in new.items() if old.get(key) != value}
    for key in old.keys() - new.keys():
        frame[key] = None
    for key in _GROWING:
        if frame.get(key) and old.get(key):
            keep = _length_in_common(old[key], new[key])
            frame[key] = {"keep": keep, "add": new[key][keep:]}
    return frame


def _length_in_common(old: Sequence[object], new: Sequence[object]) -> int:
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(place for place in range(shorter) if old[place] != new[place])
