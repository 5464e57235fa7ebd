"""Reading a text file, however it was saved."""

import codecs
from pathlib import Path

from hearts_lab.words.card_names import MAX_TEXT


def read_file(path: Path, limit: int = MAX_TEXT) -> str:
    """The text. Of a huge file, only enough is read for it to be seen as past the limit."""
    with path.open("rb") as file:
        return decoded(file.read(4 * limit + 8))


def decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # what Notepad calls ANSI
