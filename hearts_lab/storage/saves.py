"""Games on disk: those that can be resumed, and those that have been set aside.

Each table writes a file of its own, so none can overwrite another's.
"""

import hashlib
import json
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.formats.record_writing import for_hashing
from hearts_lab.formats.records import read_stored_game
from hearts_lab.storage.files import (
    data_folder,
    move_aside,
    set_aside,
    set_aside_folder,
    write_atomically,
)
from hearts_lab.storage.progress import note_deal, why_not_saved
from hearts_lab.words.player_names import Names, read_names

VERSION = 1


@dataclass(frozen=True)
class SavedGame:
    path: Path
    when: str
    game: Game
    names: list[str]
    levels: list[str]  # who plays each seat


class _Save(NamedTuple):
    text: str
    is_finished: bool


class Saves:
    """One table's saving. It never raises for the disk's sake: trouble becomes a notice."""

    def __init__(self) -> None:
        _gather_old_folders()
        self._games = data_folder() / "games"
        self._set_aside = set_aside_folder()
        self._notices: list[str] = []
        self._path: Path | None = None  # of the game on the table, once it has been written
        self._resumed_from: Path | None = None
        self._unwritten: _Save | None = None  # for as long as the disk refuses it
        self._why_unwritten = ""  # until the player has been told

    def take_notice(self) -> str:
        """Whatever has gone wrong since the last time of asking, and is still so."""
        notice = " ".join([self._why_unwritten, *self._notices]).strip()
        self._why_unwritten = ""
        self._notices = []
        return notice

    def start_new_file(self, resumed_from: Path | None = None) -> None:
        """A resumed game's old file is put aside once the new one is written."""
        if self._unwritten:
            self._store(self._unwritten)
        if self._unwritten:
            self._notices.append("The latest moves of the game that you left couldn't be saved.")
        self._path = None
        self._resumed_from = resumed_from
        self._unwritten = None

    @property
    def file_name(self) -> str | None:
        """Of the unfinished game that is on the table, once it has been written."""
        return self._path.name if self._path else None

    def path_of(self, file_name: str) -> Path:
        return self._games / Path(file_name).name

    def write(self, game: Game, names: Iterable[str], levels: Iterable[str]) -> None:
        seats = [{"name": name, "level": level} for name, level in zip(names, levels, strict=True)]
        content = {"version": VERSION, "seats": seats, "record": game.to_text()}
        self._store(_Save(json.dumps(content, indent=1), is_finished=bool(game.winners)))

    def _store(self, save: _Save) -> None:
        try:
            path = self._path_for(save)
            write_atomically(path, save.text)
        except OSError as error:
            if not self._unwritten:  # Once in each outage is enough.
                self._why_unwritten = (
                    f"This game can't be saved ({error.strerror or error}). You can play on: "
                    "it is tried again at each move, and when you start another game."
                )
            self._unwritten = save
            return
        self._unwritten = None
        self._why_unwritten = ""
        with suppress(OSError):
            if self._path and save.is_finished:
                self._path.unlink()
        with suppress(OSError):
            if self._resumed_from:
                # Not deleted: its own table may still be open, and this one may be taken back.
                move_aside(self._resumed_from, "resumed")
        # A finished game's file is final. Undoing its end starts another.
        self._path = None if save.is_finished else path
        self._resumed_from = None

    def _path_for(self, save: _Save) -> Path:
        now = time.strftime("%Y-%m-%d-%H%M%S")
        if not save.is_finished:
            return self._path or self._games / f"{now}-{secrets.token_hex(4)}.json"
        # Named by what is in it, so that a game which comes to the same end again is kept once.
        ending = f"-{hashlib.sha256(for_hashing(save.text).encode()).hexdigest()[:16]}.json"
        kept_before = self._set_aside.glob(f"finished-*{ending}")
        return next(kept_before, self._set_aside / f"finished-{now}{ending}")

    def add_to_statistics(self, deal: Deal) -> None:
        """Add a finished deal to the learner's statistics."""
        try:
            note_deal(deal)
        except (OSError, ValueError) as error:
            self._notices.append(why_not_saved(error))

    def discard(self, path: Path) -> None:
        """Stop offering a game. Its file is only moved, so that a slip loses nothing."""
        try:
            move_aside(path, "discarded")
        except FileNotFoundError:
            pass  # Another table has resumed it or discarded it.
        except OSError as error:
            self._notices.append(f"That game can't be discarded ({error.strerror}).")

    @property
    def is_empty(self) -> bool:
        """Whether no game has ever been played here."""
        return not self._games.exists()

    def latest(self) -> SavedGame | None:
        """The unfinished game that was played last."""
        return next(self.unfinished(), None)

    def unfinished(self) -> Iterator[SavedGame]:
        """Other tables' games, newest first."""
        dated = []
        with suppress(OSError):
            for path in self._games.glob("*.json"):
                with suppress(OSError):  # Another table may have just moved it.
                    dated.append((path.stat().st_mtime_ns, path))
        for _, path in sorted(dated, reverse=True):
            if path != self._path and (saved := self.read(path)):
                yield saved

    def read(self, path: Path) -> SavedGame | None:
        try:
            content = json.loads(path.read_bytes())
            if content["version"] <= VERSION:
                return _saved_game(path, content)
            self._notices.append(f"{path.name} was saved by a newer Hearts Lab: upgrade first.")
        except FileNotFoundError:
            pass  # Another table has resumed it.
        except OSError as error:
            self._notices.append(f"The saved game {path} can't be opened ({error.strerror}).")
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            self._notices.append(
                f"A saved game is damaged and can't be resumed. It is kept as {set_aside(path)}."
            )
        return None


def _gather_old_folders() -> None:
    """Version 0.2 had a folder for each reason. What can't be moved stays where it is."""
    for reason in ("finished", "resumed", "discarded", "damaged"):
        folder = data_folder() / reason
        with suppress(OSError):
            for path in list(folder.glob("*.json")):
                move_aside(path, reason)
            folder.rmdir()


def _saved_game(path: Path, content: dict[str, Any]) -> SavedGame:
    game = read_stored_game(content["record"])
    seats = content["seats"]
    if len(seats) != game.rules.players:
        raise ValueError("Every player needs a seat.")
    names = read_names([seat["name"] for seat in seats], Names.usual(len(seats)))
    when = time.strftime("%d %b, %H:%M:%S", time.localtime(path.stat().st_mtime))
    return SavedGame(path, when, game, list(names), [seat["level"] for seat in seats])
