"""The move to show a learner: no long shot at the moon, and the simplest of the good ones."""

from dataclasses import replace

from hearts_lab.coach.choices import Choice
from hearts_lab.coach.comparisons import MOON_WORTH_NAMING, Comparison
from hearts_lab.coach.evaluation import Evaluation, Gap, Part, Tried
from hearts_lab.coach.positions import lone_shooter
from hearts_lab.coach.purposes import purpose_of
from hearts_lab.coach.purposes.winning import LIKELY
from hearts_lab.coach.reasons.exceptions import advice_against
from hearts_lab.coach.trouble import Trouble
from hearts_lab.coach.voices import PLAIN
from hearts_lab.engine.facts import could_end_the_game
from hearts_lab.words.player_names import Names

# The most that a simpler reason is worth, in points or in the chance of winning the game.
_POINTS_FOR_SIMPLICITY, _WIN_FOR_SIMPLICITY = 0.15, 0.005
# A move that gains this many points by its moons is being played for them.
_GAINED_BY_A_TRY = 0.2


def without_long_shots(evaluation: Evaluation) -> Evaluation:
    """Where a moon is a long shot, the trials in which one is shot count as level."""
    return _without_a_remote_threat(_without_a_try(evaluation))


def _without_a_remote_threat(evaluation: Evaluation) -> Evaluation:
    """Until somebody has points, a learner has no sign of another's moon to go by."""
    view = evaluation.view
    if view.phase == "pass" or lone_shooter(view) is not None:
        return evaluation
    moves = []
    for move in evaluation.moves:
        is_remote = sum(move.outcome.moons) - move.outcome.moons[view.seat] < MOON_WORTH_NAMING
        if is_remote and move.gap.parts["their_moon"] > 0:
            moves.append(move._replace(gap=_without(move.gap, "their_moon")))
        else:
            moves.append(move)
    return replace(evaluation, moves=tuple(moves))


def _without_a_try(evaluation: Evaluation) -> Evaluation:
    seat, best = evaluation.view.seat, evaluation.best
    if not 0 < best.outcome.moons[seat] < LIKELY:
        return evaluation
    safer = [
        move
        for move in evaluation.moves
        if move.gap.parts["moon"] >= _GAINED_BY_A_TRY
        and move.outcome.moons[seat] < best.outcome.moons[seat]
    ]
    moves = tuple(move._replace(gap=_without_moon(move.gap)) for move in evaluation.moves)
    leader = min([best, *safer], key=lambda move: _without_moon(move.gap).cost)
    return _led_by(leader, replace(evaluation, moves=moves))


def simplest_first(evaluation: Evaluation, names: Names, trouble: Trouble) -> Evaluation:
    view, best = evaluation.view, evaluation.best

    def is_as_good(move: Tried) -> bool:
        pair = Comparison(view, names, best, move)
        is_a_try = move.outcome.moons[view.seat] > best.outcome.moons[view.seat] + 0.05
        risks_a_moon = pair.their_moon(move.outcome) > pair.their_moon(best.outcome) + 0.02
        if is_a_try or risks_a_moon:
            return False
        if pair.is_clearly_worse or move.gap.cost > _POINTS_FOR_SIMPLICITY:
            return False
        return not could_end_the_game(view) or pair.win_lost <= _WIN_FOR_SIMPLICITY

    def difficulty(move: Tried) -> tuple[bool, int, bool]:
        is_an_exception = advice_against(view, move.cards) is not None
        purpose = purpose_of(Choice(view, names, move, trouble, PLAIN))
        return is_an_exception, purpose.ease, not purpose.is_the_plan

    if best.outcome.moons[view.seat] >= LIKELY:
        return evaluation
    return _led_by(min(filter(is_as_good, evaluation.moves), key=difficulty), evaluation)


def _without_moon(gap: Gap) -> Gap:
    return _without(gap, "moon")._replace(error=gap.error_without_moon)


def _without(gap: Gap, part: Part) -> Gap:
    return gap._replace(cost=gap.cost - gap.parts[part], parts=gap.parts | {part: 0})


def _led_by(leader: Tried, evaluation: Evaluation) -> Evaluation:
    """That move comes first, and each gap is measured from it."""
    first, *others = sorted(evaluation.moves, key=lambda move: move.cards != leader.cards)
    moves = [move._replace(gap=_difference(move.gap, first.gap)) for move in (first, *others)]
    return replace(evaluation, moves=tuple(moves))


def _difference(gap: Gap, leaders: Gap) -> Gap:
    """Both were measured from the best move, in the same trials, so they share most of an error."""
    codes = {*gap.later, *leaders.later}
    return gap._replace(
        cost=gap.cost - leaders.cost,
        error=max(gap.error, leaders.error),
        win_error=max(gap.win_error, leaders.win_error),
        parts={part: points - leaders.parts[part] for part, points in gap.parts.items()},
        now=gap.now - leaders.now,
        later={code: gap.later.get(code, 0) - leaders.later.get(code, 0) for code in sorted(codes)},
        on_lead=gap.on_lead - leaders.on_lead,
    )
