"""Hearts Lab: learn, teach and play the card game Hearts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hearts_lab.engine.cards import Card, Cards
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules
from hearts_lab.engine.rulings import IllegalMove, Refusal
from hearts_lab.engine.trick import Trick
from hearts_lab.engine.view import View

if TYPE_CHECKING:
    from hearts_lab.bots.levels import bot
    from hearts_lab.bots.tournaments import tournament
    from hearts_lab.classroom.code_checker import check
    from hearts_lab.coach.exact_chances import chances
    from hearts_lab.coach.hints import hint, plan
    from hearts_lab.coach.solver import solve
    from hearts_lab.experiments.experiment import experiment
    from hearts_lab.formats.positions import find_deal
    from hearts_lab.online.classes.class_cell import live_class
    from hearts_lab.online.host_cell import host
    from hearts_lab.online.join import join
    from hearts_lab.widgets.assignment_cells import assign, grade, homework
    from hearts_lab.widgets.coach_cells import analyse, review
    from hearts_lab.widgets.daily_cell import daily
    from hearts_lab.widgets.demo_cell import demo
    from hearts_lab.widgets.exercise_cell import exercise
    from hearts_lab.widgets.game_cell import play
    from hearts_lab.widgets.picture_cell import show
    from hearts_lab.widgets.progress_cell import progress
    from hearts_lab.widgets.puzzle_cells import practise, puzzle

__all__ = [
    "Card",
    "Cards",
    "Deal",
    "Game",
    "IllegalMove",
    "Refusal",
    "Rules",
    "Trick",
    "View",
    "analyse",
    "assign",
    "bot",
    "chances",
    "check",
    "daily",
    "demo",
    "exercise",
    "experiment",
    "find_deal",
    "grade",
    "hint",
    "homework",
    "host",
    "join",
    "live_class",
    "plan",
    "play",
    "practise",
    "progress",
    "puzzle",
    "review",
    "show",
    "solve",
    "tournament",
]

# Loaded on first use, so that the engine alone needs nothing but the standard library.
_MODULE_OF = {
    "analyse": "widgets.coach_cells",
    "assign": "widgets.assignment_cells",
    "bot": "bots.levels",
    "chances": "coach.exact_chances",
    "check": "classroom.code_checker",
    "daily": "widgets.daily_cell",
    "demo": "widgets.demo_cell",
    "exercise": "widgets.exercise_cell",
    "experiment": "experiments.experiment",
    "find_deal": "formats.positions",
    "grade": "widgets.assignment_cells",
    "hint": "coach.hints",
    "homework": "widgets.assignment_cells",
    "host": "online.host_cell",
    "plan": "coach.hints",
    "join": "online.join",
    "live_class": "online.classes.class_cell",
    "play": "widgets.game_cell",
    "practise": "widgets.puzzle_cells",
    "progress": "widgets.progress_cell",
    "puzzle": "widgets.puzzle_cells",
    "review": "widgets.coach_cells",
    "show": "widgets.picture_cell",
    "solve": "coach.solver",
    "tournament": "bots.tournaments",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'hearts_lab' has no attribute {name!r}")
    return getattr(import_module(f"hearts_lab.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
