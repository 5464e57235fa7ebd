"""What a learner has chosen for every game. The look of a table is kept by the browser instead."""

import json
import re
from contextlib import suppress
from pathlib import Path

from hearts_lab.storage.files import data_folder, set_aside, write_atomically

VERSION = 1

_CHOICE = re.compile(rb'"(coach_at_elbow|plain_words|counting_aids)"\s*:\s*(true|false)')


def wants_the_coach() -> bool | None:
    """Whether the coach is to sit at their elbow, or None if they have never said."""
    return _choice("coach_at_elbow")


def keep_wants_the_coach(is_wanted: bool) -> None:
    _keep({"coach_at_elbow": is_wanted})


def wants_plain_words() -> bool | None:
    """Whether the coach is to leave out its figures, or None if they have never said."""
    return _choice("plain_words")


def keep_wants_plain_words(is_wanted: bool) -> None:
    _keep({"plain_words": is_wanted})


def wants_counting_aids() -> bool:
    return _choice("counting_aids") is not False


def keep_wants_counting_aids(are_wanted: bool) -> None:
    _keep({"counting_aids": are_wanted})


def why_not_kept(error: OSError) -> str:
    return f"That holds only for this table: it can't be saved ({error.strerror})."


def mend() -> str:
    """Put back what can be read of a damaged file. The result is a notice, if it was damaged."""
    try:
        content = _path().read_bytes()
    except OSError:
        return ""
    if _parse(content) is not None:
        return ""
    kept = f"Your settings file was damaged, and is kept as {set_aside(_path())}."
    choices = {key.decode(): value == b"true" for key, value in _CHOICE.findall(content)}
    if choices:
        with suppress(OSError):
            _keep(choices)
            return f"{kept} Any choice that could still be read holds."
    return f"{kept} Make your choices again, under More."


def _choice(key: str) -> bool | None:
    choice = _read().get(key)
    return choice if isinstance(choice, bool) else None


def _keep(choices: dict[str, bool]) -> None:
    """Whatever else is in the file stays, as a newer release may have put it there."""
    settings = {"version": VERSION} | _read() | choices
    write_atomically(_path(), json.dumps(settings, indent=1))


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
