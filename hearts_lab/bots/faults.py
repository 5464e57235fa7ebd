"""When somebody's own bot goes wrong: what it did, and what it was looking at."""

import traceback
from collections.abc import Sequence

from hearts_lab.bots import Bot, moved_by
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rulings import IllegalMove
from hearts_lab.engine.view import View


class BotFault(Exception):
    def __init__(self, name: str, cause: str, view: View) -> None:
        super().__init__(name, cause, view)
        self.name, self.cause, self.view = name, cause, view

    @property
    def where(self) -> str:
        view, hand = self.view, f"It held {self.view.hand or 'no cards'}"
        if view.phase != "play":
            return f"{hand}, and had to {'pass' if view.phase == 'pass' else 'score its moon'}."
        cards = " ".join(map(str, view.trick.cards))
        task = f"play after {cards}" if cards else "lead"
        return f"{hand}, and had to {task} in trick {len(view.tricks) + 1}."

    def __str__(self) -> str:
        return f"{self.name} {self.cause} {self.where}"


def guarded_scores(deal: Deal, seats: Sequence[tuple[str, Bot]]) -> tuple[int, ...]:
    """Play a deal out with these named bots. Whatever one of them does wrong is a BotFault."""
    while deal.scores is None:
        seat = deal.passed.index(()) if deal.turn is None else deal.turn
        name, player = seats[seat]
        try:
            deal = moved_by(player, deal, seat)
        except IllegalMove as refusal:
            raise BotFault(name, f"made an illegal move. {refusal}", deal.view(seat)) from None
        except (Exception, SystemExit) as error:
            raise BotFault(name, raised(error), deal.view(seat)) from None
    return deal.scores


def raised(error: BaseException) -> str:
    """The error, with the last line of the author's own code that led to it."""
    frames = [
        number
        for frame, number in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("hearts_lab.")
    ]
    line = f" on line {frames[-1]}" if frames else ""
    return f"raised {type(error).__name__}{line}: {str(error)[:200].rstrip('.')}."
