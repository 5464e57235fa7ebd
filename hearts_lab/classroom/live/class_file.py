"""The SQLite file of a live class. Each method has committed by the time that it returns."""

import json
from pathlib import Path
from typing import Any

from hearts_lab.classroom.live.question import Vote
from hearts_lab.storage.databases import open_database

VERSION = 1
_SCHEMA = """
CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE students (id TEXT PRIMARY KEY, name TEXT NOT NULL, place INTEGER);
CREATE TABLE votes (
    student TEXT REFERENCES students ON DELETE CASCADE, poll TEXT, round INTEGER,
    vote TEXT NOT NULL, PRIMARY KEY (student, poll, round)
);
CREATE TABLE work (
    student TEXT REFERENCES students ON DELETE CASCADE, assignment TEXT,
    hand_in TEXT NOT NULL, PRIMARY KEY (student, assignment)
);
"""


class ClassFile:
    def __init__(self, path: Path) -> None:
        self._db = open_database(path, VERSION, _SCHEMA)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._db.execute("PRAGMA secure_delete = ON")
        # A killed server loses nothing, and a whole room can vote at once on a slow disk.
        self._db.execute("PRAGMA synchronous = NORMAL")

    def close(self) -> None:
        self._db.close()

    def fact(self, name: str, otherwise: Any = None) -> Any:
        row = self._db.execute("SELECT json FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else otherwise

    def keep_fact(self, name: str, value: Any) -> None:
        self._write("REPLACE INTO facts VALUES (?, ?)", name, json.dumps(value))

    def students(self) -> list[tuple[str, str, int | None]]:
        """Each one's id, name, and the exercise that they last turned to."""
        return self._db.execute("SELECT id, name, place FROM students ORDER BY rowid").fetchall()

    def add_student(self, student: str, name: str) -> None:
        self._write("INSERT INTO students VALUES (?, ?, NULL)", student, name)

    def keep_place(self, student: str, place: int) -> None:
        self._write("UPDATE students SET place = ? WHERE id = ?", place, student)

    def forget_places(self) -> None:
        self._write("UPDATE students SET place = NULL")

    def votes(self, poll: str, round_number: int) -> dict[str, Vote]:
        rows = self._db.execute(
            "SELECT student, vote FROM votes WHERE poll = ? AND round = ?", (poll, round_number)
        )
        return {student: json.loads(vote) for student, vote in rows}

    def keep_vote(self, student: str, poll: str, round_number: int, vote: Vote) -> None:
        row = (student, poll, round_number, json.dumps(vote))
        self._write("REPLACE INTO votes VALUES (?, ?, ?, ?)", *row)

    def forget_votes(self) -> None:
        self._write("DELETE FROM votes")

    def hand_ins(self, student: str) -> list[str]:
        """For any assignment, the latest first."""
        query = "SELECT hand_in FROM work WHERE student = ? ORDER BY rowid DESC"
        return [text for (text,) in self._db.execute(query, (student,))]

    def keep_hand_in(self, student: str, assignment: str, text: str) -> None:
        self._write("REPLACE INTO work VALUES (?, ?, ?)", student, assignment, text)

    def erase(self, students: list[str]) -> None:
        """With their votes and their work, and from the log beside the file too."""
        with self._db:
            self._db.executemany("DELETE FROM students WHERE id = ?", [(s,) for s in students])
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _write(self, statement: str, *values: object) -> None:
        with self._db:
            self._db.execute(statement, values)
