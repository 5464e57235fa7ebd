"""Kinds that read the table: their answers are true in every layout that fits the play."""

from collections.abc import Iterator, Set
from dataclasses import replace
from random import Random
from typing import ClassVar

from hearts_lab.draw.felt import codes
from hearts_lab.engine import history
from hearts_lab.engine.cards import FULL_DECK, Cards
from hearts_lab.engine.counting import random_layout
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.inference import Holders, holders_now, with_room_allowed_for
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import (
    remembered_pass,
    remembered_play,
    telling_tricks,
    trick_in_words,
)
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.about import card_in, players_in, suit_in
from hearts_lab.lessons.kinds.base import Result
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.protocol import Scene
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, listed

_LAYOUTS_TO_TRY = 200


class Deduction(Question):
    keys: ClassVar = {"options": list, "about": str}
    hides_other_hands = True
    can_show_failure = True
    nudge = "Go through the clues again. What does each one prove, and what is only likely?"
    _seats_guessed: Set[int] = frozenset()  # by the wrong answer

    @classmethod
    def default_prompt(cls, exercise: Exercise) -> str:
        return cls.prompt.format(about=cls._in_words(_about_in(exercise)))

    @staticmethod
    def _in_words(about: str) -> str:
        return SUIT_NAMES[suit_in(about)]

    @property
    def _suit(self) -> str:
        return suit_in(_about_in(self.exercise))

    @property
    def _view(self) -> View:
        return self.exercise.position.view(0)

    @property
    def _holders(self) -> Holders:
        return with_room_allowed_for(self._view, holders_now(self._view))

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_on_the_turn()

    def _cards_asked_about(self) -> Cards:
        return self._view.unseen.of_suit(self._suit)

    def _disproves_guess(self, holders: list[int]) -> bool:
        """Whether the wrong guess is plainly wrong when these seats hold the cards asked about."""
        return any(seat not in self._seats_guessed for seat in holders)

    def _hide_answer(self, scene: Scene) -> None:
        scene["turn"] = None

    def _take_wrong_option(self, option: str) -> None:
        self._seats_guessed = players_in(option, self.names).seats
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
        self.result = Result(False, said, {"lit": codes(self._cards_asked_about())})

    def _layout_against_guess(self) -> Deal:
        deal, rng = self.exercise.position, Random(0)
        for _ in range(_LAYOUTS_TO_TRY):
            layout = random_layout(self._view, rng)
            holders = [seat for card in self._cards_asked_about() for seat in layout[card]]
            if self._disproves_guess(holders):
                others = [
                    Cards(card for card in layout if seat in layout[card])
                    for seat in range(1, len(self.names))
                ]
                return replace(deal, hands=(deal.hands[0], *others))
        return deal


def _about_in(exercise: Exercise) -> str:
    about: str = exercise.task.get("about", "")
    if not about:
        raise ValueError("It needs 'about': the card or the suit that it asks about.")
    return about


class WhoCouldHold(Deduction):
    kind = "holder"
    prompt = "Who could hold {about}? Name everyone who might."

    @staticmethod
    def _in_words(about: str) -> str:
        return str(card_in(about))

    def work_out(self) -> Answer:
        (card,) = self._cards_asked_about()
        if card not in self._view.unseen:
            raise ValueError(f"{card} isn't in any of the other hands.")
        suspects = listed(self.names.of(self._holders[card]), "or")
        return Answer(suspects, f"{card} must be with {suspects}.")

    def _cards_asked_about(self) -> Cards:
        return Cards(card_in(_about_in(self.exercise)))


class WhoIsVoid(Deduction):
    kind = "void"
    prompt = "Which of the others is sure to have no {about}?"

    def work_out(self) -> Answer:
        suit, holders = self._suit, self._holders
        options = [players_in(option, self.names) for option in self._options]
        names_the_learner = any(each.is_only_a_list and 0 in each.seats for each in options)
        if names_the_learner and not self._view.hand.of_suit(suit):
            raise ValueError(
                f"It asks only about the others, and 'You' have no {SUIT_NAMES[suit]} either. "
                "Take 'You' out of its options."
            )
        void_seats = set(range(1, len(self.names)))
        for card in self._cards_asked_about():
            void_seats -= holders[card]
        who = listed(self.names.of(void_seats)) if void_seats else "Nobody"
        verb = "are" if len(void_seats) > 1 else "is"
        return Answer(who, f"{who} {verb} sure to have no {SUIT_NAMES[suit]}.")

    def _disproves_guess(self, holders: list[int]) -> bool:
        return any(seat in self._seats_guessed for seat in holders)


class HowManyAreOut(Deduction):
    kind = "still-out"
    prompt = "How many {about} do the others hold between them?"
    nudge = "Start from the whole suit, and take away those that have gone and those in your hand."

    def work_out(self) -> Answer:
        suit, deal = self._suit, self.exercise.position
        deck = deal.rules.deck
        if sum(len(hand) for hand in deal.setup.hands) < len(deck):
            raise ValueError(
                f"Cards can be counted only when all {len(deck)} were dealt. "
                "Give whole hands or a 'seed', and the cards so far as 'played'."
            )
        in_deck = len(deck.of_suit(suit))
        held = len(deal.hands[0].of_suit(suit))
        out = len(self._cards_asked_about())
        gone = in_deck - held - out
        have_gone = "1 has gone" if gone == 1 else f"{gone or 'none'} have gone"
        working = f"Of {in_deck} {SUIT_NAMES[suit]}, {have_gone} and you hold {held or 'none'}."
        return Answer(str(out), working)

    def facts(self) -> list[tuple[str, str]]:
        in_deck = self.exercise.rules.deck.of_suit(self._suit)
        if in_deck == FULL_DECK.of_suit(self._suit):
            return super().facts()
        cards = counted(len(in_deck), SINGULAR_SUIT_NAMES[self._suit])
        return [*super().facts(), ("Rule", f"The deck has {cards}.")]

    def _clues(self, view: View) -> list[tuple[str, str]]:
        """A list of what is out would be the answer, so these are the tricks to count from."""
        if len(telling_tricks(view)) == len(view.tricks):
            return remembered_play(view, self.names)
        return remembered_pass(view, self.names) + [
            (f"Trick {number}", trick_in_words(trick, self.names))
            for number, trick in enumerate(view.tricks, start=1)
            if Cards(trick.cards).of_suit(self._suit)
        ]
