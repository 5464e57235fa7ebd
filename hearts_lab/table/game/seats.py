"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from hearts_lab.bots import LEVELS, Bot, BotLike, bot
from hearts_lab.draw.scene import NAMES
from hearts_lab.words.user_input import as_list, one_of, quoted

HUMAN, OWN_BOT = "human", "own bot"
MAX_NAME = 16
# For when several people share the screen, and "You" could be any of them.
SHARED_NAMES = ("Wren", *NAMES[1:])


@dataclass(frozen=True)
class Seat:
    name: str
    level: str  # a bot's level, HUMAN or OWN_BOT
    player: Bot | None  # None for a person


def seated(
    players: int,
    opponents: BotLike | Sequence[BotLike] = "beginner",
    names: Sequence[str] | str = (),
) -> tuple[Seat, ...]:
    """A person in seat 0, then the opponents. A name that is left out or blank gets a default."""
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        opponents = [opponents] * (players - 1)
    if len(opponents) != players - 1:
        raise ValueError(f"{players} players means {players - 1} opponents, not {len(opponents)}.")
    given = [HUMAN, *opponents]
    levels = [
        one_of([*LEVELS, HUMAN], who, "opponent") if isinstance(who, str) else OWN_BOT
        for who in given
    ]
    called = _names(names, default_names(levels))
    return tuple(
        Seat(called[seat], level, None if level == HUMAN else bot(given[seat], seed=seat))
        for seat, level in enumerate(levels)
    )


def next_level(seats: Sequence[Seat]) -> str | None:
    """The level above the opponents', when they are all bots of one level."""
    levels = {seat.level for seat in seats[1:]}
    return next((harder for level, harder in pairwise(LEVELS) if levels == {level}), None)


def default_names(levels: Sequence[str]) -> Sequence[str]:
    return (SHARED_NAMES if levels.count(HUMAN) > 1 else NAMES)[: len(levels)]


def _names(typed: Sequence[str] | str, defaults: Sequence[str]) -> list[str]:
    names = typed.split(",") if isinstance(typed, str) else as_list(typed or (), "names")
    if len(names) > len(defaults):
        raise ValueError(f"There are {len(names)} names for {len(defaults)} players.")
    names = [" ".join(str(name).split()) for name in names] + [""] * (len(defaults) - len(names))
    for name in filter(None, names):
        if len(name) > MAX_NAME:
            raise ValueError(f"The name {quoted(name)} is longer than {MAX_NAME} letters.")
        if names.count(name) > 1:
            raise ValueError(f"Two players are called {quoted(name)}.")
    return [
        name or (f"Other {default}" if default in names else default)
        for name, default in zip(names, defaults, strict=True)
    ]
