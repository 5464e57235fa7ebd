"""Going back: a deal knows its moves, so every earlier position can be played again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import lay_out
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Pass, ScoreMoon


def positions(deal: Deal, first_to_pass: Sequence[int] = ()) -> Iterator[Deal]:
    """The deal before any move, and after each."""
    return replay(deal, start_deal(deal.rules, deal.setup), first_to_pass)


def replay(deal: Deal, start: Deal, first_to_pass: Sequence[int] = ()) -> Iterator[Deal]:
    """Make a deal's moves from a start, which under other rules may refuse one of them.

    A deal doesn't remember the order of its passes, so the caller may say who passed first.
    """
    position = start
    yield position
    moves = deal.moves
    passes = [move for move in moves if isinstance(move, Pass)]
    passes.sort(key=lambda move: move.seat not in first_to_pass)
    for move in [*passes, *moves[len(passes) :]]:
        if isinstance(move, ScoreMoon) and position.phase != "moon":
            return  # These rules give the shooter no choice.
        position = position.apply(move)
        yield position


def through(game: Game, first_to_pass: Sequence[int] = ()) -> Iterator[Game]:
    """The game at its start, and after each move and each new deal."""
    for index, deal in enumerate(game.deals):
        for position in positions(deal, first_to_pass):
            yield replace(game, deals=(*game.deals[:index], position))


def turned_for(deal: Deal, seat: int) -> Deal:
    """The same position with the table turned, so that this seat is seat 0."""
    setup = deal.setup
    leader = None if setup.leader is None else (setup.leader - seat) % deal.rules.players
    laid_out = lay_out(
        deal.rules,
        setup.hands[seat:] + setup.hands[:seat],
        direction=setup.direction,
        leader=leader,
        taken=setup.taken[seat:] + setup.taken[:seat],
        hearts_broken=setup.hearts_broken,
        leg=setup.leg,
        opener=(setup.opener - seat) % deal.rules.players,
    )
    start = start_deal(deal.rules, laid_out)
    # Only its passes and its cards are read, and the cards are the same from any seat.
    with_passes_turned = replace(deal, passed=deal.passed[seat:] + deal.passed[:seat])
    return list(replay(with_passes_turned, start))[-1]
