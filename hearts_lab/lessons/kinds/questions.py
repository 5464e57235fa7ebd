"""What the kinds that are answered with a button share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from hearts_lab.draw.felt import trumps_status
from hearts_lab.engine import scoring
from hearts_lab.engine.deal import Deal
from hearts_lab.lessons.exercise import as_text
from hearts_lab.lessons.kinds.about import players_in
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import ChooseOption, Click, Refused, Scene
from hearts_lab.words.english import with_minus
from hearts_lab.words.user_input import folded, quoted


class Answer(NamedTuple):
    option: str  # Teachers' files and hand-ins hold these very words, so they must never change.
    working: str  # shown once the learner has found it


class Question(Attempt):
    """A new question needs only its `kind`, its `prompt` and `work_out`."""

    keys: ClassVar[Mapping[str, type]] = {"options": list}

    @abstractmethod
    def work_out(self) -> Answer: ...

    @property
    def _options(self) -> list[str]:
        return [as_text(option, "option") for option in self.exercise.task.get("options", [])]

    def outcomes(self) -> Iterator[Outcome]:
        if not self._options:
            raise ValueError("It needs 'options' to choose from.")
        seen = set()
        for option in self._options:
            if not option.strip():
                raise ValueError("One of its options is blank.")
            if folded(option) in seen:
                raise ValueError(f"It has the option {quoted(option)} twice.")
            seen.add(folded(option))
        for option in self._options:
            yield Outcome([ChooseOption(option)], self._is_right(option), option)

    def _is_right(self, option: str) -> bool:
        answer = self.work_out().option
        players = players_in(answer, self.names)
        if players.is_only_a_list:
            return players_in(option, self.names) == players
        return folded(option) == folded(answer)

    def why_unsolvable(self) -> str:
        return f"The answer, {self.work_out().option}, isn't among its options."

    def as_answer(self, typed: str) -> str:
        return next((option for option in self._options if folded(option) == folded(typed)), typed)

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle one:", self._options)

    def picture(self) -> Scene:
        exercise = self.exercise
        if exercise.deal is not None:
            scene = super().picture()
            if not self.has_ended:
                self._hide_answer(scene)
            return scene
        if exercise.totals:
            return self._score_sheet(exercise.totals)
        any_deal = Deal.shuffled(exercise.rules, seed=1, number=exercise.number)
        return scenes.position(any_deal.view(0), self.names) | {"turn": None, "status": []}

    def _hide_answer(self, scene: Scene) -> None:
        """Whose turn it is, and the status line, are what some questions ask for."""
        scene["turn"] = None
        scene["status"] = trumps_status(self.exercise.rules)

    def _score_sheet(self, totals: list[int]) -> Scene:
        rules, leg = self.exercise.rules, self.exercise.leg
        winners = scoring.winners(rules, tuple(totals), leg) if self.has_ended else ()
        return {
            "names": list(self.names),
            "totals": totals,
            "sheet": [],
            "sheet_start": totals,
            "sheet_open": True,
            "winners": list(winners),
        }

    def ask(self) -> Scene:
        buttons = [button(_as_label(option), "answer", option) for option in self._options]
        return {"buttons": buttons}

    def take_answer(self, click: Click) -> None:
        if not isinstance(click, ChooseOption):
            raise Refused
        if self._is_right(click.option):
            self.conclude(True, self.work_out().working)
        else:
            self._take_wrong_option(click.option)

    def _take_wrong_option(self, option: str) -> None:
        self.let_try_again("", [option])


def _as_label(option: str) -> str:
    is_a_number = option.removeprefix("-").isdigit()
    return with_minus(option) if is_a_number else option
