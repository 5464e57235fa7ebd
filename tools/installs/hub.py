"""Follow the manual's recipes on a real JupyterHub, on loopback: its own copies, and nbgitpuller's.

Needs npm, for the hub's proxy: `python -m tools.installs.hub`.
"""

import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import Browser, Page, expect

from hearts_lab.launch.shipped import FIRST_NOTEBOOK
from tools import ROOT
from tools import lab as ui
from tools.installs.steps import HUB, UV, install_as_a_guest, play_a_first_trick, run

# Anybody may log in, and gets a home folder in place of an account on this computer.
TRIAL_SETTINGS = """
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


def from_the_manual(heading: str, language: str) -> str:
    section = (ROOT / "docs" / "teaching.md").read_text("utf-8").split(f"## {heading}")[1]
    return str(re.findall(rf"```{language}\n(.+?)```", section, re.DOTALL)[0])


def install(folder: Path) -> str:
    """Returns the path on which the hub's programs are found."""
    prefix = folder / "env"
    run(*UV, "build", "--wheel", "--out-dir", folder, ROOT)
    run(*UV, "venv", "--python", sys.executable, prefix)
    run(*UV, "pip", "install", "--python", prefix, "jupyterhub", "nbgitpuller")
    install_as_a_guest(next(folder.glob("*.whl")).as_uri(), prefix, HUB.split())
    run("npm", "install", "--silent", "--prefix", folder, "configurable-http-proxy")
    return os.pathsep.join([f"{prefix}/bin", f"{folder}/node_modules/.bin", os.environ["PATH"]])


@contextmanager
def hub_with(recipe: str, folder: Path, path: str) -> Iterator[str]:
    """Gives its address."""
    ports = [ui.free_port() for _ in range(3)]
    settings = TRIAL_SETTINGS.format(*ports, homes=folder / "homes") + recipe
    (folder / "jupyterhub_config.py").write_text(settings)
    environment = os.environ | {"PATH": path}
    hub = psutil.Popen([folder / "env/bin/jupyterhub"], cwd=folder, env=environment)
    try:
        if not all(ui.comes_to_listen(hub, port) for port in ports[:2]):
            sys.exit("The hub didn't start.")
        time.sleep(3)  # The proxy listens a moment before it has its routes.
        yield f"http://127.0.0.1:{ports[0]}"
    finally:
        ui.kill_with_children(hub)


def study(student: str, link: str, browser: Browser) -> Page:
    page = browser.new_page(viewport=ui.LAPTOP)
    page.goto(link)
    page.get_by_label("Username").fill(student)
    page.get_by_label("Password").press("Enter")
    expect(page.locator(".hl-map")).to_contain_text("0 of ")  # Nobody else's progress is here.
    play_a_first_trick(page)
    return page


def add_to_a_cell(notebook: Path, place: int, words: str) -> None:
    """`place` counts the cells of prose."""
    content = nbformat.read(notebook, as_version=4)
    [cell for cell in content.cells if cell.cell_type == "markdown"][place].source += words
    nbformat.write(content, notebook)


def pull_twice(hub: str, folder: Path, browser: Browser) -> None:
    fork, students_copy = folder / "fork", folder / "homes" / "third" / "hearts-lab"
    run("git", "clone", "--quiet", ROOT, fork)
    run("git", "checkout", "--quiet", "-B", "main", cwd=fork)
    link = from_the_manual("An nbgitpuller link", "text").strip().replace("https://HUB", hub)
    link = link.replace("https://github.com/OWNER/REPOSITORY", fork.as_uri())
    page = study("third", link, browser)
    ui.save(page)  # With its outputs, as Jupyter soon would by itself.
    page.goto("about:blank")

    add_to_a_cell(students_copy / "notebooks" / FIRST_NOTEBOOK, 0, " A student's note.")
    add_to_a_cell(fork / "notebooks" / FIRST_NOTEBOOK, 1, " A teacher's note.")
    teacher = ("-c", "user.name=Teacher", "-c", "user.email=teacher@example.org")
    run("git", *teacher, "commit", "--quiet", "--all", "--message=Add a note", cwd=fork)
    page.goto(link)
    ui.wait_until_alive(page)
    for words in ("A student's note.", "A teacher's note."):
        expect(page.locator(".jp-Notebook:visible")).to_contain_text(words)
    expect(page.locator(".hl-map")).to_contain_text("1 of ")


def main() -> None:
    expect.set_options(timeout=90_000)
    with tempfile.TemporaryDirectory() as temporary, ui.chromium() as browser:
        folder = Path(temporary)
        path = install(folder)
        with hub_with(from_the_manual("JupyterHub", "python"), folder, path) as hub:
            for student in ("first", "second"):
                study(student, f"{hub}/hub/login", browser).close()
        print("Each student landed in a course of their own, which came alive.", flush=True)
        with hub_with(from_the_manual("An nbgitpuller link", "python"), folder, path) as hub:
            pull_twice(hub, folder, browser)
        print("So did nbgitpuller's copy, and a second pull kept the student's work.")


if __name__ == "__main__":
    main()
