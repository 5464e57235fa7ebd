"""The scenes of a game as one seat sees it, wherever that seat's screen is."""

from collections.abc import Callable, Iterator, Sequence

from hearts_lab.draw.scene import Scene, position
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.view import View
from hearts_lab.table import base
from hearts_lab.table import wording as commentary

DEALING: Scene = {"message": "Dealing…", "motion": "deal", "pause": 1100}


def at_the_table(game: Game, view: View, names: Sequence[str], *, hold_trick: bool) -> Scene:
    scene = position(view, names, hold_trick=hold_trick)
    way = "" if view.tricks else f": {commentary.pass_name(view.direction)}"
    scene["status"].insert(0, (f"Deal {len(game.deals)}{way}", False))
    scene["layout"] = "game"
    return scene


def cards_arrive(view: View, names: Sequence[str]) -> Scene:
    return {"message": commentary.received(view, names), "motion": "pass", "pause": 1500}


def card_played(
    before: Deal, deal: Deal, names: Sequence[str], still: Callable[[bool], Scene], my_turn: bool
) -> Iterator[Scene]:
    """`still` gives the table, with or without a finished trick left on it."""
    said: Scene = {"message": commentary.last_play(deal, names)}
    pause = base.CARD_PAUSE if deal.trick.cards else base.TRICK_PAUSE
    scene = still(True) | said
    if moment := commentary.moment(before, deal, names):
        scene["moment"] = moment
        pause = base.MOMENT_PAUSE * (2 if moment[0] == "moon" else 1)
    if not deal.trick.cards:
        yield scene | {"pause": pause}
        scene, pause = still(False) | said, base.SWEEP_PAUSE
    yield scene | {"pause": 0 if my_turn else pause}


def decision(deal: Deal, view: View, names: Sequence[str]) -> Scene:
    """What a seat that is due can click, and what it is asked."""
    if view.phase == "pass":
        return base.ready_to_pass(view) | {"message": commentary.pass_prompt(view, names)}
    if view.phase == "moon":
        return commentary.moon_prompt(deal, names)
    scene = base.ready_to_play(view) | {"message": commentary.turn_prompt(view)}
    if view.received and not view.tricks:
        scene["message"] = f"{commentary.received(view, names)} {scene['message']}"
    return scene
