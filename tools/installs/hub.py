"""Follow the manual's recipe on a real JupyterHub, on loopback, as two students.

Needs npm, for the hub's proxy: `python -m tools.installs.hub`.
"""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import Browser, expect

from tools import ROOT
from tools import lab as ui
from tools.installs.steps import HUB, UV, install_as_a_guest, play_a_first_trick, run

# Anybody may log in, and gets a home folder in place of an account on this computer.
TRIAL_SETTINGS = """
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{homes}/{{username}}"
c.Spawner.args = ["--allow-root"]
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


def recipe() -> str:
    manual = (ROOT / "docs" / "teaching.md").read_text("utf-8")
    return str(re.findall(r"```python\n(.+?)```", manual.split("## JupyterHub")[1], re.DOTALL)[0])


def install(folder: Path) -> str:
    """Returns the path on which the hub's programs are found."""
    prefix = folder / "env"
    run(*UV, "build", "--wheel", "--out-dir", folder, ROOT)
    run(*UV, "venv", "--python", sys.executable, prefix)
    run(*UV, "pip", "install", "--python", prefix, "jupyterhub")
    install_as_a_guest(next(folder.glob("*.whl")).as_uri(), prefix, HUB.split())
    run("npm", "install", "--silent", "--prefix", folder, "configurable-http-proxy")
    return os.pathsep.join([f"{prefix}/bin", f"{folder}/node_modules/.bin", os.environ["PATH"]])


def study(student: str, port: int, browser: Browser) -> None:
    page = browser.new_page(viewport=ui.LAPTOP)
    page.goto(f"http://127.0.0.1:{port}/hub/login")
    page.get_by_label("Username").fill(student)
    page.get_by_label("Password").press("Enter")
    expect(page.locator(".hl-map")).to_contain_text("0 of ")  # Nobody else's progress is here.
    play_a_first_trick(page)
    page.close()


def main() -> None:
    expect.set_options(timeout=90_000)
    with tempfile.TemporaryDirectory() as temporary, ui.chromium() as browser:
        folder, ports = Path(temporary), [ui.free_port() for _ in range(3)]
        environment = os.environ | {"PATH": install(folder)}
        settings = TRIAL_SETTINGS.format(*ports, homes=folder / "homes") + recipe()
        (folder / "jupyterhub_config.py").write_text(settings)
        hub = psutil.Popen([folder / "env/bin/jupyterhub"], cwd=folder, env=environment)
        try:
            if not all(ui.comes_to_listen(hub, port) for port in ports[:2]):
                sys.exit("The hub didn't start.")
            time.sleep(3)  # The proxy listens a moment before it has its routes.
            for student in ("first", "second"):
                study(student, ports[0], browser)
        finally:
            ui.kill_with_children(hub)
    print("Each student landed in a course of their own, which came alive.")


if __name__ == "__main__":
    main()
