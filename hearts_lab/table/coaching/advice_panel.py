"""The advice that stands beside the felt, on the boards of `analyse` and `demo`."""

from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import if_finished
from hearts_lab.table.coaching import figures
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Aside, Scene
from hearts_lab.words.player_names import Names


def with_advice(scene: Scene, adviser: Adviser, view: View, names: Names) -> Scene:
    """For a table that thinks ahead. Until it has, the panel only says so.

    The advice goes into the scene's `aside`, which has its title already. Its footnotes and
    questions go under the felt, to leave room for the list of moves.
    """
    scene = adviser.with_cards_to_ask_about(scene, view).copy()
    has_moves = if_finished(adviser.preparing(view, names))
    if has_moves is None:
        return scene | {"aside": scene["aside"] | {"paragraphs": ["Thinking…"]}}
    said = adviser.scene(view, names)
    words = f"{said.get('verdict', '')} {said['message']}".strip()
    aside: Aside = scene["aside"] | {"paragraphs": [words]}
    if "idea" in said:
        aside["idea"] = said["idea"]
    if "footnotes" in said:
        scene["footnotes"] = said["footnotes"]
    if has_moves:
        is_the_hint = not any(question.get("on") for question in said["questions"])
        scene["questions"] = [button("Advice", "hint", on=is_the_hint), *said["questions"]]
        if verdict := adviser.verdict(view, names):
            aside["ranking"] = figures.ranking_with(verdict, clickable=False)
        else:
            aside["ranking"] = figures.ranking(adviser.advice(view, names).standpoint)
    if adviser.has_been_asked(view):
        scene["spoken"] = words
    return scene | {"aside": aside, "marks": said.get("marks", []), "notes": said.get("notes", [])}
