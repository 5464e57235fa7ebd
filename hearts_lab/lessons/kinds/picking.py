"""Exercises in which the learner points at cards: the winner, the legal ones, or a pass."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from hearts_lab.draw.scene import Button, Scene, codes
from hearts_lab.engine import rulings
from hearts_lab.engine.cards import Card, Cards, in_order
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import turn_in
from hearts_lab.lessons.kinds.base import Attempt, Outcome
from hearts_lab.table import base
from hearts_lab.table import wording as commentary
from hearts_lab.words.card_names import SUIT_NAMES, SUIT_SYMBOLS
from hearts_lab.words.english import counted, listed
from hearts_lab.words.user_input import one_of


class PickWinner(Attempt):
    @property
    def _trick(self) -> Trick:
        if not self.exercise.position.tricks or self.exercise.position.trick.cards:
            raise ValueError("The cards played must end with a whole trick, to pick a winner from.")
        return self.exercise.position.tricks[-1]

    def outcomes(self) -> Iterator[Outcome]:
        for card in self._trick.cards:
            yield Outcome([("card", card.code)], card == self._trick.winning_card, str(card))

    def _picture(self) -> Scene:
        scene = super()._picture()
        if not any(scene["hands"]):
            scene["dealt"] = 0
        if not self._verdict:
            # Each of these would give the answer away.
            del scene["winner"]
            scene.pop("points", None)
            scene |= {"turn": None, "status": []}
        return scene

    def _asking(self) -> Scene:
        led = f"{self.names[self._trick.leader]} led {self._trick.cards[0]}."
        return {"active": codes(self._trick.cards), "message": led}

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        card, trick = Card(value), self._trick
        suit = SUIT_NAMES[trick.winning_card.suit][:-1]
        if card == trick.winning_card:
            self._verdict = self._feedback(True, commentary.why_it_wins(trick, self.names))
        else:
            fact = f"{card} isn't the highest {suit} here."
            if card.suit != trick.suit_led:
                fact = f"{trick.cards[0]} was led, so only a {suit} can win, and {card} isn't one."
            self._remark = self._feedback(False, fact, [card]) | {"lit": [], "refused": card.code}
        yield from ()


class PickLegal(Attempt):
    def outcomes(self) -> Iterator[Outcome]:
        view = self.exercise.position.view(0)
        if not (legal := view.legal_cards()):
            return
        yield Outcome([("check", codes(legal))], True, str(legal))
        for count in range(1, len(view.hand) + 1):
            for picked in map(Cards, combinations(view.hand, count)):
                if picked != legal:
                    yield Outcome([("check", codes(picked))], False, str(picked))

    def why_unsolvable(self) -> str:
        return "It isn't the first hand's turn to play. Give the cards so far as 'played'."

    def _asking(self) -> Scene:
        hand = self.exercise.position.hands[0]
        check: Button = {"label": "Check", "action": "check", "main": True, "takes_picks": True}
        return {"active": codes(hand), "pick": 0, "buttons": [check]}

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        view, picked = self.exercise.position.view(0), Cards(value)
        legal = view.legal_cards()
        if not picked:
            self._remark = base.remark("First click each card that you may play.", "refused")
        elif picked == legal:
            fact = f"You may play {listed(legal, 'or') if view.hand - legal else 'any of them'}."
            self._verdict = self._feedback(True, fact) | {"lit": codes(legal)}
        else:
            card = (picked - legal or legal - picked)[-1]
            fact = rulings.reason_for(card, turn_in(view))
            if card not in picked:
                fact = f"You missed {counted(len(legal - picked), 'card')}. {fact}"
            elif str(card) not in fact:
                fact = f"You can't play {card}. {fact}"
            self._remark = self._feedback(False, fact, [card]) | {"lit": [card.code]}
        yield from ()


class PickPass(Attempt):
    """The goal names cards to `pass`, cards to `keep`, or asks for a `void`."""

    def outcomes(self) -> Iterator[Outcome]:
        deal = self.exercise.position
        if deal.phase != "pass" or any(deal.passed):
            raise ValueError("There is no pass to choose: it needs a 'direction' and no 'leader'.")
        for picked in map(Cards, combinations(deal.hands[0], deal.rules.pass_count)):
            yield Outcome([("pass", codes(picked))], self._fault(picked) is None, str(picked))

    def why_unsolvable(self) -> str:
        return "No pass from the first hand meets the goal."

    def _asking(self) -> Scene:
        return base.ready_to_pass(self.exercise.position.view(0))

    def _answer(self, action: str, value: Any) -> Iterator[Scene]:
        deal = self.exercise.position.pass_cards(0, value)
        if fault := self._fault(Cards(value)):
            self._remark = self._feedback(False, *fault)
            return
        for seat, hand in enumerate(self.exercise.hands[1:], start=1):
            deal = deal.pass_cards(seat, in_order(hand)[: deal.rules.pass_count])
        self._deal = deal
        self._verdict = self._feedback(True, commentary.received(deal.view(0), self.names))
        yield self._waiting() | {"motion": "pass", "pause": 0}

    def _fault(self, picked: Cards) -> tuple[str, Cards] | None:
        """What is wrong with a pass, and the cards concerned."""
        keys = ("pass", "keep", "void")
        goal = {one_of(keys, key, "goal"): value for key, value in self.exercise.goal.items()}
        hand = self.exercise.position.hands[0]
        kept = hand - picked
        if lost := Cards(goal.get("keep", "")) - kept:
            return f"That gives away {listed(lost)}.", lost
        if stuck := Cards(goal.get("pass", "")) - picked:
            return f"That leaves you holding {listed(stuck)}.", stuck
        emptied = any(hand.of_suit(suit) and not kept.of_suit(suit) for suit in SUIT_SYMBOLS)
        if goal.get("void") and not emptied:
            return "That doesn't empty any suit.", picked
        return None
