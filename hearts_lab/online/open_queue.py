"""Who is waiting for an open game, and which of them play together."""

import secrets
import time
from typing import NamedTuple

from hearts_lab.online.settings import Limits

_PLAYERS_IN_AN_OPEN_GAME = 4


class _Dropped(NamedTuple):
    """Somebody whose connection went while they were in the queue."""

    when: float
    agreed_since: float | None


class OpenQueue:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        # By name, since when each has agreed to play with bots.
        self._waiting: dict[str, float | None] = {}
        self._dropped: dict[str, _Dropped] = {}
        self._counts_shown: tuple[int, int] | None = None
        self._next_match = 0.0

    def __contains__(self, name: str) -> bool:
        return name in self._waiting

    def join(self, name: str, *, agrees_to_bots: bool) -> None:
        self._waiting[name] = time.monotonic() if agrees_to_bots else None
        self._counts_shown = None

    def leave(self, name: str) -> None:
        self._waiting.pop(name, None)

    # A connection that goes for a moment

    def keep_a_place_for(self, name: str) -> None:
        if name in self._waiting:
            self._dropped[name] = _Dropped(time.monotonic(), self._waiting.pop(name))

    def give_back_the_place_of(self, name: str) -> bool:
        """Says whether one had been kept."""
        if name not in self._dropped:
            return False
        self._waiting[name] = self._dropped.pop(name).agreed_since
        return True

    def forget_old_places(self) -> None:
        oldest = time.monotonic() - self._limits.queue_kept_seconds
        self._dropped = {name: kept for name, kept in self._dropped.items() if kept.when > oldest}

    # What those who wait are shown

    def screen_for(self, name: str) -> dict[str, object]:
        return self._screen(name, self._counts())

    def new_screens(self) -> dict[str, dict[str, object]]:
        """Everybody's, by name, if the counts have changed since this was last asked."""
        counts = self._counts()
        if counts == self._counts_shown:
            return {}
        self._counts_shown = counts
        return {name: self._screen(name, counts) for name in self._waiting}

    def _screen(self, name: str, counts: tuple[int, int]) -> dict[str, object]:
        waiting, agreed = counts
        agrees = self._waiting[name] is not None
        return {"screen": "queue", "waiting": waiting, "agreed": agreed, "agrees": agrees}

    def _counts(self) -> tuple[int, int]:
        return len(self._waiting), sum(since is not None for since in self._waiting.values())

    # Matching

    def take_tables(self) -> list[list[str]]:
        """Every few seconds, and not on arrival, so that friends can't time their way together."""
        if time.monotonic() < self._next_match:
            return []
        self._next_match = time.monotonic() + self._limits.matching_seconds
        names = list(self._waiting)
        secrets.SystemRandom().shuffle(names)
        tables = []
        while len(names) >= _PLAYERS_IN_AN_OPEN_GAME:
            tables.append([names.pop() for _ in range(_PLAYERS_IN_AN_OPEN_GAME)])
        if with_bots := self._who_starts_with_bots(names):
            tables.append(with_bots)
        for table in tables:
            for name in table:
                self.leave(name)
        return tables

    def _who_starts_with_bots(self, names: list[str]) -> list[str]:
        agreed_since = {name: since for name in names if (since := self._waiting[name]) is not None}
        if not agreed_since:
            return []
        longest_wait = time.monotonic() - min(agreed_since.values())
        if len(agreed_since) == len(names) or longest_wait > self._limits.holdout_seconds:
            return list(agreed_since)
        return []
