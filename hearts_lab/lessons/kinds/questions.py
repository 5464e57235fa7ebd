"""Kinds that are answered with a button. For all but one, the engine works out the answer."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from hearts_lab.draw.felt import fanned, trumps_status
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import direction_of_deal
from hearts_lab.engine.passing import receiver_from
from hearts_lab.lessons.clues import remembered_play
from hearts_lab.lessons.kinds.attempt import Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import scenes, wording
from hearts_lab.table.protocol import Button, ChooseOption, Click, Refused, Scene
from hearts_lab.words.english import counted, listed, pass_name, with_minus
from hearts_lab.words.user_input import folded, quoted, whole_number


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
        return [str(option) for option in self.exercise.task.get("options", [])]

    def outcomes(self) -> Iterator[Outcome]:
        if not self._options:
            raise ValueError("It needs 'options' to choose from.")
        for option in self._options:
            if not option.strip():
                raise ValueError("One of its options is blank.")
            if [folded(other) for other in self._options].count(folded(option)) > 1:
                raise ValueError(f"It has the option {quoted(option)} twice.")
            yield Outcome([ChooseOption(option)], self._is_right(option), option)

    def _is_right(self, option: str) -> bool:
        return folded(option) == folded(self.work_out().option)

    def why_unsolvable(self) -> str:
        return f"The answer, {self.work_out().option}, isn't among its options."

    def as_answer(self, typed: str) -> str:
        return typed

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle one:", self._options)

    def picture(self) -> Scene:
        exercise = self.exercise
        if exercise.deal is not None:
            scene = super().picture()
            if not self.verdict:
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
        winners = scoring.winners(self.exercise.rules, tuple(totals), "up") if self.verdict else ()
        return {
            "names": list(self.names),
            "totals": totals,
            "sheet": [],
            "sheet_start": totals,
            "sheet_open": True,
            "winners": list(winners),
        }

    def ask(self) -> Scene:
        buttons: list[Button] = [
            {"label": _as_label(option), "action": "answer", "value": option}
            for option in self._options
        ]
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


class FreeChoice(Question):
    """The one question whose answer is its author's."""

    kind = "choice"
    keys: ClassVar = {"options": list, "answer": object, "pile": str}

    def work_out(self) -> Answer:
        if "answer" not in self.exercise.task or not self.exercise.prompt:
            raise ValueError("A 'choice' exercise needs a 'prompt' and an 'answer'.")
        return Answer(str(self.exercise.task["answer"]), "")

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
        earlier_play = remembered_play(deal.view(0), self.names)
        return super().facts() + self._facts_about_points_taken() + earlier_play


class CountPoints(Question):
    kind = "count"
    prompt = "How many points are these cards worth?"
    keys: ClassVar = {"options": list, "pile": str}

    @property
    def _pile(self) -> Cards:
        if not self.exercise.task.get("pile"):
            raise ValueError("A 'count' exercise needs a 'pile' of cards.")
        return Cards(self.exercise.task["pile"])

    def picture(self) -> Scene:
        return {"row": fanned(self._pile)}

    def work_out(self) -> Answer:
        values = self.exercise.rules.card_points
        hearts = self._pile.of_suit("H")
        parts = []
        if hearts:
            parts.append(f"{with_minus(values.total(hearts))} for {counted(len(hearts), 'heart')}")
        for card in self._pile - hearts:
            if card in values:
                parts.append(f"{with_minus(values[card])} for {card}")
        total = values.total(self._pile)
        if not parts:
            return Answer(str(total), "Nothing here scores.")
        if len(parts) == 1:
            return Answer(str(total), f"That is {parts[0]}.")
        return Answer(str(total), f"{listed(parts)} make {with_minus(total)}.")


class YourScore(Question):
    kind = "score"
    prompt = "What do you score?"

    def work_out(self) -> Answer:
        deal = self.exercise.position
        if deal.scores is None:
            raise ValueError("The deal must be over before it has a score.")
        return Answer(str(deal.scores[0]), wording.deal_result(deal, self.names))

    def _hide_answer(self, scene: Scene) -> None:
        super()._hide_answer(scene)
        scene.pop("points", None)

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_about_points_taken()


class AreHeartsBroken(Question):
    kind = "broken"
    prompt = "Are hearts broken?"

    def work_out(self) -> Answer:
        are_broken = self.exercise.position.hearts_broken
        return Answer("Yes" if are_broken else "No", wording.state_of_hearts(are_broken))

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_about_points_taken()


class WhoLeads(Question):
    kind = "leader"
    prompt = "Who leads?"

    def work_out(self) -> Answer:
        return Answer(self.names[self.exercise.position.trick.leader], "")

    def _hide_answer(self, scene: Scene) -> None:
        super()._hide_answer(scene)
        scene.pop("winner", None)


class WhoGetsThePass(Question):
    kind = "receiver"
    prompt = "Who gets your pass?"

    def work_out(self) -> Answer:
        rules = self.exercise.rules
        number = whole_number(self.exercise.number, "The deal's number", 1)
        direction = direction_of_deal(rules, number)
        working = f"Deal {number}: {pass_name(direction)}."
        if direction == "hold":
            return Answer("Nobody", working)
        return Answer(self.names[receiver_from(0, direction, rules.players)], working)

    def paper_form(self) -> PaperForm:
        players = ", ".join(self.names)
        return super().paper_form()._replace(notes=[f"Clockwise, the players are: {players}."])

    def facts(self) -> list[tuple[str, str]]:
        return [("Deal", f"number {self.exercise.number} of the game"), *super().facts()]


class WhoHasWon(Question):
    kind = "champion"
    prompt = "Who has won?"

    def work_out(self) -> Answer:
        totals = self.exercise.totals
        if not totals:
            raise ValueError("A 'champion' exercise needs 'totals'.")
        rules = self.exercise.rules
        if scoring.new_totals(rules, tuple(totals), (0,) * len(totals)) != tuple(totals):
            raise ValueError(f"By these rules, a total of {rules.target:g} would have been halved.")
        winners = scoring.winners(rules, tuple(totals), "up")
        if not winners:
            return Answer("Nobody yet", "The game goes on.")
        return Answer(listed(self.names.of(winners)), wording.victory(winners, totals, self.names))
