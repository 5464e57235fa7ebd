"""One seat's moves in a deal, each judged by what the player knew at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from hearts_lab.coach.evaluation import Evaluation, Tried, highest_like
from hearts_lab.coach.scope import can_advise
from hearts_lab.coach.verdicts import Verdict, judge
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine import history
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.facts import all_plays
from hearts_lab.engine.game import Game, running_totals
from hearts_lab.engine.moves import cards_in
from hearts_lab.engine.one_hand import stand_in
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names


class PlayedDeal(NamedTuple):
    """A deal that is to be gone over, finished or not."""

    number: int
    deal: Deal
    totals: tuple[int, ...] | None  # before it
    seat: int
    is_one_hand: bool = False  # and the others in `deal` are made up

    @property
    def start(self) -> Deal:
        return start_deal(self.deal.rules, self.deal.setup)

    @property
    def move_count(self) -> int:
        if not can_advise(self.deal.rules):
            return 0
        cards_played = sum(seat == self.seat for seat, _ in all_plays(self.deal))
        return cards_played + 1 if self.deal.passed[self.seat] else cards_played

    def view_of(self, position: Deal) -> View:
        return replace(position.view(self.seat), totals=self.totals)

    def moves(self) -> Iterator[tuple[Deal, Cards]]:
        """Each of the seat's moves, with the position before it, if the coach can advise on it."""
        if not can_advise(self.deal.rules):
            return
        positions, seat = list(history.positions(self.deal)), self.seat
        if self.deal.passed[seat]:
            yield positions[0], self.deal.passed[seat]
        for before, move in zip(positions, self.deal.moves, strict=False):
            if before.phase == "play" and before.turn == seat:
                yield before, cards_in(move)


def played_deals(played: Game | View, seat: int) -> list[PlayedDeal]:
    if isinstance(played, View):
        deal = stand_in(played)
        return [PlayedDeal(1, deal, _totals_before(played, deal), played.seat, is_one_hand=True)]
    if played.is_one_deal:
        return [PlayedDeal(1, played.deal, None, seat)]
    deals_and_totals = zip(played.deals, running_totals(played), strict=False)
    return [
        PlayedDeal(number, deal, totals, seat)
        for number, (deal, totals) in enumerate(deals_and_totals, start=1)
    ]


def _totals_before(view: View, deal: Deal) -> tuple[int, ...] | None:
    """Once a deal is over, a view's totals include its scores."""
    if view.totals is None or view.phase != "over":
        return view.totals
    if deal.scores is None:
        return None  # A view doesn't say how a shooter chose to score.
    return tuple(total - score for total, score in zip(view.totals, deal.scores, strict=True))


@dataclass(frozen=True)
class Decision:
    """One move in a review.

    Attributes:
        deal_number: the deal that it was in.
        before: the position just before it, or None when only one hand is known.
    """

    deal_number: int
    before: Deal | None
    _evaluation: Evaluation = field(repr=False, compare=False)
    _made: Tried = field(repr=False, hash=False)
    _voice: Voice = field(default=WITH_FIGURES, repr=False)

    @property
    def view(self) -> View:
        """What the player knew, with the totals."""
        return self._evaluation.view

    @property
    def made(self) -> Cards:
        """The card or the pass that was chosen."""
        return self._made.cards

    @property
    def best(self) -> Cards:
        """The best card or pass."""
        best = self._verdict.advised
        return self.made if highest_like(self.view, self.made) == best else best

    @property
    def expected(self) -> float:
        """The deal's score, on average, after the move that was made."""
        return self._made.outcome.score

    @property
    def cost(self) -> float:
        """The points lost against the best move."""
        return self._made.gap.cost

    @property
    def error(self) -> float:
        """The standard error of the cost."""
        return self._made.gap.error

    @property
    def reason(self) -> str:
        """What the move did, and what was better or worse."""
        return self._verdict.text

    @property
    def idea(self) -> str:
        """The id of the idea that was missed or followed, as in a hint."""
        return self._verdict.idea

    @property
    def is_mistake(self) -> bool:
        """Whether, beyond doubt, it cost a point or more, a moon, or some chance of the game."""
        return self._verdict.is_mistake

    @property
    def trick_number(self) -> int:
        """Counted from 1, with 0 for the pass."""
        return 0 if self.view.phase == "pass" else len(self.view.tricks) + 1

    @cached_property
    def _verdict(self) -> Verdict:
        names = Names.usual(self.view.rules.players, you=self.view.seat)
        return judge(self._evaluation, self._made, names, self._voice)

    def __str__(self) -> str:
        when = f"trick {self.trick_number}: playing" if self.trick_number else "the pass:"
        heading = f"Deal {self.deal_number}, {when} {listed(self.made)}"
        if self.cost >= 0.05 and not self._voice.is_plain:
            heading += f" cost about {self.cost:.1f} points"
        return f"{heading}. {self.reason}"
