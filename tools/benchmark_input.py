"""Time and memory to read ten times the usual input: `python -m tools.benchmark_input`."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hearts_lab import Deal, Game, Rules, bot
from hearts_lab.bots.levels import take_turn
from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.grading import grade_texts
from tools.measures import median_ratio, seconds

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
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


def compare(
    what: str, read: Callable[[str], object], text: Callable[[int], str], usual: int
) -> None:
    small, large = (partial(read, text(size)) for size in (usual, 10 * usual))
    times = [(seconds(large), sum(seconds(small) for _ in range(3)) / 3) for _ in range(5)]
    slower, memory = median_ratio(*zip(*times, strict=True)), peak(large) / peak(small)
    print(f"{10 * usual} {what} against {usual}: time {slower}, memory {memory:.1f}", flush=True)


def main() -> None:
    compare("deals in a record", Game.from_text, record, 10)
    board = '[Event "?"]\n[Deal "N:Q.5..2 A..9.K 3.K..7 .2.4.A"]\n\n'
    compare("boards in a PBN file", last_board, lambda count: board * count, 20_000)
    compare(
        "exercises",
        partial(read_assignment, prove=True),
        lambda count: "".join(EXERCISE.replace("duck", f"duck-{n}") for n in range(count)),
        5,
    )
    compare(
        "hand-ins",
        lambda text: grade_texts(read_assignment(QUIZ), {"": text}),
        lambda count: "".join(HAND_IN.replace("Émeu", f"Émeu {n}") for n in range(count)),
        10,
    )


if __name__ == "__main__":
    main()
