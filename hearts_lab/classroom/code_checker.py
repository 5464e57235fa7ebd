"""Checking a student's function against the engine, and finding the smallest case that it fails."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any

from hearts_lab.bots.levels import Bot, ChoosesCards, bot
from hearts_lab.bots.misnamed import OTHER_NAMES, method_to_rename
from hearts_lab.bots.playing_out import describe_error, play_out, without_printing
from hearts_lab.bots.standings import BotFault
from hearts_lab.classroom.code_cases import Case, LegalCase, OneCardCase, ScoreCase, TrickCase
from hearts_lab.classroom.code_names import fault_in_arguments, is_surely_a_bot, what_to_rename
from hearts_lab.draw.pictures import as_html
from hearts_lab.engine.cards import NO_CARDS
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.templates import render
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted

_CASES_BY_FUNCTION: dict[str, type[Case]] = {
    "trick_winner": TrickCase,
    "legal_cards": LegalCase,
    "is_legal": OneCardCase,
    "score_hand": ScoreCase,
}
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
        is_legal(card, hand, trick, first_trick, hearts_broken) returns True or False.
        score_hand(cards) returns the points in the cards that a player has taken.
        choose_pass(view) returns the cards to pass, and choose_moon(view) "add" or "subtract".
        choose_card(view) is a bot, which returns a card. So is a function of any other name
        that takes a view, and so is an object with a `choose_card` method.

    >>> def choose_card(view):
    ...     return view.legal_cards()[0]
    >>> check(choose_card)
    choose_card played 20 deals, and every card was legal.
    """
    if isinstance(function, ChoosesCards):
        return _check_object(function)
    is_a_function = callable(function) and not isinstance(function, type)
    if not is_a_function and (advice := method_to_rename(function)):
        raise ValueError(advice)
    if not callable(function):
        raise ValueError(
            f"Give a function's name with no brackets after it, not {quoted(function)}."
        )
    name = getattr(function, "__name__", "")
    if fault := fault_in_arguments(name, function):
        return Verdict(False, (fault,))
    if name in _CASES_BY_FUNCTION:
        return _check_rule(function, name)
    if name == "choose_pass":
        return _check_pass(function)
    if name == "choose_moon":
        return _check_moon(function)
    verdict = _check_bot(bot(function), name)
    if not verdict.passed and not is_surely_a_bot(name, function):
        raise ValueError(what_to_rename(name, function))
    return verdict


def _check_rule(function: StudentsFunction, name: str) -> Verdict:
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


def _check_object(own: ChoosesCards) -> Verdict:
    name, player = getattr(own, "__name__", type(own).__name__), bot(own)
    for method in OTHER_NAMES:
        if hasattr(own, method) and (fault := fault_in_arguments(method, getattr(own, method))):
            return Verdict(False, (fault,))
    verdict = _check_bot(player, name)
    if advice := method_to_rename(own):
        return replace(verdict, lines=(*verdict.lines, advice))
    return verdict


def _check_pass(function: StudentsFunction) -> Verdict:
    own = SimpleNamespace(choose_card=bot("beginner").choose_card, choose_pass=function)
    verdict = _check_bot(bot(own), "choose_pass")
    if not verdict.passed:
        return verdict
    return Verdict(True, (f"choose_pass played {_BOT_DEALS} deals, and every pass was legal.",))


def _check_moon(function: StudentsFunction) -> Verdict:
    rules = Rules.preset("classic")
    taken = [rules.penalty_cards, NO_CARDS, NO_CARDS, NO_CARDS]
    last_trick = Deal.from_hands(["AD", "2D", "3D", "4D"], rules, leader=0, taken=taken)
    own = SimpleNamespace(choose_card=bot("beginner").choose_card, choose_moon=function)
    try:
        with without_printing():
            play_out(Game.new(totals=[40, 80, 20, 60], deal=last_trick), [("it", bot(own))] * 4)
    except BotFault as fault:
        return Verdict(False, ("choose_moon went wrong.", f"It {fault.cause}"))
    return Verdict(True, ("choose_moon was given a moon, and scored it in a legal way.",))


def _check_bot(player: Bot, name: str) -> Verdict:
    seats = [(name, player)] + [("beginner", bot("beginner"))] * 3
    try:
        with without_printing():
            for number in range(1, _BOT_DEALS + 1):
                play_out(Deal.shuffled(seed=1, number=number), seats)
    except BotFault as fault:
        lines = (f"{name} went wrong here.", fault.where, f"It {fault.cause}")
        return Verdict(False, lines, as_html(fault.view))
    return Verdict(True, (f"{name} played {_BOT_DEALS} deals, and every card was legal.",))
