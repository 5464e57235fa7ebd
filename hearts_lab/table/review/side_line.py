"""Another move in a reviewed deal, played out against bots. Nothing of it is saved."""

from collections.abc import Sequence

from hearts_lab.bots.levels import bot
from hearts_lab.coach.decisions import PlayedDeal
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.moves import Pass
from hearts_lab.table import scenes
from hearts_lab.table.match.deal_table import DealTable
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import HUMAN, Seating
from hearts_lab.table.protocol import Scene
from hearts_lab.words.english import with_minus
from hearts_lab.words.player_names import Names


class SideLine(DealTable):
    def __init__(
        self, played: PlayedDeal, position: Deal, names: Names, levels: Sequence[str]
    ) -> None:
        seats = [HUMAN if seat == played.seat else level for seat, level in enumerate(levels)]
        bots = [
            None if level == HUMAN else bot(level, seed=seat) for seat, level in enumerate(seats)
        ]
        game = Game.new(
            seed=0, totals=played.totals, deal=_with_the_others_passes(played, position)
        )
        super().__init__(Match(game, Seating(names, tuple(seats), tuple(bots))))
        self._played = played
        self.shows_every_hand = False

    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        deal = self.game.deal
        view = self._played.view_of(deal)
        open_hands = deal.hands if self.shows_every_hand else None
        scene = scenes.position(view, self.match.names, open_hands, hold_trick=hold_trick)
        scene["status"].insert(0, ("Side line", True))
        return scene | scenes.public_knowledge(view)

    def _result(self) -> Scene:
        seat, scores, real_scores = self._seat, self.game.deal.scores, self._played.deal.scores
        assert scores is not None
        message = f"In this line you score {with_minus(scores[seat])}."
        if real_scores:
            message += f" In the real deal you scored {with_minus(real_scores[seat])}."
        return {"message": message, "points": list(scores)}


def _with_the_others_passes(played: PlayedDeal, position: Deal) -> Deal:
    """They passed without knowing this seat's choice, so they pass the same cards again."""
    for move in played.deal.moves:
        if isinstance(move, Pass) and move.seat != played.seat and not position.passed[move.seat]:
            position = position.apply(move)
    return position
