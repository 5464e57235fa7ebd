"""Time and memory to read ten times the usual input."""

import tracemalloc
from collections.abc import Callable
from functools import partial

from hearts_lab import Deal, Game, Rules, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grading import grade_texts
from tools import ROOT
from tools.benchmarks.figures import compare, in_turns, seconds, show
from tools.benchmarks.running import Run

SAMPLES = ROOT / "tests" / "samples"
QUIZ, HAND_IN = ((SAMPLES / n).read_text("utf-8") for n in ("assignment-1.toml", "hand-in-1.txt"))
EXERCISE = QUIZ[QUIZ.index("[duck]") : QUIZ.index("[deal-42]")]


def record(deals: int) -> str:
    game, player = Game.new(Rules(target=10**6, passing=("hold",)), seed=1), bot("beginner")
    for _ in range(deals):
        while (seat := game.deal.turn) is not None:
            game = take_turn(player, game, seat)
        game = game.next_deal()
    return game.to_text()


def last_board(text: str) -> Deal:
    return Deal.from_text(text, board=text.count("[Deal"))


def peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def boards(count: int) -> str:
    return '[Event "?"]\n[Deal "N:Q.5..2 A..9.K 3.K..7 .2.4.A"]\n\n' * count


def exercises(count: int) -> str:
    return "".join(EXERCISE.replace("duck", f"duck-{number}") for number in range(count))


def hand_ins(count: int) -> str:
    return "".join(HAND_IN.replace("Émeu", f"Émeu {number}") for number in range(count))


def measure(run: Run) -> None:
    def grow(
        what: str, read: Callable[[str], object], text: Callable[[int], str], usual: int
    ) -> None:
        large, small = partial(read, text(10 * usual)), partial(read, text(usual))
        timers = {str(10 * usual): partial(seconds, large), str(usual): partial(seconds, small)}
        compare(what, in_turns(run.scaled(5), timers))
        show("  times the peak memory", f"{peak(large) / peak(small):.1f}")

    grow("deals in a record", Game.from_text, record, 10)
    grow("boards in a PBN file", last_board, boards, 20_000)
    grow("exercises", partial(read_assignment, prove=True), exercises, 5)
    grow("hand-ins", lambda text: grade_texts(read_assignment(QUIZ), {"": text}), hand_ins, 10)
