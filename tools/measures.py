"""Figures with error bars, for the benchmarks."""

import random
from collections.abc import Sequence
from statistics import median


def median_ratio(these: Sequence[float], those: Sequence[float]) -> str:
    """The ratio of two medians, with a 95% bootstrap interval."""
    rng = random.Random(0)
    ratios = sorted(
        median(rng.choices(these, k=len(these))) / median(rng.choices(those, k=len(those)))
        for _ in range(1000)
    )
    return f"{median(these) / median(those):.2f} ({ratios[25]:.2f} to {ratios[974]:.2f})"
