"""What somebody has typed or entered on a board, kept as its bookmark so that it can come back.

Each cell writes a file of its own, so that two boards of one position lose nothing to each other.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

from hearts_lab.storage.files import data_folder, set_aside, write_atomically

VERSION = 1


class KeptEntries:
    def __init__(self, opening: str, cell: str) -> None:
        """`opening` says what the board starts with, and `cell` is its notebook cell's id."""
        self._prefix = _code_for(opening)
        self._own_path = data_folder() / "boards" / f"{self._prefix}-{_code_for(cell)}.json"
        self._read_from = self._own_path

    def read(self) -> Any:
        """This cell's bookmark or, as a cell may be typed again, the latest for the same opening.

        None if there is none. A file that can't be used is a ValueError, or an OSError.
        """
        others = list(self._own_path.parent.glob(f"{self._prefix}-*.json"))
        if others and not self._own_path.exists():
            self._read_from = max(others, key=lambda path: path.stat().st_mtime_ns)
        if not self._read_from.exists():
            return None
        content = json.loads(self._read_from.read_bytes())
        if content["version"] != VERSION:
            raise ValueError("It is from a newer Hearts Lab.")
        return content["bookmark"]

    def write(self, bookmark: Any) -> None:
        write_atomically(self._own_path, json.dumps({"version": VERSION, "bookmark": bookmark}))

    def set_aside(self) -> Path:
        """The file that couldn't be used mustn't be written over. Gives the place where it is."""
        return set_aside(self._read_from)


def _code_for(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
