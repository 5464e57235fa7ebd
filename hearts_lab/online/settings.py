"""Where the server listens and keeps its data, and how much it puts up with."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from hearts_lab.storage.files import data_folder

LOOPBACK, PORT = "127.0.0.1", 8642
LONGEST_FROM_A_TEACHER = 500_000  # characters in a message, which may hold a whole hand-out


def default_database() -> Path:
    return data_folder() / "server.sqlite"


def _most_connections() -> int:
    """On Windows, Python can wait on only 512 sockets, and one more would freeze every table."""
    return 400 if sys.platform == "win32" else 5000


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md lists these."""

    connections: int = field(default_factory=_most_connections)
    tables: int = 2000
    students: int = 500  # in a live class
    message_bytes: int = 2000
    messages_a_second: int = 20  # on one connection, after a burst of twice as many
    new_names: int = 2000  # from one address at once, and then one a second
    guesses: int = 10  # wrong ones for one table from one address, and then one in three seconds
    turn_seconds: float = 60
    matching_seconds: float = 3
    holdout_seconds: float = 15  # before those who want bots start without those who don't
    queue_kept_seconds: float = 60  # for somebody who drops out of the queue and comes back
    idle_seconds: float = 600  # for an open game, and for a waiting room
    finished_seconds: float = 24 * 3600  # for a finished game that nobody is looking at
    paused_seconds: float = 7 * 24 * 3600  # for a private game that is under way
