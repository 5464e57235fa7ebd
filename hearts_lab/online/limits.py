"""How much the server puts up with. docs/hosting.md lists these."""

import time
import unicodedata
from dataclasses import dataclass

from hearts_lab.words.user_input import quoted


class Refused(ValueError):
    """Its message is for the player."""


@dataclass(frozen=True)
class Limits:
    connections: int = 5000
    tables: int = 2000
    message_bytes: int = 2000
    messages_a_second: int = 20  # on one connection, after a burst of twice as many
    new_names: int = 2000  # from one address at once, and then one a second
    guesses: int = 10  # wrong ones for one table from one address, and then one in three seconds
    turn_seconds: float = 60
    matching_seconds: float = 3
    holdout_seconds: float = 15  # before those who want bots start without those who don't
    idle_seconds: float = 600  # for an open game, and for a private one that isn't being played
    paused_seconds: float = 7 * 24 * 3600  # for a private game that is under way


class Bucket:
    """Allows a burst, and then a steady rate."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._rate = burst, per_second
        self._level, self._when = burst, time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._filled() >= self._burst

    def take(self, refusal: str) -> None:
        if self._filled() < 1:
            raise Refused(refusal)
        self._level -= 1

    def give_back(self) -> None:
        self._level += 1

    def _filled(self) -> float:
        now = time.monotonic()
        self._level, self._when = (
            min(self._burst, self._level + (now - self._when) * self._rate),
            now,
        )
        return self._level


def plain_text(typed: object, what: str, longest: int) -> str:
    """One line, without the invisible characters by which one name could pass for another."""
    if not isinstance(typed, str):
        raise Refused(f"{what} must be text, not {quoted(typed)}.")
    words = " ".join(unicodedata.normalize("NFKC", typed).split())
    text = "".join(letter for letter in words if letter.isprintable()).strip()
    if not 0 < len(text) <= longest:
        raise Refused(f"{what} needs 1 to {longest} characters.")
    return text
