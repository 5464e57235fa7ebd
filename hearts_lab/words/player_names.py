"""What the players are called, and how a sentence speaks of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from hearts_lab.words.user_input import as_list, quoted

YOU = "You"
OPPONENTS = ("Fox", "Owl", "Hare", "Lynx", "Bear")
# For when several people share the screen, and "You" could be any of them.
SHARED_SCREEN = ("Wren", *OPPONENTS)
MAX_NAME = 16


@dataclass(frozen=True)
class Names:
    """A name for each seat. `you` is the seat that sentences speak to, if there is one."""

    by_seat: tuple[str, ...]
    you: int | None = None

    @classmethod
    def usual(cls, players: int, you: int = 0) -> Names:
        """You, among the animals."""
        names = list(OPPONENTS[: players - 1])
        names.insert(you, YOU)
        return cls(tuple(names), you)

    @classmethod
    def shared_screen(cls, players: int) -> Names:
        return cls(SHARED_SCREEN[:players])

    def seen_by(self, seat: int) -> Names:
        """The same table, on the screen of whoever sits here."""
        return Names((*self.by_seat[:seat], YOU, *self.by_seat[seat + 1 :]), you=seat)

    def mid_sentence(self, seat: int) -> str:
        """As in "Pass to Fox", but "Pass to you"."""
        return "you" if seat == self.you else self[seat]

    def does(self, seat: int, verb: str, *, mid_sentence: bool = False) -> str:
        """As in "You take", but "Fox takes" and "Fox passes"."""
        name = self.mid_sentence(seat) if mid_sentence else self[seat]
        if seat == self.you:
            return f"{name} {verb}"
        return f"{name} {verb}es" if verb.endswith("s") else f"{name} {verb}s"

    def of(self, seats: Iterable[int]) -> list[str]:
        return [self[seat] for seat in sorted(seats)]

    def __getitem__(self, seat: int) -> str:
        return self.by_seat[seat]

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_seat)

    def __len__(self) -> int:
        return len(self.by_seat)


def read_names(typed: Sequence[str] | str, defaults: Names) -> Names:
    """Names as typed or saved, seat by seat. One that is blank or left out gets its default."""
    given = typed.split(",") if isinstance(typed, str) else as_list(typed or (), "names")
    if len(given) > len(defaults):
        raise ValueError(f"There are {len(given)} names for {len(defaults)} players.")
    given = [" ".join(str(name).split()) for name in given]
    for name in given:
        if len(name) > MAX_NAME:
            raise ValueError(f"The name {quoted(name)} is longer than {MAX_NAME} letters.")
        if name and given.count(name) > 1:
            raise ValueError(f"Two players are called {quoted(name)}.")
    names = []
    for name, default in zip_longest(given, defaults):
        if name:
            names.append(name)
        elif default in given:
            names.append(f"Other {default}")
        else:
            names.append(default)
    # A saved game has only its names to say who was "You".
    return Names(tuple(names), you=names.index(YOU) if YOU in names else None)
