"""Claims about strategy, put to the test. The network plays, but for the habit on trial."""

import base64
import io
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.masks import QUEEN, Array, count_cards, mask_of, only_if, or_else
from hearts_lab.bots.standings import Estimate, estimate
from hearts_lab.draw.charts import error_bar_plot
from hearts_lab.draw.progress_bar import progress_bar
from hearts_lab.engine.cards import FULL_DECK, QUEEN_OF_SPADES
from hearts_lab.engine.passing import Direction
from hearts_lab.engine.rules import Rules
from hearts_lab.lessons import bot_habits
from hearts_lab.lessons.bot_habits import Habit, Pick, highest, lowest
from hearts_lab.words.english import counted
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import one_of, whole_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_DEALS = 100_000
_RULES = Rules()
_DEALS_AT_ONCE = 600
_GUARDS = mask_of(card for card in FULL_DECK.of_suit("S") if card < QUEEN_OF_SPADES)
_ACES_AND_KINGS = mask_of(card for card in FULL_DECK if card.rank >= 13)

HandFilter = Callable[[Array], Array]  # which of seat 0's hands an experiment is about
Rows = Iterator[tuple[str, Array]]  # each row's label, and its result in each deal


def _any_hand(hands: Array) -> Array:
    return np.ones(len(hands), bool)


class DealSet:
    """Some deals, which can be played again and again with different habits."""

    def __init__(self, count: int, seed: int, advance: Callable[[int], object]) -> None:
        self._count = count
        self._seed = seed
        self._advance = advance

    def play(
        self,
        habit: Habit = bot_habits.no_habit,
        wanted: HandFilter = _any_hand,
        *,
        seats: Sequence[int] = (0,),
        direction: Direction = "left",
    ) -> Iterator[Batch]:
        """Finished batches, in which these seats have had the habit."""
        batches = math.ceil(self._count / _DEALS_AT_ONCE)
        for hands in np.array_split(self._deal_hands(wanted), batches, axis=1):
            batch = Batch(_RULES, hands.copy(), direction)
            while batch.cards_left:
                legal = batch.legal()
                preferred = only_if(np.isin(batch.turn, seats), habit(batch, legal) & legal)
                batch.move(network.best_cards(batch, or_else(preferred, legal)))
            self._advance(batch.size)
            yield batch

    def _deal_hands(self, wanted: HandFilter) -> Array:
        rng = np.random.default_rng(self._seed)
        hands = np.zeros((4, 0), np.uint64)
        while hands.shape[1] < self._count:
            dealt = Batch.shuffled(_RULES, 10_000, "left", rng).hands
            hands = np.hstack([hands, dealt[:, wanted(dealt[0])]])
        return hands[:, : self._count]

    def points_saved(self, tip: Habit, other: Habit, wanted: HandFilter = _any_hand) -> Array:
        """In each deal, how many fewer points seat 0 scores with the tip than with the other."""
        with_tip = np.concatenate([batch.scores()[0] for batch in self.play(tip, wanted)])
        with_other = np.concatenate([batch.scores()[0] for batch in self.play(other, wanted)])
        saved: Array = with_other - with_tip
        return saved


def _percent(happened: Iterable[Array]) -> Array:
    """100 where it happened and 0 where it didn't, so that the mean is a percentage."""
    return np.where(np.concatenate(list(happened)), 100, 0)


def _ducking(deals: DealSet) -> Rows:
    for label, habit in {
        "Discard high, not low": bot_habits.discarding,
        "Duck high, not low": bot_habits.ducking,
        "Last to a free trick, play high": bot_habits.last_to_a_free_trick,
    }.items():
        yield label, deals.points_saved(habit(highest), habit(lowest))


def _queen_with_guards(least: int, most: int = 10) -> HandFilter:
    def wanted(hands: Array) -> Array:
        guards = count_cards(hands & _GUARDS)
        fits: Array = ((hands & QUEEN) != 0) & (least <= guards) & (guards <= most)
        return fits

    return wanted


def _guards(deals: DealSet) -> Rows:
    for label, wanted in {
        "No guard": _queen_with_guards(0, 0),
        "1 guard": _queen_with_guards(1, 1),
        "2 guards": _queen_with_guards(2, 2),
        "3 guards": _queen_with_guards(3, 3),
        "4 or more": _queen_with_guards(4),
    }.items():
        batches = deals.play(wanted=wanted, direction="hold")
        yield label, _percent((batch.taken[0] & QUEEN) != 0 for batch in batches)


_PASS_THE_QUEEN = bot_habits.passing(lambda cards: cards & QUEEN)
_KEEP_THE_QUEEN = bot_habits.passing(lambda cards: cards & ~QUEEN)


def _passing_tips(deals: DealSet) -> Rows:
    at_random = bot_habits.passing_at_random

    def queen_first(batch: Batch, legal: Array) -> Array:
        if not batch.pickers:
            return legal
        return or_else(legal & QUEEN, at_random(batch, legal))

    holding_her = _queen_with_guards(0)
    yield "Pass the queen, if you hold her", deals.points_saved(queen_first, at_random, holding_her)
    yield "Pass your three highest", deals.points_saved(bot_habits.passing(highest), at_random)
    yield "Make a void", deals.points_saved(bot_habits.passing(bot_habits.shortest_suit), at_random)


def _passing_the_queen(deals: DealSet) -> Rows:
    for label, wanted in {
        "Pass her, with 0 or 1 guard": _queen_with_guards(0, 1),
        "Pass her, with 3 or more guards": _queen_with_guards(3),
    }.items():
        yield label, deals.points_saved(_PASS_THE_QUEEN, _KEEP_THE_QUEEN, wanted)


def _leads(deals: DealSet) -> Rows:
    def saved_by_avoiding(suits: Callable[[Batch], Array]) -> Array:
        avoiding = bot_habits.leading(lambda batch, cards: cards & ~suits(batch))
        choosing = bot_habits.leading(lambda batch, cards: cards & suits(batch))
        return deals.points_saved(avoiding, choosing)

    def in_last_six_tricks(pick: Pick) -> Habit:
        return bot_habits.leading(lambda batch, cards: only_if(batch.cards_left <= 24, pick(cards)))

    yield "Don't lead a dead suit", saved_by_avoiding(bot_habits.dead_suits)
    yield "Don't lead into a known void", saved_by_avoiding(bot_habits.suits_with_a_void)
    low, high = in_last_six_tricks(lowest), in_last_six_tricks(highest)
    yield "Late on, lead low, not high", deals.points_saved(low, high)


def _moons_shot(batches: Iterator[Batch]) -> Array:
    return _percent(batch.shot_the_moon[0] for batch in batches)


def _moon_watch(deals: DealSet) -> Rows:
    yield (
        "The others only duck",
        _moons_shot(deals.play(bot_habits.always_ducking, seats=(1, 2, 3))),
    )
    yield "The others play well", _moons_shot(deals.play())


def _moon_hands(deals: DealSet) -> Rows:
    def holding(counts: Sequence[int]) -> HandFilter:
        return lambda hands: np.isin(count_cards(hands & _ACES_AND_KINGS), counts)

    for label, counts in {"0 to 2": range(3), "3": [3], "4 or more": range(4, 9)}.items():
        yield f"{label} aces and kings", _moons_shot(deals.play(wanted=holding(counts)))


def _luck(deals: DealSet) -> Rows:
    scores = np.hstack([batch.scores() for batch in deals.play(bot_habits.always_ducking)])
    # The weaker player is in seat 0, and the one to compare with is opposite.
    gaps = scores[0] - scores[2]
    for length in (1, 10, 40):
        matches = len(gaps) // length
        gap_by_match = gaps[: matches * length].reshape(matches, length).sum(axis=1)
        yield f"After {counted(length, 'deal')}", _percent([gap_by_match < 0])


class _Design(NamedTuple):
    rows: Callable[[DealSet], Rows]
    deals: int  # in each run, unless the reader asks for more
    runs: int
    percentage_of: str | None = None  # what its rows measure, if they aren't tips that save points


EXPERIMENTS = {
    "ducking": _Design(_ducking, 2500, 6),
    "guards": _Design(_guards, 1000, 5, "deals in which you take Q♠ yourself"),
    "passing-tips": _Design(_passing_tips, 1200, 6),
    "passing-the-queen": _Design(_passing_the_queen, 1800, 4),
    "leads": _Design(_leads, 1000, 6),
    "moon-watch": _Design(_moon_watch, 2000, 2, "deals in which you shoot the moon"),
    "moon-hands": _Design(_moon_hands, 1500, 3, "deals in which you shoot the moon"),
    "luck": _Design(_luck, 6000, 1, "times that the weaker player is ahead"),
}


@dataclass(frozen=True, repr=False)
class Findings:
    """The result of `experiment`.

    Attributes:
        rows: by label, each result's `mean` and the `margin` of its 95% interval.
        measure: what those numbers are.
        deals: how many deals each rests on.
    """

    rows: dict[str, Estimate]
    measure: str
    deals: int
    _rows_are_tips: bool = True

    def plot(self) -> "Figure":
        """The rows, with error bars."""
        caption = f"{self.measure}\n({self.deals:,} deals each, with 95% error bars)"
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
            "moon-hands" or "luck".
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
