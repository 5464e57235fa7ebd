"""The one question whose answer is its author's."""

from typing import ClassVar

from hearts_lab.draw.felt import fanned
from hearts_lab.engine.cards import Cards
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.clues import remembered_play
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.protocol import Scene
from hearts_lab.words.user_input import folded


class FreeChoice(Question):
    kind = "choice"
    keys: ClassVar = {"options": list, "answer": object, "pile": str}
    keys_with_no_deal = ("leg",)

    def work_out(self) -> Answer:
        exercise = self.exercise
        if "answer" not in exercise.task or not exercise.prompt:
            raise ValueError("A 'choice' exercise needs a 'prompt' and an 'answer'.")
        if "pile" in exercise.task and (exercise.deal or exercise.totals):
            raise ValueError("It can show a 'pile', or a position and 'totals', but not both.")
        return Answer(str(exercise.task["answer"]), "")

    def _is_right(self, option: str) -> bool:
        """The order of some players may be the very thing that is asked."""
        return folded(option) == folded(self.work_out().option)

    def picture(self) -> Scene:
        if self.exercise.deal or self.exercise.totals:
            return super().picture()
        return {"row": fanned(Cards(self.exercise.task.get("pile", "")))}

    def _hide_answer(self, scene: Scene) -> None:
        """Nothing is hidden, as there is no telling what the question needs."""

    def paper_form(self) -> PaperForm:
        notes = self._notes_on_the_turn() if self.exercise.deal else []
        return super().paper_form()._replace(notes=notes)

    def facts(self) -> list[tuple[str, str]]:
        deal = self.exercise.deal
        if deal is None:
            return super().facts()
        return [
            *super().facts(),
            *self._facts_on_the_turn(),
            *stated_facts.points_taken(deal, self.names),
            *remembered_play(deal.view(0), self.names),
        ]
