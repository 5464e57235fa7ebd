"""What every table has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Card
from hearts_lab.engine.moves import Move, Pass, ScoreMoon
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.table.protocol import (
    ChooseMoon,
    Click,
    ClickCard,
    PassCards,
    Press,
    Refused,
    Scene,
    Tone,
    read_click,
)
from hearts_lab.words.card_names import cards_named_in


class Table(ABC):
    """A game, a demonstration or an exercise. Clicks go in, and scenes come out."""

    keeps_progress = False  # whether its results go into the learner's progress

    def __init__(self) -> None:
        # What the table has to say about the latest click. It goes at the next.
        self._remark: Scene = {}
        self.refusal: str | None = None  # why the latest click wasn't carried out
        self.on_top: Table | None = None  # such as a review, which has the screen until it closes
        # The widget that shows the table provides this. It is given the action and its value.
        self.after_click: Callable[[str, Any], None] = lambda action, value: None

    def scene(self) -> Scene:
        """What the screen shows while the table waits for a click."""
        if self.on_top:
            return self.on_top.scene()
        return with_remark(self._resting_scene(), self._remark)

    def act(self, action: str, value: Any = None) -> Iterator[Scene]:
        """Carry out a click, as a screen sends it."""
        try:
            yield from self._read_and_handle(action, value)
        finally:  # A bot may go wrong after the move has been made.
            self.after_click(action, value)

    def _read_and_handle(self, action: str, value: Any) -> Iterator[Scene]:
        try:
            click = read_click(action, value)
        except Refused as refusal:
            self._remark = remark(str(refusal), "refused")
        else:
            yield from self.handle(click)

    def handle(self, click: Click) -> Iterator[Scene]:
        """Carry out a click, yielding the scenes that lead up to the next `scene()`."""
        if self.on_top:
            if click == Press("close") and self.on_top.on_top is None:
                self.on_top = None
            else:
                yield from self.on_top.handle(click)
            return
        self._remark, self.refusal = {}, None
        try:
            yield from self._respond(click)
        except (IllegalMove, Refused) as refusal:
            card = click.card if isinstance(click, ClickCard) else None
            self.refusal = str(refusal)
            self._remark = remark(self.refusal, "refused", card)

    def think_ahead(self) -> Iterator[None]:
        """Work that will save time later, in short steps. After a click it is begun again."""
        return iter(())

    def add_notice(self, notice: str) -> None:
        """Trouble that isn't about the cards. It goes at the next click."""
        earlier = self._remark.get("notice", "")
        if notice not in earlier:
            self._remark = self._remark | {"notice": f"{earlier} {notice}".strip()}

    @property
    def has_opened_a_dialog(self) -> bool:
        return "dialog" in self._remark

    def starting_point(self) -> Any:
        """For a table that a cell's code and its clicks wouldn't bring back: a record, as JSON."""
        return None

    def go_back_to(self, point: Any, clicks: Iterable[tuple[str, Any]]) -> None:
        """Take up where another table left off. One with a starting `point` opens that first."""
        self.click_again(clicks)

    def click_again(self, clicks: Iterable[tuple[str, Any]]) -> None:
        # What these clicks achieved was noted when they were first made.
        keeps_progress, self.keeps_progress = self.keeps_progress, False
        try:
            for action, value in clicks:
                list(self._read_and_handle(action, value))
        finally:
            self.keeps_progress = keeps_progress

    def clicks_to_reopen(self) -> list[tuple[str, Any]]:
        """Those that would bring back what a switch of the coach's voice has left open."""
        return []

    def advice_given(self) -> Any:
        """For a table that advises unasked: what its clicks wouldn't bring back, as JSON."""
        return None

    def recall_advice(self, advice: Any) -> None:
        """Called once its clicks have been made again."""
        raise NotImplementedError

    @abstractmethod
    def _resting_scene(self) -> Scene:
        """The position, and what can be clicked."""

    @abstractmethod
    def _respond(self, click: Click) -> Iterable[Scene]:
        """Do what the click asks, or raise IllegalMove or Refused with the reason."""


def remark(text: str, tone: Tone = "", refused: Card | None = None) -> Scene:
    """A message that lights up the cards that it names."""
    lit = [Card(name) for name in cards_named_in(text) if Card(name) != refused]
    scene: Scene = {"message": text, "tone": tone, "lit": codes(lit)}
    if refused:
        scene["refused"] = refused.code
    return scene


def with_remark(scene: Scene, said: Scene) -> Scene:
    """A new message takes the place of the old one, and of all that went with it."""
    scene = scene.copy()
    if "message" in said:
        scene.pop("verdict", None)
        scene.pop("idea", None)
        scene.pop("tone", None)
        scene.pop("spoken", None)
        if scene.pop("footnotes", None):
            scene.pop("marks", None)  # Their key has gone.
    return scene | said


def move_for(click: Click, view: View) -> Move:
    """The move that a click asks of the seat whose view it is. Any other click is refused."""
    match click:
        case ClickCard(card):
            check_card(view, card)
            return card
        case PassCards(cards):
            return Pass(view.seat, cards)
        case ChooseMoon(choice) if view.phase != "moon" or view.turn == view.seat:
            return ScoreMoon(choice)
    raise Refused


def check_card(view: View, card: Card) -> None:
    """Refuse a card from the clicking seat's own view, so that the reason gives nothing away."""
    if refusal := view.why_not(card):
        raise IllegalMove(refusal.rule, refusal.text)
