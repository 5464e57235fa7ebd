"""The questions that a player can put to the coach. Each answer gives its evidence."""

from hearts_lab.coach import known
from hearts_lab.coach.coach import Coach
from hearts_lab.coach.comparisons import Comparison
from hearts_lab.coach.evaluation import Evaluation, Tried, highest_like
from hearts_lab.coach.lines import Lines
from hearts_lab.coach.positions import guards, holds_the_queen, lone_shooter
from hearts_lab.coach.purposes.passes import low_spades
from hearts_lab.coach.purposes.winning import LIKELY
from hearts_lab.coach.reasons import reason_for
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.verdicts import Verdict
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.facts import could_end_the_game, possible_shooters
from hearts_lab.long_work.steps import Steps
from hearts_lab.words.english import counted_in_words, listed

_CLEAR_FAVOURITE = 0.15  # ahead of the next seat
_REAL_CHANCE = 0.15


def where_is_the_queen(coach: Coach, standpoint: Standpoint) -> str:
    view, names, voice = standpoint.view, standpoint.names, standpoint.voice
    certain = known.where_the_queen_is(view, names)
    if holds_the_queen(view):
        count = len(guards(view))
        cover = counted_in_words(count, "low spade") if count > 2 else low_spades(count)
        return f"You hold Q♠, with {cover} to protect her."
    chances = coach.trials.queen_chances(view)
    if chances is None or max(chances) == 1:
        return certain
    seats = sorted(range(len(chances)), key=chances.__getitem__, reverse=True)
    if not voice.is_plain:
        each = [f"{names[seat]} {chances[seat]:.0%}" for seat in seats if chances[seat]]
        return f"{certain} Going by how they have played, the chances are {listed(each)}."
    if chances[seats[0]] - chances[seats[1]] >= _CLEAR_FAVOURITE:
        return voice.say(f"{certain} {names[seats[0]]} is the likeliest.", certain)
    return certain


def is_a_moon_on(evaluation: Evaluation, standpoint: Standpoint) -> str:
    """The chances are after the best move, which may be a try that this voice doesn't advise."""
    view, names, voice = standpoint.view, standpoint.names, standpoint.voice
    certain, shooters = known.moon_possible(view, names, voice), possible_shooters(view)
    if not shooters:
        return certain
    own = evaluation.best.outcome.moons[view.seat]
    moons = standpoint.advised.outcome.moons
    theirs = sum(moons) - moons[view.seat]
    shooter = lone_shooter(view)
    who = "somebody else" if shooter is None else names[shooter]
    if voice.is_plain:
        return voice.say(f"{certain} {_in_a_word(own, theirs, who)}", certain)
    chances = []
    if view.seat in shooters:
        chances.append(f"you shoot it {own:.0%} of the time")
    if shooters != [view.seat]:
        chances.append(f"{who} shoots it {theirs:.0%} of the time")
    return f"{certain} After {listed(standpoint.advised.cards)}, {', and '.join(chances)}."


def _in_a_word(own: float, theirs: float, who: str) -> str:
    if own >= LIKELY:
        return "You probably can."
    if theirs >= LIKELY:
        return f"{who[0].upper()}{who[1:]} probably will."
    if theirs >= _REAL_CHANCE:
        return f"{who[0].upper()}{who[1:]} has a real chance."
    if own >= _REAL_CHANCE:
        return "For you it is a long shot."
    return "It is unlikely."


def show_me(coach: Coach, pair: Comparison) -> Steps[Lines]:
    """The two moves, in a trial where the harm that the coach names comes about."""
    view, better, worse = pair.view, pair.best.cards, pair.other.cards
    if could_end_the_game(view):  # The harm is to the chance of winning, however it comes about.
        return coach.lines(view, better, worse)
    reason = reason_for(pair)
    return coach.lines(view, better, worse, reason.part, reason.danger)


def move_with_card(card: Card, standpoint: Standpoint) -> Cards:
    """The move that a question about this card is about."""
    if standpoint.view.phase == "pass":
        return _best_pass_with(card, standpoint.evaluation)
    return Cards(card)


def why_not(verdict: Verdict, move: Tried) -> Verdict:
    """The verdict on a move that has only been asked about, so there is nothing to praise."""
    standpoint, pair = verdict.standpoint, verdict.pair
    is_worse = pair is not None and pair.other.cards == move.cards
    if is_worse or verdict.grade == "forced":
        return verdict
    is_mine = highest_like(standpoint.view, move.cards) == verdict.advised
    opinion = "is my choice too" if is_mine else "is about as good as my choice"
    subject = f"{'Passing ' if standpoint.view.phase == 'pass' else ''}{listed(move.cards)}"
    why = standpoint.purpose(move).clause
    text = standpoint.voice.say(f"{subject} {opinion}: {why}.", f"{subject} {opinion}.")
    return verdict._replace(text=text)


def _best_pass_with(card: Card, evaluation: Evaluation) -> Cards:
    """If none was tried, it takes the place of the card that fewest of the good passes have."""
    passes = [move.cards for move in evaluation.moves]
    for cards in passes:
        if card in cards:
            return cards
    least_needed = min(passes[0], key=lambda each: sum(each in cards for cards in passes))
    return (passes[0] - least_needed) | card
