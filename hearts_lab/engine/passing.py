"""Where the passed cards go. Seats are numbered clockwise, so the next number is on your left."""

from typing import Literal

Direction = Literal["left", "right", "second-left", "second-right", "across", "hold"]

# For each number of players: the direction of the first deal, of the second, and so on round.
USUAL_DIRECTIONS: dict[int, tuple[Direction, ...]] = {
    2: ("left", "hold"),
    3: ("left", "right", "hold"),
    4: ("left", "right", "across", "hold"),
    5: ("left", "right", "second-left", "second-right", "hold"),
    6: ("left", "right", "second-left", "second-right", "across", "hold"),
}


def usual_pass_count(players: int) -> int:
    """Pass three cards, or four when there are three players."""
    return 4 if players == 3 else 3


def seats_away(direction: Direction, players: int) -> int:
    """How many seats clockwise the cards travel."""
    steps = {
        "hold": 0,
        "left": 1,
        "right": -1,
        "second-left": 2,
        "second-right": -2,
        "across": players // 2,
    }
    return steps[direction] % players


def receiver_from(seat: int, direction: Direction, players: int) -> int:
    """Who gets this seat's pass."""
    return (seat + seats_away(direction, players)) % players


def giver_to(seat: int, direction: Direction, players: int) -> int:
    """Whose pass this seat gets."""
    return (seat - seats_away(direction, players)) % players


def can_pass(direction: Direction, players: int) -> bool:
    """Somebody else has to be sitting there."""
    if direction == "hold":
        return True
    if direction == "across":
        return players % 2 == 0
    return seats_away(direction, players) != 0
