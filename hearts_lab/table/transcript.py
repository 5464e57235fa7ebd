"""A record as lines for a person to read."""

from collections.abc import Iterator, Sequence

from hearts_lab.draw.scene import NAMES
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.table import wording as commentary


def transcript(record: Deal | Game) -> Iterator[str]:
    names = NAMES[: record.rules.players]
    for number, deal in enumerate(record.deals if isinstance(record, Game) else [record], start=1):
        yield f"Deal {deal.setup.number or number}: {commentary.pass_name(deal.direction)}"
        for name, cards in zip(names, deal.passed, strict=True):
            if cards:
                yield f"  {commentary.does(name, 'pass')} {cards}"
        for count, trick in enumerate((*deal.tricks, deal.trick), start=1):
            line = f"  {count:2}. {names[trick.leader]:4} " + "".join(
                f"{c!s:>4}" for c in trick.cards
            )
            if trick is not deal.trick:
                taker = commentary.does(names[trick.winner], "take")
                yield f"{line}   {taker} {commentary.points(trick.points)}"
            elif trick.cards:
                yield line
        heading = "Scores" if deal.scores else "Unfinished. Points so far"
        yield f"  {heading}: {_by_name(names, deal.scores or deal.points)}"
    if isinstance(record, Game):
        yield f"Totals: {_by_name(names, record.totals)}"
        if record.winners:
            yield commentary.victory(record.winners, record.totals, names)


def _by_name(names: Sequence[str], numbers: Sequence[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))
