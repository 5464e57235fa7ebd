"""The one evaluation of a position, which hints, odds, reviews and exercises all read.

These are only its figures. `trials.py` works them out.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from hearts_lab.bots.beginner import Beginner
from hearts_lab.bots.common_sense import interchangeable
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View

PASSES_RANKED = 10

# What a gap is made of. "hearts" is every penalty card but the queen.
Part = Literal["queen", "hearts", "bonus", "moon", "their_moon"]


class Outcome(NamedTuple):
    """A move's averages. All but the first three are chances."""

    score: float
    gain: float  # how far the seat ends below the table's mean score
    scores: list[float]  # by seat
    queen: float
    bonus: float  # of winning a card that takes points off
    moons: list[float]  # by seat
    wins_trick: float  # the one under way
    takes_points: float  # in that trick
    win: float  # the game. These three are 0 while its end is far off.
    ends_ahead: float
    ends_behind: float


class Gap(NamedTuple):
    """How far a move falls behind the best one, in points."""

    cost: float
    error: float
    error_without_moon: float  # of what is left of the cost without its part "moon"
    win_error: float  # of the gap in the chance of winning
    parts: dict[Part, float]  # These add up to the cost.
    # The rest are from the layouts in which neither move leads to a moon.
    now: float  # in the trick under way
    later: dict[str, float]  # in later tricks, by the code of the card that won them
    on_lead: float  # in later tricks that the seat itself led
    # By code: how often this card won a point after the best move, where the other let a moon by.
    stoppers: dict[str, float]


class Fate(NamedTuple):
    """What becomes of one card of the hand, after a move. All but the first two are chances."""

    points: float  # that it wins, on average
    points_when_led: float  # those of them that it wins when the seat leads it, later on
    takes_points: float
    takes_the_queen: float
    discarded_on: dict[str, float]  # by the suit led


class Effort(NamedTuple):
    """How hard the coach works. Unlike a time limit, that repeats exactly."""

    # How many cards are played in each round of trials, at most
    for_a_card: tuple[int, ...] = (40_000, 90_000)
    for_a_pass: tuple[int, ...] = (120_000, 120_000)
    with_no_choice: tuple[int, ...] = (5_000,)
    layouts_for_luck: int = 300
    saves_time: bool = True  # by giving no more trials to a move whose grade looks clear


@dataclass(frozen=True)
class Option:
    """One of a hint's `options`.

    Attributes:
        cards: the card or the pass.
        cost, error: the points that it is behind the best option, and the standard error of that.
        score: the seat's mean score for the deal.
        win: the chance of winning the game, or None unless this deal could end it.
        queen, moon, their_moon: the chances of taking Q♠, of shooting, and of another's moon.
    """

    cards: Cards
    cost: float
    error: float
    score: float
    win: float | None
    queen: float
    moon: float
    their_moon: float


class Tried(NamedTuple):
    cards: Cards
    outcome: Outcome
    gap: Gap  # behind the best move
    place: int  # in the order that a good player would think of the moves
    fates: dict[str, Fate]  # by the code of each card in the hand


@dataclass(frozen=True)
class Evaluation:
    view: View
    moves: tuple[Tried, ...]  # best first
    layouts_by_round: tuple[int, ...]  # A move that is clearly worse may have had fewer rounds.

    @property
    def best(self) -> Tried:
        return self.moves[0]

    @property
    def options(self) -> tuple[Option, ...]:
        shown = self.moves[:PASSES_RANKED] if self.view.phase == "pass" else self.moves
        return tuple(self.as_option(move) for move in shown)

    def find(self, cards: Cards) -> Tried | None:
        """A card that comes to the same as one that was tried has that one's figures."""
        tried_as = highest_like(self.view, cards)
        for move in self.moves:
            if move.cards == tried_as:
                return move._replace(cards=cards)
        return None

    def as_option(self, move: Tried) -> Option:
        outcome, seat = move.outcome, self.view.seat
        return Option(
            cards=move.cards,
            cost=move.gap.cost,
            error=move.gap.error,
            score=outcome.score,
            win=outcome.win if could_end_the_game(self.view) else None,
            queen=outcome.queen,
            moon=outcome.moons[seat],
            their_moon=sum(outcome.moons[:seat] + outcome.moons[seat + 1 :]),
        )


class JudgedMove(NamedTuple):
    evaluation: Evaluation
    made: Tried


def merit(outcome: Outcome) -> tuple[float, float, float]:
    """The game comes first, then the points against the table, and then the seat's own score."""
    return outcome.win, outcome.gain, -outcome.score


def highest_like(view: View, move: Cards) -> Cards:
    """Of cards that come to the same, only the highest is tried."""
    if view.phase == "pass":
        return move
    same_suit = view.legal_cards().of_suit(move[0].suit)
    alike = [card for card in same_suit if interchangeable(view, move, Cards(card))]
    return Cards(max(alike))


def beginners_move(view: View) -> Cards:
    if view.phase == "pass":
        return Beginner().choose_pass(view)
    return Cards(Beginner().choose_card(view))
