"""Kinds in which the learner points at cards: the winner of a trick, or the legal ones."""

from collections.abc import Iterator
from itertools import combinations

from hearts_lab.draw.felt import codes, trumps_status
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import trick_just_finished
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View, situation_in
from hearts_lab.lessons.kinds.attempt import NOT_THE_LEARNERS_TURN, Attempt, Outcome
from hearts_lab.lessons.kinds.base import PaperForm
from hearts_lab.table import wording
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import (
    CheckCards,
    Click,
    ClickCard,
    Refused,
    Scene,
)
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES
from hearts_lab.words.english import counted, listed


class PickWinner(Attempt):
    kind = "winner"
    prompt = "Which card wins this trick?"

    @property
    def _trick(self) -> Trick:
        trick = trick_just_finished(self.exercise.position)
        if trick is None:
            raise ValueError("The cards played must end with a whole trick, to pick a winner from.")
        return trick

    def outcomes(self) -> Iterator[Outcome]:
        for card in self._trick.cards:
            yield Outcome([ClickCard(card)], card == self._trick.winning_card, str(card))

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle the card.")

    def picture(self) -> Scene:
        scene = super().picture()
        if not any(self.exercise.position.hands):
            scene["dealt"] = 0
        if not self.has_ended:
            # Each of these would give the answer away.
            scene.pop("winner", None)
            scene.pop("points", None)
            scene.pop("tricks", None)
            scene |= {"turn": None, "status": trumps_status(self.exercise.rules)}
        return scene

    def ask(self) -> Scene:
        led = f"{self.names[self._trick.leader]} led {self._trick.cards[0]}."
        return {"active": codes(self._trick.cards), "message": led}

    def take_answer(self, click: Click) -> None:
        if not isinstance(click, ClickCard):
            raise Refused
        card, trick = click.card, self._trick
        if card == trick.winning_card:
            self.conclude(True, wording.why_it_wins(trick, self.names))
            return
        suit = SINGULAR_SUIT_NAMES[trick.winning_card.suit]
        if card in trick.contenders:
            fact = f"{card} isn't the highest {suit} here."
        elif trick.winning_card.suit != trick.suit_led:
            fact = f"A trump was played, so only a {suit} can win, and {card} isn't one."
        else:
            fact = f"{trick.cards[0]} was led, so only a {suit} can win, and {card} isn't one."
        self.let_try_again(fact, [card], {"lit": [], "refused": card.code})


class PickLegal(Attempt):
    kind = "legal"
    prompt = "Pick every card that you may play."

    def outcomes(self) -> Iterator[Outcome]:
        view = self.exercise.position.view(0)
        legal = view.legal_cards()
        if not legal:
            return
        yield Outcome([CheckCards(legal)], True, str(legal))
        for count in range(1, len(view.hand) + 1):
            for picked in map(Cards, combinations(view.hand, count)):
                if picked != legal:
                    yield Outcome([CheckCards(picked)], False, str(picked))

    def is_right(self, typed: str) -> bool | None:
        view = self.exercise.position.view(0)
        return None if Cards(typed) - view.hand else Cards(typed) == view.legal_cards()

    def wrong_answers(self) -> Iterator[Card | str]:
        """Any card can be missed, or picked by mistake."""
        return iter(self.exercise.position.hands[0])

    def why_unsolvable(self) -> str:
        return NOT_THE_LEARNERS_TURN

    def facts(self) -> list[tuple[str, str]]:
        return super().facts() + self._facts_on_the_turn()

    def paper_form(self) -> PaperForm:
        return PaperForm("Circle the cards.", notes=self._notes_on_the_turn())

    def ask(self) -> Scene:
        check = button("Check", "check", main=True, takes_picks=True)
        return {"active": codes(self.exercise.position.hands[0]), "pick": 0, "buttons": [check]}

    def take_answer(self, click: Click) -> None:
        if not isinstance(click, CheckCards):
            raise Refused
        view = self.exercise.position.view(0)
        picked, legal = Cards(click.cards), view.legal_cards()
        if not picked:
            raise Refused("First click each card that you may play.")
        if picked == legal:
            cards = "any of them" if legal == view.hand else listed(legal, "or")
            fact = f"You may play {cards}."
            if not self.exercise.right:
                fact += f" {rulings.reason_for_the_choice(situation_in(view))}"
            self.conclude(True, fact, shown={"lit": codes(legal)})
        else:
            card, fact = _first_slip(picked, view)
            self.let_try_again(fact, [card], {"lit": [card.code]})


def _first_slip(picked: Cards, view: View) -> tuple[Card, str]:
    """A card that was wrongly picked or, failing that, one that was missed, with the reason."""
    legal = view.legal_cards()
    if illegal := picked - legal:
        card = illegal[-1]
        refusal = view.why_not(card)
        assert refusal is not None
        if refusal.rule in ("opening-lead", "follow-suit"):  # These name only the legal cards.
            return card, f"You can't play {card}. {refusal}"
        return card, refusal.text
    missed = legal - picked
    reason = rulings.reason_for(missed[-1], situation_in(view))
    return missed[-1], f"You missed {counted(len(missed), 'card')}. {reason}"
