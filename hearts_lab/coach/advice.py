"""What a good teacher says: what we know, what we are trying to do, and how this card helps."""

from typing import NamedTuple

from hearts_lab.coach import afterwords, close_calls, known
from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Reason
from hearts_lab.coach.evaluation import Evaluation
from hearts_lab.coach.ideas import ANY, OTHER
from hearts_lab.coach.plan_changes import Aim, Told, what_changed
from hearts_lab.coach.plans import (
    Plan,
    aim_from,
    in_short,
    plan_from,
)
from hearts_lab.coach.positions import (
    as_a_danger,
    bonus_in,
    is_high,
    wins_the_rest,
)
from hearts_lab.coach.purposes.passes import gains_from
from hearts_lab.coach.purposes.winning import grounds_for_a_moon
from hearts_lab.coach.reasons.exceptions import as_an_exception
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import is_costly
from hearts_lab.engine.passing import receiver_from
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names


class Advice(NamedTuple):
    standpoint: Standpoint
    text: str
    known: tuple[str, ...]
    plan: Plan
    change: str  # what has happened to the plan since it was last told, if anything

    @property
    def cards(self) -> Cards:
        return self.standpoint.advised.cards

    @property
    def idea(self) -> str:
        return self.standpoint.reason.idea if self.standpoint.reason else ANY

    @property
    def next_step(self) -> str:
        """The plan in a few words, such as "throw Q♠ away when clubs are led". It may be empty."""
        return in_short(self.standpoint, self.plan.aim)

    @property
    def told(self) -> Told:
        return Told(self.standpoint.view, self.plan.aim, self.standpoint.trouble)


def advise(
    evaluation: Evaluation, names: Names, voice: Voice = WITH_FIGURES, earlier: Told | None = None
) -> Advice:
    """With the plan that was told `earlier` in the deal, that plan is held to."""
    standpoint = Standpoint.of(evaluation, names, voice, earlier)
    aim = aim_from(standpoint, earlier)
    if reason := standpoint.reason:
        text = _with_a_reason(standpoint, reason, aim)
    else:
        text = _with_little_to_choose(standpoint, aim)
    advice = Advice(standpoint, text, _known(standpoint, aim), plan_from(standpoint, aim), "")
    if earlier:
        return advice._replace(change=what_changed(earlier, advice.told, names, voice))
    return advice


def _with_a_reason(standpoint: Standpoint, reason: Reason, aim: Aim) -> str:
    voice = standpoint.voice
    first = f"{_do(standpoint)}: {reason.why}."
    if voice.is_plain:
        harm = reason.in_brief or reason.harm
        if reason.idea == OTHER:
            harm = _reminders(standpoint, aim)[0] or harm
        more_pressing = afterwords.watch_the_shooter(
            standpoint, aim
        ) or afterwords.about_the_obvious_card(standpoint)
        return voice.say(
            *_with_what_stays(standpoint, first),
            f"{first} {more_pressing or harm}",
            f"{first} {harm}",
            f"{first} {_lesson_of_a_pass(standpoint)}",
            first,
            f"{_do(standpoint)}. {reason.harm}",
        )
    exception = "" if aim == "shoot" else _exception(standpoint)
    afterword = afterwords.for_a_club_player(standpoint, aim)
    if reason.idea == OTHER:  # No cause can be named, so the plan is the lesson.
        afterword = f"{_reminders(standpoint, aim)[0]} {afterword}"
    return voice.say(f"{first} {reason.harm} {reason.figure} {exception} {afterword}")


def _with_little_to_choose(standpoint: Standpoint, aim: Aim) -> str:
    view, voice, do = standpoint.view, standpoint.voice, _do(standpoint)
    purpose = standpoint.purpose(standpoint.advised)
    first = f"{do}: {purpose.clause}."
    afterword = "" if voice.is_plain else afterwords.for_a_club_player(standpoint, aim)
    if not voice.is_plain and view.phase == "pass" and aim != "shoot":
        afterword = f"{_exception(standpoint)} {afterword}"
    if at_stake := close_calls.what_is_at_stake(standpoint):
        return voice.say(f"{first} {at_stake} {afterword}", f"{do}. {at_stake}", first)
    if view.phase == "pass":
        lesson = _lesson_of_a_pass(standpoint)
        if voice.is_plain:
            return voice.say(
                *_with_what_stays(standpoint, first), f"{first} {lesson}", first, f"{do}."
            )
        close = "The other good passes are close behind."
        return voice.say(f"{first} {lesson} {close} {afterword}")
    (card,) = standpoint.advised.cards
    has_much_at_stake = is_costly(card, view.rules) or bonus_in(card.suit, view)
    if len(view.legal_cards()) == 1:
        first = f"{do}: it is the only card that you may play."
    elif equal := close_calls.why_they_are_equal(standpoint):
        first = f"{do}, though it makes no difference: {equal}."
    elif close_calls.hardly_matters(standpoint) and not has_much_at_stake:
        first = f"{do}, though it hardly matters: {purpose.clause}."
    reminders = _reminders(standpoint, aim)
    if purpose.is_the_plan and len(standpoint.evaluation.moves) > 1:
        reminders = [""]
    if voice.is_plain and aim == "shoot" and view.leg == "up" and not wins_the_rest(view):
        reminders = [grounds_for_a_moon(view, standpoint.advised.cards), *reminders]
    if voice.is_plain and (obvious := afterwords.about_the_obvious_card(standpoint)):
        reminders = [obvious, *reminders]
    wordings = [f"{first} {reminder} {afterword}" for reminder in reminders]
    return voice.say(*wordings, first, f"{do}.")


def _reminders(standpoint: Standpoint, aim: Aim) -> list[str]:
    """Of the plan, with the fullest first."""
    next_step = in_short(standpoint, aim)
    if not next_step:
        return [""]
    reminders = [f"Your plan: {next_step}."]
    going, kept = standpoint.cards_spoken_of, standpoint.view.hand - standpoint.advised.cards
    staying = [card for card, _ in standpoint.trouble.dangers if card not in going]
    if aim == "duck" and staying and is_high(staying[0], standpoint.view):
        reminders.append(f"Your main danger is {as_a_danger(staying[0], kept, standpoint.view)}.")
    return reminders


def _do(standpoint: Standpoint) -> str:
    view, cards = standpoint.view, listed(standpoint.advised.cards)
    if view.phase != "pass":
        return f"Play {cards}" if view.trick.cards else f"Lead {cards}"
    if standpoint.voice.is_plain:
        return f"Pass {cards}"
    receiver = standpoint.names[receiver_from(view.seat, view.direction, view.rules.players)]
    return f"Pass {cards} {view.direction.replace('-', ' ')} to {receiver}"


def _exception(standpoint: Standpoint) -> str:
    worse = standpoint.tempting.other.cards if standpoint.tempting else None
    return as_an_exception(standpoint.view, standpoint.advised.cards, worse)


def _lesson_of_a_pass(standpoint: Standpoint) -> str:
    view, advised = standpoint.view, standpoint.advised
    wants_points = view.leg == "down" or advised.outcome.moons[view.seat] >= MOON_WORTH_NAMING
    if view.phase != "pass" or wants_points:
        return ""
    return gains_from(view, advised.cards)[0].lesson


def _with_what_stays(standpoint: Standpoint, first: str) -> list[str]:
    """Wordings of a pass that keeps a high card. In the shorter, only its best point is made."""
    stays = afterwords.kept_on_purpose(standpoint)
    if not stays or (standpoint.reason and standpoint.reason.idea in ("shoot", "bare-queen")):
        return []
    gain = gains_from(standpoint.view, standpoint.advised.cards)[0]
    return [f"{first} {stays}", f"{_do(standpoint)}: that leaves {gain.left}. {stays}"]


def _known(standpoint: Standpoint, aim: Aim) -> tuple[str, ...]:
    view, pair, reason = standpoint.view, standpoint.tempting, standpoint.reason
    cards = [*standpoint.advised.cards, *(pair.other.cards if pair else ())]
    return known.bearing_on(
        cards,
        view,
        standpoint.names,
        standpoint.voice,
        queen=reason is not None and reason.part == "queen",
        moon=aim != "duck" and view.leg == "up",
    )
