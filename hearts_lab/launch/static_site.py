"""The course as a static JupyterLite site, in which Python runs in each student's browser."""

import json
import shutil
import subprocess
import sys
import tempfile
from http.client import HTTPException
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.error import URLError

from hearts_lab.launch.shipped import (
    CELL_LIST,
    FIRST_NOTEBOOK,
    JUPYTER_FILES,
    PACKAGE,
    Notebook,
    cell_list,
    course_notebooks,
)
from hearts_lab.launch.site_python import can_compile_for, pack_python
from hearts_lab.templates import render

_PAGE_SETTINGS = {"heartsLabCourse": ".", "heartsLabReadingView": True, "heartsLabSite": True}
_INSTEAD = "*This cell can't run inside a browser. It needs Hearts Lab installed on a computer.*"
_PROJECT = """[project]
name = "hearts-lab"
version = "{version}"
dependencies = {needs}
"""


def build_site(folder: Path, extras: Path | None = None) -> str:
    """Gives a note if the site will be slower to start than it could be, and otherwise "".

    `extras` has files to add to JupyterLite's own folder, such as a local Pyodide.
    """
    if not find_spec("jupyterlite_pyodide_kernel") or not find_spec("hatchling"):
        raise ValueError(
            "This needs: pip install jupyterlite-core jupyterlite-pyodide-kernel hatchling"
        )
    if folder.exists() and any(folder.iterdir()) and not (folder / "jupyter-lite.json").exists():
        raise ValueError(f"{folder} has other things in it. Name a new or an empty folder.")
    with tempfile.TemporaryDirectory() as temporary:
        lite, built = Path(temporary, "lite"), Path(temporary, "site")
        notebooks = _notebooks_for_the_browser()
        _write_sources(lite, notebooks)
        if extras:
            shutil.copytree(extras, lite, dirs_exist_ok=True)
        _run_module(
            "jupyterlite_core", "build", "--no-sourcemaps", f"--output-dir={built}", cwd=lite
        )
        # The site's cells aren't quite the usual ones, so it has its own list of them.
        cells = built / "extensions" / "hearts-lab" / CELL_LIST.name
        cells.write_text(cell_list(notebooks), encoding="utf-8")
        settings = json.loads((built / "jupyter-lite.json").read_bytes())
        settings["jupyter-config-data"] |= _PAGE_SETTINGS
        note = _make_it_start_quickly(built, settings["jupyter-config-data"])
        (built / "jupyter-lite.json").write_text(json.dumps(settings, indent=2), encoding="utf-8")
        # JupyterLite reads its settings out of its own index.html, so ours needs another name.
        start = render("site_start.html", notebook=FIRST_NOTEBOOK)
        (built / "start.html").write_text(start, encoding="utf-8")
        shutil.copytree(built, folder, dirs_exist_ok=True)
    return note


def _notebooks_for_the_browser() -> dict[str, Notebook]:
    notebooks = {}
    for name, path in course_notebooks().items():
        notebook = json.loads(path.read_bytes())
        notebook["cells"] = [_for_the_browser(cell) for cell in notebook["cells"]]
        kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
        notebook["metadata"]["kernelspec"] = kernel
        notebooks[name] = notebook
    return notebooks


def _make_it_start_quickly(site: Path, settings: dict[str, Any]) -> str:
    kernel = import_module("jupyterlite_pyodide_kernel.constants")
    python = kernel.PYODIDE_PYTHON_VERSION
    try:
        pack_python(site, settings, kernel.PYODIDE_CDN_URL, python)
    except (URLError, HTTPException, TimeoutError, ConnectionError) as error:
        return (
            f"The site works, but will be slow to start: {kernel.PYODIDE_CDN_URL} couldn't be "
            f"reached ({error}). Build it again when it can be."
        )
    if not can_compile_for(python):
        return f"The site would start sooner if it were built with Python {python}."
    return ""


def _write_sources(lite: Path, notebooks: dict[str, Notebook]) -> None:
    for name, notebook in notebooks.items():
        (lite / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (lite / "files" / name).write_text(json.dumps(notebook), encoding="utf-8")
    shutil.copy(JUPYTER_FILES / "overrides.json", lite)
    _build_wheel(lite / "pypi")


def _for_the_browser(cell: dict[str, Any]) -> dict[str, Any]:
    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        return cell
    if "needs-a-computer" in cell["metadata"].get("tags", []):
        return {"cell_type": "markdown", "id": cell["id"], "metadata": {}, "source": _INSTEAD}
    # A browser's kernel starts empty, and any cell may be the first that is run.
    draws_a_plot = "experiment(" in source or ".plot()" in source
    packages = "hearts-lab matplotlib" if draws_a_plot else "hearts-lab"
    return cell | {"source": f"%pip install -q {packages}\n{source}"}


def _build_wheel(folder: Path) -> None:
    """This installation's own code, needing only the packages that a browser can run."""
    # The widgets' Python must match the JavaScript that the site takes from this environment.
    needs = [f"{name}=={version(name)}" for name in ("anywidget", "ipywidgets")]
    needs += ["beautifulsoup4", "jinja2", "markupsafe", "numpy"]
    needs += ["platformdirs", "threadpoolctl", "tomli-w", "tqdm"]
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        not_needed = shutil.ignore_patterns("__pycache__", "*.ipynb")
        shutil.copytree(PACKAGE, project / "hearts_lab", ignore=not_needed)
        settings = _PROJECT.format(version=version("hearts-lab"), needs=json.dumps(needs))
        (project / "pyproject.toml").write_text(settings, encoding="utf-8")
        _run_module("hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=project)


def _run_module(module: str, *arguments: str, cwd: Path) -> None:
    command = [sys.executable, "-m", module, *arguments]
    # JupyterLite prints the cause of a failure with its ordinary output.
    run = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if run.returncode != 0:
        raise ValueError(f"{module} failed: {run.stdout.decode(errors='replace')[-1000:]}")
