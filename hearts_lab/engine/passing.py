"""Where the passed cards go."""

from hearts_lab.words.english import one_of

CYCLES = {
    2: ("left", "hold"),
    3: ("left", "right", "hold"),
    4: ("left", "right", "across", "hold"),
    5: ("left", "right", "second-left", "second-right", "hold"),
    6: ("left", "right", "second-left", "second-right", "across", "hold"),
}


def seats_away(direction: str, players: int) -> int:
    """How many seats clockwise the cards travel."""
    steps = {"hold": 0, "left": 1, "right": -1, "second-left": 2, "second-right": -2}
    return (players // 2 if direction == "across" else steps[direction]) % players


def read_direction(typed: object, players: int) -> str:
    direction = one_of(CYCLES[6], typed, "pass direction")
    nobody_opposite = direction == "across" and players % 2 == 1
    back_to_the_giver = direction != "hold" and seats_away(direction, players) == 0
    if nobody_opposite or back_to_the_giver:
        raise ValueError(f"With {players} players there is nobody to pass {direction} to.")
    return direction


def usual_pass_count(players: int) -> int:
    return 4 if players == 3 else 3
