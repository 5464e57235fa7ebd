"""A plan for the whole hand: the aim, the trouble, and what to do about it."""

from dataclasses import dataclass

from hearts_lab.coach import moon_plans
from hearts_lab.coach.ideas import AGAINST_A_MOON
from hearts_lab.coach.plan_changes import Aim, Told
from hearts_lab.coach.positions import (
    ENOUGH_GUARDS,
    as_a_danger,
    guards,
    high_spades,
    higher_cards,
    is_low,
    is_the_queen,
    lone_shooter,
    lower_cards,
    points_are_left,
    queen_is_hidden,
    void_seats,
    wins_the_rest,
)
from hearts_lab.coach.purposes.passes import low_spades
from hearts_lab.coach.purposes.winning import LIKELY
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.trouble import REAL_THREAT, Danger, chance_of_their_moon
from hearts_lab.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.engine.view import View
from hearts_lab.words.card_names import SINGULAR_SUIT_NAMES, SUIT_NAMES
from hearts_lab.words.english import counted, counted_in_words, listed

# The chance of your moon at which it becomes the aim, and of any moon at which it stops being so.
_WORTH_AIMING_AT, _WORTH_GOING_ON = 0.15, 0.05


@dataclass(frozen=True, repr=False)
class Plan:
    """The result of `plan`.

    Attributes:
        aim: "duck", "shoot", or "stop" another's moon. On the way down in Dutch Hearts, where
            every point is wanted, it is "shoot".
        dangers: the cards that win most of the hand's points in the trials.
        exits: cards that can be relied on to give the lead away.
        text: the trouble, with the worst danger first, and what to do about it.
    """

    aim: Aim
    dangers: Cards
    exits: Cards
    text: str

    def __repr__(self) -> str:
        return self.text


def aim_from(standpoint: Standpoint, earlier: Told | None) -> Aim:
    view = standpoint.view
    idea = standpoint.reason.idea if standpoint.reason else None
    old_aim = earlier.aim if earlier else None
    if view.leg == "down" or idea == "shoot":
        return "shoot"
    shooter = lone_shooter(view)
    # A plan that has been told isn't dropped for a moon that nobody has begun.
    is_held_to = shooter is None and (old_aim == "duck" or standpoint.voice.is_cautious)
    if idea in AGAINST_A_MOON and not is_held_to:
        return "stop"
    least = _WORTH_GOING_ON if old_aim == "shoot" else _WORTH_AIMING_AT
    if standpoint.advised.outcome.moons[view.seat] >= (
        LIKELY if standpoint.voice.is_cautious else least
    ):
        return "shoot"
    least = _WORTH_GOING_ON if old_aim == "stop" else REAL_THREAT
    if chance_of_their_moon(standpoint.evaluation) >= least:
        return "stop"
    return "duck"


def plan_from(standpoint: Standpoint, aim: Aim) -> Plan:
    trouble = standpoint.trouble
    if standpoint.view.leg == "down":
        return Plan(aim, NO_CARDS, NO_CARDS, moon_plans.on_the_way_down(standpoint))
    if aim == "shoot":
        dangers = moon_plans.dangers_after_a_try(standpoint)
        return Plan(aim, Cards(dangers), NO_CARDS, moon_plans.to_shoot(standpoint, dangers))
    if aim == "stop":
        stopper = moon_plans.stopper_for(standpoint)
        dangers = [card for card, _ in trouble.dangers if card != stopper]
        return Plan(aim, Cards(dangers), NO_CARDS, moon_plans.to_stop(standpoint, dangers))
    return Plan(aim, trouble.cards, trouble.exits, _to_duck(standpoint))


def in_short(standpoint: Standpoint, aim: Aim) -> str:
    """To follow "Your plan:". It is about the turns to come, and not about this one."""
    view = standpoint.view
    kept = view.hand - standpoint.advised.cards
    if len(kept) < 2 or not points_are_left(view) or wins_the_rest(view):
        return ""
    if view.leg == "down":
        return "win all the points that you can"
    if aim == "shoot":
        is_likely = standpoint.advised.outcome.moons[view.seat] >= LIKELY
        return standpoint.voice.moon() if is_likely else "keep a moon in view"
    if aim == "stop":
        shooter = lone_shooter(view)
        if shooter is None:
            return "be ready to win one point"
        if moon_plans.stopper_for(standpoint):
            return f"win one point, so that {standpoint.names[shooter]} can't have them all"
        return f"hope to give a point to anybody but {standpoint.names[shooter]}"
    for danger in standpoint.trouble.dangers:
        if danger.card not in standpoint.cards_spoken_of:
            return _remedy(danger, standpoint)
    spends_a_low_card = any(
        is_low(card, view) or higher_cards(card, kept) for card in standpoint.advised.cards
    )
    if spends_a_low_card or not any(is_low(card, view) for card in kept):
        return ""
    return "keep low cards for losing tricks"


def _to_duck(standpoint: Standpoint) -> str:
    view, trouble = standpoint.view, standpoint.trouble
    exits = ""
    if trouble.exits:
        exits = f"{listed(trouble.exits, 'or')} can give the lead away."
    if not points_are_left(view):
        return "Every point has been taken. Nothing that you play can change the score."
    if wins_the_rest(view):
        return "Nobody can beat any card of yours. You win every trick, in any order."
    if not trouble.dangers:
        calm = "None of your cards stands out as a danger."
        advice = "Lose tricks with high cards, and keep the low ones."
        return standpoint.voice.say(f"{calm} {advice} {exits}", f"{calm} {advice}")
    worst, *others = [card for card, _ in trouble.dangers]
    then = f", and then {listed(others)}" if others else ""
    in_full = f"Your trouble is {worst}{_what_is_wrong_with(worst, view)}{then}."
    briefly = f"Your trouble is {listed([worst, *others])}."
    remedy = _next_step(standpoint)
    remedy = f"{remedy[0].upper()}{remedy[1:]}."
    return standpoint.voice.say(
        f"{in_full} {remedy} {exits}",
        f"{in_full} {remedy}",
        f"{briefly} {remedy}",
        f"{briefly} Be rid of {worst} when it is safe to.",
    )


def _what_is_wrong_with(card: Card, view: View) -> str:
    suit, suits = SINGULAR_SUIT_NAMES[card.suit], SUIT_NAMES[card.suit]
    if is_the_queen(card, view):
        count = len(guards(view))
        if count < ENOUGH_GUARDS:
            return f", with {low_spades(count)} to protect her"
        return f", though {counted_in_words(count, 'low spade')} protect her"
    if card in high_spades(view) and queen_is_hidden(view):
        return ", which could catch the queen"
    if is_costly(card, view.rules):
        return f", which costs {counted(value_of(card, view.rules), 'point')}"
    if not view.unseen.of_suit(card.suit):
        return f", since nobody else has {suits}"
    if not lower_cards(card, view.hand):
        return f", with no lower {suit} to play instead"
    if not higher_cards(card, view.unseen):
        return f", which no {suit} still out can beat"
    return f", which could win a late {suit} trick" if lower_cards(card, view.unseen) else ""


def _next_step(standpoint: Standpoint) -> str:
    view, advised = standpoint.view, standpoint.advised.cards
    going = [card for card, _ in standpoint.trouble.dangers if card in advised]
    staying = [danger for danger in standpoint.trouble.dangers if danger.card not in advised]
    if not going:
        return _remedy(staying[0], standpoint)
    now = f"pass {listed(going)}" if view.phase == "pass" else f"play {going[0]} now"
    return f"{now}, and plan to {_remedy(staying[0], standpoint)}" if staying else now


def _remedy(danger: Danger, standpoint: Standpoint) -> str:
    view, (card, way_out) = standpoint.view, danger
    kept = view.hand - standpoint.advised.cards
    out = view.unseen.of_suit(card.suit)
    them = as_a_danger(card, kept, view)
    still_to_play = kept if view.phase == "pass" else view.hand
    if way_out and still_to_play.of_suit(way_out):
        return f"run out of {SUIT_NAMES[way_out]}, then throw {them} away"
    if way_out:
        again = " again" if way_out == view.trick.suit_led else ""
        return f"throw {them} away when {SUIT_NAMES[way_out]} are led{again}"
    if not out:
        return f"avoid winning, so you never have to lead {card}"
    if is_the_queen(card, view) and (catchers := higher_cards(card, out)):
        return f"drop {card} under {listed(catchers, 'or')}, or on another suit"
    if card in high_spades(view) and QUEEN_OF_SPADES in out and queen_is_hidden(view):
        return f"play {card} only when the queen can't fall on it"
    if card in view.rules.penalty_cards and higher_cards(card, out) and lower_cards(card, kept):
        return f"play {card} under a higher {SINGULAR_SUIT_NAMES[card.suit]}"
    if (
        card in view.rules.penalty_cards
        or void_seats(card.suit, view)
        or len(out) < view.rules.players
    ):
        return f"throw {them} away when you can't follow suit"
    all_may_follow = len(out) > 2 * (view.rules.players - 1)
    if all_may_follow and card not in view.legal_cards():
        return f"play {them} early, while others still have {SUIT_NAMES[card.suit]}"
    return f"use {them} on tricks with no points"
