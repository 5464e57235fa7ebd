"""Benchmarks, training, checks of installs, and building. Tests share `lab` and `players`."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
