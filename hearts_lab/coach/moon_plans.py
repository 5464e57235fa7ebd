"""The words of a plan that is to win points: for a moon, against one, or on the way down."""

from collections.abc import Sequence

from hearts_lab.coach.positions import (
    higher_cards,
    is_low,
    lone_shooter,
)
from hearts_lab.coach.purposes.winning import LIKELY
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.engine.cards import Card
from hearts_lab.engine.facts import is_costly, value_of
from hearts_lab.engine.view import View
from hearts_lab.words.english import listed


def dangers_after_a_try(standpoint: Standpoint) -> list[Card]:
    """If it fails. While it is likely to work, the high cards are no danger."""
    if standpoint.advised.outcome.moons[standpoint.view.seat] >= LIKELY:
        return []
    return [card for card, _ in standpoint.trouble.dangers if card not in standpoint.advised.cards]


def to_shoot(standpoint: Standpoint, dangers: Sequence[Card]) -> str:
    view, voice = standpoint.view, standpoint.voice
    chance = standpoint.advised.outcome.moons[view.seat]
    kept = view.hand - standpoint.advised.cards if view.phase == "pass" else view.hand
    weak = [card for card in kept if _could_lose(card, view)]
    how = "Keep the lead, and play your high cards first."
    if weak:
        weakest = min(weak, key=lambda card: (card not in view.rules.penalty_cards, card.rank))
        how = f"Your weak card is {weakest}, so draw out the higher ones first."
        if weakest in standpoint.advised.cards or not higher_cards(weakest, view.hand):
            how = f"Your weak card is {weakest}, which could lose a point."
        if not value_of(weakest, view.rules) and not any(view.taken):
            how = f"Lose {weakest} early, before tricks have points."
    if voice.is_plain:
        return f"Try to take every point, which is called shooting the moon. {how}"
    aim = "Go for the moon" if chance >= LIKELY else "Keep a moon in view"
    otherwise = if_the_moon_fails(dangers) if chance < 1 else ""
    return voice.say(f"{aim}: it works {chance:.0%} of the time. {how} {otherwise}")


def _could_lose(card: Card, view: View) -> bool:
    """Even after the seat's higher cards of its suit have been played."""
    return len(higher_cards(card, view.unseen)) > len(higher_cards(card, view.hand))


def if_the_moon_fails(dangers: Sequence[Card]) -> str:
    then = f"be rid of {listed(dangers)}" if dangers else "lose tricks"
    return f"Give up and {then} if anybody else takes a point."


def to_stop(standpoint: Standpoint, dangers: list[Card]) -> str:
    view, voice, stopper = standpoint.view, standpoint.voice, stopper_for(standpoint)
    shooter = lone_shooter(view)
    if shooter is None:
        threat = f"Somebody may try to {voice.moon()}."
        how = f"Keep {stopper} to win a point with." if stopper else "Be ready to win a point."
    else:
        feared = "get the rest" if voice.is_plain else "shoot the moon"
        threat = f"{standpoint.names[shooter]} has every point so far, and may {feared}."
        how = "Win one point, or give one to somebody else."
        if stopper:
            how = f"Win one point, with {stopper} if you can."
    besides = f"Apart from that, your trouble is {listed(dangers)}." if dangers else ""
    return voice.say(f"{threat} {how} {besides}", f"{threat} {how}")


def stopper_for(standpoint: Standpoint) -> Card | None:
    """The card that most often wins a point, and not at the price of its own value."""
    view, fates = standpoint.view, standpoint.advised.fates
    cheap = [
        card for card in view.hand if not is_costly(card, view.rules) and not is_low(card, view)
    ]
    stopper = max(cheap, key=lambda card: fates[card.code].takes_points, default=None)
    return stopper if stopper and fates[stopper.code].takes_points >= 0.15 else None


def on_the_way_down(standpoint: Standpoint) -> str:
    view, fates = standpoint.view, standpoint.advised.fates
    aim = "Points come off your total now, so win all that you can."
    best = max(view.hand, key=lambda card: fates[card.code].points)
    if fates[best.code].points < 0.3:
        return f"{aim} Your cards are weak, so keep the highest for last."
    return f"{aim} Your best hope is {best}."
