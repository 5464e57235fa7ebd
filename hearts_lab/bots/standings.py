"""A tournament's result, as text, a table and a plot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from statistics import fmean, stdev
from typing import TYPE_CHECKING, NamedTuple

from hearts_lab.bots.faults import BotFault
from hearts_lab.draw.pictures import as_html

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Estimate(NamedTuple):
    """A mean, and how far each side of it the 95% interval reaches."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.margin:.2f}"


def estimate(values: Sequence[float]) -> Estimate:
    freedom = len(values) - 1
    # Student's t at 95%, which matters when there are few deals.
    t = {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, 1.96 + 2.37 / freedom + 3.5 / freedom**2)
    return Estimate(fmean(values), t * stdev(values) / len(values) ** 0.5)


def interval_plot(rows: Sequence[tuple[str, Estimate]], caption: str) -> "Figure":
    from matplotlib import pyplot  # slow to import, and most tournaments aren't plotted

    names, results = zip(*reversed(rows), strict=True)
    means, margins = zip(*results, strict=True)
    figure, axes = pyplot.subplots(figsize=(7, 1 + 0.45 * len(names)), layout="constrained")
    axes.errorbar(means, range(len(names)), xerr=margins, fmt="o", capsize=4, color="#1e6a49")
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set(xlabel=caption, ylim=(-0.6, len(names) - 0.4))
    axes.spines[["top", "right"]].set_visible(False)
    pyplot.close(figure)  # or a notebook would show it twice
    return figure


@dataclass(frozen=True, repr=False)
class Standings:
    scores: dict[str, tuple[float, ...]]  # each entrant's mean score in each deal
    faults: tuple[BotFault, ...] = field(default=(), compare=False)  # of those left out

    @property
    def rows(self) -> list[tuple[str, Estimate]]:
        """Names and points a deal, best first."""
        rows = [(name, estimate(scores)) for name, scores in self.scores.items()]
        return sorted(rows, key=lambda row: row[1].mean)

    def lead(self, name: str, over: str) -> Estimate:
        """How many fewer points a deal one entrant scores than another, in the same deals."""
        names = [getattr(entrant, "__name__", entrant) for entrant in (name, over)]
        if strangers := [entrant for entrant in names if entrant not in self.scores]:
            raise ValueError(
                f"{strangers[0]!r} isn't in these standings: {', '.join(self.scores)}."
            )
        return estimate([b - a for a, b in zip(*map(self.scores.__getitem__, names), strict=True)])

    def plot(self) -> "Figure":
        if not self.scores:
            raise ValueError("There is nothing to plot: every entrant was left out.")
        return interval_plot(self.rows, self._caption)

    @property
    def _caption(self) -> str:
        deals = len(next(iter(self.scores.values()), ()))
        return f"points a deal over {deals:,} deals, with 95% intervals (lower is better)"

    def __repr__(self) -> str:
        width = max(map(len, self.scores), default=0)
        lines = [
            f"{place}. {name:{width}}  {points}"
            for place, (name, points) in enumerate(self.rows, 1)
        ]
        return "\n".join([*lines, self._caption, *(f"Left out: {f}" for f in self.faults)])

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>{place}</td><th>{escape(name)}</th><td>{points}</td></tr>"
            for place, (name, points) in enumerate(self.rows, start=1)
        )
        faults = "".join(
            f"<p><b>Left out:</b> {escape(str(fault))}</p>"
            f"<details><summary>What it saw</summary>{as_html(fault.view)}</details>"
            for fault in self.faults
        )
        table = f"<table>{rows}</table><small>{self._caption}</small>"
        return f'<div class="mathjax_ignore">{table}{faults}</div>'
