"""Reading a text file however it was saved, and keeping the user's own data safely."""

import errno
import logging
import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from bs4 import UnicodeDammit
from platformdirs import user_data_path

from hearts_lab.words.user_input import MAX_TEXT

# The most bytes that one character can take.
_LONGEST_CHARACTER = 4
# A save takes a moment, so a draft that is this many seconds old was left by a killed process.
_ABANDONED_AFTER = 60
# On Windows, a virus scanner or an indexer can hold a file for a moment.
_SECONDS_BETWEEN_TRIES = (0.02, 0.1, 0.4)

# It logs a warning about an empty file or a photo, which would show in a cell's output.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def read_file(path: Path, limit: int = MAX_TEXT) -> str:
    """The text of a file. One that is far past the limit, in characters, is refused unread."""
    return decode(read_bytes(path, limit))


def read_bytes(path: Path, limit: int) -> bytes:
    most_bytes = _LONGEST_CHARACTER * (limit + 1)
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise ValueError(f"That file is too long: the limit is {limit:,} characters.")
    return data


def decode(data: bytes) -> str:
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise ValueError("This isn't a text file.")
    return text


def data_folder() -> Path:
    """Where saved games, progress and homework are kept."""
    if named := os.environ.get("HEARTS_LAB_DATA"):
        return Path(named)
    if sys.platform == "emscripten" and Path("/drive").is_dir():
        # In JupyterLite, only the folder with the notebooks outlasts a kernel.
        return Path("/drive/saved")
    return user_data_path("hearts-lab", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Write beside the file and then rename, so that it is never half there.

    The text is written as UTF-8, with its line breaks as they are. A file that is already there
    keeps its permissions, and a link to it stays a link.
    """
    content = text.encode()
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_drafts(path.parent)
    for seconds in _SECONDS_BETWEEN_TRIES:
        # A draft is missing if this process was held up for so long that another cleared it.
        with suppress(PermissionError, FileNotFoundError):
            _replace(path, content)
            return
        time.sleep(seconds)
    _replace(path, content)


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f"hearts-lab-{secrets.token_hex(4)}.draft")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # The file is new, or the disk has no permissions.
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _clear_abandoned_drafts(folder: Path) -> None:
    drafts = list(folder.glob("hearts-lab-????????.draft"))
    if folder.is_relative_to(data_folder().resolve()):
        drafts += folder.glob("*.[0-9]*.draft")  # As version 0.2 named them
    for draft in drafts:
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, if it can be moved, and say where it is now."""
    with suppress(OSError):
        damaged = data_folder() / "damaged"
        damaged.mkdir(exist_ok=True)
        return path.replace(damaged / f"{path.stem}-{secrets.token_hex(2)}{path.suffix}")
    return path


def allow_open_files(count: int) -> None:
    """A process may usually have 1,024 open on Linux, and only 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(allowed, count)
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
