"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from hearts_lab.bots.levels import LEVELS, Bot, BotLike, bot
from hearts_lab.words.player_names import Names, read_names
from hearts_lab.words.user_input import one_of

# Besides a bot's level, a seat can be played by one of these.
HUMAN, OWN_BOT = "human", "own bot"


@dataclass(frozen=True)
class Seating:
    """Each of these goes by seat."""

    names: Names
    levels: tuple[str, ...]
    bots: tuple[Bot | None, ...]  # None for a person

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level == HUMAN]

    @property
    def next_level(self) -> str | None:
        """The level above the opponents', when they are all bots of one level."""
        for level, harder in pairwise(LEVELS):
            if set(self.levels[1:]) == {level}:
                return harder
        return None


def seat_players(
    players: int,
    opponents: BotLike | Sequence[BotLike] = "beginner",
    names: Sequence[str] | str = (),
) -> Seating:
    """A person in seat 0, then the opponents. A name that is left out or blank gets a default."""
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        opponents = [opponents] * (players - 1)
    if len(opponents) != players - 1:
        raise ValueError(f"{players} players means {players - 1} opponents, not {len(opponents)}.")
    levels = [HUMAN]
    bots: list[Bot | None] = [None]
    for seat, opponent in enumerate(opponents, start=1):
        level = OWN_BOT
        if isinstance(opponent, str):
            level = one_of([*LEVELS, HUMAN], opponent, "opponent")
        levels.append(level)
        bots.append(None if level == HUMAN else bot(opponent, seed=seat))
    return Seating(read_names(names, default_names(levels)), tuple(levels), tuple(bots))


def seat_again(levels: Sequence[str], names: Sequence[str], from_the_cell: Seating) -> Seating:
    """In a new kernel. A bot of the user's own can only be one that the cell has made again."""
    opponents: list[BotLike] = []
    for seat, level in enumerate(levels[1:], start=1):
        # The set-up panel gives a seat that the cell didn't have the bot of its last one.
        own_bot = from_the_cell.bots[min(seat, len(from_the_cell.bots) - 1)]
        opponents.append(own_bot if level == OWN_BOT and own_bot else level)
    return seat_players(len(levels), opponents, names)


def default_names(levels: Sequence[object]) -> Names:
    if levels.count(HUMAN) > 1:
        return Names.shared_screen(len(levels))
    return Names.usual(len(levels))
