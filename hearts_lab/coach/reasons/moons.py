"""Reasons for when the gap comes from a moon, and the warning that one may be coming."""

from collections.abc import Iterator

from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison, Reason
from hearts_lab.coach.evaluation import Evaluation
from hearts_lab.coach.reasons.positions import lower_cards
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import possible_shooters, would_be_winning
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names


def is_a_long_shot(pair: Comparison) -> bool:
    """Nobody plays for a moon that is so unlikely, if there is another reason for the move."""
    return pair.part == "moon" and pair.best.outcome.moons[pair.view.seat] < MOON_WORTH_NAMING


def for_a_moon(pair: Comparison) -> Iterator[Reason]:
    seat = pair.view.seat
    best, other = pair.best.outcome.moons[seat], pair.other.outcome.moons[seat]
    if best - other < 0.02:
        return
    purpose = "to go for the moon" if best >= 0.3 else "to keep a chance of the moon"
    hurts = "gives it up" if other == 0 else _how_it_hurts_a_moon(pair)
    yield Reason("shoot", purpose, pair.with_figure(f"{pair.other_move} {hurts}"))


def _how_it_hurts_a_moon(pair: Comparison) -> str:
    if pair.view.phase == "pass":
        is_higher = _ranks(pair.other.cards) > _ranks(pair.best.cards)
        return "gives higher cards away" if is_higher else "makes it harder"
    more_tricks = pair.other.outcome.wins_trick - pair.best.outcome.wins_trick
    if more_tricks >= 0.25:
        return f"uses up a winner, and leaves {pair.best_card} to lose a later trick"
    if more_tricks <= -0.25:
        return "is likelier to give this trick and the lead away"
    return "makes it harder"


def against_a_moon(pair: Comparison) -> Iterator[Reason]:
    view, best, other = pair.view, pair.best.outcome, pair.other.outcome
    if pair.their_moon(other) - pair.their_moon(best) < 0.04:
        return
    shooter = lone_shooter(view)
    moon = "a moon" if shooter is None else f"{pair.names[shooter]}'s moon"
    sign = "" if shooter is None else f"{_has_every_point(shooter, pair.names)}. "

    def reason(idea: str, purpose: str, harm: str) -> Reason:
        return Reason(idea, purpose, sign + pair.with_figure(harm))

    if view.phase != "pass":
        card, penalties = pair.other_card, view.rules.penalty_cards
        if best.takes_points - other.takes_points >= 0.1:
            yield reason(
                "stop-the-moon", f"to stop {moon}", f"{card} lets the chance to stop it go by"
            )
        if shooter is not None and _gives_a_point_to_another(pair, shooter):
            purpose = f"to give {pair.names[view.trick.winner]} a point and stop the moon"
            yield reason("stop-the-moon", purpose, f"{card} lets the chance to stop it go by")
    if stopper := _stopper(pair):
        spent = pair.other.cards - pair.best.cards
        if stopper in spent:
            purpose = f"to keep {stopper} to stop {moon} with"
            yield reason(
                "keep-a-stopper",
                purpose,
                f"{pair.other_move} throws your stopper away"
                if view.phase == "pass"
                else f"Playing {stopper} now wastes your stopper",
            )
        elif any(card in lower_cards(stopper, view.hand) for card in spent):
            purpose = f"to guard {stopper} against {moon}"
            yield reason("keep-a-stopper", purpose, f"{pair.other_move} leaves it less cover")
    if view.phase == "pass":
        harm = "helps one"
        if _ranks(pair.other.cards) > _ranks(pair.best.cards):
            harm = "hands over higher cards, which a shooter needs"
        yield reason("starve-the-moon", "to make a moon harder", f"{pair.other_move} {harm}")
        return
    if card in penalties and not would_be_winning(card, view.trick):
        harm = f"{card} is one more of the cards that a shooter needs"
        yield reason("starve-the-moon", f"so as not to feed {moon}", harm)
    yield reason("stop-the-moon", f"to guard against {moon}", f"{card} makes it easier")


def _ranks(cards: Cards) -> int:
    return sum(card.rank for card in cards)


def lone_shooter(view: View) -> int | None:
    """The opponent who has taken all the points so far, if there is one."""
    shooters = possible_shooters(view)
    if len(shooters) == 1 and shooters[0] != view.seat:
        return shooters[0]
    return None


def _has_every_point(shooter: int, names: Names) -> str:
    return f"{names[shooter]} has every point so far"


def _gives_a_point_to_another(pair: Comparison, shooter: int) -> bool:
    view, best = pair.view, pair.best_card
    if not view.trick.cards or would_be_winning(best, view.trick):
        return False
    penalties = view.rules.penalty_cards
    return best in penalties and pair.other_card not in penalties and view.trick.winner != shooter


def _stopper(pair: Comparison) -> Card | None:
    """The card of this hand that most often stops the moons which the other move lets through."""
    chances = {card: pair.gap.stoppers.get(card.code, 0) for card in pair.view.hand}
    stopper = max(chances, key=chances.__getitem__)
    if pair.view.phase == "pass" and stopper.suit != "H":
        return None  # Before the play, only a heart can be counted on to win a point.
    more_moons = pair.their_moon(pair.other.outcome) - pair.their_moon(pair.best.outcome)
    return stopper if chances[stopper] >= more_moons / 3 else None


def warning(evaluation: Evaluation, names: Names) -> str:
    """For when the best move leaves a moon likely."""
    shooter = lone_shooter(evaluation.view)
    if shooter is None or evaluation.best.outcome.moons[shooter] < MOON_WORTH_NAMING:
        return ""
    chance = evaluation.best.outcome.moons[shooter]
    sign = _has_every_point(shooter, names)
    return (
        f"Beware: {sign}, and the chance of a moon is {chance:.0%}. {dear_stop(evaluation)}".strip()
    )


def dear_stop(evaluation: Evaluation) -> str:
    """For when a moon could be stopped, by a move that is no better for doing so."""
    shooter = lone_shooter(evaluation.view)
    if shooter is None:
        return ""
    safest = min(evaluation.moves, key=lambda move: move.outcome.moons[shooter])
    chance, at_least = evaluation.best.outcome.moons[shooter], safest.outcome.moons[shooter]
    if chance - at_least < MOON_WORTH_NAMING:
        return ""
    cut = f"{listed(safest.cards)} cuts the chance of a moon to {at_least:.0%}"
    return f"{cut}, but costs as much as that saves, or more."
