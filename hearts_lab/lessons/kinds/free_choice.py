"""The one question whose answer is its author's."""

from typing import ClassVar

from hearts_lab.draw.felt import fanned
from hearts_lab.engine.cards import Cards
from hearts_lab.lessons import stated_facts
from hearts_lab.lessons.clues import remembered_play
from hearts_lab.lessons.exercise import as_text
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.protocol import Scene
from hearts_lab.words.user_input import folded, quoted


class FreeChoice(Question):
    kind = "choice"
    keys: ClassVar = {"options": list, "answer": object, "pile": str}
    keys_with_no_deal = ("leg",)

    @property
    def _answers(self) -> list[str]:
        """Any one of them is right."""
        exercise = self.exercise
        typed = exercise.task.get("answer", [])
        if typed == [] or not exercise.prompt:
            raise ValueError("A 'choice' exercise needs a 'prompt' and an 'answer'.")
        if isinstance(typed, list):
            return [as_text(answer, "answer") for answer in typed]
        return [str(typed)]

    def work_out(self) -> Answer:
        return Answer(self._answers[0], "")

    def prove_the_key(self) -> None:
        answers, options = self._answers, [folded(option) for option in self._options]
        self.picture()  # This refuses cards that can't be shown.
        super().prove_the_key()
        for answer in answers:
            if folded(answer) not in options:
                raise ValueError(f"The answer {quoted(answer)} isn't among its options.")

    def _is_right(self, option: str) -> bool:
        """The order of some players may be the very thing that is asked."""
        return folded(option) in map(folded, self._answers)

    def picture(self) -> Scene:
        exercise = self.exercise
        if not (exercise.deal or exercise.totals):
            return {"row": fanned(Cards(exercise.task.get("pile", "")))}
        if "pile" in exercise.task:
            raise ValueError("It can show a 'pile', or a position and 'totals', but not both.")
        return super().picture()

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
