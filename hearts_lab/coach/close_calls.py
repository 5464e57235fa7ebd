"""What there is to say when no move is clearly worse than the one that is advised."""

from hearts_lab.coach.comparisons import Comparison, rough_points
from hearts_lab.coach.evaluation import Tried
from hearts_lab.coach.positions import lone_shooter
from hearts_lab.coach.standpoints import Standpoint
from hearts_lab.coach.thresholds import MISTAKE
from hearts_lab.words.card_names import SUIT_NAMES
from hearts_lab.words.english import listed

_MOONS_TRADED = 0.05  # a difference in the chance of one


def why_they_are_equal(standpoint: Standpoint) -> str:
    """A clause, if all the legal cards come to just the same."""
    legal = standpoint.view.legal_cards()
    if len(legal) < 2 or len(standpoint.evaluation.moves) > 1:
        return ""
    these = listed(legal) if len(legal) == 2 else f"your {SUIT_NAMES[legal[0].suit]}"
    return f"no card still in play lies between {these}"


def hardly_matters(standpoint: Standpoint) -> bool:
    """Moves can be level against the table, and still differ in the seat's own score."""
    scores = [move.outcome.score for move in standpoint.evaluation.moves]
    return max(scores) - standpoint.advised.outcome.score < MISTAKE.points


def what_is_at_stake(standpoint: Standpoint) -> str:
    """Empty if the choice really does matter little."""
    return other_road(standpoint) or _too_close_to_call(standpoint)


def other_road(standpoint: Standpoint) -> str:
    """For two moves that come out about level, where one risks a moon and the other pays."""
    view = standpoint.view
    if view.phase == "pass" or (standpoint.voice.is_plain and lone_shooter(view) is None):
        return ""
    for pair in standpoint.comparisons:
        more_moons = pair.their_moon(pair.other.outcome) - pair.their_moon(pair.best.outcome)
        more_points = _points_won(pair.other) - _points_won(pair.best)
        is_a_trade = abs(more_moons) >= _MOONS_TRADED and more_moons * more_points < 0
        if is_a_trade and not pair.is_clearly_worse:
            return _paying_or_risking(pair, advised_pays=more_moons > 0)
    return ""


def _points_won(move: Tried) -> float:
    return sum(fate.points for fate in move.fates.values())


def _paying_or_risking(pair: Comparison, *, advised_pays: bool) -> str:
    shooter = lone_shooter(pair.view)
    who = "somebody" if shooter is None else pair.names[shooter]
    if advised_pays:
        road = f"{pair.other_card} wins fewer points, but may let {who} {pair.voice.moon()}."
    else:
        road = f"{pair.other_card} wins more points, but may stop {who} {pair.voice.shooting()}."
    if pair.voice.is_plain:
        return road
    moons = pair.their_moon(pair.best.outcome), pair.their_moon(pair.other.outcome)
    return f"{road} {pair.how_often('A moon is shot', *moons)}"


def _too_close_to_call(standpoint: Standpoint) -> str:
    """With a moon in the air, a wide gap can still be chance. That is not "about the same"."""
    for pair in standpoint.comparisons:
        if pair.may_be_a_mistake and standpoint.voice.is_plain:
            return f"{pair.other_move} may be worse."
        if pair.may_be_a_mistake:
            return (
                f"{pair.other_move} cost about {rough_points(pair.gap.cost)} more in my trials, "
                "but they vary too much for me to be sure."
            )
    return ""
