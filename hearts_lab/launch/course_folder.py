"""Putting the course in a folder of the user's, and keeping it up to date."""

import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path

from hearts_lab.launch.shipped import course_notebooks
from hearts_lab.storage.files import write_atomically

# The manifest has a fingerprint of each notebook as it was copied, by which an edited one is told.
_MANIFEST_NAME, _MANIFEST_VERSION = ".hearts-lab.json", 1


def copy_course(folder: Path) -> list[str]:
    """Bring in the new and the changed notebooks. Returns those that were kept for their edits."""
    if folder.is_file():
        raise ValueError(f"{folder} is a file, and the notebooks need a folder.")
    manifest = _read_manifest(folder)
    kept = []
    for name, notebook in course_notebooks().items():
        users_copy = folder / name
        latest, theirs = _fingerprint(notebook), _fingerprint(users_copy)
        is_outdated = manifest.get(name) != latest
        was_edited = users_copy.exists() and theirs not in (manifest.get(name), latest)
        if was_edited:
            if is_outdated:
                kept.append(name)
            continue
        if theirs != latest:
            users_copy.parent.mkdir(parents=True, exist_ok=True)
            # In two steps, so that an interrupted copy isn't later taken for the user's own.
            shutil.copyfile(notebook, users_copy.with_suffix(".part")).replace(users_copy)
        manifest[name] = latest
    if manifest != _read_manifest(folder):
        content = {"version": _MANIFEST_VERSION, "cells": manifest}
        write_atomically(folder / _MANIFEST_NAME, json.dumps(content))
    return kept


def _read_manifest(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return dict(json.loads((folder / _MANIFEST_NAME).read_bytes())["cells"])
    return {}


def _fingerprint(notebook: Path) -> str:
    """Of what the cells say. Running a notebook isn't editing it."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        cells = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
        return hashlib.sha256(json.dumps([cell for cell in cells if cell]).encode()).hexdigest()
    return "unreadable"
