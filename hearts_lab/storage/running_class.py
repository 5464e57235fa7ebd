"""The note by which a teacher's notebooks find the live class that is running on their computer."""

import json
import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from hearts_lab.storage.files import data_folder, write_atomically

VERSION = 1


class RunningClass(NamedTuple):
    url: str  # for this computer
    secret: str  # the teacher's, for as long as this server runs
    process: int


def running_class() -> RunningClass | None:
    try:
        note = json.loads(_path().read_text(encoding="utf-8"))
        running = RunningClass(**note["class"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return running if _is_listening(running) else None


def _is_listening(running: RunningClass) -> bool:
    """A killed server leaves its note behind.

    Its process's number may then linger or go to another program, and so may its port.
    """
    # Only a teacher gets this far, and a browser's Python doesn't have these.
    import socket

    import psutil

    address = urlsplit(running.url)
    try:
        if psutil.Process(running.process).status() == psutil.STATUS_ZOMBIE:
            return False
        socket.create_connection((address.hostname, address.port or 0), timeout=1).close()
    except (OSError, psutil.Error):
        return False
    return True


def note_running_class(url: str, secret: str) -> None:
    _path().unlink(missing_ok=True)
    _path().touch(0o600)
    running = RunningClass(url, secret, os.getpid())
    write_atomically(_path(), json.dumps({"version": VERSION, "class": running._asdict()}))


def forget_running_class() -> None:
    _path().unlink(missing_ok=True)


def _path() -> Path:
    return data_folder() / "running-class.json"
