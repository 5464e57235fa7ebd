"""Which of an author's `right`, `wrong` and `why` is said of an answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.words.user_input import folded


class Comments(NamedTuple):
    """Each is asked with the cards or the option that an answer was made of."""

    exercise: Exercise
    # Whether `right` is about the author's `best` alone, and `wrong` about `tempting` alone.
    are_on_named_moves: bool

    def on_right(self, answers: Sequence[Card | str]) -> str:
        return self.exercise.right if self.are_about(self.exercise.best, answers) else ""

    def on_wrong(self, answers: Sequence[Card | str]) -> str:
        for answer in answers:
            if key := self.key_in_why(answer):
                return self.exercise.why[key]
        return self.exercise.wrong if self.are_about(self.exercise.tempting, answers) else ""

    def are_about(self, named_move: str, answers: Sequence[Card | str]) -> bool:
        """Whether what the author wrote with this move in mind may be said of these answers."""
        if not (self.are_on_named_moves and named_move):
            return True
        return Cards(answers) == Cards(named_move)

    def key_in_why(self, answer: Card | str) -> str | None:
        """However the author typed it."""
        for key in self.exercise.why:
            if isinstance(answer, str) and folded(key) == folded(answer):
                return key
            with suppress(ValueError):
                if Card(key) is answer:
                    return key
        return None
