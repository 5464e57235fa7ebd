"""Putting the course in a folder of the user's, and opening it in JupyterLab."""

import shutil
from collections.abc import Sequence
from pathlib import Path

FIRST_NOTEBOOK = "00_start_here.ipynb"
_PACKAGE = Path(__file__).parent


def copy_course(folder: Path) -> None:
    """Copy the notebooks that the folder lacks. One that is there may hold the user's work."""
    # A wheel has the notebooks inside the package, and a checkout has them beside it.
    shipped = _PACKAGE / "notebooks"
    course = shipped if shipped.is_dir() else _PACKAGE.parent / "notebooks"
    for notebook in course.rglob("*.ipynb"):
        copy = folder / notebook.relative_to(course)
        if ".ipynb_checkpoints" not in notebook.parts and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            # In two steps, so that an interrupted copy isn't later taken for the user's own.
            shutil.copyfile(notebook, copy.with_suffix(".part")).replace(copy)


def open_course(folder: Path, jupyter_options: Sequence[str]) -> None:
    """Run JupyterLab until the user stops it."""
    from jupyterlab.labapp import LabApp  # slow to import, and `replay` doesn't need it

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
            f"--LabApp.app_settings_dir={_PACKAGE / 'jupyter'}",
            *jupyter_options,
        ]
    )
