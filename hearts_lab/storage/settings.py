"""What a learner has chosen for every game. The look of a table is kept by the browser instead."""

import json
import re
from contextlib import suppress
from pathlib import Path

from hearts_lab.storage.files import data_folder, set_aside, write_atomically

VERSION = 1

_COACH_AT_ELBOW = re.compile(rb'"coach_at_elbow"\s*:\s*(true|false)')


def wants_the_coach() -> bool | None:
    """Whether the coach is to sit at their elbow, or None if they have never said."""
    choice = _read().get("coach_at_elbow")
    return choice if isinstance(choice, bool) else None


def keep_wants_the_coach(is_wanted: bool) -> None:
    """Whatever else is in the file stays, as a newer release may have put it there."""
    settings = {"version": VERSION} | _read() | {"coach_at_elbow": is_wanted}
    write_atomically(_path(), json.dumps(settings, indent=1))


def mend() -> str:
    """Put back what can be read of a damaged file. The result is a notice, if it was damaged."""
    try:
        content = _path().read_bytes()
    except OSError:
        return ""
    if _parse(content) is not None:
        return ""
    kept = f"Your settings file was damaged, and is kept as {set_aside(_path())}."
    if choice := _COACH_AT_ELBOW.search(content):
        with suppress(OSError):
            keep_wants_the_coach(choice[1] == b"true")
            return f"{kept} Your choice about the coach could still be read."
    return f"{kept} To have the coach at your elbow, choose that again under More."


def _read() -> dict[str, object]:
    try:
        return _parse(_path().read_bytes()) or {}
    except OSError:
        return {}


def _parse(content: bytes) -> dict[str, object] | None:
    try:
        settings = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) else None


def _path() -> Path:
    return data_folder() / "settings.json"
