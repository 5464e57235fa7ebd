"""Where the user's own data is kept, and how a file is written so that nothing is lost."""

import errno
import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

# A save takes a moment, so a draft that is this many seconds old was left by a killed process.
_ABANDONED_AFTER = 60
# On Windows, a virus scanner or an indexer can hold a file for a moment.
_SECONDS_BETWEEN_TRIES = (0.02, 0.1, 0.4)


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
    for draft in list(folder.glob("hearts-lab-????????.draft")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def set_aside_folder() -> Path:
    """For files that are no longer in use. Each one's name starts with the reason."""
    return data_folder() / "set-aside"


def move_aside(path: Path, reason: str) -> Path:
    set_aside_folder().mkdir(exist_ok=True)
    name = f"{reason}-{path.stem}-{secrets.token_hex(2)}{path.suffix}"
    return path.replace(set_aside_folder() / name)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, if it can be moved, and say where it is now."""
    with suppress(OSError):
        return move_aside(path, "damaged")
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
