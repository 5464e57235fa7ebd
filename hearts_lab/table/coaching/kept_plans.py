"""Plans that have been told, as JSON from which a new kernel can hold to them."""

from collections.abc import Sequence
from typing import Any

from hearts_lab.coach.plan_changes import Told
from hearts_lab.coach.trouble import Danger, Trouble
from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.view import View
from hearts_lab.table.coaching.adviser import Adviser


def plan_as_json(told: Told) -> dict[str, Any]:
    """Without its view, which the table has to find again."""
    return {
        "aim": told.aim,
        "dangers": [[card.code, way_out] for card, way_out in told.trouble.dangers],
        "exits": str(told.trouble.exits),
    }


def plan_from_json(kept: dict[str, Any], view: View) -> Told:
    dangers = tuple(Danger(Card(code), way_out) for code, way_out in kept["dangers"])
    return Told(view, kept["aim"], Trouble(dangers, Cards(kept["exits"])))


def along_a_line(adviser: Adviser, turns: Sequence[View]) -> dict[str, Any]:
    """For a board, whose clicks bring back the same `turns` and none of what was said at them."""
    plans = [
        plan_as_json(told) | {"turn": turn, "was_shown": adviser.has_shown_the_plan_at(view)}
        for turn, view in enumerate(turns)
        if (told := adviser.plan_told_at(view))
    ]
    return {"is_plain": adviser.voice.is_plain, "plans": plans}


def bring_back(kept: dict[str, Any], adviser: Adviser, turns: Sequence[View]) -> None:
    if kept["is_plain"] != adviser.voice.is_plain:  # It has been switched at another table.
        return
    for plan in kept["plans"]:
        adviser.remember(plan_from_json(plan, turns[plan["turn"]]), was_shown=plan["was_shown"])
