"""What every table has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

from hearts_lab.draw.scene import Button, Choice, Scene, codes
from hearts_lab.engine.cards import Card
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View

# How long each kind of scene stays before the next, in milliseconds at normal speed.
CARD_PAUSE, TRICK_PAUSE, SWEEP_PAUSE, MOMENT_PAUSE = 600, 1300, 450, 1500

_CARD_IN_TEXT = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


class Table(ABC):
    """A game, a demonstration or an exercise."""

    def __init__(self) -> None:
        self._remark: Scene = {}

    def scene(self) -> Scene:
        """What the screen shows while the table waits for a click."""
        return self._waiting() | self._remark

    def act(self, action: str, value: Any = None) -> Iterator[Scene]:
        """Carry out a click, yielding the passing scenes that lead up to the next `scene()`."""
        self._remark = {}
        try:
            yield from self._act(action, value)
        except IllegalMove as refusal:
            card = value if action == "card" and isinstance(value, str) else None
            self._remark = remark(refusal.text, "refused", card)

    @abstractmethod
    def _waiting(self) -> Scene: ...

    @abstractmethod
    def _act(self, action: str, value: Any) -> Iterator[Scene]: ...


def remark(text: str, tone: str = "", refused: str | None = None) -> Scene:
    """A message that lights up the cards that it names."""
    named = dict.fromkeys(Card(name).code for name in _CARD_IN_TEXT.findall(text))
    scene: Scene = {"message": text, "tone": tone, "lit": [c for c in named if c != refused]}
    if refused:
        scene["refused"] = refused
    return scene


def ready_to_play(view: View, *, show_legal: bool = True) -> Scene:
    """Every card in the hand can be clicked, so that an illegal one gets its reason."""
    legal = view.legal_cards()
    dimmed = codes(view.hand - legal) if show_legal else []
    return {"active": codes(view.hand), "playable": codes(legal), "dimmed": dimmed}


def ready_to_pass(view: View) -> Scene:
    label = f"Pass {view.direction.replace('-', ' ')}"
    return {
        "active": codes(view.hand),
        "pick": view.rules.pass_count,
        "buttons": [{"label": label, "action": "pass", "main": True, "takes_picks": True}],
    }


def choice(label: str, name: str, options: Mapping[str, Any], current: Any) -> Choice:
    """A button for each value that a setting can have."""
    buttons: list[Button] = [
        {"label": words, "action": "set", "value": (name, value), "on": value == current}
        for words, value in options.items()
    ]
    return {"label": label, "buttons": buttons}


def toggle(label: str, name: str, on: bool) -> Button:
    return {"label": label, "action": "set", "value": (name, not on), "on": on}


def insist_on(view: View, card: str) -> None:
    """Refuse a card from the clicking seat's own view, which knows no other hand."""
    if refusal := view.why_not(card):
        raise IllegalMove(refusal.rule, refusal.text)


def unknown(action: str) -> ValueError:
    return ValueError(f"This table has no action called {action!r}.")
