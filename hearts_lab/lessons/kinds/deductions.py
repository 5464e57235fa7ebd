"""Kinds that read the table: their answers are true in every layout that fits the play."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from hearts_lab.draw.felt import codes
from hearts_lab.engine import history
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.inference import possible_holders
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import (
    remembered_pass,
    remembered_play,
    telling_tricks,
    trick_in_words,
)
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.base import remark
from hearts_lab.table.protocol import Scene
from hearts_lab.words.card_names import SUIT_NAMES, read_suit
from hearts_lab.words.english import listed


class Deduction(Question):
    keys: ClassVar = {"options": list, "about": str}
    hides_other_hands = True
    can_show_failure = True
    _wrong_guess = ""

    @classmethod
    def default_prompt(cls, task: Mapping[str, Any]) -> str:
        if not task.get("about"):
            return ""  # Its proof says what is missing.
        return cls.prompt.format(about=cls._in_words(task["about"]))

    @staticmethod
    def _in_words(about: str) -> str:
        return SUIT_NAMES[read_suit(about)]

    @property
    def _about(self) -> str:
        about: str = self.exercise.task.get("about", "")
        if not about:
            raise ValueError("It needs 'about': the card or the suit that it asks about.")
        return about

    @property
    def _view(self) -> View:
        return self.exercise.position.view(0)

    def _cards_asked_about(self) -> Cards:
        return self._view.unseen.of_suit(self._about)

    def _disproves_guess(self, holders: list[int]) -> bool:
        """Whether the wrong guess is plainly wrong when these seats hold the cards asked about."""
        return any(not self._guess_names(seat) for seat in holders)

    def _guess_names(self, seat: int) -> bool:
        # An option is only words, such as "Fox or Owl".
        return self.names[seat] in self._wrong_guess

    def _hide_answer(self, scene: Scene) -> None:
        scene["turn"] = None

    def _take_wrong_option(self, option: str) -> None:
        self._wrong_guess = option
        self.conclude(False, "", [option])

    def show_failure(self) -> Iterator[Scene]:
        """The tricks that tell, and then hands that fit them all and don't fit the guess."""
        telling = telling_tricks(self._view).values()
        for position in history.positions(self.exercise.position):
            if trick_just_finished(position) in telling:
                yield self._show_last_card(position) | {"pause": 2200}
        self._deal = self._layout_against_guess()
        self._hands_turned_up = True
        said = f"These hands fit everything that you have seen. {self.exercise.wrong}".strip()
        self.verdict = remark(said, "wrong") | {"lit": codes(self._cards_asked_about())}

    def _layout_against_guess(self) -> Deal:
        # These load NumPy, which the question itself doesn't need.
        from hearts_lab.bots.search.layouts import rng_for, sample_layouts
        from hearts_lab.bots.search.masks import cards_of

        deal, asked_about = self.exercise.position, set(self._cards_asked_about())
        for layout in sample_layouts(self._view, 200, rng_for(self._view, 0)).T:
            hands = tuple(cards_of(mask) for mask in layout)
            holders = [seat for seat, hand in enumerate(hands) if asked_about.intersection(hand)]
            if self._disproves_guess(holders):
                return replace(deal, hands=hands)
        return deal


class WhoCouldHold(Deduction):
    kind = "holder"
    prompt = "Who could hold {about}? Name everyone who might."

    @staticmethod
    def _in_words(about: str) -> str:
        return str(Card(about))

    def work_out(self) -> Answer:
        card = Card(self._about)
        if card not in self._view.unseen:
            raise ValueError(f"{card} isn't in any of the other hands.")
        suspects = listed(self.names.of(possible_holders(self._view)[card]), "or")
        return Answer(suspects, f"{card} must be with {suspects}.")

    def _cards_asked_about(self) -> Cards:
        return Cards(self._about)


class WhoIsVoid(Deduction):
    kind = "void"
    prompt = "Who is sure to have no {about}?"

    def work_out(self) -> Answer:
        suit = read_suit(self._about)
        holders = possible_holders(self._view)
        void_seats = set(range(1, len(self.names)))
        for card in self._view.unseen.of_suit(suit):
            void_seats -= holders[card]
        who = listed(self.names.of(void_seats)) if void_seats else "Nobody"
        verb = "are" if len(void_seats) > 1 else "is"
        return Answer(who, f"{who} {verb} sure to have no {SUIT_NAMES[suit]}.")

    def _disproves_guess(self, holders: list[int]) -> bool:
        return any(self._guess_names(seat) for seat in holders)


class HowManyAreOut(Deduction):
    kind = "still-out"
    prompt = "How many {about} do the others hold between them?"

    def work_out(self) -> Answer:
        suit, view = read_suit(self._about), self._view
        if view.midway:
            raise ValueError(
                "Cards can be counted only from the start of a deal, with no 'leader'."
            )
        in_deck = len(view.rules.deck.of_suit(suit))
        held = len(view.hand.of_suit(suit))
        out = len(view.unseen.of_suit(suit))
        gone = in_deck - held - out
        working = f"Of {in_deck} {SUIT_NAMES[suit]}, {gone} have gone and you hold {held}."
        return Answer(str(out), working)

    def _clues(self, view: View) -> list[tuple[str, str]]:
        """A list of what is out would be the answer, so these are the tricks to count from."""
        if len(telling_tricks(view)) == len(view.tricks):
            return remembered_play(view, self.names)
        return remembered_pass(view, self.names) + [
            (f"Trick {number}", trick_in_words(trick, self.names))
            for number, trick in enumerate(view.tricks, start=1)
            if Cards(trick.cards).of_suit(self._about)
        ]
