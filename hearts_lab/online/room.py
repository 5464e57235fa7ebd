"""One online table: who sits there, its game, and the bots that play for whoever isn't there."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace

from hearts_lab.bots import moved
from hearts_lab.draw.scene import NAMES, Scene
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.view import View
from hearts_lab.online.database import Storage
from hearts_lab.online.limits import Limits, Refused
from hearts_lab.online.online_seat import Place
from hearts_lab.online.workers import SlowWork
from hearts_lab.table import reference
from hearts_lab.table.feed import Message

Send = Callable[[Message], None]


@dataclass(frozen=True)
class Plan:
    """All that is stored about a table, besides its game. An open game has no name."""

    people: list[str]  # by seat. Bots take the seats after them
    name: str = ""
    salt: str = ""
    password_hash: str = ""
    preset: str = "standard"
    players: int = 4
    target: int | None = None
    bots: str = "skilled"
    left: list[str] = field(default_factory=list)


class Room:
    def __init__(
        self, key: str, plan: Plan, storage: Storage, work: SlowWork, limits: Limits
    ) -> None:
        self.key, self.plan, self._storage, self._work, self._limits = (
            key,
            plan,
            storage,
            work,
            limits,
        )
        self.started: Game | None = None
        self.away: set[int] = set()
        self.chat: deque[tuple[str, str]] = deque(maxlen=50)
        self._screens: dict[str, Send] = {}
        self._places: dict[str, Place] = {}
        self._known: tuple[Game, Scene] | None = None
        self._bots: asyncio.Task[None] | None = None
        self._turn_began = self._last_used = time.monotonic()

    @property
    def game(self) -> Game:
        if self.started is None:
            raise Refused("The game hasn't started yet.")
        return self.started

    @property
    def names(self) -> list[str]:
        bots = [f"{name} (bot)" for name in NAMES[1:]]
        return [*self.plan.people, *bots][: self.plan.players]

    @property
    def members(self) -> list[str]:
        return [name for name in self.plan.people if name not in self.plan.left]

    @property
    def starter(self) -> str | None:
        """The creator or, while they are offline, whoever came next."""
        return next((name for name in self.plan.people if name in self._screens), None)

    def due(self) -> list[int]:
        deal = self.game.deal
        if deal.phase == "pass":
            return [seat for seat, cards in enumerate(deal.passed) if not cards]
        return [] if deal.turn is None else [deal.turn]

    def is_offline(self, seat: int) -> bool:
        return self.names[seat] in self.members and self.names[seat] not in self._screens

    def common_knowledge(self, view: View) -> Scene:
        """It is the same from every seat, so it is worked out once for each move."""
        if not self._known or self._known[0] is not self.game:
            scene = reference.score_sheet(self.game) | reference.public_knowledge(view)
            self._known = self.game, scene
        return self._known[1]

    def replan(self, plan: Plan, game: Game | None = None) -> None:
        self._storage.save_plan(self.key, asdict(plan), game or self.started)
        self.plan, self.started = plan, game or self.started

    def start(self) -> None:
        plan = self.plan
        rules = Rules.preset(plan.preset, players=plan.players)
        # With this many possible seeds, no search can find the one that dealt a hand.
        game = Game.new(
            rules.replace(target=plan.target or rules.target), seed=secrets.randbits(128)
        )
        self.replan(plan, game)
        self._turn_began = time.monotonic()
        self._show_everyone()
        self._wake_bots()

    def enter(self, name: str, send: Send) -> None:
        """Give a person their seat, for the first time or again."""
        if name in self.plan.left:
            self.replan(
                replace(self.plan, left=[other for other in self.plan.left if other != name])
            )
        elif name not in self.plan.people:
            if self.started or len(self.plan.people) == self.plan.players:
                raise Refused(f"That table {'has started' if self.started else 'is full'}.")
            self.replan(replace(self.plan, people=[*self.plan.people, name]))
        seat = self.plan.people.index(name)
        if self.started and (seat in self.away or not self._anyone_playing()):
            self._turn_began = time.monotonic()
        self.away.discard(seat)
        self._screens[name], self._last_used = send, time.monotonic()
        if self.started:
            self._show(name)
            self._wake_bots()
        self._tell_the_others(name)

    def disconnect(self, name: str) -> None:
        self._screens.pop(name, None)
        self._places.pop(name, None)
        self._tell_the_others(name)

    def leave(self, name: str) -> None:
        """Once a game has started the seat stays theirs, and so does its result."""
        plan = self.plan
        if self.started:
            self.replan(replace(plan, left=[*plan.left, name]))
        else:
            self.replan(replace(plan, people=[other for other in plan.people if other != name]))
        self._last_used = time.monotonic()
        self.disconnect(name)
        self._wake_bots()

    def say(self, name: str, text: str) -> None:
        if not self.plan.name:
            raise Refused("Open games have no chat.")
        self.chat.append((name, text))
        self._last_used = time.monotonic()
        for send in list(self._screens.values()):
            send({"chat": [(name, text)]})

    def click(self, name: str, click: Message) -> None:
        if name not in self._places:
            raise Refused("The game hasn't started yet.")
        self._places[name].feed.receive(click)

    def welcome_back(self, seat: int) -> None:
        self._last_used = time.monotonic()
        if seat in self.away:
            self.away.remove(seat)
            self._turn_began = time.monotonic()
            self._wake_bots()

    def move(self, game: Game, by: Place | None = None) -> None:
        """Nobody hears of a move until it is stored."""
        plan = self.plan
        rated = [] if plan.name else [*plan.people, *[None] * (plan.players - len(plan.people))]
        self._storage.save_move(self.key, game, rated)
        before, self.started = self.game, game
        if not before.deal.phase == game.deal.phase == "pass":
            self._turn_began = time.monotonic()
        for place in [place for place in self._places.values() if place is not by]:
            place.follow(before)
        self._wake_bots()

    def tick(self) -> None:
        """Hand the seats that are out of time to a bot."""
        if not self.started:
            return
        if (
            time.monotonic() - self._turn_began > self._limits.turn_seconds
            and self._anyone_playing()
        ):
            late = {seat for seat in self.due() if not self._level_of(seat)}
            self.away |= late
            for place in self._places.values() if late else ():
                place.follow(self.game)
        self._wake_bots()

    def can_be_cleared(self) -> bool:
        under_way = self.started and not self.started.winners
        if under_way and not self.plan.name:
            return False  # The bots finish it first, so that it counts.
        if not self.members and not under_way:
            return True
        paused = under_way and self.members
        patience = self._limits.paused_seconds if paused else self._limits.idle_seconds
        return time.monotonic() - self._last_used > patience

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _anyone_playing(self) -> bool:
        return any(self.plan.people.index(name) not in self.away for name in self._screens)

    def _level_of(self, seat: int) -> str | None:
        """Of the bot that plays this seat, if one does."""
        if seat >= len(self.plan.people):
            return self.plan.bots
        gone = seat in self.away or self.names[seat] in self.plan.left
        return "beginner" if gone or self._is_abandoned() else None

    def _is_abandoned(self) -> bool:
        idle = not self.members or time.monotonic() - self._last_used > self._limits.idle_seconds
        return not self.plan.name and idle and not self._anyone_playing()

    def _bots_have_work(self) -> bool:
        """With nobody there to see it, a game waits, unless it is an abandoned one that counts."""
        if not self.started or self.game.winners:
            return False
        has_work = self.game.deal.phase == "over" or any(map(self._level_of, self.due()))
        return has_work and (self._anyone_playing() or self._is_abandoned())

    def _wake_bots(self) -> None:
        if (not self._bots or self._bots.done()) and self._bots_have_work():
            self._bots = asyncio.create_task(self._bots_play())

    async def _bots_play(self) -> None:
        try:
            while self._bots_have_work():
                if self.game.deal.phase == "over":
                    self.move(self.game.next_deal())
                    continue
                seat = next(filter(self._level_of, self.due()))
                view = self.game.view(seat)
                choice = await self._work.think(self._level_of(seat) or "beginner", view)
                # The seat's own player may have come back while the bot was thinking.
                if self._level_of(seat) and self.game.view(seat) == view:
                    self.move(moved(self.game, seat, choice))
        except Exception:  # The next tick tries again.
            logging.getLogger(__name__).exception("A bot's move failed")

    def _tell_the_others(self, name: str) -> None:
        if not self.started:
            self._show_everyone()
            return
        for other, place in list(self._places.items()):
            if other != name:
                place.follow(self.game)

    def _show_everyone(self) -> None:
        for name in list(self._screens):
            self._show(name)

    def _show(self, name: str) -> None:
        plan, send = self.plan, self._screens[name]
        screen: Message = {"screen": "room", "title": plan.name, "people": plan.people}
        screen |= {"preset": plan.preset, "players": plan.players, "bots": plan.bots}
        screen["starter"] = self.starter
        screen |= {"chat": list(self.chat), "turn_seconds": self._limits.turn_seconds}
        if self.started:
            place = Place(self, plan.people.index(name), lambda frames: send({"table": frames}))
            self._places[name] = place
            screen |= {"screen": "table", "table": place.feed.snapshot()}
        send(screen)
