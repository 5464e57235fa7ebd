"""The longest chapter on a slow laptop: from opening it until its last table answers a click.

Each opening gets a new page and a new kernel. A table that never answers is reported, and is timed
as if it had answered at once.
"""

import secrets
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tools import lab as ui
from tools.benchmarks.figures import compare, in_turns, show
from tools.benchmarks.running import Checkout, Run, empty_data_folder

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


def launcher_of(checkout: Checkout, home: Path) -> list[str]:
    """That checkout's package, notebooks and Lab extension, in this environment."""
    extension = home / "labextensions" / "hearts-lab"
    extension.parent.mkdir()
    extension.symlink_to(checkout.folder / "hearts_lab" / "launch" / "extension" / "built")
    return ["env", f"PYTHONPATH={checkout.folder}", f"JUPYTER_PATH={home}", *ui.LAUNCHER]


def open_slowly(name: str, lab: ui.Lab, goes_straight_there: bool) -> float:
    page = lab.visit(f"lab/workspaces/{secrets.token_hex(4)}")
    page.locator(".jp-Launcher").wait_for()
    page.wait_for_timeout(2000)
    ui.throttle(page, THROTTLE)
    seconds, answered = page.evaluate(TIME_TO_ANSWER, [CHAPTER, goes_straight_there])
    lab.tidy()
    if not answered:
        show(name, "its table gave no answer")
    return float(seconds)


def measure(run: Run) -> None:
    with ExitStack() as stack:
        browser, labs = stack.enter_context(ui.chromium("--disable-gpu")), {}
        for each in run.checkouts:
            home = stack.enter_context(empty_data_folder())
            labs[each.name] = stack.enter_context(ui.Lab(home, browser, launcher_of(each, home)))
        for reader, is_straight in (("going straight to it", True), ("waiting at the top", False)):
            timers = {name: partial(open_slowly, name, labs[name], is_straight) for name in labs}
            compare(reader, in_turns(run.scaled(6), timers))
