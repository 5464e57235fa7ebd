"""One learner's go at one exercise."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from hearts_lab.draw.scene import NAMES, Scene, position
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table.base import Table, remark

MOST_OUTCOMES = 2000


class Outcome(NamedTuple):
    """One complete way to answer."""

    clicks: Sequence[tuple[str, Any]]
    right: bool
    answer: str


class Attempt(Table):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self.names = NAMES[: exercise.rules.players]
        self._restart()

    @abstractmethod
    def outcomes(self) -> Iterator[Outcome]:
        """Every way to answer, from the start."""

    def solutions(self) -> list[Outcome]:
        return [way for way in islice(self.outcomes(), MOST_OUTCOMES) if way.right]

    def why_unsolvable(self) -> str:
        """For the exercise's author."""
        return ""

    @abstractmethod
    def _asking(self) -> Scene:
        """What can be clicked, while the exercise is still open."""

    @abstractmethod
    def _answer(self, action: str, value: Any) -> Iterator[Scene]: ...

    def _restart(self) -> None:
        self._deal, self._verdict = self.exercise.deal, Scene()

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action == "again":
            self._restart()
        elif not self._verdict:
            yield from self._answer(action, value)

    def _picture(self) -> Scene:
        return self._seen(self._deal or self.exercise.position)

    def _seen(self, deal: Deal, *, hold_trick: bool = True) -> Scene:
        hands = deal.hands if self.exercise.open else None
        scene = position(deal.view(0), self.names, hands, hold_trick=hold_trick)
        if deal.scores and deal.shooter is not None:
            scene["points"] = list(deal.scores)
        for part in self.exercise.hide:
            if part == "points":
                scene.pop("points", None)
            else:
                scene["status"] = []
        return scene

    def _words(self) -> Scene:
        return {"layout": "lesson", "title": self.exercise.title, "prompt": self.exercise.prompt}

    def _waiting(self) -> Scene:
        scene = self._picture() | self._words()
        if not self._verdict:
            return scene | self._asking()
        wrong = self._verdict["tone"] == "wrong"
        label = "Try again" if wrong else "Do it again"
        scene["turn"] = None
        return (
            scene
            | self._verdict
            | {"buttons": [{"label": label, "action": "again", "main": wrong}]}
        )

    def _feedback(self, right: bool, fact: str, answers: Sequence[Card | str] = ()) -> Scene:
        """What the engine says happened, then what the exercise's author says about it."""
        why = self.exercise.why
        keys = [answer.code if isinstance(answer, Card) else answer for answer in answers]
        lesson = next((why[key] for key in keys if key in why), self.exercise.wrong)
        text = f"{fact} {self.exercise.right if right else lesson}".strip()
        text = text or ("Well done." if right else "Try another answer.")
        return remark(text, "right" if right else "wrong")

    def __repr__(self) -> str:
        """The position and every solution, so that a changed rule shows in a notebook's test."""
        exercise = self.exercise
        solutions = list(dict.fromkeys(way.answer for way in self.solutions()))
        shown = " | ".join(solutions[:6]) + f" | … ({len(solutions)} in all)" * (len(solutions) > 6)
        given = exercise.deal or exercise.pile or exercise.totals or f"deal {exercise.number}"
        return f"Exercise {exercise.name}: {given}\nSolved by: {shown}"
