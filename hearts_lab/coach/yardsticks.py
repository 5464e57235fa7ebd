"""Two things to measure a score by: what the cards were worth, and what `expert` makes of them."""

from collections.abc import Sequence

import numpy as np

from hearts_lab.bots.levels import bot, take_turn
from hearts_lab.bots.search import network
from hearts_lab.bots.search.batch import Batch
from hearts_lab.bots.search.layouts import rng_for
from hearts_lab.bots.search.masks import BITS, mask_of
from hearts_lab.bots.trained import Expert
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import move_with
from hearts_lab.long_work.steps import Steps, remembered

_LAYOUTS = 600


@remembered
def luck_of(start: Deal, seat: int) -> Steps[float]:
    """The points by which this hand beats the table's mean, with the rest dealt at random.

    The same player sits in every seat, so over many hands it averages 0.
    """
    if start.setup.leader is not None:
        return 0.0  # A position that was laid out wasn't dealt.
    view, players = start.view(seat), start.rules.players
    unseen = np.array([BITS[card] for card in view.unseen], np.uint64)
    shuffled = rng_for(view, 0, "luck").permuted(np.tile(unseen, (_LAYOUTS, 1)), axis=1)
    other_hands = np.bitwise_or.reduce(shuffled.reshape(_LAYOUTS, players - 1, -1), axis=2).T
    hands = np.insert(other_hands, seat, mask_of(view.hand), axis=0)
    batch = Batch(start.rules, hands, start.direction, start.leg, start.setup.opener)
    yield from network.play_out(batch)
    scores = batch.scores()
    return float(scores.mean() - scores[seat].mean())


def experts_score(played: PlayedDeal, levels: Sequence[str]) -> Steps[int]:
    """With the same cards, against bots of these levels. They go by seat."""
    with_the_expert = (*levels[: played.seat], "expert", *levels[played.seat + 1 :])
    deal = yield from _played_by(played.start, played.totals, with_the_expert)
    assert deal.scores is not None
    return deal.scores[played.seat]


@remembered
def _played_by(start: Deal, totals: tuple[int, ...] | None, levels: tuple[str, ...]) -> Steps[Deal]:
    bots = [bot(level, seed=seat) for seat, level in enumerate(levels)]  # seeded as at a table
    game = Game.new(seed=0, totals=totals, deal=start)
    while seats := due_seats(game.deal):
        player, view = bots[seats[0]], game.view(seats[0])
        if isinstance(player, Expert) and view.phase != "moon":
            cards = yield from player.think(view)
            game = game.apply(move_with(cards, view))
        else:
            game = take_turn(player, game, view.seat)
        yield
    return game.deal
