"""An exercise as data, read from TOML. docs/exercises.md describes the format."""

import tomllib
from dataclasses import dataclass, field
from typing import Any

from hearts_lab.engine.cards import in_order
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import FIELDS, Rules
from hearts_lab.engine.words import one_of, quoted

VERSION = 1

_POSITION = {"hands": list, "trick": str, "played": str, "rules": str, "house_rules": dict}
_SETUP = {"leader": int, "taken": list, "hearts_broken": bool, "direction": str, "leg": str}
_REQUIRED = {"kind": str, "title": str, "prompt": str, "right": str}
_OPTIONAL = {"wrong": str, "why": dict, "hide": list} | dict.fromkeys(
    ("open", "lit", "guided"), bool
)
_TASK = {"goal": dict, "tricks": int, "options": list, "pile": str, "totals": list, "number": int}
_TYPES: dict[str, type] = _POSITION | _SETUP | _REQUIRED | _OPTIONAL | _TASK


@dataclass(frozen=True)
class Exercise:
    name: str
    kind: str
    title: str
    prompt: str
    right: str
    rules: Rules
    deal: Deal | None
    hands: list[str]  # as typed, which is the order in which opponents prefer their cards
    wrong: str = ""
    why: dict[str, str] = field(default_factory=dict)
    open: bool = True
    lit: bool = False
    hide: list[str] = field(default_factory=list)
    guided: bool = False
    goal: dict[str, Any] = field(default_factory=dict)
    tricks: int | None = None
    options: list[Any] = field(default_factory=list)
    pile: str = ""
    totals: list[int] | None = None
    number: int = 1

    @property
    def position(self) -> Deal:
        if self.deal is None:
            raise ValueError(f"A {self.kind!r} exercise needs 'hands' or 'trick'.")
        return self.deal


def read_exercises(text: str, topic: str) -> dict[str, Exercise]:
    tables = tomllib.loads(text)
    if tables.pop("version", None) != VERSION:
        raise ValueError(f"The exercises of {topic!r} must begin with 'version = {VERSION}'.")
    exercises = {}
    for key, table in tables.items():
        name = f"{topic}/{key}"
        try:
            exercises[name] = _exercise(name, table)
        except ValueError as error:
            raise ValueError(f"Exercise {name}: {error}") from None
    return exercises


def _exercise(name: str, table: Any) -> Exercise:
    if not isinstance(table, dict):
        raise ValueError("An exercise starts with its name in [square brackets].")
    data = {one_of(_TYPES, key, "key"): value for key, value in table.items()}
    for key, value in data.items():
        if not isinstance(value, _TYPES[key]):
            raise ValueError(f"{key!r} must be a {_TYPES[key].__name__}, not {quoted(value)}.")
    if absent := [key for key in _REQUIRED if key not in data]:
        raise ValueError(f"It needs a {absent[0]!r}.")
    hands, played = data.pop("hands", []), in_order(data.pop("played", ""))
    setup = {key: data.pop(key) for key in _SETUP if key in data}
    if "trick" in data:
        played, leader = in_order(data.pop("trick")), setup.setdefault("leader", 0)
        hands = [played[(seat - leader) % len(played)].code for seat in range(len(played))]
    changes = {one_of(FIELDS, k, "rule"): v for k, v in data.pop("house_rules", {}).items()}
    players = len(hands or data.get("totals", [])) or 4
    rules = Rules.preset(data.pop("rules", "standard"), **({"players": players} | changes))
    deal = Deal.from_hands(hands, rules, **setup) if hands else None
    for card in played:
        deal = deal and deal.play(card)
    return Exercise(name=name, rules=rules, deal=deal, hands=hands, **data)
