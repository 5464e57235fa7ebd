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
    from hearts_lab.bots import bot
    from hearts_lab.bots.tournaments import tournament
    from hearts_lab.classroom.code_checker import check
    from hearts_lab.coach.hints import hint
    from hearts_lab.coach.reviews import review
    from hearts_lab.coach.solver import solve
    from hearts_lab.lessons.experiments import experiment
    from hearts_lab.notebook import demo, exercise, play, practise, progress, puzzle, show
    from hearts_lab.online.host_cell import host
    from hearts_lab.online.join_cell import join
    from hearts_lab.teaching import assign, grade, homework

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
    "assign",
    "bot",
    "check",
    "demo",
    "exercise",
    "experiment",
    "find_deal",
    "grade",
    "hint",
    "homework",
    "host",
    "join",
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
_HOMES = {
    "bot": "bots",
    "tournament": "bots.tournaments",
    "hint": "coach.hints",
    "review": "coach.reviews",
    "solve": "coach.solver",
    **dict.fromkeys(
        ("demo", "exercise", "play", "practise", "progress", "puzzle", "show"), "notebook"
    ),
    **dict.fromkeys(("assign", "grade", "homework"), "teaching"),
    "experiment": "lessons.experiments",
    "host": "online.host_cell",
    "join": "online.join_cell",
    "find_deal": "table.demo.positions",
    "check": "classroom.code_checker",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hearts_lab' has no attribute {name!r}")
    return getattr(import_module(f"hearts_lab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
