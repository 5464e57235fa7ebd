"""The end of a deal's review: its one lesson, and what the score was worth."""

from collections.abc import Sequence
from typing import get_args

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.coach.verdicts import Grade
from hearts_lab.table import coaching
from hearts_lab.table.protocol import Scene
from hearts_lab.table.review.stops import Stop
from hearts_lab.words.english import listed, with_minus


def lesson_scene(stops: Sequence[Stop]) -> Scene:
    """From the worst move that an idea explains or, if every move was sound, from the best."""
    explained = []
    for stop in stops:
        if stop.move and stop.verdict and stop.verdict.idea in IDEAS:
            how_telling = get_args(Grade).index(stop.verdict.grade), stop.move.made.gap.cost
            explained.append((how_telling, stop.verdict, stop.position))
    if not explained:
        return {"message": "There is no lesson to draw from this deal."}
    _, verdict, position = max(explained, key=lambda each: each[0])
    when = "in the pass" if position.phase == "pass" else f"at trick {len(position.tricks) + 1}"
    advice = IDEAS[verdict.idea].advice
    if verdict.grade in ("good", "great"):
        message = f"{advice} You got that right {when}."
    else:
        message = f"{advice} That is where you went wrong {when}."
    scene: Scene = {"verdict": "The lesson of this deal:", "message": message, "tone": "hint"}
    return coaching.with_idea(scene, verdict.idea)


def about_the_expert(score: int, levels: Sequence[str], seat: int) -> str:
    opponents = dict.fromkeys(level for other, level in enumerate(levels) if other != seat)
    bots = f"the {listed(opponents)} bot{'s' if len(levels) > 2 else ''}"
    return f"With your cards, against {bots}, the expert scored {with_minus(score)}."
