"""What stands in for an exercise with a fault, in an assignment that has already gone out."""

from collections.abc import Iterable

from hearts_lab.lessons.kinds.base import Kind, PaperForm
from hearts_lab.table.protocol import Click, Refused, Scene

_NOT_MARKED = "This question has a fault, so it isn't marked. Go on with the rest."


class SetAside(Kind):
    def prove(self) -> None:
        raise ValueError(self.exercise.fault)

    def paper_form(self) -> PaperForm:
        return PaperForm(_NOT_MARKED)

    def answer_key(self) -> tuple[str, str]:
        return _NOT_MARKED, self.exercise.fault

    def _respond(self, click: Click) -> Iterable[Scene]:
        raise Refused(_NOT_MARKED)

    def _resting_scene(self) -> Scene:
        return {
            "layout": "lesson",
            "title": self.exercise.title,
            "prompt": self.exercise.prompt,
            "clues": [("For your teacher", self.exercise.fault)],
            "message": _NOT_MARKED,
            "buttons": [],
        }
