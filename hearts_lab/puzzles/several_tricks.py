"""A puzzle from the middle of a deal that goes on, with the coach judging each card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearts_lab.bots.levels import bot
from hearts_lab.coach.hints import hint_for
from hearts_lab.engine.cards import Card
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.best_move import BestCard
from hearts_lab.puzzles.puzzle_bank import hint_on
from hearts_lab.table.base import move_for, remark
from hearts_lab.table.coaching.thinking import while_thinking
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Click, Press, Refused, Scene
from hearts_lab.words.english import NUMBERS

CARDS_TO_PLAY = 4


class SeveralTricks(BestCard):
    """Any sound card stands, and bots reply to it. `exercise` is always the choice in hand."""

    def __init__(self, exercise: Exercise) -> None:
        self._first_choice = exercise
        self._card_number = 1
        super().__init__(exercise)

    def _restart(self) -> None:
        """After a mistake, only that card is taken back."""
        if self.is_solved:
            self.exercise, self._card_number = self._first_choice, 1
        super()._restart()
        self._comment: Scene = {}  # on the sound card that has just been played

    @property
    def has_an_answer_to_show(self) -> bool:
        return super().has_an_answer_to_show and not self._comment

    @property
    def _is_the_last_card(self) -> bool:
        return self._card_number == CARDS_TO_PLAY

    def take_answer(self, click: Click) -> Iterator[Scene]:
        if self._comment:
            if click != Press("go-on"):
                raise Refused("Press Go on, and the others will play.")
            yield from self._go_on()
        elif len(self._view.legal_cards()) == 1 and not self._is_the_last_card:
            self._deal = self.exercise.position.apply(move_for(click, self._view))
            yield self._show_last_card(self._deal)
            yield from self._go_on()
        else:
            yield from super().take_answer(click)

    def conclude(
        self, right: bool, fact: str, answers: Sequence[Card | str] = (), shown: Scene | None = None
    ) -> None:
        if not right:
            super().conclude(right, fact, answers, shown)
        elif self._is_the_last_card:
            fact += f" That was the last of the {NUMBERS[CARDS_TO_PLAY]}."
            super().conclude(right, fact, answers, shown)
        else:
            # The tone "right" would look as if the puzzle were over.
            self._comment = remark(fact, "hint") | {"lit": [], "turn": None}

    def _go_on(self) -> Iterator[Scene]:
        deal, others = self._current_deal, bot("skilled")
        while deal.turn != 0:
            assert deal.turn is not None
            deal = deal.play(others.choose_card(self.exercise.view_of(deal, deal.turn)))
            self.exercise = replace(self.exercise, deal=deal)  # so that the clues keep up
            yield self._show_last_card(deal)
        # The coach thinks while those cards are being shown.
        view = self.exercise.view_of(deal)
        yield from while_thinking(self.coach.evaluating(view), self._show_last_card(deal))
        advice = hint_for(self.coach, view, self.names)
        hints, best = [hint_on(advice.idea)], str(advice.cards)
        self.exercise = replace(self.exercise, deal=deal, hints=hints, best=best, tempting="")
        self._card_number += 1
        self._forget_what_was_shown()
        self._restart()

    def _question(self) -> Scene:
        if self._comment:
            return self._comment | {"buttons": [button("Go on", "go-on", main=True)]}
        return super()._question()

    def _heading(self) -> Scene:
        scene = super()._heading()
        scene["title"] += f", {self._card_number} of {CARDS_TO_PLAY}"
        if self._comment:
            del scene["prompt"]
        elif self._card_number == 1:
            tricks = NUMBERS[CARDS_TO_PLAY]
            scene["prompt"] += f" This goes on for {tricks} tricks, and each card is judged."
        return scene
