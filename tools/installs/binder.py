"""Build what Binder would build from the last commit, without Docker, and go through the course.

Needs `jupyter-repo2docker` in this environment and `micromamba` on the path:

    python -m tools.installs.binder
"""

import os
import re
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from hearts_lab.course.contents import CHAPTERS
from tools import ROOT
from tools import lab as ui
from tools.installs.steps import play_a_first_trick, run

MEMORY_LIMIT_MB = 1000
BASE_PACKAGES = (
    *("jupyterlab", "notebook", "jupyter_server", "jupyter_client", "ipykernel", "ipywidgets"),
    *("jupyter-offlinenotebook", "jupyter-resource-usage"),
)


def base_environment(python: str, prefix: Path) -> None:
    """That Python, with the Jupyter that Binder's image has before the repository is installed."""
    lock = files("repo2docker") / f"buildpacks/conda/environment.py-{python}-linux-64.lock"
    pins = re.findall(rf"/({'|'.join(BASE_PACKAGES)})-(\d[\d.]*)-", lock.read_text())
    run("micromamba", "create", "-qy", "-c", "conda-forge", "-p", prefix, f"python={python}", "pip")
    run(prefix / "bin/pip", "install", "-q", *map("==".join, pins))
    print("Base environment:", *map(" ".join, pins), sep="\n  ", flush=True)


def build(repository: Path, prefix: Path) -> None:
    """The Dockerfile's base environment, then each of its steps after the repository is copied."""
    run("git", "clone", "--quiet", ROOT, repository)
    plan = [sys.executable, "-m", "repo2docker", "--no-build", "--user-id=1000", "--user-name=user"]
    dockerfile = subprocess.check_output([*plan, str(repository)], text=True)
    version = re.findall(r"environment-2epy-2d3-2e(\d+)", dockerfile)[0]
    base_environment(f"3.{version}", prefix)
    os.environ["KERNEL_PYTHON_PREFIX"] = str(prefix)
    os.environ["PATH"] = f"{prefix}/bin:{os.environ['PATH']}"
    for step in re.findall(r"^RUN (.+)$", dockerfile.split(" src/ ${REPO_DIR}/")[1], re.MULTILINE):
        print(f"Python 3.{version}: {step}", flush=True)
        subprocess.run(["bash", "-c", step], cwd=repository, check=True, stdout=subprocess.DEVNULL)


def visit(lab: ui.Lab) -> float:
    """Play a trick where a visitor lands, then run the course. Returns the most memory, in MB."""
    page = lab.open()
    play_a_first_trick(page)
    page.wait_for_timeout(5000)
    expect(page.locator(".Toastify__toast, .jp-Dialog")).to_have_count(0)
    # Every tab is left open, which is the worst case: closing one ends its kernel.
    memory = []
    for chapter in CHAPTERS:
        ui.command(page, "docmanager:open", path=f"notebooks/{chapter.path}.ipynb")
        ui.wait_until_alive(page)
        ui.run_all(page)  # for the experiments, which wait to be asked
        expect(page.locator("[data-mime-type$='.error']")).to_have_count(0)
        processes = [lab.server, *lab.server.children(recursive=True)]
        memory.append(sum(process.memory_info().rss for process in processes) / 1e6)
    print(f"Played a trick, and ran {len(memory)} notebooks.")
    # By now this one's kernel has been stopped, to make room.
    ui.command(page, "docmanager:open", path=f"notebooks/{CHAPTERS[0].path}.ipynb")
    expect(page.locator(".hl-badge:visible")).to_have_text(["Solved"])
    print("The first notebook came alive again.")
    return max(memory)


def main() -> None:
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, ui.chromium() as browser:
        home, prefix = Path(folder, "home"), Path(folder, "env")
        build(home, prefix)
        command = [f"{prefix}/bin/jupyter-lab", "--port={port}", "--no-browser", "--allow-root"]
        with ui.Lab(home, browser, command) as lab:
            memory = visit(lab)
    print(f"The server and its kernels held {memory:.0f} MB (the sum of their resident sets).")
    sys.exit(memory > MEMORY_LIMIT_MB)


if __name__ == "__main__":
    main()
