"""What a good teacher says: what we know, what we are trying to do, and how this card helps."""

from typing import NamedTuple

from hearts_lab.coach import close_calls, known
from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison, Reason
from hearts_lab.coach.evaluation import Evaluation
from hearts_lab.coach.ideas import AGAINST_A_MOON, ANY, OTHER
from hearts_lab.coach.obvious_cards import why_it_can_wait
from hearts_lab.coach.odd_passes import about_the_odd_card
from hearts_lab.coach.plan_changes import Aim, Told, what_changed
from hearts_lab.coach.plans import (
    Plan,
    aim_from,
    dangers_after_a_try,
    if_the_moon_fails,
    in_short,
    plan_from,
)
from hearts_lab.coach.positions import (
    equal_cards,
    is_high,
    is_the_queen,
    lone_shooter,
    wins_the_rest,
)
from hearts_lab.coach.purposes.passes import gains_from
from hearts_lab.coach.purposes.winning import LIKELY, grounds_for_a_moon
from hearts_lab.coach.reasons.exceptions import as_an_exception
from hearts_lab.coach.reasons.moons import stopper_in
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game, is_costly
from hearts_lab.engine.passing import receiver_from
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

_MORE_MOONS = 0.03
_BY_WINNING = "This deal could end the game, so I go by your chance of winning it."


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
        more_pressing = _watch_the_shooter(standpoint, aim) or _about_the_obvious_card(standpoint)
        return voice.say(
            *_with_what_stays(standpoint, first),
            f"{first} {more_pressing or harm}",
            f"{first} {harm}",
            f"{first} {_lesson_of_a_pass(standpoint)}",
            first,
            f"{_do(standpoint)}. {reason.harm}",
        )
    exception = "" if aim == "shoot" else _exception(standpoint)
    afterword = _afterword(standpoint, aim)
    if reason.idea == OTHER:  # No cause can be named, so the plan is the lesson.
        afterword = f"{_reminders(standpoint, aim)[0]} {afterword}"
    return voice.say(f"{first} {reason.harm} {reason.figure} {exception} {afterword}")


def _with_little_to_choose(standpoint: Standpoint, aim: Aim) -> str:
    view, voice, do = standpoint.view, standpoint.voice, _do(standpoint)
    purpose = standpoint.purpose(standpoint.advised)
    first = f"{do}: {purpose.clause}."
    afterword = "" if voice.is_plain else _afterword(standpoint, aim)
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
    if len(view.legal_cards()) == 1:
        first = f"{do}: it is the only card that you may play."
    elif equal := close_calls.why_they_are_equal(standpoint):
        first = f"{do}, though it makes no difference: {equal}."
    elif close_calls.hardly_matters(standpoint) and not is_costly(card, view.rules):
        first = f"{do}, though it hardly matters: {purpose.clause}."
    reminders = _reminders(standpoint, aim)
    if purpose.is_the_plan and len(standpoint.evaluation.moves) > 1:
        reminders = [""]
    if voice.is_plain and aim == "shoot" and view.leg == "up" and not wins_the_rest(view):
        reminders = [grounds_for_a_moon(view, standpoint.advised.cards), *reminders]
    if voice.is_plain and (obvious := _about_the_obvious_card(standpoint)):
        reminders = [obvious, *reminders]
    wordings = [f"{first} {reminder} {afterword}" for reminder in reminders]
    return voice.say(*wordings, first, f"{do}.")


def _reminders(standpoint: Standpoint, aim: Aim) -> list[str]:
    """Of the plan, with the fullest first."""
    next_step = in_short(standpoint, aim)
    if not next_step:
        return [""]
    reminders = [f"Your plan: {next_step}."]
    going = equal_cards(standpoint.advised.cards[0], standpoint.view)
    staying = [card for card, _ in standpoint.trouble.dangers if card not in going]
    if aim == "duck" and staying and is_high(staying[0], standpoint.view):
        reminders.append(f"Your main danger is {staying[0]}.")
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
    stays = _kept_on_purpose(standpoint)
    if not stays or (standpoint.reason and standpoint.reason.idea in ("shoot", "bare-queen")):
        return []
    gain = gains_from(standpoint.view, standpoint.advised.cards)[0]
    return [f"{first} {stays}", f"{_do(standpoint)}: that leaves {gain.left}. {stays}"]


def _kept_on_purpose(standpoint: Standpoint) -> str:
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


def _about_the_obvious_card(standpoint: Standpoint) -> str:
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
        if not pair.is_clearly_worse:
            return f"{pair.other_card} is about as good."
    for pair in standpoint.comparisons:
        if is_the_queen(pair.other_card, standpoint.view) and not pair.is_clearly_worse:
            purpose = standpoint.purpose(pair.other)
            if purpose.is_the_plan:
                return f"Q♠ is about as good: {purpose.clause}."
    return ""


def _lets_more_moons_by(pair: Comparison) -> bool:
    return pair.their_moon(pair.other.outcome) - pair.their_moon(pair.best.outcome) >= _MORE_MOONS


def _watch_the_shooter(standpoint: Standpoint, aim: Aim) -> str:
    shooter, reason = lone_shooter(standpoint.view), standpoint.reason
    if aim != "stop" or shooter is None or (reason and reason.idea in AGAINST_A_MOON):
        return ""
    return f"Beware: {standpoint.names[shooter]} has every point so far."


def _afterword(standpoint: Standpoint, aim: Aim) -> str:
    """What a club player would want to know as well."""
    view, moons, pair = standpoint.view, standpoint.advised.outcome.moons, standpoint.tempting
    idea = standpoint.reason.idea if standpoint.reason else ANY
    sentences = []
    if aim == "shoot" and view.leg == "up":
        chance = moons[view.seat]
        is_the_reason = idea == "shoot" or chance >= LIKELY
        if not is_the_reason:
            sentences.append(
                f"Meanwhile a moon stays possible, and works {chance:.0%} of the time."
            )
        elif idea != "shoot" or (pair and pair.loses_the_game):
            sentences.append(f"Your moon works {chance:.0%} of the time.")
        if MOON_WORTH_NAMING <= chance < 1 and is_the_reason:
            sentences.append(
                "" if view.phase == "pass" else grounds_for_a_moon(view, standpoint.advised.cards)
            )
            sentences.append(if_the_moon_fails(dangers_after_a_try(standpoint)[:1]))
    shooter = lone_shooter(view)
    has_been_told = idea in AGAINST_A_MOON or (not pair and close_calls.other_road(standpoint))
    if shooter is not None and moons[shooter] >= MOON_WORTH_NAMING and not has_been_told:
        name = standpoint.names[shooter]
        sentences.append(f"Beware: {name} shoots the moon {moons[shooter]:.0%} of the time.")
    sentences.append(_about_the_obvious_card(standpoint))
    if aim != "shoot" and idea not in ("keep-a-stopper", "guarded-queen"):
        sentences.append(_kept_on_purpose(standpoint))
    is_a_choice = len(standpoint.evaluation.moves) > 1
    if is_a_choice and could_end_the_game(view) and not (pair and pair.loses_the_game):
        sentences.append(_BY_WINNING)
    return " ".join(sentences)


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
