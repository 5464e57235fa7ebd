"""From the cards taken to scores, and from totals to winners.

`taken` is each seat's pile of won cards. `leg` matters only in the Dutch game, in whose second half
points come off the totals: it is "down" then, and "up" at any other time.
"""

from typing import Literal

from hearts_lab.engine.cards import Cards
from hearts_lab.engine.rules import Rules

Leg = Literal["up", "down"]
MoonChoice = Literal["add", "subtract"]
MOON_CHOICES: tuple[MoonChoice, ...] = ("add", "subtract")


def points(rules: Rules, taken: tuple[Cards, ...]) -> tuple[int, ...]:
    """Each player counts up the points in the cards that they have won."""
    return tuple(rules.card_points.total(pile) for pile in taken)


def scores(
    rules: Rules, taken: tuple[Cards, ...], leg: Leg, how: str, one_took_every_trick: bool
) -> tuple[int, ...]:
    """You score the points that you took, unless somebody shot the moon."""
    if leg == "down":
        return tuple(-count for count in points(rules, taken))
    moon_shooter = shooter(rules, taken, leg)
    if moon_shooter is None:
        return points(rules, taken)
    return moon_scores(rules, taken, moon_shooter, how, moon_value(rules, one_took_every_trick))


def shooter(rules: Rules, taken: tuple[Cards, ...], leg: Leg) -> int | None:
    """Whoever takes every penalty card shoots the moon."""
    if allows_moon(rules, leg):
        for seat, pile in enumerate(taken):
            if all(card in pile for card in rules.penalty_cards):
                return seat
    return None


def allows_moon(rules: Rules, leg: Leg) -> bool:
    """There is no moon when the rules turn it off, on the way down, or with nothing to take."""
    return rules.moon != "none" and leg == "up" and len(rules.penalty_cards) > 0


def moon_value(rules: Rules, one_took_every_trick: bool = False) -> int:
    """A moon is worth all the penalty cards together: 26, in the standard game.

    By one house rule, taking every trick as well is "shooting the sun", and is worth twice that.
    """
    value = rules.card_points.total(rules.penalty_cards)
    if rules.sun and one_took_every_trick:
        return 2 * value
    return value


def moon_scores(
    rules: Rules, taken: tuple[Cards, ...], moon_shooter: int, how: str, value: int
) -> tuple[int, ...]:
    """There are two ways: "add" it to everyone else's score, or "subtract" it from your own."""
    result = []
    for seat, pile in enumerate(taken):
        # The penalty cards no longer count, but a bonus such as the jack of diamonds still does.
        score = rules.card_points.total(pile - rules.penalty_cards)
        if how == "add" and seat != moon_shooter:
            score += value
        if how == "subtract" and seat == moon_shooter:
            score -= value
        result.append(score)
    return tuple(result)


def new_totals(rules: Rules, totals: tuple[int, ...], scores: tuple[int, ...]) -> tuple[int, ...]:
    """Add a deal's scores. By one house rule, landing exactly on the target halves your total."""
    result = []
    for total, score in zip(totals, scores, strict=True):
        total += score
        if rules.reset_on_target and total == rules.target:
            total = total // 2
        result.append(total)
    return tuple(result)


def next_leg(rules: Rules, totals: tuple[int, ...], leg: Leg) -> Leg:
    """A game with two legs starts down when somebody reaches the target, and stays down."""
    if rules.two_legs and max(totals) >= rules.target:
        return "down"
    return leg


def end_is_reached(rules: Rules, totals: tuple[int, ...], leg: Leg) -> bool:
    """The game ends when a total reaches the target or, with two legs, gets back down to 0."""
    if rules.two_legs:
        return next_leg(rules, totals, leg) == "down" and min(totals) <= 0
    return max(totals) >= rules.target


def winners(rules: Rules, totals: tuple[int, ...], leg: Leg) -> tuple[int, ...]:
    """At the end, the lowest total wins. A tie is shared, unless the rules say to play on."""
    nobody_yet = ()
    if not end_is_reached(rules, totals, leg):
        return nobody_yet
    lowest_seats = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    if len(lowest_seats) > 1 and rules.play_off_ties:
        return nobody_yet
    return lowest_seats
