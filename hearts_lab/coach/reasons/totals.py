"""Reasons for when the totals decide: the worse move is less likely to win the game."""

from collections.abc import Iterator

from hearts_lab.bots.common_sense import winners_after_giving
from hearts_lab.coach.comparisons import Comparison, Reason, how_often
from hearts_lab.words.english import listed


def reasons(pair: Comparison) -> Iterator[Reason]:
    if not pair.loses_the_game:
        return
    yield from _giving_the_game_away(pair)
    # A move that loses points as well is better explained by the way in which it loses them.
    if not pair.loses_points:
        yield from _when_it_ends(pair)
        if pair.main_parts()[:1] != ["their_moon"]:
            yield from _whose_points(pair)


def _giving_the_game_away(pair: Comparison) -> Iterator[Reason]:
    view, names = pair.view, pair.names
    if view.phase == "pass":
        return
    ahead = winners_after_giving(pair.other_card, view)
    if ahead and not winners_after_giving(pair.best_card, view):
        gift = f"giving {pair.other_card} to {names[view.trick.winner]}"
        harm = (
            f"As the points stand, {gift} ends the game with {listed(names.of(ahead))} ahead of you"
        )
        yield Reason("keep-it-going", "to keep the game going", pair.with_figure(harm))


def _when_it_ends(pair: Comparison) -> Iterator[Reason]:
    best, other = pair.best.outcome, pair.other.outcome
    ends_more_often = other.ends_ahead + other.ends_behind - best.ends_ahead - best.ends_behind
    if ends_more_often > 0 and other.ends_behind - best.ends_behind >= pair.win_lost:
        often = how_often(other.ends_behind, best.ends_behind)
        harm = f"{pair.other_move} lets the game end with somebody ahead of you {often}."
        yield Reason("keep-it-going", "to keep the game going", harm)
    if ends_more_often < 0 and best.ends_ahead - other.ends_ahead >= pair.win_lost:
        often = how_often(other.ends_ahead, best.ends_ahead)
        harm = f"{pair.other_move} wins you the game in this deal {often}."
        yield Reason("end-it", "to end the game with you ahead", harm)


def _whose_points(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    assert view.totals is not None
    rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
    rival = min(rivals, key=view.totals.__getitem__)
    if pair.best.outcome.scores[rival] - pair.other.outcome.scores[rival] >= 0.3:
        name = pair.names[rival]
        is_ahead = view.totals[rival] < view.totals[view.seat]
        who = "who has the lowest total" if is_ahead else "your closest rival"
        purpose = f"to hold back {name}, {who}"
        yield Reason(
            "aim", purpose, pair.with_figure(f"{pair.other_move} leaves {name} with fewer points")
        )
