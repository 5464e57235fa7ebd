"""Exercises answered with a button. The engine works out the answer; the file never gives it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hearts_lab.draw.scene import Scene, fanned, position
from hearts_lab.engine import scoring
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.passing import seats_away
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Attempt, Outcome
from hearts_lab.table import wording as commentary
from hearts_lab.words.english import counted, listed
from hearts_lab.words.user_input import quoted

# A hand-in has to be able to hold it.
_OPTION = re.compile(r"(?!.*\bend\b)[^\s/:\[]+(?: [^\s/:\[]+)*", re.IGNORECASE)

# Each question gives its answer, and the working to show once the learner has it.
Answer = tuple[object, str]


def _count(exercise: Exercise, names: Sequence[str]) -> Answer:
    if not exercise.pile:
        raise ValueError("A 'count' exercise needs a 'pile' of cards.")
    pile, values = Cards(exercise.pile), exercise.rules.card_points
    hearts = pile.of_suit("H")
    parts = [f"{values.total(hearts)} for {counted(len(hearts), 'heart')}"] if hearts else []
    parts += [f"{values[card]} for {card}" for card in pile - hearts if card in values]
    total = values.total(pile)
    working = f"{listed(parts)} make {total}." if parts else "Nothing here scores."
    if len(parts) == 1:
        working = f"That is {parts[0]}."
    return total, working.replace("-", "−")


def _score(exercise: Exercise, names: Sequence[str]) -> Answer:
    deal = exercise.position
    if deal.scores is None:
        raise ValueError("The deal must be over before it has a score.")
    return deal.scores[0], commentary.deal_result(deal, names)


def _broken(exercise: Exercise, names: Sequence[str]) -> Answer:
    broken = exercise.position.hearts_broken
    return ("Yes", "Hearts are broken.") if broken else ("No", "Hearts are not broken.")


def _leader(exercise: Exercise, names: Sequence[str]) -> Answer:
    name = names[exercise.position.trick.leader]
    return name, ""


def _receiver(exercise: Exercise, names: Sequence[str]) -> Answer:
    direction = Deal.shuffled(exercise.rules, number=exercise.number).direction
    seat = seats_away(direction, len(names))
    working = f"Deal {exercise.number}: {commentary.pass_name(direction)}."
    return names[seat] if seat else "Nobody", working


def _champion(exercise: Exercise, names: Sequence[str]) -> Answer:
    if not exercise.totals:
        raise ValueError("A 'champion' exercise needs 'totals'.")
    winners = scoring.winners(exercise.rules, tuple(exercise.totals), "up")
    if not winners:
        return "Nobody yet", "The game goes on."
    answer = listed(names[seat] for seat in winners)
    return answer, commentary.victory(winners, exercise.totals, names)


QUESTIONS: dict[str, Callable[[Exercise, Sequence[str]], Answer]] = {
    "count": _count,
    "score": _score,
    "broken": _broken,
    "leader": _leader,
    "receiver": _receiver,
    "champion": _champion,
}


class Question(Attempt):
    def outcomes(self) -> Iterator[Outcome]:
        if not self.exercise.options:
            raise ValueError("It needs 'options' to choose from.")
        for option in map(str, self.exercise.options):
            if not _OPTION.fullmatch(option):
                raise ValueError(
                    f"The option {quoted(option)} has a /, :, [ or 'end', or is blank."
                )
            yield Outcome([("answer", option)], option == self._solution()[0], option)

    def why_unsolvable(self) -> str:
        return f"The answer, {self._solution()[0]}, isn't among its options."

    def _solution(self) -> tuple[str, str]:
        answer, working = QUESTIONS[self.exercise.kind](self.exercise, self.names)
        return str(answer), working

    def _picture(self) -> Scene:
        exercise = self.exercise
        if exercise.pile:
            return {"row": fanned(Cards(exercise.pile))}
        if exercise.deal is None and exercise.totals:
            totals = exercise.totals
            winners = scoring.winners(exercise.rules, tuple(totals), "up") if self._verdict else ()
            sheet: Scene = {"sheet": [], "sheet_start": totals, "winners": list(winners)}
            return sheet | {"names": list(self.names), "totals": totals, "sheet_open": True}
        if exercise.deal is None:
            view = Deal.shuffled(exercise.rules, seed=1, number=exercise.number).view(0)
            return position(view, self.names) | {"turn": None, "status": []}
        scene = super()._picture()
        if not self._verdict:
            # Whose turn it is, and the status line, are what some questions ask for.
            scene |= {"turn": None, "status": scene["status"] if self.hidden else []}
            if exercise.kind == "score":
                scene.pop("points", None)
            if exercise.kind == "leader":
                scene.pop("winner", None)
        return scene

    def _asking(self) -> Scene:
        options = map(str, self.exercise.options)
        return {
            "buttons": [
                {"label": option.replace("-", "−"), "action": "answer", "value": option}
                for option in options
            ]
        }

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        answer, working = self._solution()
        if value == answer:
            self._verdict = self._feedback(True, working)
        else:
            self._remark = self._feedback(False, "", [value])
        yield from ()
