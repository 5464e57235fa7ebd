"""For assignments: the same whole deal for everyone, against `beginner`, marked by its score."""

from collections.abc import Iterator
from functools import lru_cache

from hearts_lab.bots.levels import bot
from hearts_lab.bots.playing_out import play_deal
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind, PaperForm
from hearts_lab.table import scenes, wording
from hearts_lab.table.match.deal_table import DealTable
from hearts_lab.table.match.match import Match
from hearts_lab.table.match.seating import seat_players
from hearts_lab.table.protocol import Click, Scene
from hearts_lab.words.english import as_points


class _TableOfOneDeal(DealTable):
    def _draw_table(self, *, hold_trick: bool = False) -> Scene:
        """A number in the status line would be at odds with a title such as "Deal 42"."""
        scene = super()._draw_table(hold_trick=hold_trick)
        scene["status"][0] = scenes.which_deal(self.game, "One deal")
        return scene


class WholeDeal(Kind):
    kind = "deal"
    unused_keys = (
        "right",
        "wrong",
        "why",
        "hints",
        "best",
        "tempting",
        "hide",
        "open",
        "guided",
        "totals",
    )
    is_marked_by_score = True
    is_a_whole_deal = True

    @classmethod
    def default_prompt(cls, exercise: Exercise) -> str:
        if exercise.deal and exercise.deal.leg == "down":
            return "Take as many points as you can."
        return "Take as few points as you can."

    def __init__(self, exercise: Exercise) -> None:
        if exercise.deal is None:
            raise ValueError("A 'deal' exercise needs 'seed'.")
        super().__init__(exercise)
        game = Game.new(deal=exercise.deal, seed=0)
        self._table = _TableOfOneDeal(Match(game, seat_players(exercise.rules.players)))

    @property
    def score(self) -> int | None:
        scores = self._table.game.deal.scores
        return scores[0] if scores else None

    @property
    def choice_on_show(self) -> View | None:
        view = self._table.game.deal.view(0)
        return view if view.phase == "pass" or len(view.legal_cards()) > 1 else None

    def prove(self) -> None:
        if self.score is not None:
            raise ValueError("This deal is over before the first hand has a move to make.")

    def paper_form(self) -> PaperForm:
        view = self.exercise.position.view(0)
        notes = []
        if view.phase == "pass":
            notes.append(wording.pass_prompt(view, self.names))
        elif not view.trick.cards:
            notes.append(f"{self.names.does(view.trick.leader, 'lead')}.")
        if view.midway or view.tricks:
            points = ", ".join(wording.numbers_by_name(view.points, self.names))
            notes += [wording.state_of_hearts(view.hearts_broken), f"Points so far: {points}."]
        instruction = "Have somebody lay out these hands, and play with real cards. Your score:"
        return PaperForm(instruction, has_blank=True, notes=notes)

    def paper_scene(self) -> Scene:
        deal = self.exercise.position
        return scenes.position(deal.view(0), self.names, deal.hands)

    def answer_key(self) -> tuple[str, str]:
        return f"The expert bot scores {as_points(experts_score(self.exercise.position))}.", ""

    def _respond(self, click: Click) -> Iterator[Scene]:
        yield from self._table.handle(click)
        self.refusal = self._table.refusal

    def _resting_scene(self) -> Scene:
        scene = self._table.scene()
        if self.score is not None:
            scene["message"] += " That is the score that your teacher gets."
        return scene


@lru_cache(maxsize=64)
def experts_score(deal: Deal) -> int:
    """What `expert` scores in the students' seat, against the same opponents."""
    levels = ["expert"] + ["beginner"] * (deal.rules.players - 1)
    return play_deal(deal, [(level, bot(level)) for level in levels])[0]
