"""`hint` and `plan`: what to do now, and with the whole hand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from hearts_lab.bots.beginner import Beginner
from hearts_lab.coach.advice import Advice, advise
from hearts_lab.coach.answers import show_me
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Option
from hearts_lab.coach.ideas import ANY, IDEAS
from hearts_lab.coach.plans import Plan
from hearts_lab.coach.scope import NO_ADVICE, can_advise
from hearts_lab.coach.voices import WITH_FIGURES, Voice, voice_for
from hearts_lab.course.contents import address_of
from hearts_lab.engine.cards import NO_CARDS, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rulings import WHY_NOT_NOW, IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.formats.typed_hands import only_hand
from hearts_lab.long_work.steps import finish
from hearts_lab.templates import render
from hearts_lab.words.player_names import Names
from hearts_lab.words.short_errors import without_traceback


@dataclass(frozen=True, repr=False)
class Hint:
    """The result of `hint`.

    Attributes:
        cards: the card or the pass. There are none for the choice after a moon, or with trumps.
        reason: what that move does, and what goes wrong with a tempting one.
        idea: a short id, such as "duck-high". It is "any" when no move is clearly worse.
        options: each different card, or the ten best passes, with their figures. The best is first.
        known: one to three exact deductions that bear on this choice, the most telling first.
    """

    cards: Cards
    reason: str
    idea: str = ANY
    options: tuple[Option, ...] = ()
    known: tuple[str, ...] = ()
    _play_lines: Callable[[], tuple[Deal, ...]] = field(default=tuple, compare=False)

    @cached_property
    def lines(self) -> tuple[Deal, ...]:
        """Two finished deals from one layout: after this move, and after the tempting one.

        The layout fits the view, and is a typical one in which the harm happens. There are no
        lines when no move is clearly worse.
        """
        return self._play_lines()

    def __repr__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        idea = IDEAS.get(self.idea)
        address = address_of(idea.chapter) if idea else None
        return render("hint.html", hint=self, idea=idea, address=address)


@without_traceback
def hint(view: View | Cards | str, plain: bool = False) -> Hint:
    """The best move, with the reason. It goes only by what the seat can see.

    Args:
        view: of a seat that has to move, such as `deal.view(0)`. Or 13 cards, to pass left from.
        plain: for a learner. It gives the simplest of the good moves, in 25 words or fewer.

    >>> deal = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C"], leader=1).play("JD").play("QS")
    >>> advice = hint(deal.view(0))
    >>> advice.cards, advice.idea
    (Cards('9♦'), 'duck')
    """
    view = _with_a_decision(view)
    names = Names.usual(view.rules.players, you=view.seat)
    return hint_for(Coach(), view, names, voice_for(plain=plain))


@without_traceback
def plan(view: View | Cards | str) -> Plan:
    """What to aim for with the whole hand. It goes only by what the seat can see.

    Args:
        view: of a seat that has to pass or to play. Or 13 cards, to pass left from.

    >>> view = View.from_hand("Q43.K52.K8.AJ964", direction="hold", leader=3, played="2C")
    >>> plan(view).aim, "QS" in plan(view).dangers
    ('duck', True)
    """
    view = _with_a_decision(view)
    if not can_advise(view.rules):
        raise ValueError(NO_ADVICE)
    if view.phase == "moon":
        raise IllegalMove("wrong-phase", "Every card has been played, so there is no plan to make.")
    names = Names.usual(view.rules.players, you=view.seat)
    return advise(finish(Coach().evaluating(view)), names).plan


def hint_for(coach: Coach, view: View, names: Names, voice: Voice = WITH_FIGURES) -> Hint:
    if not can_advise(view.rules):
        return Hint(NO_CARDS, NO_ADVICE)
    if view.phase == "moon":
        if Beginner().choose_moon(view) == "add":
            return Hint(NO_CARDS, "Add: that doesn't end the game with anybody ahead of you.")
        reason = "Subtract: adding would end the game with somebody ahead of you."
        return Hint(NO_CARDS, reason, "keep-it-going")
    evaluation = finish(coach.evaluating(view))
    advice = advise(evaluation, names, voice)
    lines = partial(_lines, coach, advice)
    return Hint(advice.cards, advice.text, advice.idea, evaluation.options, advice.known, lines)


def _lines(coach: Coach, advice: Advice) -> tuple[Deal, ...]:
    if advice.standpoint.tempting is None:
        return ()
    lines = finish(show_me(coach, advice.standpoint.tempting))
    return lines.better, lines.worse


def _with_a_decision(view: View | Cards | str) -> View:
    if isinstance(view, str):
        view = Cards(only_hand(view) or view)
    if isinstance(view, Cards):
        view = View.from_hand(view)
    if not isinstance(view, View):
        raise TypeError("The coach needs one seat's view, such as deal.view(0), or 13 cards.")
    if view.phase == "over":
        raise IllegalMove("wrong-phase", WHY_NOT_NOW["over"])
    if view.phase == "pass" and view.passed:
        raise IllegalMove("already-passed", f"You have already passed {view.passed}.")
    if view.phase != "pass" and view.turn != view.seat:
        raise IllegalMove("not-your-turn", "It isn't your turn, so there is nothing to decide.")
    return view
