"""Timing, and printing figures with their 95% intervals."""

import random
import time
from collections.abc import Callable, Mapping, Sequence
from statistics import median, quantiles


def show(what: str, *figures: object) -> None:
    print(f"{what}: {', '.join(map(str, figures))}", flush=True)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    """Of processor time."""
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def in_turns(rounds: int, timers: Mapping[str, Callable[[], float]]) -> dict[str, list[float]]:
    """A shared machine's speed drifts, so things that are compared take turns."""
    times: dict[str, list[float]] = {name: [] for name in timers}
    for _ in range(rounds):
        for name, timer in timers.items():
            times[name].append(timer())
    return times


def compare(what: str, times: Mapping[str, Sequence[float]]) -> None:
    """The first one's seconds against each other's, round by round."""
    (our_name, ours), *others = times.items()
    show(f"{what}, {our_name}", duration(median(ours)))
    for name, theirs in others:
        ratios = [our_time / their_time for our_time, their_time in zip(ours, theirs, strict=True)]
        show(f"  against {name}", duration(median(theirs)), f"{ratio(ratios)} times as long")


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.1 else f"{1000 * seconds:.3g} ms"


def spread(times: Sequence[float]) -> str:
    middle, worst = duration(median(times)), duration(max(times))
    high = duration(quantiles(times, n=20, method="inclusive")[-1])
    return f"median {middle}, 95% {high}, worst {worst}, of {len(times):,}"


def ratio(these: Sequence[float], those: Sequence[float] = (1,)) -> str:
    """Of two medians, with a bootstrap interval."""
    rng = random.Random(0)
    ratios = sorted(
        median(rng.choices(these, k=len(these))) / median(rng.choices(those, k=len(those)))
        for _ in range(1000)
    )
    return f"{median(these) / median(those):.3g} ({ratios[25]:.3g} to {ratios[974]:.3g})"


def ratio_of_sums(these: Sequence[float], those: Sequence[float]) -> str:
    """Of times that come in pairs, with a bootstrap interval."""
    rng, pairs = random.Random(0), list(zip(these, those, strict=True))
    ratios = []
    for _ in range(1000):
        ours, theirs = zip(*rng.choices(pairs, k=len(pairs)), strict=True)
        ratios.append(sum(ours) / sum(theirs))
    ratios.sort()
    return f"{sum(these) / sum(those):.3g} ({ratios[25]:.3g} to {ratios[974]:.3g})"


def proportion(outcomes: Sequence[bool]) -> str:
    """How many are true, with Wilson's interval."""
    hits, count, z = sum(outcomes), len(outcomes), 1.96
    if not count:
        return "none was tried"
    middle = (hits + z**2 / 2) / (count + z**2)
    reach = z * (hits * (count - hits) / count + z**2 / 4) ** 0.5 / (count + z**2)
    return f"{hits} of {count} ({max(middle - reach, 0):.1%} to {middle + reach:.1%})"
