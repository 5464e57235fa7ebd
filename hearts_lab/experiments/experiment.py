"""`experiment`: a claim about strategy, put to the test and plotted."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hearts_lab.bots.standings import BotFault, Estimate, estimate
from hearts_lab.draw.charts import error_bar_plot
from hearts_lab.draw.pictures import chart_image
from hearts_lab.engine.cards import FULL_DECK
from hearts_lab.engine.rules import Rules, RulesLike, as_rules
from hearts_lab.experiments.deal_set import DealSet
from hearts_lab.experiments.designs import EXPERIMENTS
from hearts_lab.experiments.tips import Tip, TipOnTrial, deals_in_batches
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import one_of, quoted, whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_DEALS = 100_000
_DEALS_FOR_A_TIP = 1000


@dataclass(frozen=True, repr=False)
class Findings:
    """The result of `experiment`.

    Attributes:
        rows: by label, each result's `mean` and the `margin` of its 95% interval.
        measure: what those numbers are.
        deals: how many deals were played.
        changed: for a tip of your own, the share of its seat's choices that it changed.
    """

    rows: dict[str, Estimate]
    measure: str
    deals: int
    _rows_are_tips: bool = True
    changed: float | None = None
    _remarks: tuple[str, ...] = ()

    def plot(self) -> "Figure":
        """The rows, with error bars."""
        caption = f"{self.measure}\n({self.deals:,} deals, with 95% error bars)"
        figure = error_bar_plot(list(self.rows.items()), caption, self._remarks)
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
            lines = [f"{label}: {_verdict_on(saved)}" for label, saved in self.rows.items()]
            return "\n".join([*lines, *self._remarks])
        order = sorted(self.rows, key=lambda label: self.rows[label].mean, reverse=True)
        return f"From the highest {self.measure} to the lowest: {'; '.join(order)}"

    def _repr_html_(self) -> str:
        png = io.BytesIO()
        self.plot().savefig(png, format="png", metadata={"Software": None})
        figures = "; ".join(f"{label}: {value}" for label, value in self.rows.items())
        description = " ".join([f"{self.measure}. {figures}.", *self._remarks])
        return chart_image(png.getvalue(), description, "image/png")


def _verdict_on(saved: Estimate) -> str:
    if saved == (0, 0):
        return "makes no difference"
    if saved.mean > saved.margin:
        return "helps"
    if saved.mean < -saved.margin:
        return "hurts"
    return "not clear"


@without_traceback
def experiment(
    name: str | Tip,
    *,
    against: Tip | None = None,
    rules: RulesLike = None,
    deals: int | None = None,
    seed: int = 1,
) -> Findings:
    """Test a claim about strategy over thousands of deals, and plot the result.

    Args:
        name: "ducking", "guards", "passing-tips", "passing-the-queen", "passing-and-moons",
            "leads", "moon-watch", "moon-hands", "luck", "first-tricks", "what-a-pass-says",
            "pass-directions", "hearts", "rounds", "trumps", "breaking-hearts" or
            "first-trick-ban". Or a tip of your own: a function from a view to a move, to the
            cards that it allows, or to None.
        against: another tip to compare yours with. The default is no tip.
        rules: a `Rules`, or the name of a preset.
        deals: 100 to 100,000. More deals give shorter error bars.
        seed: another seed gives other deals.

    >>> def no_opinion(view):
    ...     return None
    >>> experiment(no_opinion, deals=100).rows
    {'no_opinion': Estimate(mean=0.0, margin=0.0)}
    """
    rules, seed = as_rules(rules), whole_number(seed, "The seed", 0)
    if deals is not None:
        deals = whole_number(deals, "deals", 100, MAX_DEALS)
    if against is not None and not (callable(name) and callable(against)):
        raise ValueError("`against` compares two tips of your own, and each is a function.")
    if callable(name):
        return _test_a_tip(name, against, rules, deals or _DEALS_FOR_A_TIP, seed)
    if not isinstance(name, str):
        raise ValueError(f"Give an experiment's name, or a function of a view, not {quoted(name)}.")
    design = EXPERIMENTS[one_of(EXPERIMENTS, name, "experiment")]
    if rules.players != 4 or rules.deck != FULL_DECK:
        raise ValueError("The named experiments are about four players, with the whole deck.")
    count = deals or design.deals
    with progress_bar(count * design.runs, "deal") as advance:
        results = design.rows(DealSet(rules, count, seed, advance))
        rows = {label: estimate(values.tolist()) for label, values in results}
    if design.percentage_of:
        return Findings(rows, f"% of {design.percentage_of}", count, _rows_are_tips=False)
    return Findings(rows, "points saved a deal", count)


def _test_a_tip(tip: Tip, against: Tip | None, rules: Rules, count: int, seed: int) -> Findings:
    ours, theirs = TipOnTrial(tip), TipOnTrial(against)
    saved: list[float] = []
    with progress_bar(count, "deal") as advance:
        for deals in deals_in_batches(rules, count, seed):
            try:
                saved += (theirs.scores(deals) - ours.scores(deals)).tolist()
            except BotFault as fault:
                raise ValueError(str(fault)) from None
            advance(len(deals))
    label, remarks = ours.name, list(ours.remarks())
    if against:
        label += f", against {theirs.name}"
        remarks += theirs.remarks()
    rows = {label: estimate(saved)}
    return Findings(
        rows, "points saved a deal", count, changed=ours.share_changed, _remarks=tuple(remarks)
    )
