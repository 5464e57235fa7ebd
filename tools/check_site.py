"""Build the JupyterLite site with a local Pyodide, and play in it with no network.

Needs the `site` extra and npm: `python -m tools.check_site`. npm's Pyodide comes without its
packages, so the pure ones are taken from PyPI. That leaves out matplotlib, and so the plots.
"""

import hashlib
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from playwright.sync_api import expect

from hearts_lab.launch.static_site import build_site
from tools import lab as ui
from tools.check_install import play_a_first_trick
from tools.players import process

IN_THE_LOCK = (
    "micropip",
    "ipython",
    "jedi",
    "numpy",
    "platformdirs",
    "tqdm",
    "threadpoolctl",
    "beautifulsoup4",
)
WIDGETS = ("anywidget", "ipywidgets", "psygnal", "comm", "jupyterlab_widgets", "typing-extensions")
STATIC_FILES = """import functools, http.server, sys
class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_): pass
files = functools.partial(Quiet, directory=sys.argv[1])
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), files)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()"""


def download(folder: Path, *names: str) -> None:
    platform = [
        "--python-version",
        PYODIDE_PYTHON_VERSION,
        "--platform",
        "pyemscripten_2026_0_wasm32",
    ]
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    subprocess.run([*pip, *platform, "--dest", folder, *names], check=True)


def local_pyodide(extras: Path) -> None:
    subprocess.run(
        ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=extras, check=True
    )
    with tarfile.open(archive := next(extras.glob("*.tgz"))) as package:
        package.extractall(extras / "static", filter="data")
    archive.unlink()
    pyodide = (extras / "static" / "package").rename(extras / "static" / "pyodide")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    wanted, found = list(IN_THE_LOCK), {}
    while wanted:
        entry = lock["packages"][name := wanted.pop().lower().replace("_", "-")]
        wanted += [needed for needed in entry["depends"] if needed not in found]
        found[name] = entry
    pins = [f"{name}=={entry['version']}" for name, entry in found.items() if name != "numpy"]
    download(pyodide, *pins, "numpy>=2.0.0rc1")
    for name, entry in found.items():
        stem = f"{name.replace('-', '_')}-"
        wheel = next(path for path in pyodide.glob("*.whl") if path.name.lower().startswith(stem))
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": found}))
    download(extras / "pypi", *WIDGETS, "tomli-w")
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (extras / "jupyter-lite.json").write_text(json.dumps(settings))


def visit(url: str) -> None:
    expect.set_options(timeout=120_000)
    with ui.chromium() as browser:
        page, started = browser.new_page(viewport=ui.LAPTOP), time.monotonic()
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(f"{url}start.html")
        expect(page.locator(".jp-OutputArea img").first).to_be_visible()
        expect(page.locator(".hl-table").first).to_be_visible()
        print(f"The first table took {time.monotonic() - started:.0f} s.", flush=True)
        play_a_first_trick(page)
        for label in ("Pass left", "Resume saved game (deal 1)"):
            page.goto(f"{url}lab/index.html?path=practice.ipynb")
            ui.wait_until_alive(page)
            expect(page.locator(".hl-table:visible")).to_have_count(4)
            game = page.locator(".hl-table:visible").last
            expect(ui.button(game, label)).to_be_visible()
            ui.next_move(game)
        ui.button(game, "Hint").click()
        expect(game.locator(".hl-lit").first).to_be_visible()
    print("An exercise, the map, puzzles, a game, a hint and a save all work.")


def main() -> None:
    with tempfile.TemporaryDirectory() as extras, tempfile.TemporaryDirectory() as site:
        local_pyodide(Path(extras))
        build_site(Path(site), Path(extras))
        with process(STATIC_FILES, site) as (url, _):
            visit(url)


if __name__ == "__main__":
    main()
