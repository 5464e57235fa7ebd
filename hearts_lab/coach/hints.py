"""What the expert would do, why, and what each card is likely to cost."""

from dataclasses import dataclass

from hearts_lab.bots.search.layouts import rng_for, sample_layouts
from hearts_lab.bots.search.lookahead import Trials, layouts_within
from hearts_lab.bots.search.masks import QUEEN
from hearts_lab.bots.trained import Expert
from hearts_lab.coach.reasons import reason_for_move
from hearts_lab.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.rulings import WHY_NOT_NOW, IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed, with_minus
from hearts_lab.words.short_errors import without_traceback

_COACH = Expert(seed=0)
# A move that shoots the moon in this share of its trials is explained as going for the moon.
MOON_ATTEMPT = 0.3
NO_ADVICE = "I have no advice for a game with trumps: I only know Hearts, which has none."


@dataclass(frozen=True, repr=False)
class Hint:
    """The result of `hint`.

    Attributes:
        cards: the card or the pass. There are none for the choice after a moon, or with trumps.
        reason: the advice, in a sentence.
    """

    cards: Cards
    reason: str

    def __repr__(self) -> str:
        return self.reason


@without_traceback
def hint(view: View) -> Hint:
    """The move that `expert` would make, with a reason. It goes only by what the seat can see.

    Args:
        view: of a seat that has to move, such as `deal.view(0)`.

    >>> deal = Deal.from_hands(["KD 9D", "JD 5C", "QS 9C"], leader=1).play("JD").play("QS")
    >>> hint(deal.view(0)).cards
    Cards('9♦')
    """
    _check_has_a_decision(view)
    if view.rules.trumps:
        return Hint(NO_CARDS, NO_ADVICE)
    if view.phase == "moon":
        if _COACH.choose_moon(view) == "add":
            return Hint(NO_CARDS, "Add: that doesn't end the game with anybody ahead of you.")
        return Hint(NO_CARDS, "Subtract: adding would end the game with somebody ahead of you.")
    move = _COACH.choose(view)
    verb = "Pass" if view.phase == "pass" else "Play"
    return Hint(move, f"{verb} {listed(move)}: {_explain(view, move)}.")


def _explain(view: View, move: Cards) -> str:
    trials = Trials(view, [move], layouts_within(8000, view), rng_for(view, 0, "reason"))
    moons = trials.moons.mean()
    if moons >= MOON_ATTEMPT and len(view.legal_cards()) != 1:
        # The usual reasons are about avoiding points, which is not the plan.
        return f"go for the moon! It came off in {moons:.0%} of my trial deals"
    if reason := reason_for_move(view, move):
        return reason
    score = with_minus(f"{trials.scores.mean():.1f}")
    return f"it is my best guess, and in my trial deals you scored {score} on average"


def expected_scores(view: View) -> dict[Card, float]:
    """For each legal card, the seat's mean score for the deal over many trial deals."""
    legal = view.legal_cards()
    layouts = layouts_within(100_000, view, len(legal))
    trials = Trials(view, [Cards(card) for card in legal], layouts, rng_for(view, 0))
    return dict(zip(legal, trials.scores.mean(axis=1).tolist(), strict=True))


def queen_chances(view: View) -> list[float] | None:
    """How likely each seat is to hold Q♠, while that is hidden, going by the pass and the play."""
    if QUEEN_OF_SPADES not in view.unseen:
        return None
    hands = sample_layouts(view, 4000, rng_for(view, 0))
    holds_her = (hands & QUEEN) != 0
    chances: list[float] = holds_her.mean(axis=1).tolist()
    return chances


def _check_has_a_decision(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A hint is for one seat's view, such as deal.view(0).")
    if view.phase == "over":
        raise IllegalMove("wrong-phase", WHY_NOT_NOW["over"])
    if view.phase == "pass" and view.passed:
        raise IllegalMove("already-passed", f"You have already passed {view.passed}.")
    if view.phase != "pass" and view.turn != view.seat:
        raise IllegalMove("not-your-turn", "It isn't your turn, so there is nothing to decide.")
