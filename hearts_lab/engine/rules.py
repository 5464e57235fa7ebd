"""The switches that make one kind of Hearts differ from another, and the presets that set them.

The rules of play that they adjust are in `legality`, `trick` and `scoring`.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from numbers import Real
from typing import Any, Literal, get_args

from hearts_lab.engine.cards import FULL_DECK, Card, CardLike, Cards, CardsLike, as_listed
from hearts_lab.engine.passing import USUAL_DIRECTIONS, Direction, can_pass, usual_pass_count
from hearts_lab.words.card_names import read_suit
from hearts_lab.words.user_input import as_list, one_of, quoted, whole_number

MoonRule = Literal["add", "subtract", "choose", "none"]
MOON_RULES: tuple[MoonRule, ...] = get_args(MoonRule)
OpeningLead = Literal["lowest-club", "any"]
OPENING_LEADS: tuple[OpeningLead, ...] = get_args(OpeningLead)


class CardPoints(Mapping[Card, int]):
    """A frozen table of the cards that score. A key may name several: `{"JH QH KH": 10}`."""

    def __init__(self, points: Mapping[Any, int]) -> None:
        if not isinstance(points, Mapping):
            raise ValueError(f"card_points must look like {{'QS': 13}}, not {quoted(points)}.")
        values = {}
        for cards, value in points.items():
            for card in Cards(cards):
                values[card] = whole_number(value, f"The value of {card}")
        self._points = {card: values[card] for card in sorted(values) if values[card] != 0}

    def total(self, cards: CardsLike) -> int:
        """What these cards are worth, all together."""
        return sum(self._points.get(card, 0) for card in as_listed(cards))

    def __getitem__(self, card: CardLike) -> int:
        return self._points[Card(card)]

    def __contains__(self, card: Any) -> bool:
        return Card(card) in self._points

    def __iter__(self) -> Iterator[Card]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(tuple(self._points.items()))

    def __repr__(self) -> str:
        return repr({card.code: value for card, value in self._points.items()})


_ONE_FOR_EACH_HEART = dict.fromkeys(FULL_DECK.of_suit("H"), 1)
_FACE_VALUE_FOR_EACH_HEART = {heart: heart.rank for heart in FULL_DECK.of_suit("H")}
_STANDARD_POINTS = CardPoints({**_ONE_FOR_EACH_HEART, "QS": 13})
_USUAL: Any = None  # a default that depends on the number of players

# Each preset, as its changes from the standard game.
PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {"moon": "choose"},
    "relaxed": {"points_on_first_trick": True},
    "american": {"passing": ["right"]},
    "dutch": {
        "deck": [card for card in FULL_DECK if card.rank >= 7],
        "passing": ["hold"],
        "card_points": {**_ONE_FOR_EACH_HEART, "JC": 2, "QS": 5},
        "target": 50,
        "two_legs": True,
    },
    "omnibus": {"card_points": {**_STANDARD_POINTS, "JD": -10}},
    "black-maria": {
        "card_points": {**_STANDARD_POINTS, "KS": 10, "AS": 7},
        "passing": ["right"],
        "opening_lead": "any",
        "points_on_first_trick": True,
        "must_break_hearts": False,
    },
    "spot": {"card_points": {**_FACE_VALUE_FOR_EACH_HEART, "QS": 25}, "target": 500},
    "hooligan": {"card_points": {**_STANDARD_POINTS, "7C": 7}},
}


@dataclass(frozen=True, repr=False)
class Rules:
    """One way to play Hearts. `Rules()` is the standard game, and `Rules.preset` has others.

    Args:
        players: 2 to 6.
        passing: the directions, deal by deal, such as "left right across hold".
        pass_count: how many cards are passed.
        deck: the cards in use. It and the pass follow the number of players, unless given.
        card_points: what each card costs, such as {"QS": 13, "JD": -10}.
        points_on_first_trick: points may be discarded on the first trick.
        must_break_hearts: a heart may be led only after one has been played.
        queen_breaks_hearts: playing Q♠ breaks hearts too.
        hearts_instead_of_queen: with only hearts and Q♠, a heart may be led.
        moon: a moon is to "add" to the others or "subtract" from the shooter, or the shooter is
            to "choose", or there is "none".
        target: the total that ends the game.
        play_off_ties: deal again while the lowest total is shared.
        two_legs: play up to the target, and then back down to 0.
        opening_lead: the "lowest-club" starts a deal, or players take turns to start with "any".
        sun: a moon in which the shooter takes every trick counts double.
        reset_on_target: a total of exactly the target goes back to half of it.
        trumps: a suit that beats the others, such as "S". Hearts is played with None.

    >>> Rules(players=3, target=50)
    Rules.preset('standard', players=3, target=50)
    """

    players: int = 4
    _: dataclasses.KW_ONLY
    passing: tuple[Direction, ...] = _USUAL
    pass_count: int = _USUAL
    deck: Cards = _USUAL
    card_points: CardPoints = _STANDARD_POINTS
    points_on_first_trick: bool = False
    must_break_hearts: bool = True
    queen_breaks_hearts: bool = False
    hearts_instead_of_queen: bool = False
    moon: MoonRule = "add"
    target: float = 100
    play_off_ties: bool = False
    two_legs: bool = False
    opening_lead: OpeningLead = "lowest-club"
    sun: bool = False
    reset_on_target: bool = False
    trumps: str | None = None

    @classmethod
    def preset(cls, name: str, **changes: Any) -> Rules:
        """A named way to play, with any changes.

        The presets are "standard", "classic", "relaxed", "american", "dutch", "omnibus",
        "black-maria", "spot" and "hooligan".

        >>> Rules.preset("omnibus", target=50).card_points["JD"]
        -10
        """
        return cls(**PRESETS[one_of(PRESETS, name, "preset")]).replace(**changes)

    def replace(self, **changes: Any) -> Rules:
        """These rules with some changes. A usual deck and pass follow the number of players.

        >>> Rules().replace(players=3).pass_count
        4
        """
        changes = {one_of(FIELDS, field, "rule"): value for field, value in changes.items()}
        players = whole_number(changes.get("players", self.players), "players", 2, 6)
        return dataclasses.replace(self, **(self._changes_to_seat(players) | changes))

    @cached_property
    def penalty_cards(self) -> Cards:
        """The cards that cost points. Whoever takes them all shoots the moon."""
        return Cards(card for card in self.deck if self.card_points.get(card, 0) > 0)

    def _changes_to_seat(self, players: int) -> dict[str, Any]:
        """A deck or a pass that is usual for these players becomes the usual one for those."""
        changes: dict[str, Any] = {}
        lowest_rank = min(card.rank for card in self.deck)
        whole_pack = Cards(card for card in FULL_DECK if card.rank >= lowest_rank)
        if self.deck == _dealing_evenly(whole_pack, self.players):
            changes["deck"] = _dealing_evenly(whole_pack, players)
        if self.passing == USUAL_DIRECTIONS[self.players]:
            changes["passing"] = _USUAL
            if self.pass_count == usual_pass_count(self.players):
                changes["pass_count"] = _USUAL
        return changes

    def __post_init__(self) -> None:
        for field, value in _read_fields(self).items():
            object.__setattr__(self, field, value)  # the only way to set a frozen field
        _check_playable(self)

    def __repr__(self) -> str:
        name, changes = nearest_preset(self)
        arguments = [f"{field}={value!r}" for field, value in changes.items()]
        return f"Rules.preset({', '.join([repr(name), *arguments])})"


RulesLike = Rules | str | None
FIELDS = tuple(field.name for field in dataclasses.fields(Rules))
SWITCHES = tuple(field.name for field in dataclasses.fields(Rules) if field.type == "bool")


def _dealing_evenly(pack: Cards, players: int) -> Cards:
    """Take out the lowest clubs until the pack deals evenly."""
    left_over = len(pack) % players
    return pack - pack.of_suit("C")[:left_over]


def as_rules(rules: RulesLike, players: int = 4) -> Rules:
    """The rules themselves, or those of a named preset, or the standard ones."""
    if isinstance(rules, Rules):
        return rules
    name = "standard" if rules is None else one_of(PRESETS, rules, "preset")
    return _preset_for(name, players)


@cache
def _preset_for(name: str, players: int) -> Rules:
    return Rules.preset(name, players=players)


@lru_cache(maxsize=64)
def nearest_preset(
    rules: Rules, among: tuple[str, ...] = tuple(PRESETS)
) -> tuple[str, dict[str, Any]]:
    """The name and the fewest changes from which `Rules.preset` makes these rules."""
    changes = {}
    for name in among:
        with suppress(ValueError):  # A preset may be unable to seat this many players.
            changes[name] = _changes_from(name, rules)
    nearest = min(changes, key=lambda name: len(changes[name]))
    return nearest, changes[nearest]


def _changes_from(preset_name: str, rules: Rules) -> dict[str, Any]:
    preset = _preset_for(preset_name, rules.players)
    changes: dict[str, Any] = {}
    if rules.players != 4:
        changes["players"] = rules.players
    for field in FIELDS:
        if getattr(rules, field) != getattr(preset, field):
            changes[field] = getattr(rules, field)
    return changes


# The rest checks what was typed.


def _read_fields(typed: Rules) -> dict[str, Any]:
    """Each field in its proper type, with the usual value where none was given."""
    players = whole_number(typed.players, "players", 2, 6)
    pass_count = usual_pass_count(players) if typed.pass_count is _USUAL else typed.pass_count
    return {
        "players": players,
        "passing": _read_directions(typed.passing, players),
        "pass_count": whole_number(pass_count, "pass_count", 1),
        "deck": _dealing_evenly(FULL_DECK, players) if typed.deck is _USUAL else Cards(typed.deck),
        "card_points": CardPoints(typed.card_points),
        "target": _read_target(typed.target),
        "moon": one_of(MOON_RULES, typed.moon, "moon rule"),
        "opening_lead": one_of(OPENING_LEADS, typed.opening_lead, "opening lead"),
        "trumps": _read_trumps(typed.trumps),
    }


def _read_directions(typed: Iterable[str], players: int) -> tuple[Direction, ...]:
    if typed is _USUAL:
        return USUAL_DIRECTIONS[players]
    if isinstance(typed, str):
        typed = typed.replace(",", " ").split()
    directions = tuple(read_direction(word, players) for word in as_list(typed, "passes"))
    return directions or ("hold",)


def read_direction(typed: object, players: int) -> Direction:
    if isinstance(typed, str) and typed.strip().lower() == "none":
        return "hold"
    direction: Direction = one_of(get_args(Direction), typed, "pass direction")
    if not can_pass(direction, players):
        raise ValueError(f"With {players} players there is nobody to pass {direction} to.")
    return direction


def _read_trumps(typed: Any) -> str | None:
    if typed is None or str(typed).strip().lower() == "none":
        return None
    return read_suit(typed)


def _read_target(typed: Any) -> float:
    is_number = isinstance(typed, Real) and not isinstance(typed, bool)
    if not is_number or not 0 < float(typed) < math.inf:
        raise ValueError(f"The target to play to must be a positive number, not {quoted(typed)}.")
    target = float(typed)
    return int(target) if target.is_integer() else target


def _check_playable(rules: Rules) -> None:
    for switch in SWITCHES:
        value = getattr(rules, switch)
        if not isinstance(value, bool):
            raise ValueError(f"{switch} must be True or False, not {quoted(value)}.")
    if not rules.deck:
        raise ValueError("The deck needs some cards.")
    if rules.opening_lead == "lowest-club" and not rules.deck.of_suit("C"):
        raise ValueError("The deck needs a club, because the lowest club leads.")
    hand_size, left_over = divmod(len(rules.deck), rules.players)
    if left_over:
        raise ValueError(f"{len(rules.deck)} cards don't deal evenly to {rules.players} players.")
    if rules.pass_count > hand_size and set(rules.passing) != {"hold"}:
        raise ValueError(f"A hand of {hand_size} is too small to pass {rules.pass_count} cards.")
    if rules.two_legs and rules.card_points.total(rules.deck) <= 0:
        raise ValueError("A game with two legs needs points to take, or it would never end.")
    if rules.two_legs and rules.reset_on_target:
        raise ValueError("reset_on_target can't go with two_legs, which turns at the target.")
