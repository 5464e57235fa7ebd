"""From opening a notebook to a card that can be played, against a bare ipywidgets button.

Each notebook gets a new kernel. The button's cell is run as soon as its kernel can take it.
"""

from functools import partial

from tools import lab as ui
from tools.benchmarks.figures import compare, in_turns
from tools.benchmarks.running import Run

NOTEBOOKS = ("00_start_here.ipynb", "01_tricks.ipynb", "strategy/4_exits_and_counting.ipynb")
PLAYABLE = ".hl-active, [data-action='answer']"  # The last notebook starts with a question.
TIME_TO_OPEN = """async ([path, runByHand, target]) => {
    const started = performance.now();
    const panel = await jupyterapp.commands.execute("docmanager:open", {path});
    if (runByHand) {
        await panel.context.ready;
        await panel.sessionContext.ready;
        await panel.sessionContext.session.kernel.info;
        const [cell] = panel.content.widgets;
        cell.constructor.execute(cell, panel.sessionContext);
    }
    while (!panel.node.querySelector(target)) await new Promise(done => setTimeout(done, 10));
    return (performance.now() - started) / 1000;
}"""


def measure(run: Run) -> None:
    with ui.temporary_lab() as lab:
        button = lab.write_notebook("import ipywidgets\nipywidgets.Button()")
        page = lab.open()
        ui.wait_until_alive(page)

        def time_to_open(name: str) -> float:
            lab.tidy()
            page.wait_for_timeout(500)
            target = ".jupyter-button" if name == button else PLAYABLE
            return float(page.evaluate(TIME_TO_OPEN, [name, name == button, target]))

        timers = {name: partial(time_to_open, name) for name in (button, *NOTEBOOKS)}
        times = in_turns(run.scaled(15), timers)
    for name in NOTEBOOKS:
        compare("opening", {name: times[name], "a bare button": times[button]})
