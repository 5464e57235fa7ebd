"""Run the shell steps of the Pages workflow in a clean clone, and visit what it would publish.

Needs the `site` extra and npm: `python -m tools.installs.pages`. It tries what has been committed.
GitHub's own actions can't be run here, and a local Pyodide stands in for the public one.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tools import ROOT
from tools import lab as ui
from tools.installs.local_pyodide import local_pyodide
from tools.installs.site import ONLY_LOOPBACK, STATIC_FILES, follow_a_link
from tools.installs.steps import play_a_first_trick, run
from tools.players import process


def build(folder: Path) -> Path:
    """Returns the folder that the workflow uploads."""
    clone, prefix, extras = folder / "clone", folder / "env", folder / "extras"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "venv", prefix)
    extras.mkdir()
    local_pyodide(extras)
    # JupyterLite wants a folder of this name, with another inside it.
    pyodide = (extras / "static").rename(extras / "pyodide")
    environment = os.environ | {
        "PATH": os.pathsep.join([f"{prefix}/bin", os.defpath]),
        "JUPYTERLITE_PYODIDE_URL": str(pyodide),
    }
    workflow = (clone / ".github" / "workflows" / "pages.yml").read_text("utf-8")
    for step in re.findall(r"- run: (.+)", workflow):
        subprocess.run(["bash", "-ec", step], check=True, cwd=clone, env=environment)
    uploaded: str = re.findall(r" path: (.+)", workflow)[0]
    return clone / uploaded


def main() -> None:
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        hidden_files = shutil.ignore_patterns(".*")  # The upload leaves them out.
        shutil.copytree(build(folder), folder / "host" / "repository", ignore=hidden_files)
        with (
            process(STATIC_FILES, folder / "host") as (host, _),
            ui.chromium(ONLY_LOOPBACK) as browser,
        ):
            page = browser.new_page(viewport=ui.LAPTOP)
            page.goto(f"{host}repository/start.html")
            play_a_first_trick(page)
            page.close()
            follow_a_link(browser.new_page(viewport=ui.LAPTOP), f"{host}repository/")
    print("Under /repository/, the first page came alive, and so did a link to homework.")


if __name__ == "__main__":
    main()
