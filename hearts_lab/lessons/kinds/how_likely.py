"""The kind that asks for an exact chance about the hidden cards."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from hearts_lab.coach.exact_chances import Chances, chances
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.about import Event, event_in
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.protocol import Scene
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import OPPONENTS
from hearts_lab.words.user_input import folded

_NUMBER = re.compile(r"\d{0,30}\.\d{1,30}|\d{1,30}(?:/\d{1,30})?")


def _chance_by_seat(event: Event, counted: Chances) -> list[Fraction]:
    if isinstance(event.subject, Card):
        of_having = list(counted.holds(event.subject))
    else:
        of_having = [1 - chance for chance in counted.void(event.subject)]
    return of_having if event.has_it else [1 - chance for chance in of_having]


def _as_fraction(option: str) -> Fraction | None:
    """From "2/7", "2 in 7", "½", "0.5" or "50%"."""
    text = "".join(re.sub(r"⁄| in | out of ", "/", folded(option)).split())
    number = text.removesuffix("%")
    is_a_percentage = number != text
    number = number.replace(",", ".")
    with suppress(ZeroDivisionError):
        if _NUMBER.fullmatch(number):
            return Fraction(number) / (100 if is_a_percentage else 1)
    return None


class HowLikely(Question):
    kind = "chance"
    keys: ClassVar = {"options": list, "about": str}
    hides_other_hands = True
    nudge = (
        "Count the ways that the hidden cards can lie. How many cards does each player hold, "
        "and what do the clues rule out?"
    )

    @classmethod
    def default_prompt(cls, exercise: Exercise) -> str:
        event = event_in(exercise.task.get("about", ""))
        if event.seat is None:
            return f"Who is likeliest to be the one who {event.what_they_do}?"
        return f"What is the chance that {OPPONENTS[event.seat - 1]} {event.what_they_do}?"

    @cached_property
    def _answer(self) -> Answer:
        event = event_in(self.exercise.task.get("about", ""))
        counted = chances(self.exercise.position.view(0))
        by_seat = _chance_by_seat(event, counted)
        if event.seat is None:
            chance = max(by_seat[1:])
            if not chance:
                raise ValueError(f"None of the others could be the one who {event.what_they_do}.")
            seats = [seat for seat in range(1, len(by_seat)) if by_seat[seat] == chance]
            option = listed(self.names.of(seats), "or")
        elif event.seat < len(by_seat):
            chance, seats = by_seat[event.seat], [event.seat]
            option = str(chance)
        else:
            raise ValueError(f"{OPPONENTS[event.seat - 1]} isn't at a table of {len(by_seat)}.")
        ways = f"{int(chance * counted.layouts):,} of the {counted.layouts:,} ways"
        who = self.names[seats[0]] if len(seats) == 1 else "Each of them"
        return Answer(option, f"{who} {event.what_they_do} in {ways} that the cards can lie.")

    def work_out(self) -> Answer:
        return self._answer

    def _is_right(self, option: str) -> bool:
        if (fraction := _as_fraction(option)) is not None:
            return str(fraction) == self._answer.option
        return super()._is_right(option)

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_on_the_turn()

    def paper_form(self) -> PaperForm:
        return super().paper_form()._replace(notes=self._notes_on_the_turn())

    def _hide_answer(self, scene: Scene) -> None:
        """Whose turn it is can be a clue, and is never the answer."""
