"""The cards of an exercise, as its author wants them shown."""

from hearts_lab.draw.felt import trumps_status
from hearts_lab.engine.deal import Deal
from hearts_lab.lessons.exercise import Exercise
from hearts_lab.table import scenes
from hearts_lab.table.protocol import Scene
from hearts_lab.words.player_names import Names


def deal_scene(exercise: Exercise, deal: Deal, names: Names, *, all_face_up: bool) -> Scene:
    open_hands = deal.hands if all_face_up else None
    scene = scenes.position(deal.view(0), names, open_hands, hold_trick=True)
    if deal.scores and deal.shooter is not None:
        scene["points"] = list(deal.scores)
    if exercise.totals:
        scene["totals"] = list(exercise.game_at(deal).totals)
    if "points" in exercise.hide:
        scene.pop("points", None)
    if "status" in exercise.hide:
        scene["status"] = trumps_status(exercise.rules)
    return scene
