"""Going over a deal or a game: each decision is judged by what the player knew at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from hearts_lab.bots.expert import Expert
from hearts_lab.bots.search import layouts as worlds
from hearts_lab.bots.search.lookahead import Trials, difference, interchangeable
from hearts_lab.coach.reasons import reason_for
from hearts_lab.draw.charts import line_chart
from hearts_lab.draw.pictures import image
from hearts_lab.draw.progress_bar import progress
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.history import positions
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import quoted, whole_number

# A mistake costs at least this many points, and this many standard errors.
_LEAST_COST, _LEAST_ERRORS = 1.0, 3
_MOST_SHOWN = 3
# A review looks only for large gaps, and a short search finds those.
_REVIEWER = Expert(seed=0, effort=0.3)


def is_mistake(cost: float, error: float) -> bool:
    return cost >= max(_LEAST_COST, _LEAST_ERRORS * error)


@dataclass(frozen=True)
class Decision:
    deal_number: int
    before: Deal
    made: Cards
    best: Cards
    expected: float  # the deal's score, on average, after the move that was made
    cost: float  # in points, against the best move
    error: float  # the cost's standard error
    reason: str | None  # for the best move

    @property
    def is_mistake(self) -> bool:
        return is_mistake(self.cost, self.error)

    @property
    def trick_number(self) -> int:
        """Counted from 1, with 0 for the pass."""
        return 0 if self.before.phase == "pass" else len(self.before.tricks) + 1

    def __str__(self) -> str:
        when = f"trick {self.trick_number}: playing" if self.trick_number else "the pass:"
        cost = f"cost about {self.cost:.1f} points"
        better = f"Better was {listed(self.best)}" + (f": {self.reason}" if self.reason else "")
        return f"Deal {self.deal_number}, {when} {listed(self.made)} {cost}. {better}."


@dataclass(frozen=True, repr=False)
class Review:
    decisions: tuple[Decision, ...]  # every turn, in order
    scores: dict[int, int]  # of the finished deals, by number
    seat: int

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """The costliest first. A difference that could be noise isn't one."""
        clear = (decision for decision in self.decisions if decision.is_mistake)
        return tuple(sorted(clear, key=lambda decision: -decision.cost))

    @property
    def luck(self) -> float:
        """Points saved, or lost if below 0, that neither the cards dealt nor a mistake explains."""
        firsts = {
            d.deal_number: d for d in reversed(self.decisions) if d.deal_number in self.scores
        }
        foreseen = sum(first.expected for first in firsts.values())
        later = [m for m in self.mistakes if m is not firsts.get(m.deal_number, m)]
        return foreseen + sum(m.cost for m in later) - sum(self.scores[n] for n in firsts)

    @property
    def summary(self) -> str:
        count, lost = len(self.mistakes), sum(mistake.cost for mistake in self.mistakes)
        play = "I found no clear mistake."
        if count:
            play = f"{count} clear mistake{'s' * (count > 1)} cost you about {lost:.0f} in all."
        if not self.scores:
            return play
        luck = "Luck played little part."
        if abs(self.luck) >= 2:
            way = "Good luck saved" if self.luck > 0 else "Bad luck cost"
            luck = f"{way} you about {abs(self.luck):.0f}."
        return f"You scored {sum(self.scores.values())}. {play} {luck}".replace(" -", " −")

    @property
    def worst(self) -> tuple[Decision, ...]:
        return self.mistakes[:_MOST_SHOWN]

    def chart(self) -> str:
        """Expected points, trick by trick, as SVG. In a game they run on from deal to deal."""
        points: list[tuple[str, float]] = []
        marked, total = [], 0
        numbers = list(dict.fromkeys(decision.deal_number for decision in self.decisions))
        for number in numbers:
            for decision in (d for d in self.decisions if d.deal_number == number):
                if decision in self.worst:
                    marked.append(len(points))
                label = str(decision.trick_number or "pass")
                if len(numbers) > 1:
                    label = f"deal {number}" if decision.trick_number == 1 else ""
                points.append((label, total + decision.expected))
            total += self.scores.get(number, 0)
        return line_chart(points, marked, "your expected points, trick by trick")

    def __repr__(self) -> str:
        return "\n".join([self.summary, *map(str, self.worst)])

    def _repr_html_(self) -> str:
        items = "".join(f"<li>{escape(str(mistake))}</li>" for mistake in self.worst)
        return f"<p>{self.summary}</p><ol>{items}</ol>{image(self.chart(), 'Expected points')}"


def review(played: Deal | Game, seat: int = 0) -> Review:
    """Review one seat's decisions in a deal or a game, finished or not."""
    if not isinstance(played, Deal | Game):
        raise TypeError(f"Only a deal or a game can be reviewed, not {quoted(played)}.")
    deals = dict(enumerate(played.deals if isinstance(played, Game) else [played], start=1))
    seat = whole_number(seat, "The seat", 0, played.rules.players - 1)
    due, decisions = list(turns(deals, seat)), []
    with progress(len(due), "turn") as advance:
        for turn in due:
            decisions.append(judged(*turn, seat))
            advance(1)
    return collected(deals, seat, decisions)


def turns(deals: dict[int, Deal], seat: int) -> Iterator[tuple[int, Deal, Cards]]:
    """Each of a seat's moves, with its deal's number and the position before it."""
    order = sorted(range(next(iter(deals.values())).rules.players), key=lambda other: other != seat)
    for number, deal in deals.items():
        line = list(positions(deal, order))
        if deal.passed[seat]:
            yield number, line[0], deal.passed[seat]
        for before, after in pairwise(line):
            if before.phase == "play" and before.turn == seat:
                yield number, before, before.hands[seat] - after.hands[seat]


def judged(number: int, before: Deal, made: Cards, seat: int) -> Decision:
    view = before.view(seat)
    best = _REVIEWER.choose(view)
    # Fresh worlds: those in which the best move was chosen would flatter it.
    rng = worlds.generator(view, 0, "review")
    if interchangeable(view, made, best):
        expected = Trials(view, [made], 6000, rng).scores.mean()
        return Decision(number, before, made, made, float(expected), 0.0, 0.0, None)
    trials = Trials(view, [made, best], 24_000, rng)
    cost, error = difference(trials.gains[1], trials.gains[0])
    reason = "it goes for the moon" if trials.moons[1].mean() >= 0.3 else reason_for(view, best)
    expected = trials.scores[0].mean()
    return Decision(number, before, made, best, float(expected), float(cost), float(error), reason)


def collected(deals: dict[int, Deal], seat: int, decisions: list[Decision]) -> Review:
    scores = {number: deal.scores[seat] for number, deal in deals.items() if deal.scores}
    return Review(tuple(decisions), scores, seat)
