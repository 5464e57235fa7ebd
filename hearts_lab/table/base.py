"""What every table has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any

from hearts_lab.draw.felt import codes
from hearts_lab.engine.cards import Card
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.table.protocol import Click, ClickCard, Refused, Scene, Tone, read_click

_CARD_IN_TEXT = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


class Table(ABC):
    """A game, a demonstration or an exercise. Clicks go in, and scenes come out."""

    def __init__(self) -> None:
        # What the table has to say about the latest click. It goes at the next.
        self._remark: Scene = {}

    def scene(self) -> Scene:
        """What the screen shows while the table waits for a click."""
        return with_remark(self._resting_scene(), self._remark)

    def act(self, action: str, value: Any = None) -> Iterator[Scene]:
        """Carry out a click, as a screen sends it."""
        try:
            click = read_click(action, value)
        except Refused as refusal:
            self._remark = remark(str(refusal), "refused")
        else:
            yield from self.handle(click)

    def handle(self, click: Click) -> Iterator[Scene]:
        """Carry out a click, yielding the scenes that lead up to the next `scene()`."""
        self._remark = {}
        try:
            yield from self._respond(click)
        except (IllegalMove, Refused) as refusal:
            card = click.card if isinstance(click, ClickCard) else None
            self._remark = remark(str(refusal), "refused", card)

    def think_ahead(self) -> Iterator[None]:
        """Work that will save time later, in short steps. After a click it is begun again."""
        return iter(())

    @abstractmethod
    def _resting_scene(self) -> Scene:
        """The position, and what can be clicked."""

    @abstractmethod
    def _respond(self, click: Click) -> Iterable[Scene]:
        """Do what the click asks, or raise IllegalMove or Refused with the reason."""


def remark(text: str, tone: Tone = "", refused: Card | None = None) -> Scene:
    """A message that lights up the cards that it names."""
    named = dict.fromkeys(Card(name) for name in _CARD_IN_TEXT.findall(text))
    lit = [card for card in named if card != refused]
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
    return scene | said


def check_card(view: View, card: Card) -> None:
    """Refuse a card from the clicking seat's own view, so that the reason gives nothing away."""
    if refusal := view.why_not(card):
        raise IllegalMove(refusal.rule, refusal.text)
