"""What the expert would do, why, and what each card is likely to cost."""

from dataclasses import dataclass

from hearts_lab.bots.expert import Expert
from hearts_lab.bots.search import layouts as worlds
from hearts_lab.bots.search.lookahead import Trials
from hearts_lab.bots.search.masks import QUEEN
from hearts_lab.coach.reasons import reason_for
from hearts_lab.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.rulings import WHY_NOT_NOW, IllegalMove
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed

COACH = Expert(seed=0)


@dataclass(frozen=True, repr=False)
class Hint:
    cards: Cards  # the card or the pass; none for the choice after a moon
    reason: str

    def __repr__(self) -> str:
        return self.reason


def hint(view: View) -> Hint:
    """The expert's move for the seat whose view this is, with a reason that is true of it."""
    _insist_on_a_decision(view)
    if view.phase == "moon":
        if COACH.choose_moon(view) == "add":
            return Hint(Cards(), "Add: that doesn't end the game with anybody ahead of you.")
        return Hint(Cards(), "Subtract: adding would end the game with somebody ahead of you.")
    move = COACH.choose(view)
    return Hint(move, explained(view, move))


def explained(view: View, move: Cards) -> str:
    trials = Trials(view, [move], 8000, worlds.generator(view, 0, "reason"))
    reason, moons = reason_for(view, move), trials.moons.mean()
    if moons >= 0.3 and len(view.legal_cards()) != 1:
        # The usual reasons are about avoiding points, which is not the plan.
        reason = f"go for the moon! It came off in {moons:.0%} of my trial deals"
    estimate = f"{trials.scores.mean():.1f}".replace("-", "−")
    reason = (
        reason or f"it is my best guess, and in my trial deals you scored {estimate} on average"
    )
    return f"{'Pass' if view.phase == 'pass' else 'Play'} {listed(move)}: {reason}."


def expected_scores(view: View) -> dict[Card, float]:
    """For each legal card, the seat's mean score for the deal over many trial deals."""
    legal = view.legal_cards()
    trials = Trials(view, [Cards(card) for card in legal], 100_000, worlds.generator(view, 0))
    return dict(zip(legal, trials.scores.mean(axis=1).tolist(), strict=True))


def queen_chances(view: View) -> list[float] | None:
    """How likely each seat is to hold Q♠, while that is hidden, going by the pass and the play."""
    if QUEEN_OF_SPADES not in view.unseen:
        return None
    hands = worlds.sample(view, 4000, worlds.generator(view, 0))
    chances: list[float] = (hands & QUEEN != 0).mean(axis=1).tolist()
    return chances


def _insist_on_a_decision(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A hint is for one seat's view, such as deal.view(0).")
    if view.phase == "over":
        raise IllegalMove("wrong-phase", WHY_NOT_NOW["over"])
    if view.phase == "pass" and view.passed:
        raise IllegalMove("already-passed", f"You have already passed {view.passed}.")
    if view.phase != "pass" and view.turn != view.seat:
        raise IllegalMove("not-your-turn", "It isn't your turn, so there is nothing to decide.")
