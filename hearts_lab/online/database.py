"""The one SQLite file: who owns each name, their results, and every table that is open."""

import hashlib
import hmac
import json
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from openskill.models import PlackettLuce

from hearts_lab.engine.game import Game

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE players (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, secret_hash TEXT NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL,
    games INTEGER DEFAULT 0, wins INTEGER DEFAULT 0,
    deals INTEGER DEFAULT 0, points INTEGER DEFAULT 0
);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, plan TEXT NOT NULL, record TEXT, counted INTEGER NOT NULL DEFAULT 0
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_MODEL = PlackettLuce()
_BOT_SIGMA, _LEADERS_SHOWN = 3, 200


class Storage:
    """Each method has committed by the time that it returns."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the cards of every game that is being played.
        path.touch(0o600)
        self._db = sqlite3.connect(path, timeout=1)
        self._leaders: list[list[Any]] | None = None
        try:
            self._open(path)
        except sqlite3.DatabaseError as error:
            self._db.close()
            cause = "Another server is using it" if "locked" in str(error) else error
            raise ValueError(f"The database {path} can't be opened. {cause}.") from None

    def _open(self, path: Path) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise sqlite3.DatabaseError("A newer Hearts Lab made it")
        if version == 0 and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("It belongs to some other program")
        # A commit is then safe from a crash of the server, without waiting for the disk.
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        self._db.executescript("BEGIN EXCLUSIVE; COMMIT" if version else _SCHEMA)

    def close(self) -> None:
        self._db.close()

    def knows(self, name: str) -> bool:
        return self._player(name, "1") is not None

    def claim(self, name: str, secret: str) -> str | None:
        """The name as it was first spelt, unless somebody else owns it."""
        digest, new = hashlib.sha256(secret.encode()).hexdigest(), _MODEL.rating()
        with self._db:
            self._db.execute(
                "INSERT OR IGNORE INTO players (key, name, secret_hash, mu, sigma)"
                " VALUES (?, ?, ?, ?, ?)",
                (name.casefold(), name, digest, new.mu, new.sigma),
            )
        spelt, owner = self._player(name, "name, secret_hash")
        return spelt if hmac.compare_digest(owner, digest) else None

    def _player(self, name: str, columns: str) -> Any:
        query = f"SELECT {columns} FROM players WHERE key = ?"
        return self._db.execute(query, (name.casefold(),)).fetchone()

    def leaderboard(self) -> list[list[Any]]:
        """Name, rating, games, wins and points a deal. The rating is a cautious one."""
        if self._leaders is None:
            rows = self._db.execute(
                "SELECT name, round(mu - 3 * sigma, 1) AS rating, games, wins,"
                " round(1.0 * points / deals, 1) FROM players WHERE games"
                " ORDER BY rating DESC, key LIMIT ?",
                (_LEADERS_SHOWN,),
            )
            self._leaders = [list(row) for row in rows]
        return self._leaders

    def rooms(self) -> Iterator[tuple[str, dict[str, Any], str | None]]:
        for room, plan, record in self._db.execute("SELECT id, plan, record FROM rooms").fetchall():
            yield room, json.loads(plan), record

    def save_plan(self, room: str, plan: dict[str, Any], game: Game | None) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO rooms (id, plan, record) VALUES (?1, ?2, ?3)"
                " ON CONFLICT (id) DO UPDATE SET plan = ?2, record = ?3",
                (room, json.dumps(plan), game and game.to_text()),
            )

    def save_move(self, room: str, game: Game, rated: Sequence[str | None]) -> None:
        """`rated` has each seat's person, if the game counts. Its last move also counts it."""
        with self._db:
            self._db.execute("UPDATE rooms SET record = ? WHERE id = ?", (game.to_text(), room))
            first_time = "UPDATE rooms SET counted = 1 WHERE id = ? AND NOT counted"
            if rated and game.winners and self._db.execute(first_time, (room,)).rowcount:
                self._count(game, rated)

    def _count(self, game: Game, people: Sequence[str | None]) -> None:
        before = [
            _MODEL.rating(*self._player(name, "mu, sigma"))
            if name
            else _MODEL.rating(sigma=_BOT_SIGMA)
            for name in people
        ]
        places = [float(sum(other < total for other in game.totals)) for total in game.totals]
        after = _MODEL.rate([[rating] for rating in before], ranks=places)
        for seat, (name, (rating,)) in enumerate(zip(people, after, strict=True)):
            if name:
                result = (seat in game.winners, len(game.deals), game.totals[seat])
                self._db.execute(
                    "UPDATE players SET mu = ?, sigma = ?, games = games + 1, wins = wins + ?,"
                    " deals = deals + ?, points = points + ? WHERE key = ?",
                    (rating.mu, rating.sigma, *result, name.casefold()),
                )
        self._leaders = None

    def forget(self, room: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM rooms WHERE id = ?", (room,))
