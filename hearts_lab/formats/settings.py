"""What a learner has chosen for every game. The look of a table is kept by the browser instead."""

import json
from contextlib import suppress
from pathlib import Path

from hearts_lab.formats.files import data_folder, write_atomically

VERSION = 1


def wants_the_coach() -> bool | None:
    """Whether the coach is to sit at their elbow, or None if they have never said."""
    choice = _read().get("coach_at_elbow")
    return choice if isinstance(choice, bool) else None


def keep_wants_the_coach(is_wanted: bool) -> None:
    """Whatever else is in the file stays, as a newer release may have put it there."""
    settings = {"version": VERSION} | _read() | {"coach_at_elbow": is_wanted}
    write_atomically(_path(), json.dumps(settings, indent=1))


def _read() -> dict[str, object]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(_path().read_bytes()))
    return {}


def _path() -> Path:
    return data_folder() / "settings.json"
