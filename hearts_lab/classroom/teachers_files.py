"""Writing marks and worksheets into a teacher's folder, but never over their edits.

Each web page ends with a comment that has the hash of every file that was written along with it.
A file is replaced only if it still has one of those hashes.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from hearts_lab.storage.files import write_atomically

_STAMP = re.compile(rb"<!-- hearts-lab wrote: ([0-9a-f ]+) -->\n")


def write_unless_edited(texts: Mapping[Path, str]) -> Iterator[str]:
    """One that was edited is kept, and the new one is such as grades-2.csv. Yields what it did."""
    new_hashes = [_hash(text.encode()) for text in texts.values()]
    pages = [path for path in texts if path.suffix == ".html"]
    known = {*new_hashes, *(found for page in pages for found in _hashes_in_each_copy(page))}
    for path, text in texts.items():
        target = next(
            copy for copy in _copies(path) if not copy.exists() or _hash_of(copy) in known
        )
        stamp = f"<!-- hearts-lab wrote: {' '.join(new_hashes)} -->\n" if path in pages else ""
        write_atomically(target, f"{text}{stamp}")
        if target == path:
            yield f"Wrote {path}"
        else:
            yield f"Wrote {target}, and kept {path.name}, which may have your edits in it"


def is_a_copy(found: Path, path: Path) -> bool:
    """Whether a file is `path`, or one that was written in its place."""
    name = rf"{re.escape(path.stem)}(-\d+)?{re.escape(path.suffix)}"
    return found.parent == path.parent and bool(re.fullmatch(name, found.name))


def _copies(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _hashes_in_each_copy(page: Path) -> Iterator[str]:
    for found in page.parent.iterdir():
        if is_a_copy(found, page) and found.is_file():
            for hashes in _STAMP.findall(found.read_bytes()):
                yield from hashes.decode().split()


def _hash_of(path: Path) -> str:
    return _hash(_STAMP.sub(b"", path.read_bytes())) if path.is_file() else ""


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
