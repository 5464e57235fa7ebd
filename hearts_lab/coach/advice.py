"""Putting an evaluation into words: what to do, and what a move that was made deserves."""

from itertools import chain
from typing import Literal, NamedTuple

from hearts_lab.coach.comparisons import Comparison, Reason, rough_points
from hearts_lab.coach.evaluation import Evaluation, Tried, beginners_move, highest_like, merit
from hearts_lab.coach.ideas import ANY, OTHER
from hearts_lab.coach.reasons import moons, reason_for
from hearts_lab.coach.reasons.exceptions import advice_against
from hearts_lab.coach.reasons.passes import about_the_queen
from hearts_lab.engine.cards import Cards
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.engine.passing import receiver_from
from hearts_lab.words.english import listed
from hearts_lab.words.player_names import Names

NO_ADVICE = "I have no advice for a game with trumps: I only know Hearts, which has none."
_BY_WINNING = "This deal could end the game, so I go by your chance of winning it."

# "forced" had no choice, and with "any" the choice hardly mattered. "great" avoided a real trap.
Grade = Literal["forced", "any", "good", "great", "slip", "mistake", "blunder"]


class Advice(NamedTuple):
    idea: str
    text: str


class Verdict(NamedTuple):
    grade: Grade
    idea: str
    text: str
    harm: str = ""  # of a worse move: the sentence that says what it does

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


def advise(evaluation: Evaluation, names: Names) -> Advice:
    """The best move, compared with the tempting one."""
    view, best = evaluation.view, evaluation.best
    pair = _tempting(evaluation, _comparisons(evaluation, names))
    if pair:
        reason = reason_for(pair)
        idea = reason.idea
        sentences = [f"{_do(evaluation, names)}{_in_order(reason)}.", reason.harm]
        sentences.append(_exception(evaluation, reason))
    else:
        idea, sentences = ANY, [_no_matter(evaluation, names)]
    if view.phase == "pass":
        sentences.append(
            about_the_queen(view, best.cards, names, is_explained=idea == "bare-queen")
        )
    elif not _is_about_a_moon(idea):
        sentences.append(moons.warning(evaluation, names))
    is_a_choice = len(evaluation.moves) > 1
    if is_a_choice and could_end_the_game(view) and not (pair and pair.loses_the_game):
        sentences.append(_BY_WINNING)
    return Advice(idea, _joined(sentences))


def judge(evaluation: Evaluation, made: Tried, names: Names) -> Verdict:
    """The move that was made, compared with the best one or, if it is as good, a tempting one."""
    view, best = evaluation.view, evaluation.best
    own = Comparison(view, names, best, made)
    if own.is_clearly_worse:
        reason = reason_for(own)
        better = f"Better was {listed(best.cards)}{_in_order(reason)}."
        text = _joined([reason.harm, better, _exception(evaluation, reason)])
        return Verdict(_how_bad(own), reason.idea, text, reason.harm)
    if len(view.legal_cards()) == 1:
        return Verdict(
            "forced", ANY, f"{listed(made.cards)} was the only card that you could play."
        )
    pair = _tempting(evaluation, _comparisons(evaluation, names))
    if pair is None:
        text = _joined([_hardly_mattered(evaluation, names), moons.dear_stop(evaluation)])
        return Verdict("any", ANY, text)
    reason = reason_for(pair)
    if highest_like(view, made.cards) == best.cards:
        as_made = pair.best._replace(cards=made.cards)
        reason = reason_for(Comparison(view, names, as_made, pair.other))
        praise = f"You chose {listed(made.cards)}{_in_order(reason)}."
    else:
        praise = f"{listed(made.cards)} is about as good as my choice, {listed(best.cards)}."
        if view.phase == "pass":
            praise = f"Your pass is about as good as my choice, {listed(best.cards)}."
    is_a_trap = pair.is_mistake and _is_the_beginners(pair)
    text = _joined([praise, reason.harm, moons.dear_stop(evaluation)])
    return Verdict("great" if is_a_trap else "good", reason.idea, text)


def _comparisons(evaluation: Evaluation, names: Names) -> list[Comparison]:
    view, best = evaluation.view, evaluation.best
    return [Comparison(view, names, best, other) for other in evaluation.moves[1:]]


def _tempting(evaluation: Evaluation, pairs: list[Comparison]) -> Comparison | None:
    """A clearly worse move: a beginner's, or one that lets a moon by, or one that teaches most."""
    worse = [pair for pair in pairs if pair.is_clearly_worse]
    is_a_card = evaluation.view.phase != "pass"
    if is_a_card:
        worse.sort(key=lambda pair: pair.other.place)
    else:
        # Good passes differ by little. The worst of them shows what matters most.
        worse.sort(key=lambda pair: merit(pair.other.outcome))
    in_order_of_interest = chain(
        (pair for pair in worse if pair.lets_a_moon_by and _is_the_beginners(pair)),
        (pair for pair in worse if pair.lets_a_moon_by),
        (pair for pair in worse if _is_the_beginners(pair) and (is_a_card or pair.is_mistake)),
        (pair for pair in worse if reason_for(pair).idea != OTHER),
        worse,
    )
    return next(in_order_of_interest, None)


def _is_the_beginners(pair: Comparison) -> bool:
    return highest_like(pair.view, beginners_move(pair.view)) == pair.other.cards


def _how_bad(pair: Comparison) -> Grade:
    if pair.is_blunder:
        return "blunder"
    return "mistake" if pair.is_mistake else "slip"


def _do(evaluation: Evaluation, names: Names) -> str:
    view, cards = evaluation.view, listed(evaluation.best.cards)
    if view.phase == "pass":
        receiver = names[receiver_from(view.seat, view.direction, view.rules.players)]
        way = view.direction.replace("-", " ")
        return f"Pass {cards} {way} to {receiver}"
    return f"Play {cards}" if view.trick.cards else f"Lead {cards}"


def _in_order(reason: Reason) -> str:
    return f", {reason.purpose}" if reason.purpose else ""


def _no_matter(evaluation: Evaluation, names: Names) -> str:
    view, do = evaluation.view, _do(evaluation, names)
    legal = view.legal_cards()
    doubt = _too_close_to_call(evaluation, names)
    if view.phase == "pass":
        text = f"{do}. {doubt or 'It hardly matters: the other good passes are close behind.'}"
        if advice := advice_against(view, evaluation.best.cards):
            text += f" Usually you should {advice}, and this is an exception by only a little."
        return text
    if len(legal) == 1:
        return f"{do}: it is the only card that you may play."
    if _all_come_out_level(evaluation):
        return f"It makes no difference: {_these(legal)} come to the same. {do}."
    if doubt:
        return f"{do}. {doubt}"
    return f"It hardly matters: {_these(legal)} come to about the same. {do}."


def _too_close_to_call(evaluation: Evaluation, names: Names) -> str:
    """With a moon in the air, a wide gap can still be chance. That is not "about the same"."""
    for pair in _comparisons(evaluation, names):
        if pair.may_be_a_mistake:
            return (
                f"{pair.other_move} cost about {rough_points(pair.gap.cost)} more in my trials, "
                "but they vary too much for me to be sure."
            )
    return ""


def _hardly_mattered(evaluation: Evaluation, names: Names) -> str:
    legal = evaluation.view.legal_cards()
    if doubt := _too_close_to_call(evaluation, names):
        return f"Nothing was clearly worse than {listed(evaluation.best.cards)}. {doubt}"
    if evaluation.view.phase == "pass":
        return "It hardly mattered: the good passes come to about the same."
    if _all_come_out_level(evaluation):
        return f"It made no difference: {_these(legal)} come to the same."
    return f"It hardly mattered: {_these(legal)} come to about the same."


def _all_come_out_level(evaluation: Evaluation) -> bool:
    return all(move.outcome.scores == evaluation.best.outcome.scores for move in evaluation.moves)


def _these(legal: Cards) -> str:
    return listed(legal) if len(legal) <= 3 else f"all {len(legal)} cards that you may play"


def _exception(evaluation: Evaluation, reason: Reason) -> str:
    """Every rule of thumb gives way to a moon, which the course says too."""
    advice = advice_against(evaluation.view, evaluation.best.cards)
    if advice is None or reason.idea == "shoot":
        return ""
    return f"Usually you should {advice}, so this is an exception."


def _is_about_a_moon(idea: str) -> bool:
    return idea in ("stop-the-moon", "keep-a-stopper", "starve-the-moon")


def _joined(sentences: list[str]) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
