"""What a player would want to know as well, after a hint's reason."""

from hearts_lab.coach import close_calls
from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison
from hearts_lab.coach.ideas import AGAINST_A_MOON, ANY
from hearts_lab.coach.moon_plans import dangers_after_a_try, if_the_moon_fails
from hearts_lab.coach.obvious_cards import why_it_can_wait
from hearts_lab.coach.odd_passes import about_the_odd_card
from hearts_lab.coach.plan_changes import Aim
from hearts_lab.coach.positions import (
    higher_cards,
    is_high,
    is_the_queen,
    lone_shooter,
)
from hearts_lab.coach.purposes.winning import LIKELY, grounds_for_a_moon
from hearts_lab.coach.reasons.moons import stopper_in
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.engine.facts import could_end_the_game, is_costly

_MORE_MOONS = 0.03
_BY_WINNING = "This deal could end the game, so I go by your chance of winning it."


def kept_on_purpose(standpoint: Standpoint) -> str:
    """A pass that leaves a high card in the hand looks careless, unless that is explained."""
    if standpoint.view.phase != "pass" or standpoint.view.leg == "down":
        return ""
    view, advised = standpoint.view, standpoint.advised
    is_a_try = advised.outcome.moons[view.seat] >= MOON_WORTH_NAMING
    if not is_a_try and (sentence := about_the_odd_card(view, advised.cards)):
        return sentence
    for pair in standpoint.comparisons:
        passes_hearts = (pair.other.cards - pair.best.cards).of_suit("H")
        if _lets_more_moons_by(pair) and passes_hearts and (stopper := stopper_in(pair)):
            return f"Keep {stopper}, to stop anybody {standpoint.voice.shooting()}."
    return ""


def about_the_obvious_card(standpoint: Standpoint) -> str:
    """The card that is advised can be an odd one. A player will wonder about the usual one."""
    if standpoint.view.phase == "pass":
        return ""
    if pair := standpoint.obvious:
        shooter, card = lone_shooter(standpoint.view), pair.other_card
        may_stop_a_moon = is_high(card, standpoint.view) and not is_costly(
            card, standpoint.view.rules
        )
        if shooter is not None and may_stop_a_moon and _lets_more_moons_by(pair):
            if standpoint.reason and standpoint.reason.idea in AGAINST_A_MOON:
                return ""
            return (
                f"Keep {card}, to stop {standpoint.names[shooter]} {standpoint.voice.shooting()}."
            )
        if can_wait := why_it_can_wait(pair.other_card, pair.best_card, standpoint.view):
            return can_wait
        if not pair.is_clearly_worse and card in higher_cards(pair.best_card, standpoint.view.hand):
            return f"The higher {card} is usual, and about as good."
        if not pair.is_clearly_worse:
            return f"{card} is about as good."
    for pair in standpoint.comparisons:
        if is_the_queen(pair.other_card, standpoint.view) and not pair.is_clearly_worse:
            purpose = standpoint.purpose(pair.other)
            if purpose.is_the_plan:
                return f"Q♠ is about as good: {purpose.clause}."
    return ""


def _lets_more_moons_by(pair: Comparison) -> bool:
    return pair.their_moon(pair.other.outcome) - pair.their_moon(pair.best.outcome) >= _MORE_MOONS


def watch_the_shooter(standpoint: Standpoint, aim: Aim) -> str:
    shooter, reason = lone_shooter(standpoint.view), standpoint.reason
    if aim != "stop" or shooter is None or (reason and reason.idea in AGAINST_A_MOON):
        return ""
    return f"Beware: {standpoint.names[shooter]} has every point so far."


def for_a_club_player(standpoint: Standpoint, aim: Aim) -> str:
    view, moons, pair = standpoint.view, standpoint.advised.outcome.moons, standpoint.tempting
    idea = standpoint.reason.idea if standpoint.reason else ANY
    sentences = []
    if aim == "shoot" and view.leg == "up":
        chance = moons[view.seat]
        is_the_reason = idea == "shoot" or chance >= LIKELY
        if not is_the_reason:
            sentences.append(f"This also leaves a moon open, which works {chance:.0%} of the time.")
        elif idea != "shoot" or (pair and pair.loses_the_game):
            sentences.append(f"Your moon works {chance:.0%} of the time.")
        if is_the_reason and chance < 1:
            if view.phase != "pass" and chance >= MOON_WORTH_NAMING:
                sentences.append(grounds_for_a_moon(view, standpoint.advised.cards))
            sentences.append(if_the_moon_fails(dangers_after_a_try(standpoint)[:1]))
    shooter = lone_shooter(view)
    has_been_told = idea in AGAINST_A_MOON or (not pair and close_calls.other_road(standpoint))
    if shooter is not None and moons[shooter] >= MOON_WORTH_NAMING and not has_been_told:
        name = standpoint.names[shooter]
        sentences.append(f"Beware: {name} shoots the moon {moons[shooter]:.0%} of the time.")
    sentences.append(about_the_obvious_card(standpoint))
    if aim != "shoot" and idea not in ("keep-a-stopper", "guarded-queen"):
        sentences.append(kept_on_purpose(standpoint))
    is_a_choice = len(standpoint.evaluation.moves) > 1
    if is_a_choice and could_end_the_game(view) and not (pair and pair.loses_the_game):
        sentences.append(_BY_WINNING)
    return " ".join(sentences)
