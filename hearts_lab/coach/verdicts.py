"""What a move that was made deserves."""

from dataclasses import replace
from typing import Literal, NamedTuple

from hearts_lab.coach import close_calls
from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.coach.evaluation import Evaluation, Tried, highest_like
from hearts_lab.coach.ideas import ANY
from hearts_lab.coach.plan_changes import Told
from hearts_lab.coach.reasons import reason_for
from hearts_lab.coach.reasons.exceptions import advice_against, as_an_exception
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.voices import WITH_FIGURES, Voice
from hearts_lab.engine.cards import Cards
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

# "forced" had no choice, and with "any" the choice hardly mattered. "great" avoided a real trap.
Grade = Literal["forced", "any", "good", "great", "slip", "mistake", "blunder"]

_HEADINGS: dict[Grade, str] = {
    "forced": "No choice.",
    "any": "Fine.",
    "good": "Good.",
    "great": "Well played!",
    "slip": "A slip.",
    "mistake": "A mistake.",
    "blunder": "A blunder.",
}


class Verdict(NamedTuple):
    grade: Grade
    idea: str
    text: str
    standpoint: Standpoint
    # Two moves that there is something to say of. The one that was made is either of them.
    pair: Comparison | None = None
    harm: str = ""  # of a worse move: what it does, without the name of a better one

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")

    @property
    def advised(self) -> Cards:
        return self.standpoint.advised.cards

    @property
    def heading(self) -> str:
        if not self.standpoint.voice.is_plain or self.grade in ("forced", "any", "good", "great"):
            return _HEADINGS[self.grade]
        if self.grade == "slip":
            return _HEADINGS["any"]
        return f"There was a better {'pass' if self.standpoint.view.phase == 'pass' else 'card'}."


def judge(
    evaluation: Evaluation,
    made: Tried,
    names: Names,
    voice: Voice = WITH_FIGURES,
    earlier: Told | None = None,
) -> Verdict:
    """The move that was made, compared with the best one or, if it is as good, a tempting one."""
    by_the_figures = Comparison(evaluation.view, names, evaluation.best, made)
    if voice.is_cautious and evaluation.find(made.cards) is None:
        evaluation = replace(evaluation, moves=(*evaluation.moves, made))
    standpoint = Standpoint.of(evaluation, names, voice, earlier)
    own = standpoint.compare(standpoint.evaluation.find(made.cards) or made)
    if len(evaluation.view.legal_cards()) == 1:
        text = f"{listed(made.cards)} was the only card that you could play."
        return Verdict("forced", ANY, text, standpoint)
    if not own.is_clearly_worse:
        return _as_good(standpoint, own.other)
    if not voice.is_cautious:
        return _worse(standpoint, own, _how_bad(own))
    if own.is_big_mistake and by_the_figures.is_big_mistake:
        return _worse(standpoint, own, "mistake")
    return _let_pass(standpoint, own)


def _how_bad(pair: Comparison) -> Grade:
    if pair.is_blunder:
        return "blunder"
    return "mistake" if pair.is_mistake else "slip"


def _worse(standpoint: Standpoint, own: Comparison, grade: Grade) -> Verdict:
    voice, reason = standpoint.voice, reason_for(own)
    better = f"{_named(standpoint, own.best.cards)} is better"
    if voice.is_plain:  # Its heading has just said "better".
        passing = "passing " if standpoint.view.phase == "pass" else ""
        better = f"I prefer {passing}{listed(own.best.cards)}"
    first = f"{better}: {reason.why}."
    harm = _harm(reason, voice)
    exception = ""
    is_by_the_book = advice_against(standpoint.view, own.other.cards) is None
    if not voice.is_plain and reason.idea != "shoot" and is_by_the_book:
        exception = as_an_exception(standpoint.view, own.best.cards, own.other.cards)
    text = voice.say(f"{first} {harm} {exception}", f"{better}. {harm}", first, harm)
    return Verdict(grade, reason.idea, text, standpoint, own, harm)


def _let_pass(standpoint: Standpoint, own: Comparison) -> Verdict:
    """A learner isn't blamed for a small loss, or for a bold try."""
    seat, reason = standpoint.view.seat, reason_for(own)
    advised = _named(standpoint, own.best.cards)
    if own.other.outcome.moons[seat] >= own.best.outcome.moons[seat] + 0.05:
        bold = f"{_named(standpoint, own.other.cards)} is a long shot at taking every point."
        text = standpoint.voice.say(f"{bold} {advised} is safer: {reason.why}.", bold)
    else:
        better = f"{advised} is a little better"
        text = standpoint.voice.say(f"{better}: {reason.why}.", f"{better}.")
    return Verdict("any", ANY, text, standpoint, own)


def _as_good(standpoint: Standpoint, made: Tried) -> Verdict:
    view, voice, pair = standpoint.view, standpoint.voice, standpoint.tempting
    if pair is None:
        return Verdict("any", ANY, _hardly_mattered(standpoint, made), standpoint)
    yours = _named(standpoint, made.cards)
    if highest_like(view, made.cards) == standpoint.advised.cards:
        pair = standpoint.compare(pair.other, advised=made)
        reason = reason_for(pair)
        praise = f"{yours} is right: {reason.why}."
    else:
        reason = reason_for(pair)._replace(figure="")  # That would be for another move.
        mine = listed(standpoint.advised.cards)
        if view.phase == "pass":
            yours = "Your pass"
        praise = f"{yours} is as good as my choice, {mine}."
        if voice.is_plain or view.phase != "pass":
            praise = f"{yours} is a good choice: {standpoint.purpose(made).clause}."
    avoided = f"You did well to avoid {listed(pair.other.cards - made.cards)}."
    if view.phase == "pass":
        avoided = "It avoids a trap."
    if voice.is_plain:
        text = voice.say(praise, f"{yours} is a good choice.")
    else:
        text = voice.say(f"{praise} {avoided} {_harm(reason, voice)}")
    is_a_trap = pair.is_mistake and standpoint.is_the_beginners(pair)
    return Verdict("great" if is_a_trap else "good", reason.idea, text, standpoint, pair)


def _hardly_mattered(standpoint: Standpoint, made: Tried) -> str:
    voice, yours = standpoint.voice, _named(standpoint, made.cards)
    if equal := close_calls.why_they_are_equal(standpoint):
        return f"It makes no difference: {equal}."
    sound = f"{yours} is sound: {standpoint.purpose(made).clause}."
    if at_stake := close_calls.what_is_at_stake(standpoint):
        close = f"Nothing is clearly worse than {listed(standpoint.advised.cards)}."
        return voice.say(f"{close} {at_stake}", close)
    little = "It hardly matters here." if close_calls.hardly_matters(standpoint) else ""
    return voice.say(f"{sound} {little}", sound, f"{yours} is sound.")


def _harm(reason: Reason, voice: Voice) -> str:
    return reason.harm if voice.is_plain else f"{reason.harm} {reason.figure}".strip()


def _named(standpoint: Standpoint, cards: Cards) -> str:
    """As the subject of a sentence."""
    return f"Passing {listed(cards)}" if standpoint.view.phase == "pass" else listed(cards)
