"""Everyone who is connected: their names, and the way to an open game or a private table."""

import hmac
import json
import logging
import secrets
import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict, replace

from hearts_lab.bots.levels import LEVELS
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import PRESETS
from hearts_lab.formats.records import read_stored_game
from hearts_lab.online.database import Database, cannot_store
from hearts_lab.online.messages import (
    Request,
    read_chat,
    read_click_message,
    read_text,
)
from hearts_lab.online.open_queue import OpenQueue
from hearts_lab.online.plan import Plan
from hearts_lab.online.rate_limit import RateLimit
from hearts_lab.online.room import Room
from hearts_lab.online.service import Visitor
from hearts_lab.online.settings import Limits
from hearts_lab.online.workers import Workers
from hearts_lab.table.protocol import Refused
from hearts_lab.words.player_names import MAX_NAME, YOU
from hearts_lab.words.user_input import one_of, quoted, whole_number

_MOST_NOTICES = 10_000
_BOT_LEVELS = [level for level in LEVELS if level != "random"]


class Lobby:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.limits = limits
        self._database = database
        self._workers = Workers()
        self._visitors: dict[str, Visitor] = {}
        self._rooms: dict[str, Room] = {}
        self._room_of: dict[str, Room] = {}
        self._queue = OpenQueue(limits)
        self._new_names: dict[str, RateLimit] = defaultdict(lambda: RateLimit(limits.new_names, 1))
        self._guesses: dict[str, RateLimit] = defaultdict(lambda: RateLimit(limits.guesses, 1 / 3))
        self._notices: dict[str, str] = {}  # for those who lost a seat while they were offline
        self._leaders_shown = database.leaderboard()
        for key, plan, record in database.rooms():
            try:
                game = read_stored_game(record) if record else None
                self._add_room(key, Plan(**json.loads(plan))).game_if_started = game
            except (TypeError, ValueError) as error:
                logging.getLogger(__name__).error(
                    "Table %s is damaged, and left alone: %s", key, error
                )

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self._workers.close()
        self._database.close()

    async def handle(self, visitor: Visitor, request: Request) -> None:
        """Anything wrong with the request is a ValueError, for the visitor alone."""
        name = visitor.name
        room = self._room_of.get(name)
        wanted = request.get("do")
        match wanted, room:
            case "hello", _ if not name:
                self._greet(visitor, request)
            case _ if self._visitors.get(name) is not visitor:
                raise Refused("Say who you are first.")
            case "click", Room() if request.get("action") == "new" and room.can_be_played_again:
                self._play_again(visitor, room)
            case "click", Room():
                room.click(name, read_click_message(request))
            case "chat", Room():
                line_id = read_text(request, "id", "A line's id", 40) if "id" in request else ""
                room.say(name, read_chat(request, 300), line_id)
            case "start", Room() if not room.has_started and room.starter == name:
                room.start()
            case "free", Room() if not room.has_started and room.starter == name:
                self._free_a_seat(room, read_text(request, "name", "A name", MAX_NAME))
            case "leave", _:
                self._leave(visitor)
            case "queue", None:
                self._queue.join(name, agrees_to_bots=request.get("bots") is True)
                visitor.send(self._queue.screen_for(name))
            case "create", None:
                await self._create(visitor, request)
            case "join", None:
                await self._join(visitor, request)
            case _:
                raise Refused(f"{quoted(wanted)} can't be done now.")

    def goodbye(self, visitor: Visitor) -> None:
        if self._visitors.get(visitor.name) is visitor:
            del self._visitors[visitor.name]
            self._queue.keep_a_place_for(visitor.name)
            if room := self._room_of.get(visitor.name):
                room.disconnect(visitor.name)

    def tick(self) -> None:
        for room in list(self._rooms.values()):
            room.tick()
            if room.can_be_cleared():
                self._clear(room)
        for people in self._queue.take_tables():
            self._open_game(people)
        for name, screen in self._queue.new_screens().items():
            self._visitors[name].send(screen)
        self._show_new_leaders()
        self._forget_old_visits()

    def _show_new_leaders(self) -> None:
        if self._leaders_shown != self._database.leaderboard():
            self._leaders_shown = self._database.leaderboard()
            for name, visitor in self._visitors.items():
                if name not in self._room_of and name not in self._queue:
                    visitor.send({"leaders": self._leaders_shown})

    def _forget_old_visits(self) -> None:
        self._queue.forget_old_places()
        for rate_limits in (self._new_names, self._guesses):
            unused = [key for key, limit in rate_limits.items() if limit.is_unused]
            for key in unused:
                del rate_limits[key]

    def _greet(self, visitor: Visitor, request: Request) -> None:
        name = read_text(request, "name", "A name", MAX_NAME)
        secret = read_text(request, "secret", "The secret", 200)
        if name.casefold() == YOU.casefold() or "(bot)" in name.casefold():
            raise Refused("That name would confuse the table. Choose another.")
        if not self._database.knows(name):
            self._new_names[visitor.address].use(
                "Too many new names have come from here. Wait a moment."
            )
        spelt = self._database.claim(name, secret)
        if spelt is None:
            raise Refused(f"The name {name} belongs to somebody else. Choose another.")
        if earlier := self._visitors.get(spelt):
            self.goodbye(earlier)
            earlier.dismiss("You have come in from another window, so this one has stopped.")
        visitor.name = spelt
        self._visitors[spelt] = visitor
        visitor.send({"name": spelt})
        if room := self._room_of.get(spelt):
            room.enter(spelt, visitor.send)
        elif self._queue.give_back_the_place_of(spelt):
            visitor.send(self._queue.screen_for(spelt))
        else:
            self._show_lobby(visitor)
        if notice := self._notices.pop(spelt, None):
            visitor.send({"error": notice})

    def _unseat(self, name: str, reason: str) -> None:
        """They are told why now or, if they are offline, when they come back."""
        del self._room_of[name]
        if visitor := self._visitors.get(name):
            self._show_lobby(visitor)
            visitor.send({"error": reason})
            return
        self._notices[name] = reason
        if len(self._notices) > _MOST_NOTICES:
            del self._notices[next(iter(self._notices))]

    def _show_lobby(self, visitor: Visitor) -> None:
        visitor.send(
            {
                "screen": "lobby",
                "leaders": self._database.leaderboard(),
                "presets": list(PRESETS),
                "levels": _BOT_LEVELS,
            }
        )

    def _leave(self, visitor: Visitor) -> None:
        self._queue.leave(visitor.name)
        if room := self._room_of.get(visitor.name):
            room.leave(visitor.name)
            del self._room_of[visitor.name]
        self._show_lobby(visitor)

    def _free_a_seat(self, room: Room, name: str) -> None:
        if name not in room.members or name in self._visitors:
            raise Refused("Only the seat of somebody who is offline can be freed.")
        room.leave(name)
        self._unseat(name, f"Your seat at {room.plan.name} was freed while you were offline.")

    def _play_again(self, visitor: Visitor, finished: Room) -> None:
        """Each player goes on to the new table when they are ready, so nobody is hurried."""
        plan = finished.plan
        room = self._table_called(plan.name)
        if room and room.plan.group != plan.group:
            raise Refused(f"Somebody else has made a table called {plan.name}. Create a new one.")
        if room is None:
            room = self._new_room(replace(plan, people=[], left=[]))
        room.enter(visitor.name, visitor.send)
        self._room_of[visitor.name] = room
        finished.leave(visitor.name, to_play_again=True)

    def _open_game(self, people: list[str]) -> None:
        visitors = [self._visitors[name] for name in people]
        try:
            room = self._new_room(Plan(people), Plan(people).new_game())
        except (Refused, sqlite3.Error) as error:
            cause = cannot_store(error) if isinstance(error, sqlite3.Error) else str(error)
            for visitor in visitors:
                self._show_lobby(visitor)
                visitor.send({"error": cause})
            return
        for visitor in visitors:
            room.enter(visitor.name, visitor.send)

    async def _create(self, visitor: Visitor, request: Request) -> None:
        title, password = _title_and_password(request)
        target = request.get("target")
        salt = secrets.token_hex(16)
        plan = Plan(
            people=[visitor.name],
            name=title,
            salt=salt,
            preset=one_of(PRESETS, request.get("preset", "standard"), "preset"),
            players=whole_number(request.get("players", 4), "The number of players", 2, 6),
            target=None if target is None else whole_number(target, "The target", 1, 500),
            bots=one_of(_BOT_LEVELS, request.get("bots", "beginner"), "bot"),
            password_hash=await self._workers.hash_password(password, salt),
        )
        if self._table_called(title):
            raise Refused(f"There is already a table called {title}. Choose another name.")
        if self._is_free(visitor):
            self._seat(visitor, self._new_room(plan))

    async def _join(self, visitor: Visitor, request: Request) -> None:
        title, password = _title_and_password(request)
        room = self._table_called(title)
        if room is None:
            raise Refused(f"There is no table called {title}.")
        guesses = self._guesses[f"{room.key} {visitor.address}"]
        guesses.use("There have been too many wrong passwords. Wait a few seconds.")
        hashed = await self._workers.hash_password(password, room.plan.salt)
        if not hmac.compare_digest(hashed, room.plan.password_hash):
            raise Refused("That isn't the table's password.")
        guesses.give_back()
        if room.key not in self._rooms:
            raise Refused("That table has just closed.")
        if self._is_free(visitor):
            self._seat(visitor, room)

    def _is_free(self, visitor: Visitor) -> bool:
        """While a password was being hashed, they may have gone, or been given an open game."""
        return self._visitors.get(visitor.name) is visitor and visitor.name not in self._room_of

    def _seat(self, visitor: Visitor, room: Room) -> None:
        room.enter(visitor.name, visitor.send)
        self._room_of[visitor.name] = room
        self._queue.leave(visitor.name)

    def _table_called(self, title: str) -> Room | None:
        """A finished game gives up its name."""
        for room in self._rooms.values():
            if room.plan.name.casefold() == title.casefold() and not room.is_finished:
                return room
        return None

    def _new_room(self, plan: Plan, game: Game | None = None) -> Room:
        """It is stored first, so that if it can't be, nobody is left sitting at it."""
        if len(self._rooms) >= self.limits.tables:
            self._clear_the_oldest_finished_table()
        if len(self._rooms) >= self.limits.tables:
            raise Refused(f"All {self.limits.tables:,} tables are in use. Try again soon.")
        key = secrets.token_hex(8)
        self._database.save_room(key, asdict(plan), game)
        if not plan.is_open_game:
            self._workers.get_ready(plan.bots)
        room = self._add_room(key, plan)
        room.game_if_started = game
        return room

    def _add_room(self, key: str, plan: Plan) -> Room:
        room = Room(key, plan, self._database, self._workers, self.limits)
        group = (other for other in self._rooms.values() if other.plan.group == plan.group)
        if not plan.is_open_game and (earlier := next(group, None)):
            room.join_the_group_of(earlier)
        self._rooms[key] = room
        self._room_of |= dict.fromkeys(room.members, room)
        return room

    def _clear_the_oldest_finished_table(self) -> None:
        finished = [room for room in self._rooms.values() if room.is_finished]
        if unwatched := [room for room in finished if not room.is_being_looked_at]:
            self._clear(max(unwatched, key=lambda room: room.idle_for))

    def _clear(self, room: Room) -> None:
        with suppress(sqlite3.Error):  # It is then cleared again after the next start.
            self._database.forget(room.key, room.plan.group if room.group == [room] else None)
        room.close()
        del self._rooms[room.key]
        for name in room.members:
            self._unseat(name, "Your table was idle, so it has been cleared.")


def _title_and_password(request: Request) -> tuple[str, str]:
    title = read_text(request, "title", "A table's name", 30)
    return title, read_text(request, "password", "A password", 100)
