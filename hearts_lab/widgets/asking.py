"""Ask the class: the button that a demonstration or an exercise has while a live class runs."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, cast
from weakref import WeakSet

from hearts_lab.draw.felt import Felt
from hearts_lab.storage.running_class import running_class
from hearts_lab.table.base import Table
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Click, Refused, Scene

if TYPE_CHECKING:  # A learner's tables never load these.
    from hearts_lab.classroom.live.position_questions import Offer
    from hearts_lab.widgets.server_line import Message, ServerLine

Offers = Callable[[], "list[Offer]"]

_ASK, _CANCEL = "ask-class", "ask-nothing"
_STEPS_OF_A_VOTE = ("show-votes", "ask-again", "show-answer")
_ON_THE_FELT = Felt.__optional_keys__ - {"prompt", "message", "lit", "dimmed"}
_STOPPED = (
    "The class has stopped. Run its cell again, let the phones in, and ask this again. "
    "The votes are kept."
)
_tables: "WeakSet[WithTheClass]" = WeakSet()


def offer_to_ask_everywhere() -> None:
    """Redraw this kernel's tables, as a class has started or stopped."""
    for table in list(_tables):
        table.redraw()


class WithTheClass(Table):
    """It stands between a table and its screen, and shows the class's question in its place.

    The table never hears of these clicks, so a kernel that is woken asks nothing again.
    """

    def __init__(self, table: Table, offers: Offers, redraw: Callable[[], None]) -> None:
        super().__init__()
        self._table, self._offers, self.redraw = table, offers, redraw
        self._to_choose_from: list[Offer] = []
        self._line: ServerLine | None = None  # while this table's question is open
        self._question: Scene | None = None  # as the server last drew it
        self._was_asked = False  # Until then, the server may still be telling of an older one.
        self._trouble = ""
        _tables.add(self)

    def scene(self) -> Scene:
        scene = self._resting_scene()
        return scene | {"notice": self._trouble} if self._trouble else scene

    def _resting_scene(self) -> Scene:
        if self._question and self._was_asked:
            return self._question
        scene = self._table.scene()
        if self._line:
            return _waiting(scene, "Asking the class…", [])
        if self._to_choose_from:
            return _waiting(scene, "Ask the class", [each.title for each in self._to_choose_from])
        if running_class() and not self._table.on_top and self._offers():
            scene["more_tools"] = [button("Ask the class", _ASK)]
        return scene

    def act(self, action: str, value: Any = None) -> Iterator[Scene]:
        self._trouble = ""
        if action == _CANCEL:
            self._hang_up()
        elif self._line:
            self._line.send({"do": action})
        elif action in _STEPS_OF_A_VOTE:  # The question was asked in a kernel that has gone.
            self._trouble = _STOPPED
        elif action == _ASK:
            yield from self._ask(value)
        else:
            self._to_choose_from = []
            yield from self._table.act(action, value)

    def _respond(self, click: Click) -> list[Scene]:
        raise Refused

    def think_ahead(self) -> Iterator[None]:
        return self._table.think_ahead()

    def _ask(self, title: object) -> Iterator[Scene]:
        from hearts_lab.widgets.server_line import ServerLine

        offers = self._offers()
        chosen = [offer for offer in offers if offer.title == title or len(offers) == 1]
        self._to_choose_from = [] if chosen else offers
        if chosen:
            yield _waiting(self._table.scene(), "Asking the class…", []) | {"pause": 0}
            question = chosen[0].question()
            self._line = ServerLine(self._hear)
            self._line.open_as_the_teacher({"do": "ask", "question": question})

    def _hear(self, message: "Message") -> None:
        earlier = self._question
        self._question = message.get("question", earlier)
        self._trouble = message.get("error", self._trouble)
        if "closed" in message:
            self._hang_up()
            self._trouble = _STOPPED
        elif self._was_asked and not _is_the_same_question(earlier, self._question):
            self._hang_up()  # It is closed, or another table has asked something else.
        elif message.get("done") == "ask":
            self._was_asked = True
        if message:
            self.redraw()

    def _hang_up(self) -> None:
        if self._line:
            self._line.close()
        self._line, self._question, self._was_asked = None, None, False
        self._to_choose_from = []


def _waiting(scene: Scene, words: str, titles: list[str]) -> Scene:
    """It is laid out as the question will be, with room beside the felt for a list of buttons."""
    felt = cast(Scene, {key: value for key, value in scene.items() if key in _ON_THE_FELT})
    buttons = [*(button(title, _ASK, title) for title in titles), button("Cancel", _CANCEL)]
    return felt | {
        "layout": "lesson",
        "large": True,
        "poll": "next",
        "title": words,
        "buttons": buttons,
    }


def _is_the_same_question(earlier: Scene | None, later: Scene | None) -> bool:
    return bool(earlier and later and earlier.get("poll") == later.get("poll"))
