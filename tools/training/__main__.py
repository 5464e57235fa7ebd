"""Train the three networks again, on one core. Needs PyTorch: `python -m tools.training`."""

import argparse
from pathlib import Path

import torch

from hearts_lab.bots.search import network
from tools.training import beliefs, policy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--policy-rounds", type=int, default=2100, help="0 keeps the present one")
    parser.add_argument("--belief-rounds", type=int, default=200)
    parser.add_argument("--from-nothing", action="store_true", help="not from the shipped policy")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path(network.__file__).parent)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Numbers that are nearly zero are very slow to multiply.
    with network.one_thread():
        policy.train(options.policy_rounds, options.seed, options.folder, options.from_nothing)
        beliefs.train(options.belief_rounds, options.seed, options.folder)


if __name__ == "__main__":
    main()
