"""Putting the course in a folder of the user's, and opening it or the game in a browser."""

import hashlib
import json
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from hearts_lab.formats.files import write_atomically

FIRST_NOTEBOOK = "00_start_here.ipynb"
PACKAGE = Path(__file__).parents[1]
JUPYTER_FILES = Path(__file__).parent / "jupyter"

# The manifest has a fingerprint of each notebook as it was copied, by which an edited one is told.
_MANIFEST_NAME, _MANIFEST_VERSION = ".hearts-lab.json", 1


def course_notebooks() -> dict[str, Path]:
    """By their places in the course, such as "strategy/1_ducking.ipynb"."""
    # A wheel has the notebooks inside the package, and a checkout has them beside it.
    shipped = PACKAGE / "notebooks"
    course = shipped if shipped.is_dir() else PACKAGE.parent / "notebooks"
    return {
        notebook.relative_to(course).as_posix(): notebook
        for notebook in sorted(course.rglob("*.ipynb"))
        if ".ipynb_checkpoints" not in notebook.parts
    }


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


def open_course(folder: Path, port: int | None, *, browser: bool) -> None:
    """Run JupyterLab until the user stops it."""
    from jupyterlab.labapp import LabApp  # slow to import, and most commands don't need it

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
            f"--LabApp.app_settings_dir={JUPYTER_FILES}",
            *_server_options(port, browser),
        ]
    )


def open_game(port: int | None, *, browser: bool) -> None:
    """Run Voilà, which shows a notebook's output without its code, until the user stops it."""
    from voila.app import Voila

    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    Voila.launch_instance(
        [
            str(JUPYTER_FILES / "Hearts.ipynb"),
            f"--token={token}",
            # Each reload starts a kernel, and its game is saved, so those left behind can go.
            "--MappingKernelManager.cull_idle_timeout=600",
            *_server_options(port, browser),
        ]
    )


def _server_options(port: int | None, browser: bool) -> list[str]:
    options = []
    if port is not None:
        options.append(f"--port={port}")
    if not browser:
        options.append("--no-browser")
    return options
