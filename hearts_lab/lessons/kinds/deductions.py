"""Reading the table: questions whose answers are true in every layout that fits the play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearts_lab.bots.inference import possible_holders
from hearts_lab.draw.scene import Scene
from hearts_lab.engine import history
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.view import View
from hearts_lab.lessons.clues import telling_tricks
from hearts_lab.lessons.kinds.questions import Answer, Question
from hearts_lab.table.base import remark
from hearts_lab.words.card_names import SUIT_NAMES, read_suit
from hearts_lab.words.english import listed


def _holder(view: View, about: str, names: Sequence[str]) -> Answer:
    card = Card(about)
    if card not in view.unseen:
        raise ValueError(f"{card} isn't in any of the other hands.")
    suspects = listed((names[seat] for seat in sorted(possible_holders(view)[card])), "or")
    return suspects, f"{card} must be with {suspects}."


def _void(view: View, about: str, names: Sequence[str]) -> Answer:
    suit, holders = read_suit(about), possible_holders(view)
    could_hold = {0, *(seat for card in view.unseen.of_suit(suit) for seat in holders[card])}
    voids = [name for seat, name in enumerate(names) if seat not in could_hold]
    answer = listed(voids) if voids else "Nobody"
    return answer, f"{answer} {'are' if voids[1:] else 'is'} sure to have no {SUIT_NAMES[suit]}."


def _still_out(view: View, about: str, names: Sequence[str]) -> Answer:
    suit = read_suit(about)
    deck, mine, out = (
        len(cards.of_suit(suit)) for cards in (view.rules.deck, view.hand, view.unseen)
    )
    if view.midway:
        raise ValueError("Cards can be counted only from the start of a deal, with no 'leader'.")
    return out, f"Of {deck} {SUIT_NAMES[suit]}, {deck - mine - out} have gone and you hold {mine}."


DEDUCTIONS: dict[str, Callable[[View, str, Sequence[str]], Answer]] = {
    "holder": _holder,
    "void": _void,
    "still-out": _still_out,
}


class Deduction(Question):
    hidden = True

    def _solution(self) -> tuple[str, str]:
        exercise = self.exercise
        if not exercise.about:
            raise ValueError("It needs 'about': the card or the suit that it asks about.")
        deduce = DEDUCTIONS[exercise.kind]
        answer, working = deduce(exercise.position.view(0), exercise.about, self.names)
        return str(answer), working

    def _answer(self, action: str, value: str) -> Iterator[Scene]:
        yield from super()._answer(action, value)
        if not self._verdict:
            self._guess, self._verdict, self._remark = value, self._remark, {}

    def _failure(self) -> Iterator[Scene]:
        """The tricks that tell, and then cards that fit them all and don't fit the guess."""
        deal = self.exercise.position
        telling = [trick for _, trick in telling_tricks(deal.view(0))]
        for state in history.positions(deal, range(len(deal.hands))):
            if state.tricks and not state.trick.cards and state.tricks[-1] in telling:
                yield self._played_scene(state) | {"pause": 2200}
        self._deal, self._face_up = self._against_the_guess(deal), True
        said = "These hands fit everything that you have seen."
        self._verdict = remark(f"{said} {self.exercise.wrong}".strip(), "wrong")
        self._verdict["lit"] = [card.code for card in self._asked_about(deal)]

    def _asked_about(self, deal: Deal) -> Cards:
        about, unseen = self.exercise.about, deal.view(0).unseen
        return Cards(about) if self.exercise.kind == "holder" else unseen.of_suit(about)

    def _against_the_guess(self, deal: Deal) -> Deal:
        from hearts_lab.bots.search import layouts as worlds
        from hearts_lab.bots.search import masks  # loads NumPy, which the question doesn't need

        view, cards = deal.view(0), self._asked_about(deal)
        for layout in worlds.sample(view, 200, worlds.generator(view, 0)).T:
            hands = tuple(map(masks.cards_of, layout))
            holders = [
                name for name, hand in zip(self.names, hands, strict=True) if cards - hand != cards
            ]
            if any((name in self._guess) == (self.exercise.kind == "void") for name in holders):
                return replace(deal, hands=hands)
        return deal
