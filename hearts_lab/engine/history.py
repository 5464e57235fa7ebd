"""Going back: a deal knows its moves, so every earlier position can be played again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearts_lab.engine.deal import Deal, start_deal
from hearts_lab.engine.dealing import lay_out
from hearts_lab.engine.game import Game, with_deal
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
    passes = [move for move in deal.moves if isinstance(move, Pass)]
    passes.sort(key=lambda move: move.seat not in first_to_pass)
    for move in [*passes, *deal.moves[len(passes) :]]:
        if isinstance(move, ScoreMoon) and position.phase != "moon":
            return  # These rules give the shooter no choice.
        position = position.apply(move)
        yield position


def back_through(game: Game, first_to_pass: Sequence[int]) -> Iterator[Game]:
    """The game as it is now, then as it was a move earlier, and so on back to its start."""
    for number in range(len(game.deals), 0, -1):
        for position in reversed(list(positions(game.deals[number - 1], first_to_pass))):
            yield back_at(game, number, position)


def back_at(game: Game, deal_number: int, position: Deal) -> Game:
    """The game as it was when one of its deals stood like this."""
    return replace(game, deals=(*game.deals[: deal_number - 1], position))


def restart_deal(game: Game) -> Game:
    """The game with its current deal back at the start."""
    return with_deal(game, start_deal(game.rules, game.deal.setup))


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


def deals_in(played: Deal | Game) -> tuple[Deal, ...]:
    return played.deals if isinstance(played, Game) else (played,)
