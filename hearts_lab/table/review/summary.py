"""The end of a deal's review: its one lesson, and what the score was worth."""

from collections.abc import Sequence
from typing import get_args

from hearts_lab.coach.ideas import IDEAS
from hearts_lab.coach.verdicts import Grade
from hearts_lab.table.coaching.remarks import with_idea
from hearts_lab.table.protocol import Scene
from hearts_lab.table.review.stops import Stop
from hearts_lab.words.english import listed, with_minus


def lesson_scene(stops: Sequence[Stop]) -> Scene:
    """From the worst mistake that an idea explains or, with no mistake, a slip or a success."""
    telling = []
    for stop in stops:
        if stop.move and stop.verdict and (stop.verdict.idea in IDEAS or stop.is_a_mistake):
            grade = get_args(Grade).index(stop.verdict.grade)
            order = stop.is_a_mistake, stop.verdict.idea in IDEAS, grade, stop.move.made.gap.cost
            telling.append((order, stop))
    if not telling:
        return {"message": "There is no lesson to draw from this deal."}
    _, stop = max(telling, key=lambda each: each[0])
    assert stop.verdict is not None
    idea = stop.verdict.idea
    advice = IDEAS[idea].advice if idea in IDEAS else ""
    message = f"{advice} {_what_you_did(stop)}".strip()
    scene: Scene = {"verdict": "The lesson of this deal:", "message": message, "tone": "hint"}
    return with_idea(scene, idea)


def _what_you_did(stop: Stop) -> str:
    position, move, verdict, advice, _ = stop
    assert move and verdict and advice
    is_the_pass = position.phase == "pass"
    when = "in the pass" if is_the_pass else f"at trick {len(position.tricks) + 1}"
    if verdict.grade in ("good", "great"):
        return f"You got that right {when}."
    if not verdict.is_mistake:
        return f"That would have saved you a little {when}."
    plan = f"{'pass' if is_the_pass else 'play'} {listed(verdict.advised)}"
    if advice.next_step and advice.cards == verdict.advised:
        plan += f", and {advice.next_step}"
    return f"You left the plan {when}, with {listed(move.made.cards)}. The plan there: {plan}."


def about_the_expert(score: int, levels: Sequence[str], seat: int) -> str:
    opponents = dict.fromkeys(level for other, level in enumerate(levels) if other != seat)
    bots = f"the {listed(opponents)} bot{'s' if len(levels) > 2 else ''}"
    return f"With your cards, against {bots}, the expert scored {with_minus(score)}."
