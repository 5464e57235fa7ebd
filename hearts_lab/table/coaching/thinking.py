"""Waiting for the coach."""

import time
from collections.abc import Callable, Generator

from hearts_lab.coach.scope import can_advise
from hearts_lab.engine.view import View
from hearts_lab.long_work.steps import Result, Steps
from hearts_lab.table.base import with_remark
from hearts_lab.table.protocol import Scene

_SECONDS_BETWEEN_SCENES = 0.3


def while_thinking(
    steps: Steps[Result], backdrop: Scene, message: Callable[[], str] = lambda: "Thinking…"
) -> Generator[Scene, None, Result]:
    """Do the work now. If it takes long, scenes tell the screen that Python is still there."""
    if "questions" in backdrop:  # One that was pressed now would come to whatever opens next.
        backdrop = backdrop | {
            "questions": [each | {"off": True} for each in backdrop["questions"]]
        }
    next_scene_at = time.monotonic() + 0.1
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
        if time.monotonic() >= next_scene_at:
            yield with_remark(backdrop, {"message": message(), "pause": 0})
            next_scene_at = time.monotonic() + _SECONDS_BETWEEN_SCENES


def has_options(view: View) -> bool:
    """Whether this seat has a pass or a card to choose, which the coach can evaluate."""
    has_to_pass = view.phase == "pass" and not view.passed
    return can_advise(view.rules) and (has_to_pass or bool(view.legal_cards()))
