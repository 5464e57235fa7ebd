"""Reading a text file however it was saved, and keeping the user's own data safely."""

import os
import sys
from pathlib import Path

import charset_normalizer
from platformdirs import user_data_path

from hearts_lab.words.user_input import MAX_TEXT

# The most bytes that one character can take.
_LONGEST_CHARACTER = 4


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
    # These are what editors save. Given every encoding to choose from, short texts are misread.
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise ValueError("This isn't a text file.")
    return str(match)


def data_folder() -> Path:
    """Where saved games, progress and homework are kept."""
    if named := os.environ.get("HEARTS_LAB_DATA"):
        return Path(named)
    if sys.platform == "emscripten" and Path("/drive").is_dir():
        # In JupyterLite, only the folder with the notebooks outlasts a kernel.
        return Path("/drive/saved")
    return user_data_path("hearts-lab", appauthor=False)


def write_atomically(path: Path, text: str) -> None:
    """Write beside the file and then rename, so that it is never half there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
