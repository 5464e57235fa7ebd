"""What to do now, and why."""

from dataclasses import dataclass

from hearts_lab.bots.beginner import Beginner
from hearts_lab.coach.advice import NO_ADVICE, advise
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.evaluation import Option
from hearts_lab.coach.ideas import ANY, IDEAS
from hearts_lab.course.contents import address_of
from hearts_lab.engine.cards import NO_CARDS, Cards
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
        reason: the advice, which compares the best move with a tempting one.
        idea: a short id, such as "duck-high". It is "any" when no move is clearly worse.
        options: each different card, or the ten best passes, with their figures. The best is first.
    """

    cards: Cards
    reason: str
    idea: str = ANY
    options: tuple[Option, ...] = ()

    def __repr__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        idea = IDEAS.get(self.idea)
        address = address_of(idea.chapter) if idea else None
        return render("hint.html", reason=self.reason, idea=idea, address=address)


@without_traceback
def hint(view: View | Cards | str) -> Hint:
    """The best move, with the reason. It goes only by what the seat can see.

    Args:
        view: of a seat that has to move, such as `deal.view(0)`. Or 13 cards, to pass left from.

    >>> deal = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C"], leader=1).play("JD").play("QS")
    >>> advice = hint(deal.view(0))
    >>> advice.cards, advice.idea
    (Cards('9♦'), 'duck')
    """
    if isinstance(view, str):
        view = Cards(only_hand(view) or view)
    if isinstance(view, Cards):
        view = View.from_hand(view)
    return checked_hint(Coach(), view)


def checked_hint(coach: Coach, view: View) -> Hint:
    """For a view that didn't come from a table, and so may have nothing to decide."""
    _check_has_a_decision(view)
    return hint_for(coach, view, Names.usual(view.rules.players, you=view.seat))


def hint_for(coach: Coach, view: View, names: Names) -> Hint:
    if view.rules.trumps:
        return Hint(NO_CARDS, NO_ADVICE)
    if view.phase == "moon":
        if Beginner().choose_moon(view) == "add":
            return Hint(NO_CARDS, "Add: that doesn't end the game with anybody ahead of you.")
        reason = "Subtract: adding would end the game with somebody ahead of you."
        return Hint(NO_CARDS, reason, "keep-it-going")
    evaluation = finish(coach.evaluating(view))
    idea, reason = advise(evaluation, names)
    return Hint(evaluation.best.cards, reason, idea, evaluation.options)


def _check_has_a_decision(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A hint is for one seat's view, such as deal.view(0), or for 13 cards.")
    if view.phase == "over":
        raise IllegalMove("wrong-phase", WHY_NOT_NOW["over"])
    if view.phase == "pass" and view.passed:
        raise IllegalMove("already-passed", f"You have already passed {view.passed}.")
    if view.phase != "pass" and view.turn != view.seat:
        raise IllegalMove("not-your-turn", "It isn't your turn, so there is nothing to decide.")
