"""The positions on which `check` tries a function, and the engine's answer in each."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product
from typing import Any

from markupsafe import Markup

from hearts_lab.draw.pictures import as_html, trick_html
from hearts_lab.engine import legality, rulings
from hearts_lab.engine.cards import FULL_DECK, Card, Cards, as_listed
from hearts_lab.engine.legality import Situation, breaks_hearts
from hearts_lab.engine.rules import Rules, as_rules
from hearts_lab.engine.trick import Trick
from hearts_lab.table import wording
from hearts_lab.templates import render
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.user_input import quoted

_RULES = Rules()
_OPENING_CARD = Card("2C")
# Enough of a deck for every rule to show, and little enough to try every combination.
_SMALL_DECK = as_listed("5D JD 9C 3H QS 2C AC QH KS")
_PLACES = Names(tuple(f"Place {place}" for place in range(4)))


@dataclass(frozen=True)
class TrickCase:
    """For `trick_winner(cards)`."""

    cards: tuple[Card, ...]

    @classmethod
    def all_cases(cls) -> Iterator["TrickCase"]:
        for deck, size in ((_SMALL_DECK, 2), (FULL_DECK, 2), (_SMALL_DECK, 3), (_SMALL_DECK, 4)):
            for cards in permutations(deck, size):
                yield cls(cards)
        rng = random.Random(0)
        for _ in range(1000):
            yield cls(tuple(rng.sample(FULL_DECK, 4)))

    def smaller_cases(self) -> list["TrickCase"]:
        if len(self.cards) == 2:
            return []
        return [TrickCase(cards) for cards in combinations(self.cards, len(self.cards) - 1)]

    @property
    def _trick(self) -> Trick:
        return Trick(as_rules(None, players=len(self.cards)), 0, self.cards)

    def arguments(self) -> tuple[Any, ...]:
        return (list(self.cards),)

    def fault_in(self, answer: Any) -> str:
        """What is wrong with an answer, or "" if it is right."""
        if type(answer) is not int:
            return f"It returned {quoted(answer)}, and not a number: the winning card's place."
        return "" if answer == self._trick.winner else f"It returned {answer}."

    def right_answer(self) -> str:
        return f"The answer is {self._trick.winner}. {wording.why_it_wins(self._trick, _PLACES)}"

    def picture(self) -> Markup:
        return trick_html(self._trick, _PLACES)


@dataclass(frozen=True)
class LegalCase:
    """For `legal_cards(hand, trick, first_trick, hearts_broken)`."""

    hand: Cards
    trick: tuple[Card, ...]
    first_trick: bool
    hearts_broken: bool

    @classmethod
    def all_cases(cls) -> Iterator["LegalCase"]:
        for cards_in_all in range(1, 5):
            for played in range(min(cards_in_all, 3)):
                for trick in permutations(_SMALL_DECK, played):
                    for hand in combinations(Cards(_SMALL_DECK) - trick, cards_in_all - played):
                        yield from cls._at_any_time(hand, trick)
        rng = random.Random(0)
        for _ in range(500):
            played = rng.randrange(4)
            cards = rng.sample(FULL_DECK - _OPENING_CARD, played + rng.randint(1, 13))
            yield from cls._at_any_time(cards[played:], cards[:played])
            cards[0] = _OPENING_CARD  # which makes it the first trick
            yield from cls._at_any_time(cards[played:], cards[:played])

    @classmethod
    def _at_any_time(cls, hand: Iterable[Card], trick: Iterable[Card]) -> Iterator["LegalCase"]:
        for first_trick, hearts_broken in product((False, True), repeat=2):
            case = cls(Cards(hand), tuple(trick), first_trick, hearts_broken)
            if case._could_happen():
                yield case

    def _could_happen(self) -> bool:
        heart_in_trick = any(breaks_hearts(card, _RULES) for card in self.trick)
        if heart_in_trick and not self.hearts_broken:
            return False
        if not self.first_trick:
            return _OPENING_CARD not in (*self.hand, *self.trick)
        if self.hearts_broken and not heart_in_trick:
            return False
        return self.trick[0] == _OPENING_CARD if self.trick else _OPENING_CARD in self.hand

    def smaller_cases(self) -> list["LegalCase"]:
        cases = [replace(self, hand=self.hand - card) for card in self.hand]
        for dropped in self.trick:
            cases.append(replace(self, trick=tuple(card for card in self.trick if card != dropped)))
        return [case for case in cases if case.hand and case._could_happen()]

    def arguments(self) -> tuple[Any, ...]:
        return list(self.hand), list(self.trick), self.first_trick, self.hearts_broken

    @property
    def situation(self) -> Situation:
        leader = -len(self.trick) % 4  # so that it is seat 0's turn
        trick = Trick(_RULES, leader, self.trick)
        return Situation(self.hand, trick, self.first_trick, self.hearts_broken)

    def fault_in(self, answer: Any) -> str:
        """What is wrong with an answer, or "" if it is right."""
        if not isinstance(answer, list | tuple | set | frozenset):
            return f"It returned {quoted(answer)}, and not a list of cards."
        try:
            cards = Cards(Card(card) for card in answer)
        except ValueError as error:
            return f"It returned {quoted(answer)}. {error}"
        legal = legality.legal_cards(self.situation)
        returned = f"It returned {cards or 'no cards'}."
        if illegal := cards - legal:
            return f"{returned} {rulings.why_not(illegal[0], self.situation)}"
        if missed := legal - cards:
            return f"{returned} {rulings.reason_for(missed[0], self.situation)}"
        return ""

    def right_answer(self) -> str:
        return f"The answer is {listed(legality.legal_cards(self.situation))}."

    def picture(self) -> Markup:
        return render(
            "legal_case.html",
            first_trick=self.first_trick,
            hearts=wording.state_of_hearts(self.hearts_broken),
            trick=as_html(self.situation.trick) if self.trick else None,
            hand=as_html(self.hand),
        )


@dataclass(frozen=True)
class OneCardCase:
    """For `is_legal(card, hand, trick, first_trick, hearts_broken)`."""

    card: Card
    position: LegalCase

    @classmethod
    def all_cases(cls) -> Iterator["OneCardCase"]:
        for position in LegalCase.all_cases():
            for card in position.hand:
                yield cls(card, position)

    def smaller_cases(self) -> list["OneCardCase"]:
        smaller = self.position.smaller_cases()
        return [OneCardCase(self.card, case) for case in smaller if self.card in case.hand]

    def arguments(self) -> tuple[Any, ...]:
        return self.card, *self.position.arguments()

    @property
    def _is_legal(self) -> bool:
        return self.card in legality.legal_cards(self.position.situation)

    def fault_in(self, answer: Any) -> str:
        """What is wrong with an answer, or "" if it is right."""
        if not isinstance(answer, bool):
            return f"It returned {quoted(answer)}, and not True or False."
        return "" if answer == self._is_legal else f"It returned {answer}."

    def right_answer(self) -> str:
        reason = rulings.reason_for(self.card, self.position.situation)
        return f"The answer is {self._is_legal}. {reason}"

    def picture(self) -> Markup:
        return self.position.picture()


@dataclass(frozen=True)
class ScoreCase:
    """For `score_hand(cards)`. Courses differ on what it returns for a moon, so none is tried."""

    cards: tuple[Card, ...]

    @classmethod
    def all_cases(cls) -> Iterator["ScoreCase"]:
        for size in range(3):
            for cards in permutations(FULL_DECK, size):
                yield cls(cards)
        rng = random.Random(0)
        for _ in range(1000):
            cards = tuple(rng.sample(FULL_DECK, 4 * rng.randint(1, 12)))
            if _RULES.penalty_cards - cards:
                yield cls(cards)

    def smaller_cases(self) -> list["ScoreCase"]:
        return [ScoreCase(tuple(c for c in self.cards if c != dropped)) for dropped in self.cards]

    def arguments(self) -> tuple[Any, ...]:
        return (list(self.cards),)

    def fault_in(self, answer: Any) -> str:
        """What is wrong with an answer, or "" if it is right."""
        if type(answer) not in (int, float):
            return f"It returned {quoted(answer)}, and not a number of points."
        return "" if answer == _RULES.card_points.total(self.cards) else f"It returned {answer}."

    def right_answer(self) -> str:
        points = _RULES.card_points.total(self.cards)
        return f"The answer is {points}. Each heart is 1 point, and Q♠ is 13."

    def picture(self) -> Markup:
        return as_html(Cards(self.cards)) if self.cards else Markup()


Case = TrickCase | LegalCase | OneCardCase | ScoreCase
