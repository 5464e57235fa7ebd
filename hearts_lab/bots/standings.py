"""A tournament's result, as text, a table and a plot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import TYPE_CHECKING, NamedTuple

from hearts_lab.draw.charts import error_bar_plot
from hearts_lab.draw.pictures import as_html
from hearts_lab.engine.view import View
from hearts_lab.templates import render
from hearts_lab.words.english import spaced

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Estimate(NamedTuple):
    """A mean, and how far each side of it the 95% interval reaches."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.margin:.2f}"


def estimate(values: Sequence[float]) -> Estimate:
    standard_error = stdev(values) / len(values) ** 0.5
    return Estimate(fmean(values), _students_t(len(values) - 1) * standard_error)


def _students_t(freedom: int) -> float:
    """At 95%. It is 1.96 with many deals, and larger with few."""
    if freedom <= 3:
        return {1: 12.71, 2: 4.30, 3: 3.18}[freedom]
    return 1.96 + 2.37 / freedom + 3.5 / freedom**2


class BotFault(Exception):
    """Somebody's own bot went wrong: its `name`, the `cause`, and the `view` that it was given."""

    def __init__(self, name: str, cause: str, view: View) -> None:
        super().__init__(name, cause, view)
        self.name = name
        self.cause = cause
        self.view = view

    @property
    def where(self) -> str:
        """The position, in a sentence."""
        view = self.view
        trick_number = len(view.tricks) + 1
        if view.phase == "pass":
            task = "pass"
        elif view.phase == "moon":
            task = "score its moon"
        elif view.trick.cards:
            task = f"play after {spaced(view.trick.cards)} in trick {trick_number}"
        else:
            task = f"lead in trick {trick_number}"
        return f"It held {view.hand or 'no cards'}, and had to {task}."

    def __str__(self) -> str:
        return f"{self.name} {self.cause} {self.where}"


@dataclass(frozen=True, repr=False)
class Standings:
    """The result of `tournament`.

    Attributes:
        scores: by name, each entrant's mean score in each deal.
        faults: why any entrant was left out.
        interruption: where it was stopped, if it was.
    """

    scores: dict[str, tuple[float, ...]]
    faults: tuple[BotFault, ...] = field(default=(), compare=False)
    interruption: str = field(default="", compare=False)

    @property
    def rows(self) -> list[tuple[str, Estimate]]:
        """Names and points a deal, best first."""
        rows = [(name, estimate(scores)) for name, scores in self.scores.items()]
        return sorted(rows, key=lambda row: row[1].mean)

    def lead(self, name: str, over: str) -> Estimate:
        """How many fewer points a deal one entrant scores than another, in the same deals."""
        pairs = zip(self._scores_of(name), self._scores_of(over), strict=True)
        return estimate([theirs - ours for ours, theirs in pairs])

    def _scores_of(self, entrant: str) -> tuple[float, ...]:
        name = getattr(entrant, "__name__", entrant)  # A function stands for its name.
        if name not in self.scores:
            raise ValueError(f"{name!r} isn't in these standings: {', '.join(self.scores)}.")
        return self.scores[name]

    def plot(self) -> "Figure":
        """Everyone's points a deal, with error bars. Under it is why anybody is missing."""
        if not self.scores:
            raise ValueError("\n".join(["There is nothing to plot.", *self._remarks]))
        return error_bar_plot(self.rows, self._caption, self._remarks)

    @property
    def _remarks(self) -> list[str]:
        left_out = [f"Left out: {fault}" for fault in self.faults]
        return [*left_out, self.interruption] if self.interruption else left_out

    @property
    def _caption(self) -> str:
        deals = max((len(scores) for scores in self.scores.values()), default=0)
        return f"points a deal over {deals:,} deals, with 95% intervals (lower is better)"

    def __repr__(self) -> str:
        width = max(map(len, self.scores), default=0)
        lines = []
        for place, (name, points) in enumerate(self.rows, start=1):
            lines.append(f"{place}. {name:{width}}  {points}")
        if self.scores:
            lines.append(self._caption)
        return "\n".join(lines + self._remarks)

    def _repr_html_(self) -> str:
        return render("standings.html", standings=self, caption=self._caption, picture_of=as_html)


@dataclass(frozen=True, repr=False)
class GameStandings(Standings):
    """Of whole games, as text. `scores` are final totals, and `wins` are shares of each win."""

    wins: dict[str, tuple[float, ...]] = field(default_factory=dict)

    def __repr__(self) -> str:
        width = max(map(len, self.scores))
        lines = []
        by_wins = sorted(self.rows, key=lambda row: -fmean(self.wins[row[0]]))
        for place, (name, total) in enumerate(by_wins, start=1):
            share, margin = estimate(self.wins[name])
            lines.append(
                f"{place}. {name:{width}}  wins {share:4.0%} ± {margin:3.0%}, total {total}"
            )
        games = max(len(scores) for scores in self.scores.values())
        lines.append(f"a seat's wins and final total over {games:,} games, with 95% intervals")
        return "\n".join(lines + self._remarks)
