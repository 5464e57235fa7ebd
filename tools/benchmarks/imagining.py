"""How far the imagining bot of the programming notebook is ahead of its bot of rules."""

import json
from typing import Any

from hearts_lab import tournament
from hearts_lab.launch.shipped import course_notebooks
from tools.benchmarks.figures import show
from tools.benchmarks.running import Run

SEED = 60_000


def measure(run: Run) -> None:
    notebook = json.loads(course_notebooks()["classroom/code_5_imagining.ipynb"].read_bytes())
    names: dict[str, Any] = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code" and "on-request" not in cell["metadata"].get("tags", []):
            exec("".join(cell["source"]), names)
    bots = [names["choose_card"], names["rule_bot"]]
    standings = tournament(bots, deals=run.scaled(200), seed=SEED)
    show("its lead", standings.lead("choose_card", over="rule_bot"))
