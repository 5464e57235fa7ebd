"""What was chosen for an online table, and who has sat down at it."""

import secrets
from dataclasses import dataclass, field

from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules


@dataclass(frozen=True)
class Plan:
    """All that is stored about a table, besides its game. Its fields are part of the database."""

    people: list[str]  # by seat. Bots take the seats after them
    name: str = ""  # An open game has none.
    salt: str = ""
    password_hash: str = ""
    preset: str = "standard"
    players: int = 4
    target: int | None = None
    bots: str = "skilled"
    left: list[str] = field(default_factory=list)  # people who have left a game that had started

    @property
    def is_open_game(self) -> bool:
        return not self.name

    @property
    def group(self) -> str:
        """The same for a private table and for each that "Play again" leads to."""
        return self.salt

    def new_game(self) -> Game:
        rules = Rules.preset(self.preset, players=self.players)
        if self.target:
            rules = rules.replace(target=self.target)
        # With this many possible seeds, no search can find the one that dealt a hand.
        return Game.new(rules, seed=secrets.randbits(128))
