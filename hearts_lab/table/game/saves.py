"""Games on disk. Each sitting writes a file of its own, so none can overwrite another's."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hearts_lab.bots import LEVELS
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.formats.files import data_folder, write_atomically
from hearts_lab.formats.progress import note_deal
from hearts_lab.table.game.seats import HUMAN, Seat, seated

VERSION = 1
_MAX_BYTES = 1_000_000
_MOST_OFFERED = 20


@dataclass(frozen=True)
class SavedGame:
    path: Path
    when: str
    game: Game
    seats: tuple[Seat, ...]
    lost_a_bot: bool  # a user's own bot can't be saved, so `beginner` takes its seat


class Saves:
    """Never raises for the disk's sake: trouble becomes a notice, and play goes on."""

    def __init__(self) -> None:
        root = data_folder()
        self._unfinished, self._finished = root / "games", root / "finished"
        self._damaged, self._resumed = root / "damaged", root / "resumed"
        self._notices: list[str] = []
        self._warned = False
        self._path: Path | None = None
        self._resumed_from: Path | None = None

    def take_notice(self) -> str:
        notice, self._notices = " ".join(self._notices), []
        return notice

    def begin(self, resumed_from: Path | None = None) -> None:
        """Move on to a new file. A resumed game's old one is put by once that is written."""
        self._path, self._resumed_from = None, resumed_from

    def write(self, game: Game, seats: tuple[Seat, ...]) -> None:
        stamp = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}.json"
        path = self._path or self._unfinished / stamp
        if game.winners:
            path = self._finished / path.name
        people = [{"name": seat.name, "level": seat.level} for seat in seats]
        content = {"version": VERSION, "seats": people, "record": game.to_text()}
        try:
            write_atomically(path, json.dumps(content, indent=1))
        except OSError as error:
            self._warn(error)
            return
        with suppress(OSError):
            if self._path and game.winners:
                self._path.unlink()
            if self._resumed_from:
                # Not deleted: its own table may still be open, and this one may be taken back.
                self._resumed.mkdir(exist_ok=True)
                self._resumed_from.replace(self._resumed / self._resumed_from.name)
        # A finished game's file is final. Undoing its end starts another.
        self._path, self._resumed_from = None if game.winners else path, None

    def count(self, deal: Deal) -> None:
        """Add a finished deal to the learner's statistics."""
        try:
            note_deal(deal)
        except OSError as error:
            self._warn(error)

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._notices.append(
                f"This game can't be saved ({error.strerror or error}). You can play on, "
                "and copy its record from the More menu."
            )
        self._warned = True

    def latest(self, rules: Rules) -> SavedGame | None:
        """The newest unfinished game under these rules or, failing that, under any."""
        newest = None
        for saved in self.unfinished():
            if saved.game.rules == rules:
                return saved
            newest = newest or saved
        return newest

    def unfinished(self) -> Iterator[SavedGame]:
        """Other sittings' games, newest first."""
        dated = []
        with suppress(OSError):
            for path in self._unfinished.glob("*.json"):
                with suppress(OSError):  # another table may have just moved it
                    dated.append((path.stat().st_mtime_ns, path))
        for _, path in sorted(dated, reverse=True)[:_MOST_OFFERED]:
            if path != self._path and (saved := self.read(path)):
                yield saved

    def read(self, path: Path) -> SavedGame | None:
        try:
            with path.open("rb") as file:
                content = json.loads(file.read(_MAX_BYTES))
            when = time.strftime("%d %b, %H:%M", time.localtime(path.stat().st_mtime))
            if content["version"] > VERSION:
                self._notices.append(f"{path.name} was saved by a newer Hearts Lab: upgrade first.")
                return None
            game = Game.from_text(content["record"])
            levels = [seat["level"] for seat in content["seats"][1:]]
            opponents = [level if level in (*LEVELS, HUMAN) else "beginner" for level in levels]
            names = [seat["name"] for seat in content["seats"]]
            seats = seated(game.rules.players, opponents, names)
        except FileNotFoundError:
            return None
        except OSError as error:
            self._notices.append(f"The saved game {path} can't be opened ({error.strerror}).")
            return None
        except (ValueError, KeyError, TypeError, RecursionError):
            self._set_aside(path)
            return None
        return SavedGame(path, when, game, seats, opponents != levels)

    def _set_aside(self, path: Path) -> None:
        with suppress(OSError):
            self._damaged.mkdir(exist_ok=True)
            path = path.replace(self._damaged / f"{path.stem}-{secrets.token_hex(2)}.json")
        self._notices.append(f"A saved game is damaged and can't be resumed. It is kept as {path}.")


class NoSaves(Saves):
    """For a game that is kept some other way."""

    def write(self, game: Game, seats: tuple[Seat, ...]) -> None:
        pass

    def count(self, deal: Deal) -> None:
        pass

    def unfinished(self) -> Iterator[SavedGame]:
        yield from ()
