"""What one student's page is sent, and what its clicks may do."""

from functools import partial
from typing import Any

from hearts_lab.classroom.live.live_class import LiveClass
from hearts_lab.classroom.live.poll_tables import Ballot
from hearts_lab.classroom.live.set_work import OnAPhone, SetWork
from hearts_lab.online.messages import Request, read_click_message
from hearts_lab.online.service import Visitor
from hearts_lab.table.feed import Feed
from hearts_lab.table.protocol import Refused, TableMessage, read_click


class Phone:
    def __init__(self, visitor: Visitor, student: str, live: LiveClass) -> None:
        self.visitor, self._student, self._live = visitor, student, live
        self._ballot: Ballot | None = None
        self._feed: Feed | None = None
        self._unsent: list[TableMessage] = []
        self._on_show = ""

    @property
    def _work(self) -> SetWork:
        return self._live.work_of(self._student)

    def keep_up(self) -> None:
        """After a step of the teacher's, which may change nothing here."""
        if self._what_to_show() != self._on_show:
            self.show()

    def show(self) -> None:
        live = self._live
        self._ballot = self._feed = None
        self._on_show = self._what_to_show()
        screen: dict[str, Any] = {"screen": "waiting"}
        if live.poll:
            self._ballot = Ballot(live.poll, self._student, partial(live.cast, self._student))
            screen = {"screen": "question", "table": self._ballot_as_it_is()}
        elif live.is_work_set:
            table = OnAPhone(self._work.table)
            self._feed = Feed(table, self._unsent.append, head_start=1)
            screen = {"screen": "work", "table": self._feed.snapshot(), "work": self._progress()}
        name = live.students[self._student].name
        self._send(screen | {"name": name, "id": self._table_id()})

    def click(self, request: Request) -> None:
        """A page sends a click again if it heard nothing, so each says what it was made on."""
        click = read_click_message(request)
        if request.get("at") != self._moment() or click["action"] == "look":
            self.show()
        elif self._ballot:
            list(self._ballot.handle(read_click(click["action"], click.get("value"))))
            self._send({"table": self._ballot_as_it_is()})
        elif self._feed:
            self._feed.receive(click)
            self._send_once_it_is_stored()

    def turn_to(self, place: object) -> None:
        if not self._feed:
            raise Refused("No work is set just now.")
        if type(place) is not int or not 0 <= place < len(self._work.tables):
            raise Refused("There is no such exercise.")
        self._live.turn_to(self._student, place)
        self.show()

    def _send_once_it_is_stored(self) -> None:
        messages, self._unsent[:] = list(self._unsent), []
        try:
            self._live.keep_work(self._student)
        except Exception:
            self.show()  # as it was before the click
            raise
        for message in messages:
            self._send({"table": message, "work": self._progress()})

    def _send(self, message: dict[str, Any]) -> None:
        self.visitor.send(message | {"at": self._moment()})

    def _ballot_as_it_is(self) -> TableMessage:
        assert self._ballot
        return {"step": 0, "scene": self._ballot.scene()}

    def _table_id(self) -> str:
        """While this stays the same, the page keeps its table, and the cards picked on it."""
        live = self._live
        if live.poll:
            return f"{live.poll.id} {len(live.poll.rounds)}"
        if live.assignment and live.is_work_set:
            return f"{live.assignment.code} {self._work.place}"
        return ""

    def _moment(self) -> str:
        if self._feed:
            return f"{self._table_id()} {len(self._work.table.clicks)}"
        return self._table_id()

    def _what_to_show(self) -> str:
        live = self._live
        if live.poll:
            return f"{self._table_id()} {live.poll.stage}"
        return live.assignment.source if live.assignment and live.is_work_set else ""

    def _progress(self) -> dict[str, Any]:
        work = self._work
        return {
            "exercises": [[table.exercise.title, table.done] for table in work.tables],
            "place": work.place,
            "prompt": work.table.prompt_beside_the_table,
        }
