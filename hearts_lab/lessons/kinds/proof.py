"""Prove an exercise by trying its answers, so that its author hears of a fault before a class."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple, Self

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.lessons.kinds.comments import Comments
from hearts_lab.table.protocol import CheckCards, ChooseOption, Click, ClickCard, PassCards, Scene
from hearts_lab.words.user_input import quoted

_MOST_OUTCOMES = 2000
WELL_DONE = "Well done."  # for a right answer of which nothing else is said
_MOST_IN_A_KEY = 8


class Outcome(NamedTuple):
    """One complete way to answer."""

    clicks: Sequence[Click]
    right: bool
    answer: str  # in words


class Provable(Kind):
    """A kind that can list its answers, each of which is right or wrong."""

    comments_are_on_named_moves: ClassVar[bool] = False  # see `Comments`

    @property
    def comments(self) -> Comments:
        return Comments(self.exercise, self.comments_are_on_named_moves)

    @abstractmethod
    def outcomes(self) -> Iterator[Outcome]:
        """Every way to answer, from the start."""

    @abstractmethod
    def ask(self) -> Scene:
        """What can be clicked, while the exercise is still open."""

    def why_unsolvable(self) -> str:
        """For the exercise's author."""
        return ""

    def as_answer(self, typed: str) -> str:
        """An answer that the author typed, spelt as an `Outcome` spells it."""
        return str(Cards(typed))

    def is_right(self, typed: str) -> bool | None:
        """Of an answer that the author typed. It is None if there is no such answer."""
        answer = self.as_answer(typed)
        for outcome in self._outcomes_within_the_limit():
            if outcome.answer == answer:
                return outcome.right
        return None

    def wrong_answers(self) -> Iterator[Card | str]:
        """Each card or option that the author's `why` could be said of."""
        for outcome in islice(self.outcomes(), _MOST_OUTCOMES):
            for click in [] if outcome.right else outcome.clicks:
                if isinstance(click, ClickCard):
                    yield click.card
                elif isinstance(click, ChooseOption):
                    yield click.option
                elif isinstance(click, PassCards | CheckCards):
                    yield from click.cards

    def solutions(self) -> list[Outcome]:
        return [outcome for outcome in islice(self.outcomes(), _MOST_OUTCOMES) if outcome.right]

    def prove_the_key(self) -> None:
        """What `outcomes` calls right has to be right on the table too."""
        solution = self._first(right=True)
        if solution is None:
            raise ValueError(f"It has no solution. {self.why_unsolvable()}".strip())
        if not self._after([]).ask():
            raise ValueError("Its table offers nothing to click.")
        if not self._after(solution.clicks).is_solved:
            raise ValueError(f"Its table doesn't accept the answer {solution.answer}.")

    def prove(self) -> None:
        """It also has to be possible to fail it, and each answer has to be what its author says."""
        self.prove_the_key()
        exercise = self.exercise
        if (exercise.wrong or not exercise.guided) and self._first(right=False) is None:
            if exercise.guided:
                raise ValueError("It can't be failed, so its 'wrong' would never be said.")
            raise ValueError("It can't be failed. Mark it 'guided = true' if that is meant.")
        if exercise.best and self.is_right(exercise.best) is not True:
            raise ValueError(f"Its 'best' answer, {exercise.best}, isn't a right one.")
        if exercise.tempting and self.is_right(exercise.tempting) is not False:
            raise ValueError(f"Its 'tempting' answer, {exercise.tempting}, isn't a wrong one.")
        self._check_each_why_can_be_said()

    def answer_key(self) -> tuple[str, str]:
        solutions = self.solutions()
        answers = "; or ".join(solution.answer for solution in solutions[:_MOST_IN_A_KEY])
        if len(solutions) > _MOST_IN_A_KEY:
            answers += "; and others"
        result = self._after(solutions[0].clicks).result
        assert result is not None
        return f"Answer: {answers}.", result.words.removesuffix(WELL_DONE).strip()

    def _after(self, clicks: Sequence[Click]) -> Self:
        """Another table of this exercise, on which these clicks have been made."""
        table = type(self)(self.exercise)
        table.coach = self.coach
        for click in clicks:
            list(table.handle(click))
        return table

    def _outcomes_within_the_limit(self) -> Iterator[Outcome]:
        for count, outcome in enumerate(self.outcomes()):
            if count == _MOST_OUTCOMES:
                raise ValueError(
                    f"It has over {count:,} answers, which is too many to try. "
                    "Use fewer cards, or end it sooner with 'tricks'."
                )
            yield outcome

    def _first(self, *, right: bool) -> Outcome | None:
        for outcome in self._outcomes_within_the_limit():
            if outcome.right == right:
                return outcome
        return None

    def _check_each_why_can_be_said(self) -> None:
        unsaid = list(self.exercise.why)
        if not unsaid:
            return
        for answer in self.wrong_answers():
            if (key := self.comments.key_in_why(answer)) in unsaid:
                unsaid.remove(key)
            if not unsaid:
                return
        raise ValueError(
            f"Its 'why' for {quoted(unsaid[0])} would never be said. "
            "Each is for a different wrong card or option."
        )
