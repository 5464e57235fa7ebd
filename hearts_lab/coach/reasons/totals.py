"""Reasons for when the totals decide: the worse move is less likely to win the game."""

from collections.abc import Iterator

from hearts_lab.bots.common_sense import winners_after_giving
from hearts_lab.coach.comparisons import Comparison, Reason
from hearts_lab.engine.facts import value_of, would_be_winning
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
        gift = f"Giving {pair.other_card} to {names[view.trick.winner]}"
        harm = f"{gift} could end the game with {listed(names.of(ahead))} ahead of you"
        yield pair.reason("keep-it-going", harm, why="it gives the game a chance to go on")


def _when_it_ends(pair: Comparison) -> Iterator[Reason]:
    best, other = pair.best.outcome, pair.other.outcome
    ends_more_often = other.ends_ahead + other.ends_behind - best.ends_ahead - best.ends_behind
    if ends_more_often > 0 and other.ends_behind - best.ends_behind >= pair.win_lost:
        harm = f"{pair.making_other} is likelier to end the game with you behind"
        if (taker := _who_gets_a_point(pair)) is not None:
            harm = f"{pair.making_other} pushes {taker} towards ending the game, with you behind"
        figure = pair.how_often(
            "The game ends with you behind", best.ends_behind, other.ends_behind
        )
        yield pair.reason("keep-it-going", harm, figure=figure)
    if ends_more_often < 0 and best.ends_ahead - other.ends_ahead >= pair.win_lost:
        harm = f"{pair.making_other} is less likely to end the game with you ahead"
        figure = pair.how_often("That happens", best.ends_ahead, other.ends_ahead)
        yield pair.reason("end-it", harm, figure=figure)


def _who_gets_a_point(pair: Comparison) -> str | None:
    """From the worse card only, if that is the player with the highest total."""
    view = pair.view
    assert view.totals is not None
    if view.phase == "pass" or would_be_winning(pair.other_card, view.trick):
        return None
    gives_more = value_of(pair.other_card, view.rules) > value_of(pair.best_card, view.rules)
    is_nearest_the_end = view.totals[view.trick.winner] == max(view.totals) and view.leg == "up"
    return pair.names[view.trick.winner] if gives_more and is_nearest_the_end else None


def _whose_points(pair: Comparison) -> Iterator[Reason]:
    view = pair.view
    assert view.totals is not None
    rivals = [seat for seat in range(view.rules.players) if seat != view.seat]
    rival = min(rivals, key=view.totals.__getitem__)
    best, other = pair.best.outcome, pair.other.outcome
    # Whatever this seat avoids goes to somebody. That is good play, but it isn't aiming.
    avoided = max(other.score - best.score, 0)
    if best.scores[rival] - other.scores[rival] - avoided >= 0.3 and _could_be_aimed(pair):
        name = pair.names[rival]
        is_ahead = view.totals[rival] < view.totals[view.seat]
        who = "who has the lowest total" if is_ahead else "your closest rival"
        harm = f"{pair.making_other} means fewer points in the end for {name}, {who}"
        yield pair.reason("aim", harm, why=_how_it_is_aimed(pair, rival))


def _how_it_is_aimed(pair: Comparison, rival: int) -> str | None:
    view, name = pair.view, pair.names[rival]
    if view.phase == "pass" or would_be_winning(pair.best_card, view.trick):
        return None
    given, saved = (value_of(card, view.rules) for card in (pair.best_card, pair.other_card))
    if given > saved and view.trick.winner == rival:
        return f"{name} is winning this trick, so give points now"
    if saved > given and view.trick.winner != rival:
        return f"it saves {pair.other_card} for a trick that {name} wins"
    return None


def _could_be_aimed(pair: Comparison) -> bool:
    """Two plain cards that both lose this trick give nobody anything."""
    view, cards = pair.view, pair.best.cards | pair.other.cards
    if view.phase == "pass" or cards & view.rules.penalty_cards:
        return True
    return any(would_be_winning(card, view.trick) for card in cards)
