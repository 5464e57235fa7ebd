"""Going over a deal or a game: each decision is judged by what the player knew at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from typing import NamedTuple

from hearts_lab.bots.search.layouts import rng_for
from hearts_lab.bots.search.lookahead import Trials, difference, interchangeable, layouts_within
from hearts_lab.bots.trained import Expert
from hearts_lab.coach.hints import MOON_ATTEMPT, NO_ADVICE
from hearts_lab.coach.reasons import reason_for_move
from hearts_lab.draw.charts import line_chart
from hearts_lab.draw.pictures import image
from hearts_lab.draw.progress_bar import progress_bar
from hearts_lab.engine import history
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.history import deals_in
from hearts_lab.words.english import counted, listed, with_minus
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted, whole_number

# A mistake costs at least this many points, and this many standard errors.
_LEAST_COST, _LEAST_ERRORS = 1.0, 3
_MOST_SHOWN = 3
# A review looks only for large gaps, and a short search finds those.
_REVIEWER = Expert(seed=0, effort=0.3)


def is_clear_mistake(cost: float, error: float) -> bool:
    return cost >= max(_LEAST_COST, _LEAST_ERRORS * error)


class MoveMade(NamedTuple):
    """One of the seat's moves, yet to be judged."""

    deal_number: int
    before: Deal
    cards: Cards


@dataclass(frozen=True)
class Decision:
    """One move in a review.

    Attributes:
        deal_number, before: the deal that it was in, and the position just before it.
        made, best: the card or the pass that was chosen, and the best one.
        expected: the deal's score, on average, after the move that was made.
        cost, error: the points lost against the best move, and the standard error of that.
        reason: why the best move is good, if there is a simple reason.
    """

    deal_number: int
    before: Deal
    made: Cards
    best: Cards
    expected: float
    cost: float
    error: float
    reason: str | None

    @property
    def is_mistake(self) -> bool:
        """Whether it cost a point or more, beyond doubt."""
        return is_clear_mistake(self.cost, self.error)

    @property
    def trick_number(self) -> int:
        """Counted from 1, with 0 for the pass."""
        return 0 if self.before.phase == "pass" else len(self.before.tricks) + 1

    def __str__(self) -> str:
        when = f"trick {self.trick_number}: playing" if self.trick_number else "the pass:"
        cost = f"cost about {self.cost:.1f} points"
        better = f"Better was {listed(self.best)}"
        if self.reason:
            better += f": {self.reason}"
        return f"Deal {self.deal_number}, {when} {listed(self.made)} {cost}. {better}."


@dataclass(frozen=True, repr=False)
class Review:
    """The result of `review`.

    Attributes:
        decisions: every one of the seat's moves, in order.
        scores: the seat's score in each finished deal, by the deal's number.
        seat: whose play it is about.
        has_trumps: whether the game had trumps, in which case nothing is judged.
    """

    decisions: tuple[Decision, ...]
    scores: dict[int, int]
    seat: int
    has_trumps: bool = False

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The costliest first. A difference that could be noise isn't one."""
        clear = [decision for decision in self.decisions if decision.is_mistake]
        return tuple(sorted(clear, key=lambda decision: decision.cost, reverse=True))

    @property
    def worst(self) -> tuple[Decision, ...]:
        """The three costliest mistakes."""
        return self.mistakes[:_MOST_SHOWN]

    @property
    def luck(self) -> float:
        """Points saved, or lost if below 0, that neither the cards dealt nor a mistake explains."""
        luck = 0.0
        for number, (first, *later) in self._decisions_by_deal().items():
            if number in self.scores:
                lost_to_mistakes = sum(decision.cost for decision in later if decision.is_mistake)
                luck += first.expected + lost_to_mistakes - self.scores[number]
        return luck

    @property
    def summary(self) -> str:
        """The score, the mistakes and the luck, in a few sentences."""
        if self.has_trumps:
            return NO_ADVICE
        if self.mistakes:
            lost = sum(mistake.cost for mistake in self.mistakes)
            mistakes = counted(len(self.mistakes), "clear mistake")
            play = f"{mistakes} cost you about {lost:.0f} in all."
        else:
            play = "I found no clear mistake."
        if not self.scores:
            return play
        if self.luck >= 2:
            luck = f"Good luck saved you about {self.luck:.0f}."
        elif self.luck <= -2:
            luck = f"Bad luck cost you about {-self.luck:.0f}."
        else:
            luck = "Luck played little part."
        return f"You scored {with_minus(sum(self.scores.values()))}. {play} {luck}"

    def chart(self) -> str:
        """Expected points, trick by trick, as SVG. In a game they run on from deal to deal."""
        by_deal = self._decisions_by_deal()
        points: list[tuple[str, float]] = []
        marked = []
        total = 0
        for number, decisions in by_deal.items():
            for decision in decisions:
                if decision in self.worst:
                    marked.append(len(points))
                if len(by_deal) > 1:
                    label = f"deal {number}" if decision.trick_number == 1 else ""
                else:
                    label = str(decision.trick_number or "pass")
                points.append((label, total + decision.expected))
            total += self.scores.get(number, 0)
        return line_chart(points, marked, "your expected points, trick by trick")

    def _decisions_by_deal(self) -> dict[int, list[Decision]]:
        by_deal: dict[int, list[Decision]] = {}
        for decision in self.decisions:
            by_deal.setdefault(decision.deal_number, []).append(decision)
        return by_deal

    def __repr__(self) -> str:
        return "\n".join([self.summary, *map(str, self.worst)])

    def _repr_html_(self) -> str:
        if not self.decisions:
            return f"<p>{self.summary}</p>"
        items = "".join(f"<li>{escape(str(mistake))}</li>" for mistake in self.worst)
        return f"<p>{self.summary}</p><ol>{items}</ol>{image(self.chart(), 'Expected points')}"


@without_traceback
def review(played: Deal | Game, seat: int = 0) -> Review:
    """Go over one seat's play, and find its mistakes. It takes a few seconds a deal.

    The result draws itself with a chart, and has `decisions`, `mistakes`, `luck` and a `summary`.

    Args:
        played: a deal or a game, finished or not.
        seat: whose play to go over.

    >>> deal = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C"], leader=1).play("JD").play("QS")
    >>> review(deal.play("KD")).mistakes[0].best
    Cards('9♦')
    """
    if not isinstance(played, Deal | Game):
        raise TypeError(f"Only a deal or a game can be reviewed, not {quoted(played)}.")
    seat = whole_number(seat, "The seat", 0, played.rules.players - 1)
    deals = dict(enumerate(deals_in(played), start=1))
    moves = list(moves_made(deals, seat))
    decisions = []
    with progress_bar(len(moves), "turn") as advance:
        for move in moves:
            decisions.append(judge_move(move, seat))
            advance(1)
    return make_review(deals, seat, decisions)


def moves_made(deals: dict[int, Deal], seat: int) -> Iterator[MoveMade]:
    """Each of a seat's moves in some deals, which go by their numbers."""
    for number, deal in deals.items():
        if deal.rules.trumps:
            continue
        positions = list(history.positions(deal))
        if deal.passed[seat]:
            yield MoveMade(number, positions[0], deal.passed[seat])
        for before, after in pairwise(positions):
            if before.phase == "play" and before.turn == seat:
                yield MoveMade(number, before, before.hands[seat] - after.hands[seat])


def judge_move(move: MoveMade, seat: int) -> Decision:
    number, before, made = move
    view = before.view(seat)
    best = _REVIEWER.choose(view)
    # Fresh layouts: those in which the best move was chosen would flatter it.
    rng = rng_for(view, 0, "review")
    if interchangeable(view, made, best):
        expected = float(Trials(view, [made], layouts_within(6000, view), rng).scores.mean())
        return Decision(number, before, made, made, expected, cost=0.0, error=0.0, reason=None)
    trials = Trials(view, [made, best], layouts_within(24_000, view, moves=2), rng)
    made_gains, best_gains = trials.gains
    cost, error = difference(best_gains, made_gains)
    reason = reason_for_move(view, best)
    if trials.moons[1].mean() >= MOON_ATTEMPT:
        reason = "it goes for the moon"
    expected = float(trials.scores[0].mean())
    return Decision(number, before, made, best, expected, float(cost), float(error), reason)


def make_review(deals: dict[int, Deal], seat: int, decisions: list[Decision]) -> Review:
    scores = {number: deal.scores[seat] for number, deal in deals.items() if deal.scores}
    has_trumps = any(deal.rules.trumps for deal in deals.values())
    return Review(tuple(decisions), scores, seat, has_trumps)
