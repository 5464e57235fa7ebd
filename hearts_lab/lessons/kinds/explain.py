"""A question that is answered with a sentence, which a teacher reads and nothing marks."""

import unicodedata
from collections.abc import Iterable
from typing import ClassVar

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind, PaperForm
from hearts_lab.lessons.kinds.free_choice import FreeChoice
from hearts_lab.table.protocol import Click, Refused, Scene, TypeText

LONGEST_SENTENCE = 500
# A hand-in keeps every version, by which a later one is known to carry on from an earlier.
_MOST_VERSIONS, _MOST_LETTERS_IN_ALL = 100, 10_000


def as_a_sentence(typed: str) -> str:
    """On one line, and without control codes or half characters. All else is as it was typed."""
    kept = [
        letter
        for letter in typed
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cs")
    ]
    return " ".join("".join(kept).split())


class Explain(Kind):
    kind = "explain"
    keys: ClassVar = {"pile": str}
    keys_with_no_deal = ("leg",)
    unused_keys = ("right", "wrong", "why", "hints", "best", "tempting", "guided")
    takes_a_sentence = True

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self._as_a_choice = FreeChoice(exercise)  # which shows the same cards and facts
        self._versions: list[str] = []

    def prove(self) -> None:
        if not self.exercise.prompt:
            raise ValueError("An 'explain' exercise needs a 'prompt'.")
        self._as_a_choice.picture()  # This refuses cards that can't be shown.

    def facts(self) -> list[tuple[str, str]]:
        return self._as_a_choice.facts()

    def paper_form(self) -> PaperForm:
        return PaperForm("Your answer:", lines=2, notes=self._as_a_choice.paper_form().notes)

    def answer_key(self) -> tuple[str, str]:
        return "Any sentence. It is for you to read, and isn't marked.", ""

    def _respond(self, click: Click) -> Iterable[Scene]:
        if not isinstance(click, TypeText):
            raise Refused
        sentence = as_a_sentence(click.text)
        if not sentence:
            raise Refused("Write something first.")
        if len(sentence) > LONGEST_SENTENCE:
            raise Refused(f"That is {len(sentence)} characters. The limit is {LONGEST_SENTENCE}.")
        if sentence != self.sentence:
            versions = [*self._versions, sentence]
            if len(versions) > _MOST_VERSIONS or len("".join(versions)) > _MOST_LETTERS_IN_ALL:
                raise Refused("Your hand-in has no room for another version. The last one stands.")
            self._versions = versions
            self.sentence = sentence
        return []

    def _resting_scene(self) -> Scene:
        scene = self._as_a_choice.picture() | {
            "layout": "lesson",
            "title": self.exercise.title,
            "prompt": self.exercise.prompt,
            "entry": "Your answer, in a sentence or two",
            "entry_words": self.sentence,
            "entry_limit": LONGEST_SENTENCE,
            "message": "Your teacher will read this. It isn't marked.",
        }
        if self.sentence:
            scene["message"] = "Saved, for your teacher to read. You can still change it."
        if self.is_in_an_assignment and (facts := self.facts()):
            scene["clues"] = facts
        return scene
