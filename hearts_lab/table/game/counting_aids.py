"""The switch for a game in which the player does all of the counting."""

from typing import cast

from hearts_lab.draw.felt import rules_status
from hearts_lab.engine.game import Game
from hearts_lab.formats.record_writing import write_finished_deals
from hearts_lab.storage import settings
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Button, Scene
from hearts_lab.table.scenes import which_deal

_HIDDEN = "The counting aids are off, so it is up to you to remember what has gone."
_SHOWN = "The counting aids are back."
_AIDS = (
    *("deck", "gone", "voids", "last_trick", "last_winner", "record"),
    "points",  # They would count the hearts.
    *("footnotes", "questions"),  # Under a hint, they tell what is known of each hand.
)


class CountingAids:
    def __init__(self) -> None:
        self.are_shown = settings.wants_counting_aids()

    def switch(self) -> Scene:
        self.are_shown = not self.are_shown
        said = remark(_SHOWN if self.are_shown else _HIDDEN, "hint")
        try:
            settings.keep_wants_counting_aids(self.are_shown)
        except OSError as error:
            said["notice"] = settings.why_not_kept(error)
        return said

    def button(self) -> Button:
        return button(f"{'Hide' if self.are_shown else 'Show'} the counting aids", "counting-aids")

    def as_chosen(self, scene: Scene, game: Game) -> Scene:
        """The scene with no aids, if they are off and there are cards still to play."""
        if self.are_shown or not any(game.deal.hands):
            return scene
        scene = cast(Scene, {key: value for key, value in scene.items() if key not in _AIDS})
        scene["no_aids"] = True
        scene["status"] = [which_deal(game), *rules_status(game.view(0))]
        if record := write_finished_deals(game):
            scene["record"] = record
            scene["record_note"] = "With the counting aids off, this has only the finished deals."
        return scene
