"""A student's work on one exercise: the clicks that were made, and what they came to."""

from collections.abc import Iterator
from typing import Any

from hearts_lab.classroom.set_deal import SetDeal
from hearts_lab.draw.scene import Scene, codes
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.lessons import attempt
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table.base import Table
from hearts_lab.words.user_input import quoted


def table_for(exercise: Exercise) -> Table:
    if exercise.kind == "deal":
        return SetDeal(exercise)
    table = attempt(exercise)
    table.gives_answers = False
    return table


class Answering(Table):
    """Only the student's own clicks are kept. Replaying them makes the opponents move again."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise
        self._table = table_for(exercise)
        self.clicks: list[str] = []
        self.slips = 0
        self.done = False

    @property
    def score(self) -> int | None:
        """Of a set deal that has been played to its end."""
        scores = self._table.game.deal.scores if isinstance(self._table, SetDeal) else None
        return scores[0] if scores else None

    def replay(self, word: str) -> None:
        """Make a click from its word in a hand-in. It has to be one that the table offers."""
        count = len(self.clicks)
        for _ in self.act(*_click_for(word, self.scene())):
            pass
        if len(self.clicks) == count:
            raise ValueError(f"{quoted(word)} can't be played there. {self.scene()['message']}")

    def _act(self, action: str, value: Any) -> Iterator[Scene]:
        was_wrong = self.scene().get("tone") == "wrong"
        try:
            yield from self._table.act(action, value)
        finally:
            self._note(action, value, was_wrong)

    def _note(self, action: str, value: Any, was_wrong: bool) -> None:
        tone = self.scene().get("tone")
        # An illegal card is a wrong answer in an exercise. In a whole deal it is a stray click.
        illegal_answer = action == "card" and self.exercise.kind != "deal"
        if self.done or action == "watch" or (tone == "refused" and not illegal_answer):
            return
        word = action if value is None else value
        self.clicks.append(word if isinstance(word, str) else " ".join(codes(Cards(word))))
        self.slips += tone in ("wrong", "refused", "hint") or (action == "again" and not was_wrong)
        self.done = tone == "right" or self.score is not None

    def _waiting(self) -> Scene:
        return self._table.scene()

    def __repr__(self) -> str:
        return f"{self.exercise.title}: {self.exercise.prompt}"


def _click_for(word: str, scene: Scene) -> tuple[str, Any]:
    buttons = scene.get("buttons", [])
    for button in buttons:
        value = button.get("value")
        if str(value or button["action"]).casefold() == word.casefold():
            return button["action"], value
    for button in buttons:
        if button.get("takes_picks") and not Cards(word) - scene["active"]:
            return button["action"], codes(Cards(word))
    if scene.get("active") and "pick" not in scene and Card(word).code in scene["active"]:
        return "card", Card(word).code
    raise ValueError(f"{quoted(word)} isn't on offer there.")
