"""Checking a student's function against the engine, and finding the smallest case that it fails."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from html import escape
from inspect import Parameter, signature
from typing import Any

from hearts_lab.bots import bot
from hearts_lab.bots.faults import BotFault, guarded_scores, raised
from hearts_lab.classroom.code_cases import Case, LegalCase, TrickCase
from hearts_lab.draw.pictures import as_html
from hearts_lab.engine.cards import Card
from hearts_lab.engine.deal import Deal
from hearts_lab.words.user_input import quoted

_TASKS: dict[str, type[TrickCase] | type[LegalCase]] = {
    "trick_winner": TrickCase,
    "legal_cards": LegalCase,
}
_BOT_DEALS = 20


@dataclass(frozen=True, repr=False)
class Verdict:
    passed: bool
    lines: tuple[str, ...]
    picture: str = ""  # as HTML

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return "\n".join(self.lines)

    def _repr_html_(self) -> str:
        heading, *rest = map(escape, self.lines)
        mark, words = "✓" if self.passed else "✗", "<br>".join(rest)
        parts = f"<p><b>{mark} {heading}</b></p>{self.picture}<p>{words}</p>"
        return f'<div class="mathjax_ignore">{parts}</div>'


def check(function: Callable[..., Any]) -> Verdict:
    """Try a function called `trick_winner` or `legal_cards`, or else a bot that takes a view."""
    if not callable(function):
        raise ValueError(
            f"Give a function's name with no brackets after it, not {quoted(function)}."
        )
    name = getattr(function, "__name__", "")
    if name not in _TASKS:
        return _check_bot(function, name)
    count = 0
    for case in _TASKS[name].cases():
        if _fault(function, case):
            return _failed(function, name, _shrunk(function, case))
        count += 1
    return Verdict(True, (f"{name} is right in all {count:,} positions that were tried.",))


def _fault(function: Callable[..., Any], case: Case, printed: io.StringIO | None = None) -> str:
    try:
        with redirect_stdout(printed or io.StringIO()):
            answer = function(*case.arguments())
    except (Exception, SystemExit) as error:
        return f"It {raised(error)}"
    if answer is None:
        return "It returned nothing. Is a return missing?"
    return case.fault(answer)


def _shrunk(function: Callable[..., Any], case: Case) -> Case:
    while smaller := next((less for less in case.smaller() if _fault(function, less)), None):
        case = smaller
    return case


def _failed(function: Callable[..., Any], name: str, case: Case) -> Verdict:
    printed = io.StringIO()
    fault = _fault(function, case, printed) or "It gives different answers at different times."
    call = f"{name}({', '.join(map(repr, case.arguments()))})"
    lines = [f"{name} is wrong here.", call, fault, case.right_answer()]
    if not _fault(lambda *given: function(*map(_like_text, given)), case):
        lines.append('A card never equals text. Compare its code, as in card.code == "QS".')
    lines += [f"It printed: {line[:200]}" for line in printed.getvalue().splitlines()[:10]]
    return Verdict(False, tuple(lines), case.picture())


class _CardLikeText(str):
    """A card as beginners expect one to be, to find out whether that is all that went wrong."""

    def __getattr__(self, name: str) -> Any:
        return getattr(Card(self), name)


def _like_text(argument: Any) -> Any:
    return (
        [_CardLikeText(card.code) for card in argument] if isinstance(argument, list) else argument
    )


def _check_bot(function: Callable[..., Any], name: str) -> Verdict:
    parameters = signature(function).parameters.values()
    needed = [parameter.name for parameter in parameters if parameter.default is Parameter.empty]
    if len(needed) != 1 or needed == ["cards"]:
        raise ValueError(
            f"{quoted(name)} isn't called trick_winner or legal_cards, "
            "and it isn't a bot, which takes one view."
        )
    players = [(name, bot(function)), *[("beginner", bot("beginner"))] * 3]
    try:
        with redirect_stdout(io.StringIO()):
            for number in range(1, _BOT_DEALS + 1):
                guarded_scores(Deal.shuffled(seed=1, number=number), players)
    except BotFault as fault:
        return Verdict(
            False,
            (f"{name} went wrong here.", fault.where, f"It {fault.cause}"),
            as_html(fault.view),
        )
    return Verdict(True, (f"{name} played {_BOT_DEALS} deals, and every card was legal.",))
