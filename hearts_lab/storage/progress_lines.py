"""A learner's progress, and the lines that it is kept as. docs/records.md has the format."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, cast, get_args

from hearts_lab.engine.rules import PRESETS
from hearts_lab.words.english import spaced

VERSION = 3
HEADING = f"hearts-lab progress: {VERSION}"
# Nobody would ever get round to older ones, and each takes a long line.
MOST_MISSES_KEPT = 200

ExerciseResult = Literal["tried", "helped", "solved"]
EXERCISE_RESULTS: tuple[ExerciseResult, ...] = get_args(ExerciseResult)  # the best is last

_CODE, _DAY, _NAME = "([0-9a-f]{12})", r"(\d{4}-\d\d-\d\d)", "[a-z0-9+-]{1,60}"
_MISTAKE = rf"{_NAME}/{_NAME}/\d{{1,9}}\.\d"
_PATTERNS = {
    "exercise": re.compile(rf"([\w/-]{{1,80}}) ({'|'.join(EXERCISE_RESULTS)})"),
    "deal": re.compile(rf"{_CODE} ([a-z]{{1,20}}) ([2-6]) (-?\d{{1,9}}) ([01]) ([01])"),
    "review": re.compile(
        rf"{_CODE} {_DAY} ({_NAME}) ([2-6]) ({_NAME}) ([1-9]\d?)/([1-9]\d?)((?: {_MISTAKE})*)"
    ),
    "rated": re.compile(rf"{_CODE} {_DAY} (\d{{1,4}}) (right|wrong)"),
    "missed": re.compile(rf"{_CODE} ((?:exercise|puzzle|position) .{{1,5000}})"),
    "answer": re.compile(rf"{_CODE} {_DAY} (right|wrong)"),
    "daily": re.compile(rf"{_DAY} (-|\d\d?)((?: [2-9tjqka][cdhs]){{3,16}})"),
    "counting": re.compile(rf"{_CODE} {_DAY} ([1-9]) (\d)/([1-9])"),
}
# A deal's line has only letters in a preset's name.
_PRESETS = {name.replace("-", ""): name for name in PRESETS}


class DealResult(NamedTuple):
    rules: str
    players: int
    score: int
    queens: int  # 1 if the learner took her, or else 0
    moons: int


class Setting(NamedTuple):
    """Deals are compared only with others of the same setting."""

    rules: str
    players: int
    opponents: str  # their levels, joined by "+"


class Mistake(NamedTuple):
    theme: str
    idea: str
    cost: float

    def __str__(self) -> str:
        return f"{self.theme}/{self.idea}/{self.cost:.1f}"


class ReviewedDeal(NamedTuple):
    day: date
    setting: Setting
    unaided_choices: int
    all_choices: int
    mistakes_as_text: str  # There can be years of these, and only the latest are looked into.

    @property
    def mistakes(self) -> list[Mistake]:
        """Among the unaided choices."""
        parts = [mistake.split("/") for mistake in self.mistakes_as_text.split()]
        return [Mistake(theme, idea, float(cost)) for theme, idea, cost in parts]


class RatedPuzzle(NamedTuple):
    day: date
    difficulty: int
    was_right: bool


class DailyGo(NamedTuple):
    """A go at the day's deal. The bots never change their play, so their cards aren't kept."""

    cards: tuple[str, ...] = ()  # the codes of those passed, and then of those played
    score: int | None = None  # once it is over

    def carries_on(self, earlier: "DailyGo") -> bool:
        return self.cards[: len(earlier.cards)] == earlier.cards


class CountedDeal(NamedTuple):
    """One deal of the counting drill."""

    day: date
    level: int
    right: int
    asked: int


@dataclass
class Progress:
    exercises: dict[str, ExerciseResult] = field(default_factory=dict)  # the latest is last
    daily: dict[date, DailyGo] = field(default_factory=dict)
    counted: dict[str, CountedDeal] = field(default_factory=dict)  # by a code of its own
    # The rest go by a short hash: of a deal's cards, or of a question.
    deals: dict[str, DealResult] = field(default_factory=dict)
    reviews: dict[str, ReviewedDeal] = field(default_factory=dict)
    rated: dict[str, RatedPuzzle] = field(default_factory=dict)
    missed: dict[str, str] = field(default_factory=dict)  # what to ask again
    answers: dict[str, dict[date, bool]] = field(default_factory=dict)  # to those, by day
    was_cut_short: bool = False  # lately, so that some results may be missing

    @property
    def latest_exercise(self) -> str | None:
        return next(reversed(self.exercises), None)

    def add(self, line: str) -> bool:
        """Take in one line, and say whether it could be read. Nothing is ever lost by it."""
        kind, _, rest = line.partition(" ")
        found = _PATTERNS[kind].fullmatch(rest) if kind in _PATTERNS else None
        if not found:
            return False
        try:
            self._add(kind, *found.groups())
        except ValueError:  # There is no such day.
            return False
        return True

    def _add(self, kind: str, key: str, *parts: str) -> None:
        match kind, parts:
            case "exercise", [result]:
                results = cast(ExerciseResult, result), self.exercises.pop(key, "tried")
                self.exercises[key] = max(results, key=EXERCISE_RESULTS.index)
            case "deal", [rules, *numbers]:
                self.deals.setdefault(
                    key, DealResult(_PRESETS.get(rules, rules), *map(int, numbers))
                )
            case "review", [day, rules, players, opponents, unaided, choices, mistakes]:
                setting = Setting(rules, int(players), opponents)
                counts = int(unaided), int(choices)
                reviewed = ReviewedDeal(date.fromisoformat(day), setting, *counts, mistakes.strip())
                self.reviews.setdefault(key, reviewed)
            case "rated", [day, difficulty, verdict]:
                puzzle = RatedPuzzle(date.fromisoformat(day), int(difficulty), verdict == "right")
                self.rated.setdefault(key, puzzle)
            case "missed", [question]:
                # A shorter one with the same hash was cut short.
                self.missed[key] = max(self.missed.get(key, ""), question, key=len)
            case "answer", [day, verdict]:
                # A second try on the same day proves nothing.
                when, answers = date.fromisoformat(day), self.answers.setdefault(key, {})
                answers[when] = verdict == "right" and answers.get(when, True)
            case "daily", [score, cards]:
                # The first go counts, so a line can only take it further.
                when = date.fromisoformat(key)
                go = DailyGo(tuple(cards.upper().split()), None if score == "-" else int(score))
                if go.carries_on(self.daily.get(when, DailyGo())):
                    self.daily[when] = go
            case "counting", [day, *numbers]:
                counted = CountedDeal(date.fromisoformat(day), *map(int, numbers))
                self.counted.setdefault(key, counted)

    def latest_misses(self) -> list[str]:
        """Their hashes, with the one that was answered longest ago first."""
        answered = [code for code in self.missed if self.answers.get(code)]
        answered.sort(key=lambda code: max(self.answers[code]))
        return answered[-MOST_MISSES_KEPT:]

    def lines(self) -> list[str]:
        lines = [f"exercise {name} {result}" for name, result in self.exercises.items()]
        lines += [deal_line(code, result) for code, result in self.deals.items()]
        lines += [review_line(code, reviewed) for code, reviewed in self.reviews.items()]
        lines += [rated_line(code, puzzle) for code, puzzle in self.rated.items()]
        lines += [daily_line(day, go) for day, go in self.daily.items()]
        lines += [counting_line(code, deal) for code, deal in self.counted.items()]
        for code in self.latest_misses():
            lines.append(f"missed {code} {self.missed[code]}")
            lines += [answer_line(code, day, right) for day, right in self.answers[code].items()]
        return lines

    def to_text(self) -> str:
        return "\n".join([HEADING, *self.lines()]) + "\n"


def deal_line(code: str, result: DealResult) -> str:
    rules, *numbers = result
    return f"deal {code} {rules.replace('-', '')} {spaced(numbers)}"


def review_line(code: str, deal: ReviewedDeal) -> str:
    choices = f"{deal.unaided_choices}/{deal.all_choices}"
    line = f"review {code} {deal.day} {spaced(deal.setting)} {choices} {deal.mistakes_as_text}"
    return line.strip()


def rated_line(code: str, puzzle: RatedPuzzle) -> str:
    return f"rated {code} {puzzle.day} {puzzle.difficulty} {_verdict(puzzle.was_right)}"


def answer_line(code: str, day: date, was_right: bool) -> str:
    return f"answer {code} {day} {_verdict(was_right)}"


def daily_line(day: date, go: DailyGo) -> str:
    score = "-" if go.score is None else go.score
    return f"daily {day} {score} {spaced(go.cards).lower()}"


def counting_line(code: str, deal: CountedDeal) -> str:
    return f"counting {code} {deal.day} {deal.level} {deal.right}/{deal.asked}"


def _verdict(was_right: bool) -> str:
    return "right" if was_right else "wrong"
