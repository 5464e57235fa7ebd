"""The SQLite file of a server for games: who owns each name, their results, and its tables."""

import hashlib
import hmac
import json
import logging
import sqlite3
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce

from hearts_lab.engine.game import Game
from hearts_lab.storage.databases import open_database

VERSION = 1
_SCHEMA = """
CREATE TABLE players (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, secret_hash TEXT NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL,
    games INTEGER DEFAULT 0, wins INTEGER DEFAULT 0,
    deals INTEGER DEFAULT 0, points INTEGER DEFAULT 0
);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, plan TEXT NOT NULL, record TEXT, counted INTEGER NOT NULL DEFAULT 0
);
"""
# Version 0.2 has no such table, and isn't troubled by one.
_CHAT_TABLE = "CREATE TABLE IF NOT EXISTS chat (room TEXT PRIMARY KEY, lines TEXT NOT NULL)"
_MODEL = PlackettLuce()
_BOT_SIGMA, _LEADERS_SHOWN = 3, 200


def cannot_store(error: sqlite3.Error) -> str:
    """For players. It is logged too, in a line, as only the host can put it right."""
    logging.getLogger(__name__).error("The database can't be written: %s", error)
    return f"The server can't save anything just now ({error}). Tell its host, and try again."


class Database:
    """Each method has committed by the time that it returns."""

    def __init__(self, path: Path) -> None:
        self._db = open_database(path, VERSION, _SCHEMA)
        self._db.execute(_CHAT_TABLE)
        self._leaders: list[list[Any]] | None = None

    def close(self) -> None:
        self._db.close()

    def knows(self, name: str) -> bool:
        return self._player(name, "1") is not None

    def claim(self, name: str, secret: str) -> str | None:
        """The name as it was first spelt, unless somebody else owns it."""
        digest = hashlib.sha256(secret.encode()).hexdigest()
        new = _MODEL.rating()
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

    def rooms(self) -> list[tuple[str, str, str | None]]:
        """Each one's key, its plan in JSON, and its record."""
        return self._db.execute("SELECT id, plan, record FROM rooms").fetchall()

    def save_room(self, room: str, plan: dict[str, Any], game: Game | None) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO rooms (id, plan, record) VALUES (?1, ?2, ?3)"
                " ON CONFLICT (id) DO UPDATE SET plan = ?2, record = ?3",
                (room, json.dumps(plan), game.to_text() if game else None),
            )

    def save_move(self, room: str, game: Game, rated_people: Sequence[str]) -> None:
        """If the game is rated, its last move also counts it. Bots sit after the people."""
        with self._db:
            self._db.execute("UPDATE rooms SET record = ? WHERE id = ?", (game.to_text(), room))
            if rated_people and game.winners:
                marking = "UPDATE rooms SET counted = 1 WHERE id = ? AND NOT counted"
                is_first_time = self._db.execute(marking, (room,)).rowcount > 0
                if is_first_time:
                    self._count_result(game, rated_people)

    def _count_result(self, game: Game, people: Sequence[str]) -> None:
        ratings = [_MODEL.rating(*self._player(name, "mu, sigma")) for name in people]
        ratings += [
            _MODEL.rating(sigma=_BOT_SIGMA) for _ in range(game.rules.players - len(people))
        ]
        new_ratings = _rate(ratings, game.totals)
        for seat, name in enumerate(people):
            result = (seat in game.winners, len(game.deals), game.totals[seat])
            self._db.execute(
                "UPDATE players SET mu = ?, sigma = ?, games = games + 1, wins = wins + ?,"
                " deals = deals + ?, points = points + ? WHERE key = ?",
                (*new_ratings[seat], *result, name.casefold()),
            )
        self._leaders = None

    def chat(self, group: str) -> list[tuple[str, str, str]]:
        """Each line's speaker, text and id."""
        row = self._db.execute("SELECT lines FROM chat WHERE room = ?", (group,)).fetchone()
        return [(name, text, line_id) for name, text, line_id in json.loads(row[0])] if row else []

    def save_chat(self, group: str, lines: Sequence[tuple[str, str, str]]) -> None:
        with self._db:
            self._db.execute("REPLACE INTO chat VALUES (?, ?)", (group, json.dumps(list(lines))))

    def forget(self, room: str, chat_of: str | None) -> None:
        """With the chat of its group, if it is that group's last table."""
        with self._db:
            self._db.execute("DELETE FROM rooms WHERE id = ?", (room,))
            self._db.execute("DELETE FROM chat WHERE room = ?", (chat_of,))


def _rate(ratings: list[Any], totals: Sequence[int]) -> list[tuple[float, float]]:
    """Each seat's new mu and sigma, averaged over every way of breaking the ties.

    Told of a tie, openskill can rate a shared win below a clear second place.
    """
    outcomes = []
    for order in permutations(range(len(totals))):
        if [totals[seat] for seat in order] == sorted(totals):
            places = [float(order.index(seat)) for seat in range(len(totals))]
            teams_of_one = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
            outcomes.append([team[0] for team in _MODEL.rate(teams_of_one, ranks=places)])
    return [
        (fmean(rating.mu for rating in seat), fmean(rating.sigma for rating in seat))
        for seat in zip(*outcomes, strict=True)
    ]
