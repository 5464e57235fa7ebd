"""How strong the bots are. Each deal is played twice, with the two sides' seats swapped.

python -m tools.benchmark_strength match expert ismcts --deals 200
python -m tools.benchmark_strength tables expert beginner --deals 8
"""

import argparse
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

from hearts_lab import Rules, tournament
from hearts_lab.bots.standings import estimate
from hearts_lab.engine.rules import PRESETS
from tools.ismcts import Ismcts

# Training and tuning use seeds below 1,000.
SEED = 20_000


def every_table() -> list[tuple[str, Rules, str]]:
    legs = [(name, "up") for name in PRESETS] + [("dutch", "down")]
    return [(name, Rules.preset(name, players=n), leg) for name, leg in legs for n in range(2, 7)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scope", choices=["match", "tables"])
    parser.add_argument("sides", nargs=2, help="a level, or ismcts")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--presets", nargs="+", default=list(PRESETS), choices=PRESETS)
    parser.add_argument("--players", nargs="+", type=int, default=range(2, 7))
    options = parser.parse_args()
    sides = {name: Ismcts() if name == "ismcts" else name for name in options.sides}
    tables = every_table() if options.scope == "tables" else [("standard", Rules(), "up")]
    pooled: dict[str, list[float]] = defaultdict(list)
    with ProcessPoolExecutor(options.jobs) as pool:
        for place, (name, rules, leg) in enumerate(tables):
            if name not in options.presets or rules.players not in options.players:
                continue
            seed = options.seed + place
            standings = tournament(
                sides, rules, deals=options.deals, seed=seed, executor=pool, leg=leg
            )
            table = f"{name}, {rules.players} players, {leg}, {options.deals} deals"
            print(f"{' over '.join(sides)} ({table}): {standings.lead(*sides)}", flush=True)
            for group in (f"{name}, {leg}", f"{rules.players} players"):
                pooled[group] += [b - a for a, b in zip(*standings.scores.values(), strict=True)]
    if options.scope == "tables":
        for group, leads in pooled.items():
            print(f"all of {group}, {len(leads)} deals: {estimate(leads)}")


if __name__ == "__main__":
    main()
