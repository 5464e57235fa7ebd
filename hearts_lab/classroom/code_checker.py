"""Checking a student's function against the engine, and finding the smallest case that it fails."""

import io
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from inspect import Parameter, signature
from itertools import combinations, permutations, product
from typing import Any

from markupsafe import Markup

from hearts_lab.bots.levels import Bot, ChoosesCards, bot
from hearts_lab.bots.standings import BotFault
from hearts_lab.bots.tournaments import describe_error, play_deal, without_printing
from hearts_lab.draw.pictures import as_html, trick_html
from hearts_lab.engine import legality, rulings
from hearts_lab.engine.cards import FULL_DECK, Card, Cards, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.legality import Situation, breaks_hearts
from hearts_lab.engine.rules import Rules, as_rules
from hearts_lab.engine.trick import Trick
from hearts_lab.table import wording
from hearts_lab.table.wording import state_of_hearts
from hearts_lab.templates import render
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names
from hearts_lab.words.short_errors import without_traceback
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
    def _situation(self) -> Situation:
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
        legal = legality.legal_cards(self._situation)
        returned = f"It returned {cards or 'no cards'}."
        if illegal := cards - legal:
            return f"{returned} {rulings.why_not(illegal[0], self._situation)}"
        if missed := legal - cards:
            return f"{returned} {rulings.reason_for(missed[0], self._situation)}"
        return ""

    def right_answer(self) -> str:
        return f"The answer is {listed(legality.legal_cards(self._situation))}."

    def picture(self) -> Markup:
        return render(
            "legal_case.html",
            first_trick=self.first_trick,
            hearts=state_of_hearts(self.hearts_broken),
            trick=as_html(self._situation.trick) if self.trick else None,
            hand=as_html(self.hand),
        )


Case = TrickCase | LegalCase

_CASES_BY_FUNCTION: dict[str, type[Case]] = {"trick_winner": TrickCase, "legal_cards": LegalCase}
_BOT_DEALS = 20

StudentsFunction = Callable[..., Any]


@dataclass(frozen=True, repr=False)
class Verdict:
    """The result of `check`. It counts as true when the function has passed.

    Attributes:
        passed: whether the function was right everywhere.
        lines: what there is to say about it.
        picture: of the position where it went wrong, as HTML.
    """

    passed: bool
    lines: tuple[str, ...]
    picture: str = ""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return "\n".join(self.lines)

    def _repr_html_(self) -> str:
        return render("verdict.html", verdict=self)


@without_traceback
def check(function: StudentsFunction | ChoosesCards) -> Verdict:
    """Try a function of your own, and see the smallest position in which it goes wrong.

    Its name says what it is meant to do:
        trick_winner(cards) returns the winning card's place, counted from 0.
        legal_cards(hand, trick, first_trick, hearts_broken) returns a list of cards.
        A function of any other name is a bot, which takes a view and returns a card.
        So is an object with a `choose_card` method.

    >>> def first_card(view):
    ...     return view.legal_cards()[0]
    >>> check(first_card)
    first_card played 20 deals, and every card was legal.
    """
    if isinstance(function, ChoosesCards):
        return _check_bot(bot(function), getattr(function, "__name__", type(function).__name__))
    if not callable(function):
        raise ValueError(
            f"Give a function's name with no brackets after it, not {quoted(function)}."
        )
    name = getattr(function, "__name__", "")
    if name not in _CASES_BY_FUNCTION:
        _refuse_unless_a_bot(function, name)
        return _check_bot(bot(function), name)
    count = 0
    for case in _CASES_BY_FUNCTION[name].all_cases():
        if _fault_at(case, function):
            return _explain_failure(function, name, _smallest_failure(case, function))
        count += 1
    return Verdict(True, (f"{name} is right in all {count:,} positions that were tried.",))


def _fault_at(case: Case, function: StudentsFunction, printed: io.StringIO | None = None) -> str:
    """What the function does wrong in this case, or "" if it is right."""
    try:
        with redirect_stdout(printed or io.StringIO()):
            answer = function(*case.arguments())
    except (Exception, SystemExit) as error:
        return f"It {describe_error(error)}"
    if answer is None:
        return "It returned nothing. Is a return missing?"
    return case.fault_in(answer)


def _smallest_failure(case: Case, function: StudentsFunction) -> Case:
    for smaller in case.smaller_cases():
        if _fault_at(smaller, function):
            return _smallest_failure(smaller, function)
    return case


def _explain_failure(function: StudentsFunction, name: str, case: Case) -> Verdict:
    printed = io.StringIO()
    fault = _fault_at(case, function, printed) or "It gives different answers at different times."
    call = f"{name}({', '.join(repr(argument) for argument in case.arguments())})"
    lines = [f"{name} is wrong here.", call, fault, case.right_answer()]
    lines += [f"It printed: {line[:200]}" for line in printed.getvalue().splitlines()[:10]]
    return Verdict(False, tuple(lines), case.picture())


def _refuse_unless_a_bot(function: StudentsFunction, name: str) -> None:
    parameters = signature(function).parameters.values()
    needed = [parameter.name for parameter in parameters if parameter.default is Parameter.empty]
    if len(needed) != 1 or needed == ["cards"]:
        raise ValueError(
            f"{quoted(name)} isn't called trick_winner or legal_cards, "
            "and it isn't a bot, which takes one view."
        )


def _check_bot(player: Bot, name: str) -> Verdict:
    seats = [(name, player)] + [("beginner", bot("beginner"))] * 3
    try:
        with without_printing():
            for number in range(1, _BOT_DEALS + 1):
                play_deal(Deal.shuffled(seed=1, number=number), seats)
    except BotFault as fault:
        lines = (f"{name} went wrong here.", fault.where, f"It {fault.cause}")
        return Verdict(False, lines, as_html(fault.view))
    return Verdict(True, (f"{name} played {_BOT_DEALS} deals, and every card was legal.",))
