"""Figures with error bars, for the benchmarks."""

import random
import time
from collections.abc import Callable, Sequence
from statistics import median


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def median_ratio(these: Sequence[float], those: Sequence[float]) -> str:
    """The ratio of two medians, with a 95% bootstrap interval."""
    rng = random.Random(0)
    ratios = sorted(
        median(rng.choices(these, k=len(these))) / median(rng.choices(those, k=len(those)))
        for _ in range(1000)
    )
    return f"{median(these) / median(those):.2f} ({ratios[25]:.2f} to {ratios[974]:.2f})"


def proportion(outcomes: Sequence[bool]) -> str:
    """How many are true, with Wilson's 95% interval."""
    hits, count, z = sum(outcomes), len(outcomes), 1.96
    middle = (hits + z**2 / 2) / (count + z**2)
    reach = z * (hits * (count - hits) / count + z**2 / 4) ** 0.5 / (count + z**2)
    return f"{hits} of {count} ({max(middle - reach, 0):.1%} to {middle + reach:.1%})"
