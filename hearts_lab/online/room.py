"""One online table: who sits there, its game, and the bots that play for whoever isn't there."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import asdict, replace

from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.online.chat import Chat
from hearts_lab.online.database import Database, cannot_store
from hearts_lab.online.messages import Presence, Send, ServerMessage
from hearts_lab.online.online_seat import OnlineSeat
from hearts_lab.online.plan import Plan
from hearts_lab.online.settings import Limits
from hearts_lab.online.workers import Workers
from hearts_lab.table import scenes
from hearts_lab.table.protocol import ClickMessage, Refused, Scene, TableMessage
from hearts_lab.words.player_names import OPPONENTS, Names


class Room:
    def __init__(
        self, key: str, plan: Plan, database: Database, workers: Workers, limits: Limits
    ) -> None:
        self.key = key
        self.plan = plan
        self.game_if_started: Game | None = None
        self.away: set[int] = set()  # the seats that have run out of time
        self.group = [self]  # the tables that "Play again" joins together, which share this list
        self._playing_again: set[str] = set()
        self._bots_are_stuck = False
        self._database = database
        self._workers = workers
        self._limits = limits
        self._chat = Chat(plan.group, database)
        self._connected: dict[str, Send] = {}
        self._online_seats: dict[str, OnlineSeat] = {}
        self._common_knowledge: tuple[Game, Scene] | None = None
        self._bots_task: asyncio.Task[None] | None = None
        self._turn_began = time.monotonic()
        self._last_used = time.monotonic()
        self._news_of_the_group_shown = self._at_last_table(), False

    @property
    def game(self) -> Game:
        if self.game_if_started is None:
            raise Refused("The game hasn't started yet.")
        return self.game_if_started

    @property
    def has_started(self) -> bool:
        return self.game_if_started is not None

    @property
    def is_finished(self) -> bool:
        return self.has_started and bool(self.game.winners)

    @property
    def is_under_way(self) -> bool:
        return self.has_started and not self.is_finished

    @property
    def can_be_played_again(self) -> bool:
        return self.is_finished and not self.plan.is_open_game and not self.next_game_has_begun

    @property
    def next_game_has_begun(self) -> bool:
        return self.is_finished and any(room.is_under_way for room in self.group)

    @property
    def is_being_looked_at(self) -> bool:
        return bool(self._connected)

    @property
    def idle_for(self) -> float:
        return time.monotonic() - self._last_used

    def join_the_group_of(self, other: "Room") -> None:
        self.group, self._chat = other.group, other._chat
        self.group.append(self)

    @property
    def names(self) -> Names:
        bots = [f"{name} (bot)" for name in OPPONENTS]
        return Names((*self.plan.people, *bots)[: self.plan.players])

    @property
    def members(self) -> list[str]:
        return [name for name in self.plan.people if name not in self.plan.left]

    @property
    def starter(self) -> str | None:
        """The creator or, while they are offline, whoever came next."""
        return next((name for name in self.plan.people if name in self._connected), None)

    def is_offline(self, seat: int) -> bool:
        name = self.names[seat]
        return name in self.members and name not in self._connected

    def _presence(self) -> list[tuple[str, Presence]]:
        return [(name, self._presence_of(seat)) for seat, name in enumerate(self.plan.people)]

    def _presence_of(self, seat: int) -> Presence:
        name = self.plan.people[seat]
        if name in self.plan.left:
            return "again" if name in self._playing_again else "left"
        if seat in self.away and self.is_under_way:
            return "away"
        return "offline" if self.is_offline(seat) else "here"

    def _at_last_table(self) -> ServerMessage:
        """Those who may still come, so that the game isn't started without them unawares."""
        finished = [room for room in self.group if room.is_finished and not self.has_started]
        is_online = {name: name in room._connected for room in finished for name in room.members}
        names = [name for name in is_online if name not in self.plan.people]
        offline = [name for name in names if not is_online[name]]
        return {"at_last_table": names, "offline_at_last_table": offline}

    def _seconds_left(self) -> float | None:
        """The clock runs only while a person is due to move, and somebody is there to wait."""
        if not self._people_due() or not self.anyone_is_playing():
            return None
        return round(self._turn_began + self._limits.turn_seconds - time.monotonic(), 1)

    def _people_due(self) -> set[int]:
        return {seat for seat in due_seats(self.game.deal) if not self._bot_level(seat)}

    def common_knowledge(self, view: View) -> Scene:
        """It is the same from every seat, so it is worked out once for each move."""
        if self._common_knowledge is None or self._common_knowledge[0] is not self.game:
            scene = scenes.score_sheet(self.game) | scenes.public_knowledge(view)
            self._common_knowledge = self.game, scene
        return self._common_knowledge[1]

    # What players do

    def change_plan(self, plan: Plan) -> None:
        self._database.save_room(self.key, asdict(plan), self.game_if_started)
        self.plan = plan

    def start(self) -> None:
        game = self.plan.new_game()
        self._database.save_room(self.key, asdict(self.plan), game)
        self.game_if_started = game
        self._turn_began = time.monotonic()
        self._show_everyone()
        for room in self.group:
            room._show_news_of_the_group()
        self._wake_bots()

    def enter(self, name: str, send: Send) -> None:
        """Give a person their seat, for the first time or again."""
        plan = self.plan
        if name in plan.left:
            self.change_plan(replace(plan, left=[other for other in plan.left if other != name]))
        elif name not in plan.people:
            if self.has_started:
                raise Refused("That table has started.")
            if len(plan.people) == plan.players:
                raise Refused("That table is full.")
            self.change_plan(replace(plan, people=[*plan.people, name]))
        seat = self.plan.people.index(name)
        ran_out_of_time = seat in self.away and self.is_under_way
        self._start_the_clock_unless_it_is_running()
        self.away.discard(seat)
        self._connected[name] = send
        self._last_used = time.monotonic()
        if self.has_started:
            self._show(name)
            self._wake_bots()
        if ran_out_of_time:
            send({"notice": "You ran out of time, so a bot may have played some of your cards."})
        self._tell_the_others(name)

    def _start_the_clock_unless_it_is_running(self) -> None:
        """For somebody who has come back. If it is running, it is on another's turn."""
        if self.has_started and self._seconds_left() is None:
            self._turn_began = time.monotonic()

    def disconnect(self, name: str) -> None:
        if self.is_finished:
            self._last_used = time.monotonic()  # They were looking at it until now.
        self._connected.pop(name, None)
        self._online_seats.pop(name, None)
        self._tell_the_others(name)

    def leave(self, name: str, *, to_play_again: bool = False) -> None:
        """Once a game has started the seat stays theirs, and so does its result."""
        plan = self.plan
        if self.has_started:
            self.change_plan(replace(plan, left=[*plan.left, name]))
        else:
            self.change_plan(
                replace(plan, people=[other for other in plan.people if other != name])
            )
        if to_play_again:
            self._playing_again.add(name)
        self._last_used = time.monotonic()
        self.disconnect(name)
        self._wake_bots()

    def say(self, name: str, text: str, line_id: str) -> None:
        if self.plan.is_open_game:
            raise Refused("Open games have no chat.")
        self._last_used = time.monotonic()
        if self._chat.add(name, text, line_id):
            for room in self.group:
                room._send_to_everyone({"chat": [(name, text)]})
        if line_id:
            self._connected[name]({"said": line_id})

    def click(self, name: str, click: ClickMessage) -> None:
        if name not in self._online_seats:
            raise Refused("The game hasn't started yet.")
        self._online_seats[name].feed.receive(click)

    def welcome_back(self, seat: int) -> None:
        self._last_used = time.monotonic()
        if seat in self.away:
            self._start_the_clock_unless_it_is_running()
            self.away.remove(seat)
            self._wake_bots()
            self._tell_the_others(self.plan.people[seat])

    def move(self, game: Game, by: OnlineSeat | None = None) -> None:
        """Nobody hears of a move until it is stored."""
        rated_people = self.plan.people if self.plan.is_open_game else []
        self._database.save_move(self.key, game, rated_people)
        self._bots_are_stuck = False
        before = self.game
        self.game_if_started = game
        # Everybody passes at once, on one clock.
        still_passing = before.deal.phase == "pass" and game.deal.phase == "pass"
        if not still_passing:
            self._turn_began = time.monotonic()
        for online_seat in list(self._online_seats.values()):
            if online_seat is not by:
                online_seat.show_changes(before)
        self._wake_bots()

    # Time passing

    def tick(self) -> None:
        """Keep a waiting room up to date, or hand the seats that are out of time to a bot."""
        if not self.is_under_way:
            self._show_news_of_the_group()
            return
        time_is_up = time.monotonic() - self._turn_began > self._limits.turn_seconds
        if time_is_up and self.anyone_is_playing() and (late := self._people_due()):
            self.away |= late
            self._tell_the_others("")
        self._wake_bots()

    def can_be_cleared(self) -> bool:
        if self.is_finished:
            is_forgotten = self.idle_for > self._limits.finished_seconds and not self._connected
            return not self.members or is_forgotten
        if not self.has_started:
            return not self.members or self.idle_for > self._limits.idle_seconds
        if self.plan.is_open_game:
            return False  # The bots finish it first, so that it counts.
        return not self.members or self.idle_for > self._limits.paused_seconds

    def close(self) -> None:
        self._connected.clear()
        self.group.remove(self)
        if self._bots_task:
            self._bots_task.cancel()

    # Bots

    def anyone_is_playing(self) -> bool:
        return any(self.plan.people.index(name) not in self.away for name in self._connected)

    def _is_abandoned(self) -> bool:
        """Whether this is an open game that nobody is coming back to."""
        is_idle = self.idle_for > self._limits.idle_seconds
        everyone_has_gone = (is_idle or not self.members) and not self.anyone_is_playing()
        return self.plan.is_open_game and everyone_has_gone

    def _bot_level(self, seat: int) -> str | None:
        """Of the bot that plays this seat, if one does."""
        if seat >= len(self.plan.people):
            return self.plan.bots
        has_gone = seat in self.away or self.plan.people[seat] in self.plan.left
        return "beginner" if has_gone or self._is_abandoned() else None

    def _bot_due(self) -> tuple[int, str] | None:
        """The seat and the level of a bot that has to move."""
        for seat in due_seats(self.game.deal):
            if level := self._bot_level(seat):
                return seat, level
        return None

    def _bots_have_work(self) -> bool:
        """With nobody there to see it, a game waits, unless it is an abandoned one that counts."""
        if not self.is_under_way:
            return False
        has_work = self.game.deal.phase == "over" or self._bot_due() is not None
        return has_work and (self.anyone_is_playing() or self._is_abandoned())

    def _wake_bots(self) -> None:
        already_awake = self._bots_task is not None and not self._bots_task.done()
        if not already_awake and self._bots_have_work():
            self._bots_task = asyncio.create_task(self._let_bots_play())

    async def _let_bots_play(self) -> None:
        try:
            while self._bots_have_work():
                due = self._bot_due()
                if due is None:
                    self.move(self.game.next_deal())
                    continue
                seat, level = due
                view = self.game.view(seat)
                move = await self._workers.think(level, view)
                # The seat's own player may have come back while the bot was thinking.
                if self._bot_level(seat) and self.game.view(seat) == view:
                    self.move(self.game.apply(move))
        except sqlite3.Error as error:  # Each tick tries again, and the players are told once.
            if not self._bots_are_stuck:
                self._bots_are_stuck = True
                self._send_to_everyone({"error": cannot_store(error)})
        except Exception:  # The next tick tries again.
            logging.getLogger(__name__).exception("A bot's move failed")

    # Telling people

    def _show_news_of_the_group(self) -> None:
        """A waiting room shows who may yet come, and a finished table whether it is too late."""
        news = self._at_last_table(), self.next_game_has_begun
        if news != self._news_of_the_group_shown and not self.is_under_way:
            self._news_of_the_group_shown = news
            self._tell_the_others("")

    def _tell_the_others(self, name: str) -> None:
        if not self.has_started:
            self._show_everyone()
            return
        self._send_to_everyone({"presence": self._presence()})
        for other, online_seat in list(self._online_seats.items()):
            if other != name:
                online_seat.show_changes(self.game)

    def _send_to_everyone(self, message: ServerMessage) -> None:
        for send in list(self._connected.values()):
            send(message)

    def _show_everyone(self) -> None:
        for name in list(self._connected):
            self._show(name)

    def _show(self, name: str) -> None:
        plan, send = self.plan, self._connected[name]
        message: ServerMessage = {
            "screen": "room",
            "title": plan.name,
            "people": plan.people,
            "preset": plan.preset,
            "players": plan.players,
            "target": plan.target,
            "bots": plan.bots,
            "starter": self.starter,
            "chat": self._chat.lines,
            "turn_seconds": self._limits.turn_seconds,
            "presence": self._presence(),
        }
        message |= self._at_last_table()

        def send_with_the_clock(table: TableMessage) -> None:
            send({"table": table, "seconds_left": self._seconds_left()})

        if self.has_started:
            seat = plan.people.index(name)
            online_seat = OnlineSeat(self, seat, send_with_the_clock)
            self._online_seats[name] = online_seat
            message |= {"screen": "table", "table": online_seat.feed.snapshot()}
            message["seconds_left"] = self._seconds_left()
        send(message)
