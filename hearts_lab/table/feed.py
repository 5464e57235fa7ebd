"""The messages between a table and its screens.

A screen sends `{"action", "value", "step"}`, where `step` is that of the last message it has.
It gets `{"step", "frames", "first", "more"}`. Each frame holds only what changed since the one
before, and a null removes a key. A screen that is out of date gets `{"step", "scene"}` instead.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from hearts_lab.draw.scene import Scene
from hearts_lab.table.base import Table

Message = dict[str, Any]

# These grow at the end, so a frame sends how much to keep and what follows it.
_GROWING = ("record", "gone", "sheet")
# Frames travel together, unless slow bots would keep the screen waiting for this many seconds.
# The wait doubles each time, as each message carries more to watch and costs most of a kilobyte.
_PATIENCE = 0.4


class Feed:
    def __init__(
        self, table: Table, send: Callable[[Message], None], head_start: float = 0
    ) -> None:
        """Scenes made within `head_start` seconds of a click go out together."""
        self._head_start = head_start
        self._table, self._send = table, send
        self._scene = table.scene()
        self._step = self._last_click = 0

    def snapshot(self) -> Message:
        return {"step": self._step, "scene": self._scene}

    def receive(self, click: Message) -> None:
        """Act on a click, unless it was made before the screen had seen the previous one."""
        if click.get("step", -1) < self._last_click:
            self._send(self.snapshot())
        else:
            self.run(self._table.act(click.get("action", ""), click.get("value")))

    def run(self, scenes: Iterator[Scene]) -> None:
        """Send scenes as they come, then the table at rest. An error is shown on the table."""
        self._last_click = self._step + 1
        waiting: list[Scene] = []
        due, patience = time.monotonic() + self._head_start, _PATIENCE
        try:
            for scene in scenes:
                waiting.append(scene)
                if time.monotonic() >= due:
                    self._flush(waiting, more=True)
                    waiting, due, patience = [], time.monotonic() + patience, min(patience * 2, 3)
            waiting.append(self._table.scene())
        except (Exception, KeyboardInterrupt, SystemExit) as error:  # a looping bot is interrupted
            logging.getLogger(__name__).exception("A click on a Hearts table failed")
            notice = f"Something went wrong. {type(error).__name__}: {error}"
            waiting.append(self._last_good_scene() | {"notice": notice})
        self._flush(waiting, more=False)

    def push(self, scenes: Iterable[Scene]) -> None:
        """Send what somebody else did. It cuts no animation short, and makes no click stale."""
        self._flush([*scenes, self._table.scene()], more=False)

    def _last_good_scene(self) -> Scene:
        try:
            return self._table.scene()
        except Exception:  # The error that is being reported may be in making the scene.
            return self._scene

    def _flush(self, scenes: list[Scene], *, more: bool) -> None:
        frames = list(map(_changes, [self._scene, *scenes], scenes))
        self._scene, self._step = scenes[-1], self._step + 1
        first = self._step == self._last_click
        self._send({"step": self._step, "frames": frames, "first": first, "more": more})


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Message:
    frame = {key: value for key, value in new.items() if old.get(key) != value}
    frame |= dict.fromkeys(old.keys() - new.keys())
    for key in _GROWING:
        if frame.get(key) and old.get(key):
            kept = min(len(old[key]), len(new[key]))
            if old[key][:kept] != new[key][:kept]:
                kept = next(n for n in range(kept) if old[key][n] != new[key][n])
            frame[key] = {"keep": kept, "add": new[key][kept:]}
    return frame
