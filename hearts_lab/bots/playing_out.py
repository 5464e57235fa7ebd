"""Letting bots play a deal out. What one prints is hidden, and what it does wrong is worded."""

import io
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from hearts_lab.bots.levels import Bot, DealOrGame, take_turn
from hearts_lab.bots.standings import BotFault
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.rulings import IllegalMove

NamedBot = tuple[str, Bot]


def play_out(position: DealOrGame, seats: Sequence[NamedBot]) -> DealOrGame:
    """To the end of the deal that is on the table. Whatever a bot does wrong is a BotFault."""
    while due := due_seats(position.deal if isinstance(position, Game) else position):
        seat = due[0]
        name, player = seats[seat]
        try:
            position = take_turn(player, position, seat)
        except IllegalMove as refusal:
            raise BotFault(name, f"made an illegal move. {refusal}", position.view(seat)) from None
        except BotFault:
            raise  # from a bot in another process, which has worded it already
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"{name} was choosing a move.")
            raise
        except (Exception, SystemExit) as error:
            raise BotFault(name, describe_error(error), position.view(seat)) from None
    return position


def play_deal(deal: Deal, seats: Sequence[NamedBot]) -> tuple[int, ...]:
    """The scores when these bots play a deal out."""
    scores = play_out(deal, seats).scores
    assert scores is not None
    return scores


def describe_error(error: BaseException) -> str:
    """As in "raised IndexError on line 4: ...", with the last line of the author's own code."""
    where = ""
    for frame, line_number in traceback.walk_tb(error.__traceback__):
        if not frame.f_globals.get("__name__", "").startswith("hearts_lab."):
            where = f" on line {line_number}"
    if isinstance(error, SystemExit):
        return f"exited{where}."
    return f"raised {type(error).__name__}{where}: {str(error)[:200].rstrip('.')}."


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def without_printing() -> Iterator[None]:
    with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
        yield
