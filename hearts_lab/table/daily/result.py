"""What is said once the day's deal is over: a score beside the bots', and a line to share."""

from collections.abc import Mapping
from datetime import date

from hearts_lab.table.protocol import Aside, RankedMove
from hearts_lab.words.english import counted, listed


def beside_the_bots(score: int, by_level: Mapping[str, int]) -> Aside:
    """In a tie, the player comes first."""
    bots = [(f"{level.title()} bot", points) for level, points in by_level.items()]
    scores = [("You", score), *reversed(bots)]
    rows: list[RankedMove] = [
        {"cards": name, "tag": "", "figures": [str(points)]}
        for name, points in sorted(scores, key=lambda row: row[1])
    ]
    note = "Each bot had your cards and your opponents. One deal is partly luck."
    return {
        "title": "With the same cards",
        "ranking": {"columns": ["Points"], "moves": rows, "note": note},
    }


def how_it_compares(score: int, by_level: Mapping[str, int]) -> str:
    """A sentence."""
    beaten = sum(theirs > score for theirs in by_level.values())
    level = sum(theirs == score for theirs in by_level.values())
    bots = len(by_level)
    if beaten == bots:
        return f"That beats all {bots} bots."
    if level == bots:
        return f"So did all {bots} bots."
    results = [f"beats {beaten}"] if beaten else []
    results += [f"ties with {level}"] if level else []
    return f"That {listed(results)} of the {bots} bots." if results else "Every bot did better."


def line_to_share(day: date, score: int, by_level: Mapping[str, int]) -> str:
    """It names no card, and has no bot's score, which could hint at a moon."""
    scored = f"I scored {counted(score, 'point')}."
    return f"Hearts Lab, the deal of {day}: {scored} {how_it_compares(score, by_level)}"
