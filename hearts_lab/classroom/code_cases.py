"""The positions that a student's function is tried on, smallest first."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product
from typing import Any

from hearts_lab.draw.pictures import as_html
from hearts_lab.draw.scene import NAMES
from hearts_lab.engine import legality, rulings
from hearts_lab.engine.cards import FULL_DECK, Card, Cards, in_order
from hearts_lab.engine.legality import Turn, breaks_hearts
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.trick import Trick
from hearts_lab.table.wording import why_it_wins
from hearts_lab.words.english import listed
from hearts_lab.words.user_input import quoted

_RULES, _OPENER = Rules(), Card("2C")
# Enough of a deck for every rule to show, and little enough to try every combination.
_FEW = in_order("5D JD 9C 3H QS 2C AC QH KS")
_PLACES = [f"Place {place}" for place in range(4)]


@dataclass(frozen=True)
class TrickCase:
    cards: tuple[Card, ...]

    @classmethod
    def cases(cls) -> Iterator["TrickCase"]:
        rng = random.Random(0)
        for deck, size in ((_FEW, 2), (FULL_DECK, 2), (_FEW, 3), (_FEW, 4)):
            yield from map(cls, permutations(deck, size))
        for _ in range(1000):
            yield cls(tuple(rng.sample(FULL_DECK, 4)))

    def smaller(self) -> Iterator["TrickCase"]:
        if len(self.cards) > 2:
            yield from map(TrickCase, combinations(self.cards, len(self.cards) - 1))

    @property
    def _trick(self) -> Trick:
        return Trick(Rules(len(self.cards)), 0, self.cards)

    def arguments(self) -> tuple[Any, ...]:
        return (list(self.cards),)

    def fault(self, answer: Any) -> str:
        right = Trick(_RULES, 0, self.cards).winner
        if type(answer) is not int:
            return f"It returned {quoted(answer)}, and not a number: the winning card's place."
        return "" if answer == right else f"It returned {answer}."

    def right_answer(self) -> str:
        return f"The answer is {self._trick.winner}. {why_it_wins(self._trick, _PLACES)}"

    def picture(self) -> str:
        return as_html(self._trick, _PLACES)


@dataclass(frozen=True)
class LegalCase:
    hand: Cards
    trick: tuple[Card, ...]
    first_trick: bool
    hearts_broken: bool

    @classmethod
    def cases(cls) -> Iterator["LegalCase"]:
        for size in range(1, 5):
            for played in range(min(size, 3)):
                for trick in permutations(_FEW, played):
                    for hand in combinations(Cards(_FEW) - trick, size - played):
                        yield from cls._at_any_time(hand, trick)
        rng = random.Random(0)
        for _ in range(500):
            played = rng.randrange(4)
            cards = rng.sample(FULL_DECK - _OPENER, played + rng.randint(1, 13))
            yield from cls._at_any_time(cards[played:], cards[:played])
            cards[0] = _OPENER
            yield from cls._at_any_time(cards[played:], cards[:played])

    @classmethod
    def _at_any_time(cls, hand: Iterable[Card], trick: Iterable[Card]) -> Iterator["LegalCase"]:
        for first_trick, broken in product((False, True), repeat=2):
            if (case := cls(Cards(hand), tuple(trick), first_trick, broken))._could_happen():
                yield case

    def _could_happen(self) -> bool:
        heart_played = any(breaks_hearts(card, _RULES) for card in self.trick)
        if self.first_trick:
            return _OPENER in (self.trick[:1] or self.hand) and self.hearts_broken == heart_played
        return _OPENER not in (*self.hand, *self.trick) and self.hearts_broken >= heart_played

    def smaller(self) -> Iterator["LegalCase"]:
        hands = [replace(self, hand=self.hand - card) for card in self.hand]
        tricks = [replace(self, trick=tuple(c for c in self.trick if c != x)) for x in self.trick]
        return (case for case in hands + tricks if case.hand and case._could_happen())

    def arguments(self) -> tuple[Any, ...]:
        return list(self.hand), list(self.trick), self.first_trick, self.hearts_broken

    @property
    def _turn(self) -> Turn:
        return Turn(self.hand, Trick(_RULES, 0, self.trick), self.first_trick, self.hearts_broken)

    def _legal(self) -> Cards:
        return legality.legal_cards(self._turn)

    def fault(self, answer: Any) -> str:
        if not isinstance(answer, list | tuple | set | frozenset):
            return f"It returned {quoted(answer)}, and not a list of cards."
        try:
            cards = Cards(map(Card, answer))
        except ValueError as error:
            return f"It returned {quoted(answer)}. {error}"
        if wrong := cards - self._legal() or self._legal() - cards:
            reason = rulings.why_not(wrong[0], self._turn) or rulings.reason_for(
                wrong[0], self._turn
            )
            return f"It returned {cards or 'no cards'}. {reason}"
        return ""

    def right_answer(self) -> str:
        return f"The answer is {listed(self._legal())}."

    def picture(self) -> str:
        when = "The first trick." if self.first_trick else "A later trick."
        hearts = f"Hearts are {'' if self.hearts_broken else 'not '}broken."
        trick = Trick(_RULES, -len(self.trick) % 4, self.trick)
        table = f"<br>{as_html(trick, NAMES)}" if self.trick else " You lead."
        return f"<p>{when} {hearts}{table}</p><p>Your hand:<br>{as_html(self.hand)}</p>"


Case = TrickCase | LegalCase
