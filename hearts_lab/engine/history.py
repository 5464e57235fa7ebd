"""Going back: a deal knows its moves, so every earlier state can be played again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearts_lab.engine.deal import Deal, begin
from hearts_lab.engine.game import Game


def states(deal: Deal, pass_order: Sequence[int]) -> Iterator[Deal]:
    """The deal before any move, and after each."""
    return replayed(deal, begin(deal.rules, deal.setup), pass_order)


def replayed(deal: Deal, start: Deal, pass_order: Sequence[int]) -> Iterator[Deal]:
    """Make a deal's moves from a start, which under other rules may refuse one of them."""
    state = start
    yield state
    for seat in pass_order:
        if deal.passed[seat]:
            yield (state := state.pass_cards(seat, deal.passed[seat]))
    for trick in (*deal.tricks, deal.trick):
        for card in trick.cards:
            yield (state := state.play(card))
    if deal.moon_choice and state.phase == "moon":
        yield state.choose_moon(deal.moon_choice)


def earlier(game: Game, pass_order: Sequence[int]) -> Iterator[Game]:
    """Every state before this one, latest first."""
    for count in reversed(range(len(game.deals))):
        past = list(states(game.deals[count], pass_order))
        for state in reversed(past[:-1] if count == len(game.deals) - 1 else past):
            yield replace(game, deals=(*game.deals[:count], state))


def restarted(game: Game) -> Game:
    """The game with its current deal back at the start."""
    return replace(game, deals=(*game.deals[:-1], begin(game.rules, game.deal.setup)))
