"""The kind that asks for an exact chance about the hidden cards."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from hearts_lab.coach.exact_chances import Chances, chances
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.protocol import Scene
from hearts_lab.words.card_names import SUIT_NAMES, read_suit
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import OPPONENTS
from hearts_lab.words.user_input import quoted, tidy

_HAVING = re.compile(r"(?i)\b(?:holds?|has|have)\b")
_LACKING = re.compile(r"(?i)\b(?:no|not|void|without|lacks|doesn't|hasn't)\b")
_FILLER = re.compile(r"(?i)\b(?:is|in|the|does|any|some)\b|[,:]")
_NUMBER = re.compile(r"\d{0,30}\.\d{1,30}|\d{1,30}(?:/\d{1,30})?")


class _Event(NamedTuple):
    """That somebody has a card or a suit, or hasn't."""

    seat: int | None  # None asks who is the likeliest
    subject: Card | str
    has_it: bool

    @property
    def what_they_do(self) -> str:
        if isinstance(self.subject, Card):
            return f"holds {self.subject}" if self.has_it else f"doesn't hold {self.subject}"
        return f"has {'any' if self.has_it else 'no'} {SUIT_NAMES[self.subject]}"

    def chance_by_seat(self, counted: Chances) -> list[Fraction]:
        if isinstance(self.subject, Card):
            of_having = list(counted.holds(self.subject))
        else:
            of_having = [1 - chance for chance in counted.void(self.subject)]
        return of_having if self.has_it else [1 - chance for chance in of_having]


def _read_event(about: str) -> _Event:
    """With no verb, a card asks who holds it, and a suit who is void in it."""
    text = tidy(about)
    lacks_it, has_it = bool(_LACKING.search(text)), bool(_HAVING.search(text))
    for words_with_no_subject in (_HAVING, _LACKING, _FILLER):
        text = words_with_no_subject.sub(" ", text)
    words = text.split()
    seats = [OPPONENTS.index(word.title()) + 1 for word in words if word.title() in OPPONENTS]
    subject = " ".join(word for word in words if word.title() not in OPPONENTS)
    if len(seats) <= 1:
        seat = seats[0] if seats else None
        with suppress(ValueError):
            return _Event(seat, Card(subject), not lacks_it)
        with suppress(ValueError):
            return _Event(seat, read_suit(subject), has_it and not lacks_it)
    raise ValueError(
        f"Its 'about' should be like 'Owl holds QS' or 'Fox has no diamonds', not {quoted(about)}."
    )


def _as_fraction(option: str) -> Fraction | None:
    """From "2/7", "2 in 7", "½", "0.5" or "50%"."""
    text = "".join(re.sub(r"⁄| in | out of ", "/", tidy(option)).split())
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

    @classmethod
    def default_prompt(cls, task: Mapping[str, Any]) -> str:
        event = _read_event(task.get("about", ""))
        if event.seat is None:
            return f"Who is likeliest to be the one who {event.what_they_do}?"
        return f"What is the chance that {OPPONENTS[event.seat - 1]} {event.what_they_do}?"

    @cached_property
    def _answer(self) -> Answer:
        event = _read_event(self.exercise.task.get("about", ""))
        counted = chances(self.exercise.position.view(0))
        by_seat = event.chance_by_seat(counted)
        if event.seat is None:
            chance = max(by_seat[1:])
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

    def paper_form(self) -> PaperForm:
        return super().paper_form()._replace(notes=self._notes_on_the_turn())

    def _hide_answer(self, scene: Scene) -> None:
        """Whose turn it is can be a clue, and is never the answer."""
