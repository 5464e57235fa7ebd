"""How a demonstration is shown: whose view, how large, what is asked, and what is beside it."""

from dataclasses import dataclass, replace
from typing import Any

from hearts_lab.draw.scene import Choice
from hearts_lab.table.base import choice, toggle
from hearts_lab.words.user_input import one_of, whole_number

_QUESTIONS = {"who wins": "winner", "what is legal": "legal", "what is known": "known"}
_PANELS = {"why": "why", "rule switches": "rules", "what is known": "known"}


@dataclass(frozen=True)
class Staging:
    seat: int | None = None
    ask: str | None = None
    panel: str | None = None
    large: bool = False

    def checked(self, players: int) -> "Staging":
        seat = self.seat if self.seat is None else whole_number(self.seat, "seat", 0, players - 1)
        ask = self.ask and one_of(_QUESTIONS.values(), self.ask, "question")
        panel = self.panel and one_of(_PANELS.values(), self.panel, "panel")
        # Knowledge is always somebody's, and its answer is the panel.
        if seat is None and "known" in (ask, panel):
            seat = 0
        return Staging(seat, ask, "known" if ask == "known" else panel, bool(self.large))

    def changed(self, name: str, value: Any, players: int) -> "Staging":
        """With one setting changed, and any other that it would clash with put away."""
        staging = replace(self, **{name: value})
        everyone = name == "seat" and value is None
        if staging.ask == "known" and (everyone or (name == "panel" and value != "known")):
            staging = replace(staging, ask=None)
        if everyone and staging.panel == "known":
            staging = replace(staging, panel=None)
        elif name == "seat" and not everyone and staging.panel is None:
            staging = replace(staging, panel="known")
        return staging.checked(players)

    def choices(self, names: tuple[str, ...]) -> list[Choice]:
        seats = {"everyone": None} | {name: seat for seat, name in enumerate(names)}
        return [
            choice("Seen by", "seat", seats, self.seat),
            choice("Ask", "ask", {"nothing": None} | _QUESTIONS, self.ask),
            choice("Panel", "panel", {"none": None} | _PANELS, self.panel),
            {"label": "", "buttons": [toggle("Large cards", "large", self.large)]},
        ]
