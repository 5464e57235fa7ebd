"""The best move beside a worse one: how much worse, and the figure that shows it."""

from dataclasses import dataclass
from typing import NamedTuple

from hearts_lab.coach.choices import Choice
from hearts_lab.coach.evaluation import Gap, Outcome, Part, Tried
from hearts_lab.coach.purposes import purpose_of
from hearts_lab.coach.thresholds import BIG_MISTAKE, BLUNDER, CLEARLY_WORSE, MISTAKE, Threshold
from hearts_lab.coach.trouble import NO_TROUBLE, Trouble
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

# A moon is worth naming when one move lets it through this much more often than another.
MOON_WORTH_NAMING = 0.2


class Reason(NamedTuple):
    idea: str
    why: str  # what the best move does: a clause, to follow "Play 9♠:"
    harm: str  # what goes wrong after the other move, in a sentence that names it
    figure: str  # a sentence that shows it, or none if the harm is certain
    part: Part  # of the gap, which this explains
    danger: Card | None  # the card that does the harm, later on
    in_brief: str = ""  # for the plain voice to say after `why`, in place of the harm


@dataclass(frozen=True)
class Comparison:
    view: View
    names: Names
    best: Tried
    other: Tried
    trouble: Trouble = NO_TROUBLE
    voice: Voice = WITH_FIGURES
    part: Part = "hearts"  # of the gap, which a reason is wanted for

    @property
    def choice(self) -> Choice:
        return Choice(self.view, self.names, self.best, self.trouble, self.voice)

    @property
    def gap(self) -> Gap:
        return self.other.gap

    # For a card, rather than a pass

    @property
    def best_card(self) -> Card:
        return self.best.cards[0]

    @property
    def other_card(self) -> Card:
        return self.other.cards[0]

    # How much worse the other move is

    @property
    def is_clearly_worse(self) -> bool:
        return self.lets_a_moon_by or self.loses_points or self.loses_the_game

    @property
    def loses_points(self) -> bool:
        return self._costs_points(CLEARLY_WORSE)

    @property
    def loses_the_game(self) -> bool:
        return self._costs_wins(CLEARLY_WORSE)

    @property
    def is_mistake(self) -> bool:
        if could_end_the_game(self.view):
            return self._costs_wins(MISTAKE)
        return self._costs_points(MISTAKE) or self.lets_a_moon_by

    @property
    def is_big_mistake(self) -> bool:
        if could_end_the_game(self.view):
            return self._costs_wins(BIG_MISTAKE)
        return self._costs_points(BIG_MISTAKE) or self.lets_a_moon_by

    @property
    def may_be_a_mistake(self) -> bool:
        """The gap is wide enough, whether or not the trials are sure of it."""
        return self.gap.cost >= MISTAKE.points and not could_end_the_game(self.view)

    @property
    def is_blunder(self) -> bool:
        if could_end_the_game(self.view):
            return self._costs_wins(BLUNDER)
        return self._costs_points(BLUNDER)

    @property
    def lets_a_moon_by(self) -> bool:
        """Stopping a moon with the queen is level on points, and is still the better move."""
        more_moons = self.their_moon(self.other.outcome) - self.their_moon(self.best.outcome)
        own_points_lost = self.other.outcome.score - self.best.outcome.score
        return more_moons >= MOON_WORTH_NAMING and own_points_lost >= MISTAKE.points

    @property
    def win_lost(self) -> float:
        return self.best.outcome.win - self.other.outcome.win

    def _costs_points(self, least: Threshold) -> bool:
        return self.gap.cost >= max(least.points, least.errors * self.gap.error)

    def _costs_wins(self, least: Threshold) -> bool:
        return self.win_lost >= max(least.win, least.errors * self.gap.win_error)

    # Where the gap comes from

    def main_parts(self) -> list[Part]:
        """The largest, and then any others that make up a quarter of the gap."""
        if self.lets_a_moon_by and not self.loses_points:
            return ["their_moon"]
        parts = self.gap.parts
        largest, *rest = sorted(parts, key=parts.__getitem__, reverse=True)
        if parts[largest] <= 0:
            return []
        return [
            largest,
            *(part for part in rest if parts[part] >= max(self.gap.cost, parts[largest]) / 4),
        ]

    @property
    def points_taken(self) -> float:
        """The part of the gap that has nothing to do with moons or bonuses."""
        return self.gap.parts["queen"] + self.gap.parts["hearts"]

    def their_moon(self, outcome: Outcome) -> float:
        return sum(outcome.moons) - outcome.moons[self.view.seat]

    def later_points_won_by(self, cards: Cards) -> float:
        """How many more points these cards go on to win after the other move than the best."""
        return sum(self.gap.later.get(card.code, 0) for card in cards)

    # Wording

    def reason(
        self,
        idea: str,
        harm: str,
        *,
        why: str | None = None,
        danger: Card | None = None,
        figure: str | None = None,
    ) -> Reason:
        """By default, `why` is the best move's purpose, and the figure is this part's."""
        if why is None:
            why = purpose_of(self.choice).clause
        if figure is None:
            figure = self._figure()
        return Reason(idea, why, f"{harm}.", figure, self.part, danger)

    @property
    def other_move(self) -> str:
        """As the subject of a sentence. Of a pass, only the cards that differ are named."""
        if self.view.phase != "pass":
            return str(self.other_card)
        passed, kept = self.other.cards - self.best.cards, self.best.cards - self.other.cards
        return f"Passing {listed(passed)} instead of {listed(kept)}"

    @property
    def making_other(self) -> str:
        """Where the bare name of a card could be taken for holding it."""
        if self.view.phase == "pass":
            return self.other_move
        return f"{'Playing' if self.view.trick.cards else 'Leading'} {self.other_card}"

    def how_often(self, event: str, after_best: float, after_other: float) -> str:
        """Each figure sits beside its own move, and the best move's comes first."""
        best, other = self.best.cards - self.other.cards, self.other.cards - self.best.cards
        # The trials' players have habits, so what always happens there may not be certain.
        looks_certain = {round(100 * after_best), round(100 * after_other)} & {0, 100}
        of_all = "in {:.0%} of my trials" if looks_certain else "{:.0%} of the time"
        if self.view.phase == "pass":
            with_best, with_other = f"if you pass {listed(best)}", f"if you pass {listed(other)}"
        else:
            with_best, with_other = f"with {best}", f"with {other}"
        return (
            f"{event} {of_all.format(after_best)} {with_best}, and {after_other:.0%} {with_other}."
        )

    def _figure(self) -> str:
        best, other, seat = self.best.outcome, self.other.outcome, self.view.seat
        if self.loses_the_game:
            return self.how_often("You win the game", best.win, other.win)
        part = self.part
        more_queens = abs(other.queen - best.queen)
        if part == "queen" and more_queens >= max(0.03, max(other.queen, best.queen) / 8):
            return self.how_often("You take the queen", best.queen, other.queen)
        if part == "bonus" and abs(other.bonus - best.bonus) >= 0.03:
            return self.how_often("You win a bonus", best.bonus, other.bonus)
        if part == "moon" and best.moons[seat] - other.moons[seat] >= 0.02:
            return self.how_often("You shoot the moon", best.moons[seat], other.moons[seat])
        if part == "their_moon" and self.their_moon(other) - self.their_moon(best) >= 0.02:
            return self.how_often("A moon is shot", self.their_moon(best), self.their_moon(other))
        if not self.loses_points:
            return f"{self.other_move} scores about {rough_points(other.score - best.score)} more."
        return f"{self.other_move} costs about {rough_points(self.gap.cost)}."


def rough_points(points: float) -> str:
    number = f"{points:.1f}".removesuffix(".0")
    return "1 point" if number == "1" else f"{number} points"
