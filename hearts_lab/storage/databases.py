"""Opening a server's SQLite file, which no other server may be using."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path


def open_database(path: Path, version: int, schema: str) -> sqlite3.Connection:
    """`schema` makes the tables of a new one. One that can't be opened is left as it is."""
    if path.is_dir():
        raise ValueError(f"{path} is a folder, and the database has to be a file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)  # It holds hidden cards, and people's names.
    try:
        with ExitStack() as if_it_fails:
            database = if_it_fails.enter_context(closing(sqlite3.connect(path, timeout=1)))
            _lock_and_check(database, version, schema)
            if_it_fails.pop_all()
    except sqlite3.DatabaseError as error:
        is_locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        cause = "Another server is using it" if is_locked else error
        advice = "" if is_locked else " Put back a copy of it, or move it away to start afresh."
        raise ValueError(f"The database {path} can't be opened. {cause}.{advice}") from None
    return database


def _lock_and_check(database: sqlite3.Connection, version: int, schema: str) -> None:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    found = database.execute("PRAGMA user_version").fetchone()[0]
    if found > version:
        raise sqlite3.DatabaseError("A newer Hearts Lab made it")
    if found == 0 and _tables_in(database):
        raise sqlite3.DatabaseError("It belongs to some other program")
    # A commit then waits for the disk only once, and is safe from a power cut.
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    if found == 0:
        database.executescript(f"BEGIN; {schema} PRAGMA user_version = {version}; COMMIT;")
    else:
        database.executescript("BEGIN EXCLUSIVE; COMMIT")  # This takes the lock, and keeps it.
    if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("It is damaged")
    with closing(sqlite3.connect(":memory:")) as new:
        new.executescript(schema)
        if missing := _tables_in(new) - _tables_in(database):
            raise sqlite3.DatabaseError(f"It has lost its table of {min(missing)}")


def _tables_in(database: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    return {name for (name,) in database.execute(query)}
