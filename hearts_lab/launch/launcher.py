"""Putting the course in a folder of the user's, and opening it or the game in a browser."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from hearts_lab.formats.files import write_atomically

FIRST_NOTEBOOK = "00_start_here.ipynb"
PACKAGE = Path(__file__).parents[1]
JUPYTER_FILES = Path(__file__).parent / "jupyter"
# What each notebook's cells were when it was copied, by which an edited one is told.
_COPIED, _COPIED_VERSION = ".hearts-lab.json", 1


def course_notebooks() -> Iterator[tuple[str, Path]]:
    """Each with its place in the course."""
    # A wheel has the notebooks inside the package, and a checkout has them beside it.
    shipped = PACKAGE / "notebooks"
    course = shipped if shipped.is_dir() else PACKAGE.parent / "notebooks"
    for notebook in sorted(course.rglob("*.ipynb")):
        if ".ipynb_checkpoints" not in notebook.parts:
            yield notebook.relative_to(course).as_posix(), notebook


def copy_course(folder: Path) -> list[str]:
    """Bring in the new and the changed notebooks. Returns those that were kept for their edits."""
    if folder.is_file():
        raise ValueError(f"{folder} is a file, and the notebooks need a folder.")
    copied, kept = _copied(folder), []
    for name, notebook in course_notebooks():
        copy, latest = folder / name, _fingerprint(notebook)
        theirs = _fingerprint(copy)
        if not copy.exists() or latest != theirs == copied.get(name):
            copy.parent.mkdir(parents=True, exist_ok=True)
            # In two steps, so that an interrupted copy isn't later taken for the user's own.
            shutil.copyfile(notebook, copy.with_suffix(".part")).replace(copy)
        elif latest != theirs:
            kept += [name] * (latest != copied.get(name))
            continue
        copied[name] = latest
    if copied != _copied(folder):
        write_atomically(
            folder / _COPIED, json.dumps({"version": _COPIED_VERSION, "cells": copied})
        )
    return kept


def _copied(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return dict(json.loads((folder / _COPIED).read_bytes())["cells"])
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
            *_where(port, browser),
        ]
    )


def open_game(port: int | None, *, browser: bool) -> None:
    """Run Voilà, which shows a notebook's output without its code, until the user stops it."""
    from voila.app import Voila

    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    # Each reload starts a kernel, and its game is saved, so those left behind can go.
    culling = "--MappingKernelManager.cull_idle_timeout=600"
    options = [f"--token={token}", culling, *_where(port, browser)]
    Voila.launch_instance([str(JUPYTER_FILES / "Hearts.ipynb"), *options])


def _where(port: int | None, browser: bool) -> Sequence[str]:
    return [f"--port={port}"] * (port is not None) + ["--no-browser"] * (not browser)
