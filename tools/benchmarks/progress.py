"""How long the progress file of ten deals a day for ten years takes to use."""

import random
from collections.abc import Callable, Iterator
from datetime import date, timedelta

from hearts_lab import Deal
from hearts_lab.bots.standings import estimate
from hearts_lab.learner.course_map import map_html
from hearts_lab.storage import progress
from hearts_lab.storage.progress_lines import HEADING
from tools.benchmarks.figures import seconds, show
from tools.benchmarks.running import Run, empty_data_folder

SEED = 50_000


def ten_years() -> Iterator[str]:
    """Each deal has three mistakes, of which one comes back and is answered three more times."""
    rng = random.Random(SEED)
    position = progress.position_as_a_question(Deal.shuffled(seed=SEED), [10, 20, 30, 40])
    for number in range(36_500):
        code, day = f"{rng.getrandbits(48):012x}", date(2027, 1, 1) + timedelta(number // 10)
        mistakes = "follow/duck-high/1.4 lead/keep-an-exit/2.2 pass/pass-dangers/1.1"
        yield f"deal {code} standard 4 {rng.randrange(27)} 0 0"
        yield f"review {code} {day} standard 4 skilled 10/10 {mistakes}"
        yield f"missed {code} {position}|play: {'2c 3c 4c 5c / ' * 8}"
        for wait, verdict in ((0, "wrong"), (1, "right"), (4, "right"), (11, "right")):
            yield f"answer {code} {day + timedelta(wait)} {verdict}"


def measure(run: Run) -> None:
    def timed(what: str, work: Callable[[], object]) -> None:
        show(what, f"{estimate([seconds(work) for _ in range(run.scaled(5))])} s")

    def load_elsewhere() -> None:
        with empty_data_folder():
            progress.merge_progress(download)

    with empty_data_folder() as folder:
        (folder / "progress.txt").write_text("\n".join([HEADING, *ten_years(), ""]))
        timed("opening an exercise", lambda: progress.exercise_result("start/dodge"))
        timed("showing the map", lambda: map_html(progress.load_progress()))
        timed("saving", lambda: progress.load_progress().to_text())
        download = progress.load_progress().to_text()
    timed(f"loading its {len(download) / 1e6:.1f} MB elsewhere", load_elsewhere)
