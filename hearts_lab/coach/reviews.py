"""Going over a deal or a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hearts_lab.coach import kept_reviews
from hearts_lab.coach.advice import Advice, advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.decisions import Decision, PlayedDeal, played_deals
from hearts_lab.coach.kept_reviews import DealFigures
from hearts_lab.coach.scope import NO_ADVICE, can_advise
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.draw.charts import line_chart
from hearts_lab.draw.pictures import chart_image
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.formats.positions import read_position
from hearts_lab.long_work.progress_bar import progress_bar
from hearts_lab.long_work.steps import Steps
from hearts_lab.templates import render
from hearts_lab.words.english import counted, with_minus
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import quoted, whole_number

_MOST_SHOWN = 3


class DealReview(NamedTuple):
    played: PlayedDeal
    figures: DealFigures
    decisions: tuple[Decision, ...]  # one for each of the figures' moves
    voice: Voice = WITH_FIGURES

    def in_voice(self, voice: Voice) -> "DealReview":
        """For showing. Progress always has the grades of the voice with figures."""
        decisions = tuple(replace(each, _voice=voice) for each in self.decisions)
        return self._replace(decisions=decisions, voice=voice)

    def advice(self, names: Names) -> Iterator[Advice]:
        """At each decision, with one plan that is carried through the deal."""
        earlier = None
        for evaluation, _ in self.figures.moves:
            advice = advise(evaluation, names, self.voice, earlier)
            earlier = advice.told
            yield advice


def when_planned(first: Advice) -> str:
    """A heading for the plan that a deal's review opens with."""
    when = "the pass" if first.standpoint.view.phase == "pass" else "your first turn"
    return f"The plan at {when}:"


@dataclass(frozen=True, repr=False)
class Review:
    """The result of `review`."""

    _deals: tuple[DealReview, ...]

    @property
    def seat(self) -> int:
        """Whose play it is about."""
        return self._deals[0].played.seat

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        """Every one of the seat's moves, in order."""
        return tuple(decision for deal in self._deals for decision in deal.decisions)

    @property
    def scores(self) -> dict[int, int]:
        """The seat's score in each finished deal, by the deal's number."""
        played = [deal.played for deal in self._deals]
        return {each.number: each.deal.scores[self.seat] for each in played if each.deal.scores}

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
        """The points that the hands dealt were worth, against average ones. Below 0 is bad luck."""
        return sum((deal.figures.luck for deal in self._deals if deal.played.deal.scores), 0.0)

    @property
    def summary(self) -> str:
        """The score, the mistakes and the luck, in a few sentences."""
        if not can_advise(self._deals[0].played.deal.rules):
            return NO_ADVICE
        if not self.decisions:
            return "There is nothing to review: no card has been passed or played from this hand."
        if not self.scores:
            return self._about_the_play()
        score = f"You scored {with_minus(sum(self.scores.values()))}."
        return f"{score} {self._about_the_play()} {self._about_the_luck()}".strip()

    def _about_the_play(self) -> str:
        if not self.mistakes:
            return "I found no clear mistake."
        mistakes = counted(len(self.mistakes), "clear mistake")
        lost = sum(max(mistake.cost, 0) for mistake in self.mistakes)
        if lost < 1:
            return f"I found {mistakes}."
        return f"I found {mistakes}, costing about {counted(round(lost), 'point')}."

    def _about_the_luck(self) -> str:
        if self._deals[0].played.deal.setup.leader is not None:
            return ""
        points = counted(round(abs(self.luck)), "point")
        if self.luck >= 1:
            return f"Your cards were better than average, by about {points}."
        if self.luck <= -1:
            return f"Your cards were worse than average, by about {points}."
        return "Your cards were about average."

    def chart(self) -> str:
        """Expected points, trick by trick, as SVG. In a game they run on from deal to deal."""
        points: list[tuple[str, float]] = []
        marked = []
        total, worst = 0, self.worst
        for deal in self._deals:
            for decision in deal.decisions:
                if decision in worst:
                    marked.append(len(points))
                if len(self._deals) > 1:
                    label = f"deal {deal.played.number}" if decision.trick_number == 1 else ""
                else:
                    label = str(decision.trick_number or "pass")
                points.append((label, total + decision.expected))
            total += self.scores.get(deal.played.number, 0)
        return line_chart(points, marked, "your expected points, trick by trick")

    def _opening_plan(self) -> str:
        """That of the first deal. It is empty if there was no decision."""
        deal = self._deals[0]
        first = next(deal.advice(Names.usual(deal.played.deal.rules.players, self.seat)), None)
        if first is None:
            return ""
        which = f"Deal {deal.played.number}. " if len(self._deals) > 1 else ""
        return f"{which}{when_planned(first)} {first.plan.text}"

    def __repr__(self) -> str:
        return "\n".join([self._opening_plan(), self.summary, *map(str, self.worst)]).strip()

    def _repr_html_(self) -> str:
        return render(
            "review.html", review=self, plan=self._opening_plan(), chart_image=chart_image
        )


class Reviewer:
    """Works out the reviews of some deals, and can say how far it has got."""

    def __init__(self, coach: Coach, deals: Sequence[PlayedDeal]) -> None:
        self._coach = coach
        self._deals = deals
        self.moves_in_all = sum(played.move_count for played in deals)
        self.moves_judged = 0
        self.reviews: list[DealReview] = []

    def steps(self) -> Steps[None]:
        for played in self._deals:
            figures = kept_reviews.load(played)
            if figures:
                self.moves_judged += len(figures.moves)
            else:
                figures = yield from self._work_out(played)
                kept_reviews.keep(played, figures)
            self.reviews.append(_with_decisions(played, figures))
            yield

    def _work_out(self, played: PlayedDeal) -> Steps[DealFigures]:
        moves = []
        for before, cards in played.moves():
            moves.append((yield from self._coach.judging(played.view_of(before), cards)))
            self.moves_judged += 1
        luck = 0.0
        if played.deal.scores and moves:
            luck = yield from self._coach.luck_of(played.start, played.seat)
        return DealFigures(moves, luck)


def review_deals(
    coach: Coach, played: Deal | Game | View | str, seat: int
) -> tuple[DealReview, ...]:
    if not isinstance(played, Deal | Game | View | str):  # A seed, say, has no moves.
        raise TypeError(f"Give a deal, a game, a record or a view to review, not {quoted(played)}.")
    if not isinstance(played, View):
        played = read_position(played).game
    seat = whole_number(seat, "The seat", 0, played.rules.players - 1)
    if isinstance(played, View) and seat not in (0, played.seat):
        raise ValueError(f"That is seat {played.seat}'s view, so only its play can be reviewed.")
    reviewer = Reviewer(coach, played_deals(played, seat))
    with progress_bar(reviewer.moves_in_all, "move") as advance:
        shown = 0
        for _ in reviewer.steps():
            advance(reviewer.moves_judged - shown)
            shown = reviewer.moves_judged
    return tuple(reviewer.reviews)


def preparing(coach: Coach, played: PlayedDeal) -> Steps[None]:
    """Whatever can be done for the review of a deal, before anybody asks for it."""
    if played.deal.phase == "over":
        yield from Reviewer(coach, [played]).steps()
        return
    for before, cards in played.moves():
        yield from coach.judging(played.view_of(before), cards)
    yield from coach.luck_of(played.start, played.seat)


def _with_decisions(played: PlayedDeal, figures: DealFigures) -> DealReview:
    decisions = [
        Decision(played.number, None if played.is_one_hand else before, *judged)
        for (before, _), judged in zip(played.moves(), figures.moves, strict=True)
    ]
    return DealReview(played, figures, tuple(decisions))
