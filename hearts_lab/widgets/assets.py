"""The JavaScript and CSS that a page needs.

The scripts in `static/` are joined from those in `js/` by `npm run build`.
"""

import json
from functools import cache
from importlib.resources import files

from hearts_lab.draw.card_art import svg_definitions
from hearts_lab.engine.cards import FULL_DECK

# A later sheet overrides an earlier one.
_STYLE_SHEETS = (
    "table",
    "felt",
    "cards",
    "portraits",
    "moments",
    "panels",
    "lesson",
    "demo",
    "coach",
    "classroom",
    "map",
    "calendar",
    "your_play",
    "online",
    "votes",
    "student",
    "teacher",
    "dark",
    "narrow",
)


@cache
def script(name: str) -> str:
    return _read("static", name)


@cache
def script_with_cards(name: str) -> str:
    """The card art is made in Python, so it is put in front of the scripts that draw cards."""
    return f"const CARD_ART = {json.dumps(svg_definitions(FULL_DECK))};\n{script(name)}"


@cache
def styles() -> str:
    return "".join(_read("css", f"{sheet}.css") for sheet in _STYLE_SHEETS)


def _read(folder: str, name: str) -> str:
    return (files("hearts_lab.widgets") / folder / name).read_text(encoding="utf-8")
