"""The longest chapter on a slow laptop: from opening it until its last table answers a click.

python -m tools.benchmark_slow_page 91d6685

This checkout takes turns with the commit that is named. Chromium's processor is throttled six
times, and each opening gets a new page and a new kernel. The reader goes straight to the last
table, or waits at the top until it is there. A table that never answers is counted, and is timed as
if it had answered at once.
"""

import argparse
import io
import secrets
import subprocess
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tools import lab as ui
from tools.measures import median_ratio

ROOT = Path(__file__).parents[1]
CHAPTER = "strategy/4_exits_and_counting.ipynb"
THROTTLE = 6
TIME_TO_ANSWER = """async ([path, goesStraightThere]) => {
    const pause = () => new Promise(done => setTimeout(done, 50));
    const started = performance.now();
    const seconds = () => (performance.now() - started) / 1000;
    const panel = await jupyterapp.commands.execute("docmanager:open", {path});
    await panel.context.ready;
    const isAnExercise = cell => cell.model.sharedModel.getSource().includes("exercise(");
    const {node} = panel.content.widgets.findLast(isAnExercise);
    while (!node.querySelector(".hl-table")) {
        if (goesStraightThere) node.scrollIntoView();
        await pause();
    }
    node.scrollIntoView();
    while (!node.querySelector(".hl-card")) await pause();
    const drawn = seconds();
    node.querySelector("[data-action='hint']").click();
    while (!node.querySelector(".hl-table[data-tone='hint']")) {
        if (seconds() > drawn + 20) return [drawn, false];
        await pause();
    }
    return [seconds(), true];
}"""


def launcher_of(commit: str, folder: Path) -> list[str]:
    """That commit's package, notebooks and Lab extension, in this environment."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    extension = folder / "labextensions" / "hearts-lab"
    extension.parent.mkdir()
    extension.symlink_to(folder / "hearts_lab" / "launch" / "extension" / "built")
    return ["env", f"PYTHONPATH={folder}", f"JUPYTER_PATH={folder}", *ui.LAUNCHER]


def open_slowly(lab: ui.Lab, *, goes_straight_there: bool) -> tuple[float, bool]:
    page = lab.visit(f"lab/workspaces/{secrets.token_hex(4)}")
    page.locator(".jp-Launcher").wait_for()
    page.wait_for_timeout(2000)
    ui.throttle(page, THROTTLE)
    seconds, answered = page.evaluate(TIME_TO_ANSWER, [CHAPTER, goes_straight_there])
    lab.tidy()
    return seconds, answered


def compare(labs: dict[str, ui.Lab], rounds: int, *, goes_straight_there: bool) -> None:
    times: dict[str, list[float]] = {name: [] for name in labs}
    deaf = dict.fromkeys(labs, 0)
    for _ in range(rounds):
        for name, lab in labs.items():
            seconds, answered = open_slowly(lab, goes_straight_there=goes_straight_there)
            times[name].append(seconds)
            deaf[name] += not answered
    for name in labs:
        print(f"  {name}: {median(times[name]):.1f} s, and no answer in {deaf[name]} of {rounds}")
    print(f"  This checkout takes {median_ratio(*times.values())} of the time.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        browser = stack.enter_context(ui.chromium("--disable-gpu"))
        commands = {
            "this checkout": list(ui.LAUNCHER),
            options.commit: launcher_of(options.commit, home / "source"),
        }
        labs = {
            name: stack.enter_context(ui.Lab(home / name, browser, command))
            for name, command in commands.items()
        }
        for goes_straight_there in (True, False):
            print("Going straight to it:" if goes_straight_there else "Waiting at the top:")
            compare(labs, options.rounds, goes_straight_there=goes_straight_there)


if __name__ == "__main__":
    main()
