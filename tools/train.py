"""Train both networks again, on one core. Needs PyTorch: `python -m tools.train`."""

import argparse
from pathlib import Path

import torch

from hearts_lab.bots.search import network
from tools import train_beliefs, train_policy

FOLDER = Path(network.__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--policy-rounds", type=int, default=3000, help="0 keeps the present one")
    parser.add_argument("--belief-rounds", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    train_policy.train(options.policy_rounds, options.seed, FOLDER / "policy.npz")
    train_beliefs.train(options.belief_rounds, options.seed, FOLDER / "beliefs.npz")


if __name__ == "__main__":
    main()
