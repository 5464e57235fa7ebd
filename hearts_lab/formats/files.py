"""Reading a text file, however it was saved."""

import logging
from pathlib import Path

from hearts_lab.words.user_input import MAX_TEXT

# The most bytes that one character can take.
_LONGEST_CHARACTER = 4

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


def decode(data: bytes, declared: str = "utf-8") -> str:
    """`declared` is the character set that came with it, as a mail's does."""
    from bs4 import UnicodeDammit  # slow to import, and a first page reads no file

    text = UnicodeDammit(data, user_encodings=[declared, "utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise ValueError("This isn't a text file.")
    return text
