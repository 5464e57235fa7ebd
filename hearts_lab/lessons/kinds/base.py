"""One learner's go at one exercise."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from hearts_lab.draw.scene import NAMES, Button, Scene, position
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.formats.progress import note_exercise
from hearts_lab.lessons.clues import clues
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table import wording as commentary
from hearts_lab.table.base import CARD_PAUSE, TRICK_PAUSE, Table, remark

MOST_OUTCOMES = 2000


class Outcome(NamedTuple):
    """One complete way to answer."""

    clicks: Sequence[tuple[str, Any]]
    right: bool
    answer: str


class Attempt(Table):
    hidden = False  # whether the other hands are always face down, with clues about them

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self.names = NAMES[: exercise.rules.players]
        self.gives_answers, self.keeps_progress = True, False
        self._was_helped, self._noted = False, set[str]()
        self._restart()

    @abstractmethod
    def outcomes(self) -> Iterator[Outcome]:
        """Every way to answer, from the start."""

    def solutions(self) -> list[Outcome]:
        return [way for way in islice(self.outcomes(), MOST_OUTCOMES) if way.right]

    def check(self) -> None:
        """Raise ValueError unless it can be solved and failed, just as its author claims."""
        exercise, results = self.exercise, {}
        claims = {"best": (exercise.best, True), "tempting": (exercise.tempting, False)}
        for count, outcome in enumerate(self.outcomes(), start=1):
            results[outcome.answer] = outcome.right
            if not (exercise.best or exercise.tempting) and len(set(results.values())) == 2:
                break
            if count == MOST_OUTCOMES:
                raise ValueError(
                    f"It has over {count:,} answers, which is too many to try. "
                    "Use fewer cards, or end it sooner with 'tricks'."
                )
        if True not in results.values():
            raise ValueError(f"It has no solution. {self.why_unsolvable()}".strip())
        if False not in results.values() and not exercise.guided:
            raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
        self.scene()
        for key, (typed, right) in claims.items():
            if typed and results.get(typed if exercise.options else str(Cards(typed))) != right:
                raise ValueError(
                    f"Its {key!r} answer, {typed}, isn't a {'right' if right else 'wrong'} one."
                )

    def why_unsolvable(self) -> str:
        """For the exercise's author."""
        return ""

    @abstractmethod
    def _asking(self) -> Scene:
        """What can be clicked, while the exercise is still open."""

    @abstractmethod
    def _answer(self, action: str, value: Any) -> Iterator[Scene]: ...

    def _failure(self) -> Iterator[Scene]:
        """Show how a wrong answer goes wrong, for the kinds in which that isn't plain already."""
        yield from ()

    def _restart(self) -> None:
        self._deal, self._verdict = self.exercise.deal, Scene()
        self._hints_given, self._face_up, self._watched = 0, False, False

    @property
    def _now(self) -> Deal:
        return self._deal or self.exercise.position

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        if action == "again":
            self._restart()
        elif action == "watch" and self._can_watch:
            self._watched = True
            yield from self._failure()
        elif action == "hint" and not self._verdict:
            self._give_hint()
        elif not self._verdict:
            yield from self._answer(action, value)
            solved = "helped" if self._was_helped else "solved"
            self._note(solved if self._verdict.get("tone") == "right" else "tried")

    def _note(self, standing: str) -> None:
        if self.keeps_progress and standing not in self._noted:
            self._noted.add(standing)
            try:
                note_exercise(self.exercise.name, standing)
            except OSError as error:
                self.keeps_progress = False
                self._remark["notice"] = f"Your progress can't be saved ({error.strerror})."

    @property
    def _can_watch(self) -> bool:
        has_failure = type(self)._failure is not Attempt._failure
        return has_failure and self._verdict.get("tone") == "wrong" and not self._watched

    def _give_hint(self) -> None:
        """The author's hints one by one, and then the answer."""
        hints, self._was_helped = self.exercise.hints, True
        if self._hints_given < len(hints) or not self.gives_answers:
            self._remark = remark(hints[self._hints_given % len(hints)], "hint")
        else:
            self._remark = self._solution_hint()
        self._hints_given += 1

    def _solution_hint(self) -> Scene:
        answer = self.exercise.best or self.solutions()[0].answer
        answer = str(Cards(answer)) if self.exercise.best and not self.exercise.options else answer
        moved = self.exercise.kind == "play" and " " in answer
        return remark(f"{'From the start, play' if moved else 'One answer is'}: {answer}.", "hint")

    def _hint_button(self) -> list[Button]:
        hints = self.exercise.hints
        label = "Another hint" if self._hints_given else "Hint"
        if self.gives_answers and self._hints_given >= len(hints):
            label = "Show me"
        return [{"label": label, "action": "hint"}] if hints else []

    def _played_scene(self, deal: Deal, *, pause: bool = True) -> Scene:
        wait = (CARD_PAUSE if deal.trick.cards else TRICK_PAUSE) * pause
        said = commentary.last_play(deal, self.names)
        return self._seen(deal) | self._words() | {"message": said, "pause": wait}

    def _picture(self) -> Scene:
        return self._seen(self._now)

    def _seen(self, deal: Deal, *, hold_trick: bool = True) -> Scene:
        hands = deal.hands if self._face_up or (self.exercise.open and not self.hidden) else None
        scene = position(deal.view(0), self.names, hands, hold_trick=hold_trick)
        if deal.scores and deal.shooter is not None:
            scene["points"] = list(deal.scores)
        if self.exercise.totals:
            scene["totals"] = list(Game.new(totals=self.exercise.totals, deal=deal).totals)
        for part in self.exercise.hide:
            if part == "points":
                scene.pop("points", None)
            else:
                scene["status"] = []
        return scene

    def _words(self) -> Scene:
        exercise = self.exercise
        scene: Scene = {"layout": "lesson", "title": exercise.title, "prompt": exercise.prompt}
        if self.hidden:
            count = exercise.kind != "still-out"
            scene["clues"] = list(clues(exercise.position.view(0), self.names, count=count))
        return scene

    def _waiting(self) -> Scene:
        scene = self._picture() | self._words()
        if not self._verdict:
            scene |= self._asking()
            scene["buttons"] = [*scene.get("buttons", []), *self._hint_button()]
            return scene
        wrong = self._verdict["tone"] == "wrong"
        label = "Try again" if wrong else "Do it again"
        buttons: list[Button] = [{"label": label, "action": "again", "main": wrong}]
        if self._can_watch:
            buttons.append({"label": "Watch it fail", "action": "watch"})
        scene |= self._verdict
        scene["turn"], scene["buttons"] = None, buttons
        return scene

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
