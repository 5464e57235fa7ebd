"""The switches that make one kind of Hearts differ from another."""

from __future__ import annotations

import dataclasses
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from numbers import Real
from typing import Any

from hearts_lab.engine.cards import FULL_DECK, Cards
from hearts_lab.engine.passing import CYCLES, read_direction, usual_pass_count
from hearts_lab.engine.points import CardPoints
from hearts_lab.words.english import as_list, one_of, quoted, whole_number

MOONS = ("add", "subtract", "choose", "none")
_BY_PLAYERS: Any = None  # a default that depends on the number of players
_HEARTS = dict.fromkeys(FULL_DECK.of_suit("H"), 1)
_STANDARD_POINTS = CardPoints({**_HEARTS, "QS": 13})

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {"moon": "choose"},
    "relaxed": {"points_on_first_trick": True},
    "american": {"passing": ["right"]},
    "dutch": {
        "deck": [card for card in FULL_DECK if card.rank >= 7],
        "passing": ["hold"],
        "card_points": {**_HEARTS, "JC": 2, "QS": 5},
        "target": 50,
        "two_legs": True,
    },
    "omnibus": {"card_points": {**_STANDARD_POINTS, "JD": -10}},
}


@dataclass(frozen=True, repr=False)
class Rules:
    """One way to play. The defaults are the `standard` preset."""

    players: int = 4
    _: dataclasses.KW_ONLY
    passing: tuple[str, ...] = _BY_PLAYERS
    pass_count: int = _BY_PLAYERS
    deck: Cards = _BY_PLAYERS
    card_points: CardPoints = _STANDARD_POINTS
    points_on_first_trick: bool = False
    must_break_hearts: bool = True
    queen_breaks_hearts: bool = False
    hearts_instead_of_queen: bool = False
    moon: str = "add"
    target: float = 100
    play_off_ties: bool = False
    two_legs: bool = False

    @classmethod
    def preset(cls, name: str, **changes: Any) -> Rules:
        return cls(**PRESETS[one_of(PRESETS, name, "preset")]).replace(**changes)

    def replace(self, **changes: Any) -> Rules:
        """These rules with some changes. A usual deck and pass follow the number of players."""
        changes = {one_of(FIELDS, field, "rule"): value for field, value in changes.items()}
        players = whole_number(changes.get("players", self.players), "players", 2, 6)
        following: dict[str, Any] = {}
        pack = Cards(card for card in FULL_DECK if card.rank >= min(c.rank for c in self.deck))
        if self.deck == _evened(pack, self.players):
            following["deck"] = _evened(pack, players)
        if self.passing == CYCLES[self.players]:
            following["passing"] = _BY_PLAYERS
            if self.pass_count == usual_pass_count(self.players):
                following["pass_count"] = _BY_PLAYERS
        return dataclasses.replace(self, **(following | changes))

    @cached_property
    def penalty_cards(self) -> Cards:
        return Cards(card for card in self.deck if self.card_points.get(card, 0) > 0)

    def __post_init__(self) -> None:
        players = whole_number(self.players, "players", 2, 6)
        passing = CYCLES[players] if self.passing is None else self.passing
        directions = (
            passing.replace(",", " ").split()
            if isinstance(passing, str)
            else as_list(passing, "passes")
        )
        count = usual_pass_count(players) if self.pass_count is None else self.pass_count
        settled = {
            "players": players,
            "passing": tuple(read_direction(way, players) for way in directions) or ("hold",),
            "pass_count": whole_number(count, "pass_count", 1),
            "deck": _evened(FULL_DECK, players) if self.deck is None else Cards(self.deck),
            "card_points": CardPoints(self.card_points),
            "target": _positive(self.target),
            "moon": one_of(MOONS, self.moon, "moon rule"),
        }
        for name, value in settled.items():
            object.__setattr__(self, name, value)
        _check(self)

    def __repr__(self) -> str:
        name, changes = nearest_preset(self)
        arguments = [f"{field}={value!r}" for field, value in changes.items()]
        return f"Rules.preset({', '.join([repr(name), *arguments])})"


RulesLike = Rules | str | None
FIELDS = tuple(field.name for field in dataclasses.fields(Rules))
SWITCHES = tuple(field.name for field in dataclasses.fields(Rules) if field.type == "bool")


def as_rules(rules: RulesLike, players: int = 4) -> Rules:
    """The rules themselves, or those of a named preset, or the standard ones."""
    if isinstance(rules, Rules):
        return rules
    return Rules.preset("standard" if rules is None else rules, players=players)


@lru_cache(maxsize=64)
def nearest_preset(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The name and the fewest changes from which `Rules.preset` makes these rules."""

    def changes_from(name: str) -> dict[str, Any]:
        preset = Rules.preset(name, players=rules.players)
        changed = [field for field in FIELDS if getattr(rules, field) != getattr(preset, field)]
        seats = [] if rules.players == 4 else ["players"]
        return {field: getattr(rules, field) for field in seats + changed}

    return min(((name, changes_from(name)) for name in PRESETS), key=lambda pair: len(pair[1]))


def _evened(pack: Cards, players: int) -> Cards:
    """Take out the lowest clubs until the pack deals evenly."""
    return pack - pack.of_suit("C")[: len(pack) % players]


def _positive(target: Any) -> float:
    if isinstance(target, bool) or not isinstance(target, Real) or not 0 < float(target) < math.inf:
        raise ValueError(f"target must be a positive number, not {quoted(target)}.")
    number = float(target)
    return int(number) if number.is_integer() else number


def _check(rules: Rules) -> None:
    for switch in SWITCHES:
        if not isinstance(value := getattr(rules, switch), bool):
            raise ValueError(f"{switch} must be True or False, not {quoted(value)}.")
    if not rules.deck.of_suit("C"):
        raise ValueError("The deck needs a club, because the lowest club leads.")
    hand_size, left_over = divmod(len(rules.deck), rules.players)
    if left_over:
        raise ValueError(f"{len(rules.deck)} cards don't deal evenly to {rules.players} players.")
    if rules.pass_count > hand_size and set(rules.passing) != {"hold"}:
        raise ValueError(f"A hand of {hand_size} is too small to pass {rules.pass_count} cards.")
    if rules.two_legs and rules.card_points.total(rules.deck) <= 0:
        raise ValueError("A game with two legs needs points to take, or it would never end.")
