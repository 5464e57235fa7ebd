"""The plan that a player was last told, in a form from which a new kernel can hold to it."""

from dataclasses import replace
from typing import Any

from hearts_lab.engine import history
from hearts_lab.engine.facts import all_plays
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.kept_plans import plan_as_json, plan_from_json
from hearts_lab.table.match.match import Match


def plan_in_force(adviser: Adviser, match: Match) -> dict[str, Any] | None:
    """For whoever is to move. One told at this very turn comes back with the click that asked."""
    seat = match.person_due()
    if seat is None:
        return None
    view = match.game.view(seat)
    told = adviser.plan_told_before(view)
    if told is None:
        return None
    return plan_as_json(told) | {
        "seat": seat,
        "phase": told.view.phase,
        "cards_played": len(all_plays(told.view)),
        "was_shown": adviser.has_shown_a_plan_before(view),
    }


def bring_back(kept: dict[str, Any] | None, adviser: Adviser, match: Match) -> None:
    if kept is None:
        return
    then = next(
        position
        for position in history.positions(match.game.deal)
        if position.phase == kept["phase"] and len(all_plays(position)) == kept["cards_played"]
    )
    view = replace(then.view(kept["seat"]), totals=match.game.view(kept["seat"]).totals)
    adviser.remember(plan_from_json(kept, view), was_shown=kept["was_shown"])
