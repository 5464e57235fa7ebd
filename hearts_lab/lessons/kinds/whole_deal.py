"""For assignments: the same whole deal for everyone, against `beginner`, marked by its score."""

from collections.abc import Iterator
from functools import lru_cache

from hearts_lab.bots.levels import bot
from hearts_lab.bots.tournaments import play_deal
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind, PaperForm
from hearts_lab.table.game.deal_table import DealTable
from hearts_lab.table.game.match import Match
from hearts_lab.table.game.seating import seat_players
from hearts_lab.table.protocol import Click, Scene
from hearts_lab.words.english import as_points


class WholeDeal(Kind):
    kind = "deal"
    prompt = "Take as few points as you can."
    is_marked_by_score = True

    def __init__(self, exercise: Exercise) -> None:
        if exercise.deal is None:
            raise ValueError("A 'deal' exercise needs 'seed'.")
        super().__init__(exercise)
        game = Game.new(deal=exercise.deal, seed=0)
        self._table = DealTable(Match(game, seat_players(exercise.rules.players)))

    @property
    def score(self) -> int | None:
        scores = self._table.game.deal.scores
        return scores[0] if scores else None

    def prove(self) -> None:
        if self.exercise.position.phase == "over":
            raise ValueError("This deal is already over.")

    def paper_form(self) -> PaperForm:
        return PaperForm("Play it at a computer, or with real cards. Your score:", has_blank=True)

    def answer_key(self) -> tuple[str, str]:
        return f"The expert bot scores {as_points(experts_score(self.exercise.position))}.", ""

    def _respond(self, click: Click) -> Iterator[Scene]:
        return self._table.handle(click)

    def _resting_scene(self) -> Scene:
        scene = self._table.scene()
        if self.score is not None:
            scene["message"] += " It is in your hand-in."
        return scene


@lru_cache(maxsize=64)
def experts_score(deal: Deal) -> int:
    """What `expert` scores in the students' seat, against the same opponents."""
    levels = ["expert"] + ["beginner"] * (deal.rules.players - 1)
    return play_deal(deal, [(level, bot(level)) for level in levels])[0]
