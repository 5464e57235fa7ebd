"""The notebooks as they are shipped, and the list of their cells that the Lab extension may run.

A cell's tags say when it runs:

- `on-request`: it is slow or starts a server, so it waits to be asked.
- `uses-earlier-cells`: it runs by itself only after the cells above it, and only if none of those
  has been changed.
- `needs-a-computer`: the static site replaces it with a note.

A notebook whose metadata has `"hearts_lab": {"shows_code": true}` doesn't fold its code.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
JUPYTER_FILES = Path(__file__).parent / "jupyter"
GAME_NOTEBOOK = JUPYTER_FILES / "Hearts.ipynb"
FIRST_NOTEBOOK = "00_start_here.ipynb"
# `tools.building.refresh_notebooks` writes it.
CELL_LIST = Path(__file__).parent / "extension" / "built" / "shipped.json"

Notebook = dict[str, Any]  # as it is in its file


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


def shipped_cell_list() -> str:
    """What `CELL_LIST` should hold."""
    paths = course_notebooks() | {GAME_NOTEBOOK.name: GAME_NOTEBOOK}
    return cell_list({name: json.loads(path.read_bytes()) for name, path in paths.items()})


def cell_list(notebooks: Mapping[str, Notebook]) -> str:
    """The learners' pages come first, in the order of the contents."""
    # Reading the exercises is slow, and the command doesn't need them.
    from hearts_lab.launch.learners_pages import GLOSSARY, learners_pages, read_terms

    entries: dict[str, dict[str, Any]] = {
        name: {"page": page} for name, page in learners_pages().items()
    }
    for name, notebook in notebooks.items():
        cells = [
            {"source": "".join(cell["source"]), "tags": cell["metadata"].get("tags", [])}
            for cell in notebook["cells"]
            if cell["cell_type"] == "code"
        ]
        shows_code = notebook["metadata"].get("hearts_lab", {}).get("shows_code", False)
        entries.setdefault(name, {}).update(showsCode=shows_code, cells=cells)
    glossary = "\n".join("".join(cell["source"]) for cell in notebooks[GLOSSARY]["cells"])
    entries[GLOSSARY]["terms"] = read_terms(glossary)
    return json.dumps(entries, indent=1) + "\n"
