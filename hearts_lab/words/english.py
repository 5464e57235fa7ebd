"""Small pieces of English, for building sentences."""

from collections.abc import Iterable
from datetime import date

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join as a sentence does: "2♣, 5♣ and 9♣"."""
    *most, last = [str(item) for item in items]
    if not most:
        return last
    return f"{', '.join(most)} {joint} {last}"


def spaced(items: Iterable[object]) -> str:
    """Join as cards lie on a table: "2♣ 5♣ 9♣"."""
    return " ".join(str(item) for item in items)


def counted(count: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def counted_in_words(count: int, noun: str) -> str:
    """Such as "no cards" or "three cards". Beside cards, a digit could be read as a rank."""
    return f"{NUMBERS[count]} {noun}" if count == 1 else f"{NUMBERS[count]} {noun}s"


def with_minus(number: object) -> str:
    """A number with a true minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def as_points(count: int) -> str:
    """Such as "no points", "1 point" or "−10 points"."""
    if count == 0:
        return "no points"
    return with_minus(counted(count, "point"))


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def pass_name(direction: str) -> str:
    """Such as "pass second left", or "no pass"."""
    if direction == "hold":
        return "no pass"
    return f"pass {direction.replace('-', ' ')}"
