"""`experiment`: a claim about strategy, put to the test and plotted."""

import base64
import io
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from hearts_lab.bots.standings import Estimate, estimate
from hearts_lab.draw.charts import error_bar_plot
from hearts_lab.draw.progress_bar import progress_bar
from hearts_lab.lessons.deal_set import DealSet
from hearts_lab.lessons.experiment_designs import EXPERIMENTS
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import one_of, whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_DEALS = 100_000


@dataclass(frozen=True, repr=False)
class Findings:
    """The result of `experiment`.

    Attributes:
        rows: by label, each result's `mean` and the `margin` of its 95% interval.
        measure: what those numbers are.
        deals: how many deals were played.
    """

    rows: dict[str, Estimate]
    measure: str
    deals: int
    _rows_are_tips: bool = True

    def plot(self) -> "Figure":
        """The rows, with error bars."""
        caption = f"{self.measure}\n({self.deals:,} deals, with 95% error bars)"
        figure = error_bar_plot(list(self.rows.items()), caption)
        axes = figure.axes[0]
        axes.axvline(0, color="#8d93a1", linewidth=1)
        for place, (mean, _) in enumerate(reversed(self.rows.values())):
            axes.annotate(
                f"{mean:.1f}", (mean, place), (0, 6), textcoords="offset points", ha="center"
            )
        return figure

    def __repr__(self) -> str:
        """In words: the last digits can differ between processors."""
        if self._rows_are_tips:
            return "\n".join(f"{label}: {_verdict_on(saved)}" for label, saved in self.rows.items())
        order = sorted(self.rows, key=lambda label: self.rows[label].mean, reverse=True)
        return f"From the highest {self.measure} to the lowest: {'; '.join(order)}"

    def _repr_html_(self) -> str:
        png = io.BytesIO()
        self.plot().savefig(png, format="png", metadata={"Software": None})
        source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
        figures = "; ".join(f"{label}: {value}" for label, value in self.rows.items())
        description = escape(f"{self.measure}. {figures}")
        return f'<img src="{source}" alt="{description}">'


def _verdict_on(saved: Estimate) -> str:
    if saved.mean > saved.margin:
        return "helps"
    if saved.mean < -saved.margin:
        return "hurts"
    return "not clear"


@without_traceback
def experiment(name: str, *, deals: int | None = None, seed: int = 1) -> Findings:
    """Test a claim about strategy over thousands of deals, and plot the result.

    Args:
        name: "ducking", "guards", "passing-tips", "passing-the-queen", "leads", "moon-watch",
            "moon-hands", "luck", "first-tricks", "what-a-pass-says", "pass-directions", "hearts"
            or "rounds".
        deals: 100 to 100,000. More deals give shorter error bars.
        seed: another seed gives other deals.
    """
    design = EXPERIMENTS[one_of(EXPERIMENTS, name, "experiment")]
    count = whole_number(design.deals if deals is None else deals, "deals", 100, MAX_DEALS)
    seed = whole_number(seed, "The seed", 0)
    with progress_bar(count * design.runs, "deal") as advance:
        results = design.rows(DealSet(count, seed, advance))
        rows = {label: estimate(values.tolist()) for label, values in results}
    if design.percentage_of:
        return Findings(rows, f"% of {design.percentage_of}", count, _rows_are_tips=False)
    return Findings(rows, "points saved a deal", count)
