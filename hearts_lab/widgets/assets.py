"""The table's JavaScript and CSS, each joined into the one text that anywidget wants."""

import json
import re
from functools import cache
from importlib.resources import files

from hearts_lab.draw.card_art import definitions
from hearts_lab.engine.cards import FULL_DECK

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


@cache
def script(entry: str) -> str:
    """The modules one after another, so a top-level name may be used in only one of them."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        source = _read("js", name)
        for needed in _IMPORT.findall(source):
            if needed not in modules:
                add(needed)
        modules[name] = _NAMED_EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    art = f"const CARD_ART = {json.dumps(definitions(FULL_DECK))};\n" * ("faces.js" in modules)
    return art + "".join(modules.values())


@cache
def styles() -> str:
    sheets = (
        "table",
        "felt",
        "cards",
        "moments",
        "panels",
        "lesson",
        "demo",
        "classroom",
        "online",
        "narrow",
    )
    return "".join(_read("css", f"{sheet}.css") for sheet in sheets)


def _read(folder: str, name: str) -> str:
    return (files("hearts_lab.widgets") / folder / name).read_text(encoding="utf-8")
