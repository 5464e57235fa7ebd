"""The files in a .zip, read in memory and within limits. None is written to disk, or run."""

import io
import zlib
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, Protocol
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

MOST_PACKED, MOST_UNPACKED, MOST_FILES = 50_000_000, 200_000_000, 2000
TOO_LARGE = f"This archive is too large: the limit is {MOST_PACKED // 10**6} MB."
_TOO_MANY = f"This archive has too many files: the limit is {MOST_FILES:,}."
_STARTS_AN_ENTRY = b"PK\x01\x02"
_HAS_A_PASSWORD = 0x1
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class Reader(Protocol):
    def __call__(self, most_bytes: int) -> bytes:
        """Raises ValueError if the file is longer than that, or can't be read."""


class Member(NamedTuple):
    name: str
    read: Reader


class Allowance:
    """One is shared by an archive and by any that students have put inside it."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def spend_on(self, entries: list[ZipInfo]) -> None:
        self._files += len(entries)
        self._bytes += sum(entry.file_size for entry in entries)
        if self._files > MOST_FILES:
            raise ValueError(_TOO_MANY)
        if self._bytes > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED // 10**6} MB"
            raise ValueError(f"This archive is too large once unpacked: the limit is {limit}.")


def members_of(data: bytes, allowance: Allowance) -> Iterator[Member]:
    if len(data) > MOST_PACKED:
        raise ValueError(TOO_LARGE)
    # Listing a million entries takes seconds. This counts folders too, and the parts of documents.
    if data.count(_STARTS_AN_ENTRY) > 20 * MOST_FILES:
        raise ValueError(_TOO_MANY)
    try:
        archive = ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise ValueError("This archive is damaged or cut short. Download it again.") from None
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    allowance.spend_on(entries)
    for entry in sorted(entries, key=lambda entry: entry.filename):
        yield Member(entry.filename.replace("\\", "/"), partial(_read, archive, entry))


def _read(archive: ZipFile, entry: ZipInfo, most_bytes: int) -> bytes:
    if entry.file_size > most_bytes:
        raise ValueError(f"That file is too large: the limit is {most_bytes // 10**6} MB.")
    if entry.flag_bits & _HAS_A_PASSWORD:
        raise ValueError("It has a password. Unpack the archive, and grade its folder.")
    # Python unpacks the other kinds whole, whatever size the archive claims for them.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError("It is packed in an unusual way. Unpack it, and grade its folder.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _DAMAGE:
        raise ValueError("This file is damaged. Download the archive again.") from None
