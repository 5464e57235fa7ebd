"""A private table's chat. The tables that "Play again" leads to share it."""

import sqlite3
from collections import deque
from contextlib import suppress

from hearts_lab.online.database import Database
from hearts_lab.online.messages import ChatLine

_LINES_KEPT = 50


class Chat:
    def __init__(self, group: str, database: Database) -> None:
        self._group = group
        self._database = database
        # Who said each, what, and the id that their page gave it.
        self._lines = deque(database.chat(group), maxlen=_LINES_KEPT)

    @property
    def lines(self) -> list[ChatLine]:
        return [(name, text) for name, text, _ in self._lines]

    def add(self, name: str, text: str, line_id: str) -> bool:
        """Says whether it is new. A page sends a line again if it never heard that it arrived."""
        if line_id and (name, text, line_id) in self._lines:
            return False
        self._lines.append((name, text, line_id))
        with suppress(sqlite3.Error):  # On a full disk they can still talk, and it is saved later.
            self._database.save_chat(self._group, self._lines)
        return True
