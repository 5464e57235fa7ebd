"""What the reviews of a learner's own games add up to, and the one thing to work on next."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from hearts_lab.bots.standings import Estimate, estimate
from hearts_lab.storage.progress_lines import Progress, ReviewedDeal, Setting

ENOUGH_DEALS = 10
RECENT_DEALS = 50
_FEWEST_DEALS_FOR_A_HABIT = 3
# Points lost to mistakes in a deal of four-player standard, from `tools.benchmarks.your_play`.
LOST_BY_LEVEL = {"random": 10.8, "beginner": 2.7, "casual": 2.3, "skilled": 1.3, "expert": 0.1}

# One habit shows up as several of the coach's ideas.
HABITS = {
    "You keep high cards too long": (
        "duck-high",
        "shed",
        "pay-now",
        "discard-high",
        "discard-points",
        "keep-low",
    ),
    "You win tricks that you could lose": (
        "duck",
        "lead-low",
        "lose-the-lead",
        "dead-suit",
        "mind-voids",
        "count-the-suit",
    ),
    "You spend your exits too soon": ("keep-an-exit",),
    "You leave the lead to others when you need it": ("take-the-lead",),
    "You miss chances to make a void": ("make-a-void", "pass-a-suit"),
    "You play Q♠ to tricks that she wins": ("own-queen",),
    "You hold on to Q♠ too long": ("drop-the-queen", "bare-queen"),
    "You play A♠ or K♠ while the queen can follow": ("stay-under",),
    "You keep A♠ and K♠ too long": ("shed-high-spades", "pass-high-spades"),
    "You spend your guards": ("keep-guards", "pass-no-guards"),
    "You give the queen's owner too much time": ("force-her-out",),
    "You pass a queen that was safer with you": ("guarded-queen",),
    "You keep risky suits when you pass": ("pass-dangers",),
    "You let moons through": ("stop-the-moon", "keep-a-stopper", "starve-the-moon"),
    "You miss moons of your own": ("shoot",),
    "You forget the totals": ("aim", "keep-it-going", "end-it"),
    "You miss points that are worth winning": ("take-the-bonus", "take-points"),
}


class NextStep(NamedTuple):
    habit: str
    cost: float  # in a deal
    idea: str  # the costliest of the habit's, to drill


@dataclass(frozen=True)
class YourPlay:
    """In one setting. All but `deals` are about the recent ones, in points a deal."""

    setting: Setting
    deals: list[ReviewedDeal]  # the oldest first

    @property
    def recent(self) -> list[ReviewedDeal]:
        return self.deals[-RECENT_DEALS:]

    @property
    def lost(self) -> Estimate | None:
        """None while there are too few deals to tell."""
        if len(self.deals) < ENOUGH_DEALS:
            return None
        return estimate([points_lost(deal) for deal in self.recent])

    @property
    def lost_by_theme(self) -> dict[str, float]:
        return self._lost_by("theme")

    @property
    def lost_by_idea(self) -> dict[str, float]:
        return self._lost_by("idea")

    def _lost_by(self, part: str) -> dict[str, float]:
        """The costliest first."""
        lost: dict[str, float] = defaultdict(float)
        for deal in self.recent:
            for mistake in deal.mistakes:
                lost[getattr(mistake, part)] += mistake.cost * _scale(deal) / len(self.recent)
        return dict(sorted(lost.items(), key=lambda item: item[1], reverse=True))

    @property
    def next_step(self) -> NextStep | None:
        if self.lost is None:
            return None
        by_idea, steps = self.lost_by_idea, []
        for habit, ideas in HABITS.items():
            costs = {idea: by_idea.get(idea, 0) for idea in ideas}
            deals_with_it = sum(_shows_any(deal, ideas) for deal in self.recent)
            if deals_with_it >= _FEWEST_DEALS_FOR_A_HABIT:
                steps.append(
                    NextStep(habit, sum(costs.values()), max(ideas, key=costs.__getitem__))
                )
        return max(steps, key=lambda step: step.cost, default=None)


def _shows_any(deal: ReviewedDeal, ideas: tuple[str, ...]) -> bool:
    return any(mistake.idea in ideas for mistake in deal.mistakes)


def points_lost(deal: ReviewedDeal) -> float:
    return _scale(deal) * sum(mistake.cost for mistake in deal.mistakes)


def _scale(deal: ReviewedDeal) -> float:
    """A choice that had help is left out. Counting it as perfect would flatter the learner."""
    return deal.all_choices / deal.unaided_choices


def play_by_setting(progress: Progress) -> list[YourPlay]:
    """The setting that was played last comes first. A deal that was mostly helped isn't used."""
    by_setting: dict[Setting, list[ReviewedDeal]] = {}
    for deal in sorted(progress.reviews.values(), key=lambda deal: deal.day):
        if 2 * deal.unaided_choices >= deal.all_choices:
            # Taken out and put back, so that the dictionary ends with the latest.
            deals = by_setting.pop(deal.setting, [])
            deals.append(deal)
            by_setting[deal.setting] = deals
    return [YourPlay(setting, deals) for setting, deals in reversed(by_setting.items())]


def latest_play(progress: Progress) -> YourPlay | None:
    """The latest setting that has enough deals, or else just the latest."""
    settings = play_by_setting(progress)
    with_enough = [play for play in settings if play.lost]
    return next(iter(with_enough or settings), None)
