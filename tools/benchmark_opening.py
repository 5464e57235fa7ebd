"""From opening a notebook to a card that can be played, against a bare ipywidgets button.

python -m tools.benchmark_opening

Each notebook gets a new kernel. The button's cell is run as soon as its kernel can take it.
"""

import tempfile
from pathlib import Path
from statistics import median

import nbformat

from tools import lab as ui
from tools.measures import median_ratio

ROUNDS = 15
BUTTON = "button.ipynb"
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


def write_button_notebook(path: Path) -> None:
    cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button()")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), path)


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in (BUTTON, *NOTEBOOKS)}
    with (
        tempfile.TemporaryDirectory() as home,
        ui.chromium() as browser,
        ui.Lab(Path(home), browser) as lab,
    ):
        write_button_notebook(lab.course / BUTTON)
        page = lab.open()
        ui.wait_until_alive(page)
        for _ in range(ROUNDS):
            for name, seconds in times.items():
                lab.tidy()
                page.wait_for_timeout(500)
                target = ".jupyter-button" if name == BUTTON else PLAYABLE
                seconds.append(page.evaluate(TIME_TO_OPEN, [name, name == BUTTON, target]))
    print(f"A bare button: {median(times[BUTTON]):.2f} s")
    for name in NOTEBOOKS:
        ratio = median_ratio(times[name], times[BUTTON])
        print(f"{name}: {median(times[name]):.2f} s, which is {ratio} times as long")


if __name__ == "__main__":
    main()
