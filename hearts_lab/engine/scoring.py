"""From the cards taken to scores, and from totals to winners."""

from hearts_lab.engine.cards import Cards
from hearts_lab.engine.rules import Rules

MOON_CHOICES = ("add", "subtract")


def points(rules: Rules, taken: tuple[Cards, ...]) -> tuple[int, ...]:
    return tuple(rules.card_points.total(pile) for pile in taken)


def shooter(rules: Rules, taken: tuple[Cards, ...], leg: str) -> int | None:
    """Whoever takes every penalty card shoots the moon."""
    if rules.moon == "none" or leg == "down" or not rules.penalty_cards:
        return None
    return next((seat for seat, pile in enumerate(taken) if not rules.penalty_cards - pile), None)


def moon_value(rules: Rules) -> int:
    return rules.card_points.total(rules.penalty_cards)


def scores(rules: Rules, taken: tuple[Cards, ...], leg: str, moon: str) -> tuple[int, ...]:
    """What a finished deal adds to each total. `moon` says whether a moon adds or subtracts."""
    if leg == "down":
        return tuple(-count for count in points(rules, taken))
    moon_seat = shooter(rules, taken, leg)
    if moon_seat is None:
        return points(rules, taken)
    own, others = (0, moon_value(rules)) if moon == "add" else (-moon_value(rules), 0)
    bonuses = points(rules, tuple(pile - rules.penalty_cards for pile in taken))
    return tuple(
        (own if seat == moon_seat else others) + bonus for seat, bonus in enumerate(bonuses)
    )


def next_leg(rules: Rules, totals: tuple[int, ...], leg: str) -> str:
    """A game with two legs turns, for good, when somebody reaches the target."""
    return "down" if rules.two_legs and max(totals) >= rules.target else leg


def winners(rules: Rules, totals: tuple[int, ...], leg: str) -> tuple[int, ...]:
    """When the game ends, the lowest total wins. Until then there are no winners."""
    if rules.two_legs:
        ended = next_leg(rules, totals, leg) == "down" and min(totals) <= 0
    else:
        ended = max(totals) >= rules.target
    lowest = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    tie_to_play_off = rules.play_off_ties and len(lowest) > 1
    return lowest if ended and not tie_to_play_off else ()
