"""How far the imagining bot of the programming notebook is ahead of its bot of rules.

python -m tools.benchmark_imagining --deals 200
"""

import argparse
import json
from typing import Any

from hearts_lab import tournament
from hearts_lab.launch.shipped import course_notebooks

SEED = 60_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    notebook = json.loads(course_notebooks()["classroom/code_5_imagining.ipynb"].read_bytes())
    names: dict[str, Any] = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code" and "on-request" not in cell["metadata"].get("tags", []):
            exec("".join(cell["source"]), names)
    bots = [names["imagining_bot"], names["rule_bot"]]
    standings = tournament(bots, deals=parser.parse_args().deals, seed=SEED)
    print(f"It leads by {standings.lead('imagining_bot', over='rule_bot')} points a deal.")


if __name__ == "__main__":
    main()
