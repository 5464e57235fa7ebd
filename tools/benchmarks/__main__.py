"""Measure the figures in docs/benchmarks.md, whose sections say what each benchmark does.

python -m tools.benchmarks engine clicks --against 91d6685
"""

import argparse
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from tools import ROOT
from tools.benchmarks.running import THIS_CHECKOUT, Run, checkout, empty_data_folder, worktree

SHARED = {"coached_deals", "deals", "figures", "other_commit", "running"}
CAN_COMPARE = (
    "engine",
    "clicks",
    "site",
    "slow_page",
    "strength",
    "habits",
    "coach_speed",
    "waiting",
)


def main() -> None:
    benchmarks = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - SHARED)
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="+", choices=benchmarks)
    parser.add_argument("--against", metavar="COMMIT", help="compare this checkout with a commit")
    parser.add_argument("--size", type=float, default=1, help="0.1 does a tenth of the work")
    options = parser.parse_args()
    if options.against and not set(options.names) <= set(CAN_COMPARE):
        parser.error(f"Only these can be compared with a commit: {', '.join(CAN_COMPARE)}.")
    with ExitStack() as stack:
        stack.enter_context(empty_data_folder())
        checkouts = [stack.enter_context(checkout(THIS_CHECKOUT, ROOT))]
        if options.against:
            folder = stack.enter_context(worktree(options.against))
            checkouts.append(stack.enter_context(checkout(options.against, folder)))
        for name in options.names:
            print(f"== {name}", flush=True)
            import_module(f"tools.benchmarks.{name}").measure(Run(options.size, checkouts))


if __name__ == "__main__":
    main()
