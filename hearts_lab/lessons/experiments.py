"""Claims about strategy, put to the test. `skilled` plays, but for the habit on trial."""

import base64
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import QUEEN, Array, count
from hearts_lab.bots.standings import Estimate, estimate, interval_plot
from hearts_lab.draw.progress_bar import progress
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons import habits
from hearts_lab.lessons.habits import GUARDS, Habit, highest, leading, lowest, passing
from hearts_lab.words.user_input import one_of, whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_RULES, _DEALS_AT_ONCE, MAX_DEALS = Rules(), 600, 100_000
Wanted = Callable[[Array], Array]  # which first hands an experiment is about


class Trial:
    """Some deals, which can be played again and again with different habits."""

    def __init__(self, deals: int, seed: int, advance: Callable[[int], object]) -> None:
        self._deals, self._seed, self._advance = deals, seed, advance

    def played(
        self,
        habit: Habit = habits.free,
        wanted: Wanted = lambda hand: hand != 0,
        *,
        seats: Sequence[int] = (0,),
        direction: str = "left",
    ) -> Iterator[Batch]:
        rng, hands = np.random.default_rng(self._seed), np.zeros((4, 0), np.uint64)
        while hands.shape[1] < self._deals:
            dealt = Batch.shuffled(_RULES, 10_000, "left", rng).hands
            hands = np.hstack([hands, dealt[:, wanted(dealt[0])]])
        for part in np.array_split(hands[:, : self._deals], -(-self._deals // _DEALS_AT_ONCE), 1):
            batch = Batch(_RULES, part.copy(), direction)
            while batch.cards_left:
                legal = batch.legal()
                preferred = habit(batch, legal) & legal * np.isin(batch.turn, seats)
                batch.move(network.best_cards(batch, np.where(preferred, preferred, legal)))
            self._advance(batch.size)
            yield batch

    def saving(self, tip: Habit, other: Habit, wanted: Wanted = lambda hand: hand != 0) -> Array:
        """In each deal, how many fewer points the first seat scores with the tip."""
        scores = [[b.scores()[0] for b in self.played(habit, wanted)] for habit in (tip, other)]
        saved: Array = np.concatenate(scores[1]) - np.concatenate(scores[0])
        return saved


Rows = Iterator[tuple[str, Array]]


def _ducking(trial: Trial) -> Rows:
    for label, habit in {
        "Discard high, not low": habits.discarding,
        "Duck high, not low": habits.ducking,
        "Last to a free trick, play high": habits.last_to_a_free_trick,
    }.items():
        yield label, trial.saving(habit(highest), habit(lowest))


def _queen_with(least: int, most: int) -> Wanted:
    return lambda hand: (hand & QUEEN != 0) & np.isin(count(hand & GUARDS), range(least, most + 1))


def _guards(trial: Trial) -> Rows:
    for guards in range(5):
        label = ["No guard", "1 guard", "2 guards", "3 guards", "4 or more"][guards]
        batches = trial.played(
            wanted=_queen_with(guards, guards + 9 * (guards == 4)), direction="hold"
        )
        yield label, np.concatenate([100 * (batch.taken[0] & QUEEN != 0) for batch in batches])


_PASS_HER, _KEEP_HER = passing(lambda cards: cards & QUEEN), passing(lambda cards: cards & ~QUEEN)


def _passing_tips(trial: Trial) -> Rows:
    chance = habits.passing_at_random

    def queen_first(batch: Batch, legal: Array) -> Array:
        return np.where(_PASS_HER(batch, legal) == QUEEN, QUEEN, chance(batch, legal))

    yield "Pass the queen, if you hold her", trial.saving(queen_first, chance, _queen_with(0, 10))
    yield "Pass your three highest", trial.saving(passing(highest), chance)
    yield "Make a void", trial.saving(passing(habits.shortest_suit), chance)


def _passing_the_queen(trial: Trial) -> Rows:
    for label, guards in {"0 or 1 guard": (0, 1), "3 or more guards": (3, 10)}.items():
        yield f"Pass her, with {label}", trial.saving(_PASS_HER, _KEEP_HER, _queen_with(*guards))


def _leads(trial: Trial) -> Rows:
    def avoiding(suits: Callable[[Batch], Array]) -> Array:
        away, into = (
            leading(lambda b, cards: cards & ~suits(b)),
            leading(lambda b, cards: cards & suits(b)),
        )
        return trial.saving(away, into)

    def late(pick: Callable[[Array], Array]) -> Habit:
        return leading(lambda batch, cards: pick(cards) * (batch.cards_left <= 24))

    yield "Don't lead a dead suit", avoiding(habits.dead_suits)
    yield "Don't lead into a known void", avoiding(habits.shown_void)
    yield "Late on, lead low, not high", trial.saving(late(lowest), late(highest))


def _moons_shot(batches: Iterator[Batch]) -> Array:
    return np.concatenate(
        [100 * (b.taken[0] & b.scoring.penalties == b.scoring.penalties) for b in batches]
    )


def _moon_watch(trial: Trial) -> Rows:
    yield "The others only duck", _moons_shot(trial.played(habits.always_ducking, seats=(1, 2, 3)))
    yield "The others play well", _moons_shot(trial.played())


def _moon_hands(trial: Trial) -> Rows:
    def holding(counts: Sequence[int]) -> Wanted:
        return lambda hand: np.isin(count(hand & habits.ACES_AND_KINGS), counts)

    for label, counts in {"0 to 2": range(3), "3": [3], "4 or more": range(4, 9)}.items():
        yield f"{label} aces and kings", _moons_shot(trial.played(wanted=holding(counts)))


def _luck(trial: Trial) -> Rows:
    scores = np.hstack([batch.scores() for batch in trial.played(habits.always_ducking)])
    for deals in (1, 10, 40):
        # The weaker player is in the first seat, and the one to compare with is opposite.
        gaps = (scores[0] - scores[2])[: scores.shape[1] // deals * deals]
        yield (
            f"After {deals} deal{'s' * (deals > 1)}",
            100 * (gaps.reshape(-1, deals).sum(axis=1) < 0),
        )


class Design(NamedTuple):
    rows: Callable[[Trial], Rows]
    measure: str
    deals: int  # in each run, unless the reader asks for more
    runs: int


_SAVED = "points saved a deal"
EXPERIMENTS = {
    "ducking": Design(_ducking, _SAVED, 1500, 6),
    "guards": Design(_guards, "% of deals in which you take Q♠ yourself", 1000, 5),
    "passing-tips": Design(_passing_tips, _SAVED, 1200, 6),
    "passing-the-queen": Design(_passing_the_queen, _SAVED, 1800, 4),
    "leads": Design(_leads, _SAVED, 1000, 6),
    "moon-watch": Design(_moon_watch, "% of deals in which you shoot the moon", 2000, 2),
    "moon-hands": Design(_moon_hands, "% of deals in which you shoot the moon", 1500, 3),
    "luck": Design(_luck, "% of times that the weaker player is ahead", 6000, 1),
}


@dataclass(frozen=True, repr=False)
class Findings:
    rows: dict[str, Estimate]
    measure: str
    deals: int

    def plot(self) -> "Figure":
        caption = f"{self.measure}\n({self.deals:,} deals each, with 95% error bars)"
        figure = interval_plot(list(self.rows.items()), caption)
        axes = figure.axes[0]
        axes.axvline(0, color="#8d93a1", linewidth=1)
        for place, (mean, _) in enumerate(reversed(self.rows.values())):
            axes.annotate(
                f"{mean:.1f}", (mean, place), (0, 6), textcoords="offset points", ha="center"
            )
        return figure

    def __repr__(self) -> str:
        """In words: the last digits can differ between processors."""
        if self.measure != _SAVED:
            order = sorted(self.rows, key=lambda label: -self.rows[label].mean)
            return f"From the highest {self.measure} to the lowest: {'; '.join(order)}"
        return "\n".join(
            f"{label}: {'helps' if mean > margin else 'hurts' if mean < -margin else 'not clear'}"
            for label, (mean, margin) in self.rows.items()
        )

    def _repr_html_(self) -> str:
        self.plot().savefig(picture := io.BytesIO(), format="png", metadata={"Software": None})
        figures = "; ".join(f"{label}: {value}" for label, value in self.rows.items())
        source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
        return f'<img src="{source}" alt="{escape(f"{self.measure}. {figures}")}">'


def experiment(name: str, *, deals: int | None = None, seed: int = 1) -> Findings:
    """Test a claim over thousands of deals. More `deals` give shorter error bars."""
    design = EXPERIMENTS[one_of(EXPERIMENTS, name, "experiment")]
    deals = whole_number(design.deals if deals is None else deals, "deals", 100, MAX_DEALS)
    with progress(deals * design.runs, "deal") as advance:
        rows = design.rows(Trial(deals, whole_number(seed, "The seed", 0), advance))
        found = {label: estimate(values.tolist()) for label, values in rows}
    return Findings(found, design.measure, deals)
