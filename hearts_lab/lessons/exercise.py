"""An exercise as data. docs/exercises.md says what each field means."""

from dataclasses import dataclass, field, replace
from typing import Any

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.scoring import Leg
from hearts_lab.engine.view import View
from hearts_lab.words.user_input import quoted

VERSION = 2

# The keys that give a position, with their types: one of these, and any of those.
SOURCE_KEYS = {"hands": list, "position": str, "trick": str, "seed": int}
SETUP_KEYS = {"leader": int, "taken": list, "hearts_broken": bool, "direction": str, "leg": str}


@dataclass(frozen=True)
class Exercise:
    name: str
    kind: str
    rules: Rules
    deal: Deal | None
    title: str
    prompt: str
    task: dict[str, Any] = field(default_factory=dict)  # the keys that belong to its kind
    given: frozenset[str] = frozenset()  # every key that its author wrote
    version: int = VERSION  # of the format, which says what some of those keys mean
    fault: str = ""  # why it is set aside, in an assignment that has already gone out

    # More about the position
    typed_hands: list[str] = field(default_factory=list)  # opponents go by this order of cards
    totals: list[int] | None = None
    number: int = 1
    leg: Leg = "up"  # as typed, for one that has no deal

    # What is shown
    open: bool = True
    hide: list[str] = field(default_factory=list)

    # What is said
    right: str = ""
    wrong: str = ""
    why: dict[str, str] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)

    # The author's claims, which its proof tests
    best: str = ""
    tempting: str = ""
    guided: bool = False

    @property
    def position(self) -> Deal:
        """The deal, for the kinds that can't do without one."""
        if self.deal is None:
            raise ValueError(f"A {self.kind!r} exercise needs 'hands', 'position' or 'trick'.")
        return self.deal

    def view_of(self, deal: Deal, seat: int = 0) -> View:
        """With the totals from before the deal."""
        return replace(deal.view(seat), totals=tuple(self.totals) if self.totals else None)

    def game_at(self, deal: Deal) -> Game:
        """Its totals take in this deal's scores, once it is over."""
        return Game.new(seed=0, totals=self.totals, deal=deal)


def as_text(typed: object, what: str) -> str:
    """A number will do, but nothing that would be shown as Python writes it."""
    if isinstance(typed, list | dict):
        raise ValueError(f'Each {what} must be "text in quotes", not {quoted(typed)}.')
    return str(typed)
