"""Build the JupyterLite site with a local Pyodide, and play in it with no network.

Needs the `site` extra and npm: `python -m tools.installs.site`. npm's Pyodide comes without its
packages, so the pure ones are taken from PyPI. That leaves out matplotlib, and so the plots.
"""

import hashlib
import json
import sys
import tarfile
import tempfile
import time
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from playwright.sync_api import Locator, Page, expect

from hearts_lab import assign
from hearts_lab.launch.shipped import course_notebooks
from hearts_lab.launch.site_python import with_what_they_need
from hearts_lab.launch.static_site import build_site
from hearts_lab.storage.progress_lines import Progress
from tools import ROOT
from tools import lab as ui
from tools.installs.steps import play_a_first_trick, run
from tools.players import process

HAND_OUT = ROOT / "tests" / "samples" / "hand-out-1.txt"
SHORT_REVIEW = """deal = Deal.shuffled(Rules(passing="hold"), seed=7)
while len(deal.tricks) < 2: deal = deal.play(deal.legal_cards()[0])
review(deal)"""
IN_THE_LOCK = (
    "micropip",
    "ipython",
    "jedi",
    "jinja2",
    "numpy",
    "platformdirs",
    "tqdm",
    "threadpoolctl",
    "beautifulsoup4",
)
WIDGETS = ("anywidget", "ipywidgets", "psygnal", "comm", "jupyterlab_widgets", "typing-extensions")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
RESUME = "Resume saved game (deal 1)"
ERRORS_IN_THE_NOTEBOOK = """jupyterapp.shell.currentWidget.model.toJSON().cells
    .flatMap(cell => cell.outputs ?? []).flatMap(output => output.evalue ?? [])"""
STATIC_FILES = """import functools, http.server, sys
class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_): pass
files = functools.partial(Quiet, directory=sys.argv[1])
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), files)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()"""


def download(folder: Path, *names: str) -> None:
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
    python = f"--python-version={PYODIDE_PYTHON_VERSION}"
    run(*pip, python, "--platform=pyemscripten_2026_0_wasm32", "--dest", folder, *names)


def pack_markupsafe(folder: Path) -> None:
    """PyPI has no build of it for a browser. The one installed here works without its C part."""
    installed = distribution("markupsafe")
    with ZipFile(folder / f"markupsafe-{installed.version}-py3-none-any.whl", "w") as wheel:
        for file in installed.files or []:
            if file.suffix == ".py" or file.name in ("METADATA", "WHEEL"):
                wheel.writestr(str(file), file.read_binary())


def local_pyodide(extras: Path) -> None:
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}", cwd=extras)
    with tarfile.open(archive := next(extras.glob("*.tgz"))) as package:
        package.extractall(extras / "static", filter="data")
    archive.unlink()
    pyodide = (extras / "static" / "package").rename(extras / "static" / "pyodide")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    needed = with_what_they_need(IN_THE_LOCK, lock["packages"])
    found = {name: lock["packages"][name] for name in needed}
    pure = found.keys() - {"numpy", "markupsafe"}
    download(pyodide, *(f"{name}=={found[name]['version']}" for name in pure), "numpy>=2.0.0rc1")
    pack_markupsafe(pyodide)
    for name, entry in found.items():
        stem = f"{name.replace('-', '_')}-"
        wheel = next(path for path in pyodide.glob("*.whl") if path.name.lower().startswith(stem))
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": found}))
    download(extras / "pypi", *WIDGETS, "tomli-w")
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (extras / "jupyter-lite.json").write_text(json.dumps(settings))


def keep_a_copy(page: Page) -> None:
    """Chromium refuses lasting storage to a site that it has never seen."""
    notice = page.locator(".hl-site-notice")
    with page.expect_download() as download:
        ui.button(notice, "Save a copy").click()
    expect(notice).to_have_count(0)
    progress = Progress()
    for line in download.value.path().read_text("utf-8").splitlines():
        progress.add(line)
    if progress.exercises != {"start/first-trick": "solved"}:
        sys.exit(f"The copy of the progress has {progress.exercises}.")


def open_the_game(page: Page, url: str) -> Locator:
    page.goto(f"{url}lab/index.html?path=practice.ipynb")
    ui.wait_until_alive(page)
    # A cell that is out of sight isn't shown.
    page.locator(".jp-Notebook:visible .jp-CodeCell").last.scroll_into_view_if_needed()
    expect(page.locator(".jp-Notebook:visible .hl-table")).to_have_count(7)
    return page.locator(".jp-Notebook:visible .hl-table").last


def reload_as_moves_are_shown(page: Page, url: str) -> Locator:
    """After a pass, and after a card. Then a few tricks are played, and the game is returned."""
    game = open_the_game(page, url)
    for _ in range(3):
        game.locator(".hl-active:not(.hl-picked)").last.click()
    ui.button(game, "Pass left").click()
    # Not any words will do: a table that is kept waiting says its question again.
    expect(game.locator(".hl-live")).to_contain_text("The others are choosing")

    game = open_the_game(page, url)
    ui.button(game, RESUME).click()
    expect(ui.button(game, "Pass left")).to_have_count(0)
    card = game.locator(".hl-active:not(.hl-dimmed)").last
    played = f"[data-card='{card.get_attribute('data-card')}']"
    card.click()
    game.locator(f"[data-zone='trick'] > {played}").wait_for(state="attached")

    game = open_the_game(page, url)
    ui.button(game, RESUME).click()
    for cards_left in (12, 11, 10):
        expect(game.locator(".hl-active")).to_have_count(cards_left)
        expect(game.locator(f".hl-active{played}")).to_have_count(0)
        ui.next_move(game)
    return game


def open_the_lessons(page: Page, url: str) -> None:
    """Their cells run as they open, but for those that wait to be asked."""
    for name in course_notebooks():
        if name.startswith("classroom/lesson_"):
            page.goto(f"{url}lab/index.html?path={name}")
            ui.wait_until_alive(page)
            if errors := page.evaluate(ERRORS_IN_THE_NOTEBOOK):
                sys.exit(f"{name} has errors: {errors}")


def type_in_a_new_notebook(page: Page) -> None:
    """Its kernel starts empty, and none of these cells has a `%pip install` line."""
    ui.command(page, "notebook:create-new", kernelName="python")
    notebook = page.locator(".jp-Notebook:visible")

    def output_of(code: str) -> Locator:
        cell = notebook.locator(".jp-CodeCell").nth(notebook.locator(".jp-CodeCell").count() - 1)
        cell.locator(".cm-content").fill(code)
        page.keyboard.press("Shift+Enter")
        return cell.locator(".jp-OutputArea")

    ui.wait_for_kernel(page)
    expect(output_of(HAND_OUT.read_text("utf-8"))).to_contain_text("Tuesday's quiz")
    strong_bot = "bot('expert').choose_pass(Deal.shuffled(seed=1).view(0))"
    passed = output_of(f"from hearts_lab import Deal, bot\nprint(len({strong_bot}), 'cards')")
    expect(passed).to_contain_text("3 cards")
    expect(output_of("import numpy\nnumpy.arange(10).sum()")).to_contain_text("45")
    joining = output_of("from hearts_lab import *\njoin('127.0.0.1:8642')")
    expect(joining).to_contain_text("Open http://127.0.0.1:8642/ in a new tab")
    expect(output_of(SHORT_REVIEW).locator(".hl-table .hl-card").first).to_be_visible()
    expect(output_of("1 / 0")).to_contain_text("division by zero")
    notebook.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.type("numpy.linsp")
    page.keyboard.press("Tab")
    expect(page.locator(".jp-Completer-item")).to_contain_text("linspace")
    page.keyboard.press("Escape")
    for work in ("experiment('ducking', deals=100_000)", "while True: pass"):
        output = output_of(f"from hearts_lab import experiment\nkept = 6\nprint('Begun')\n{work}")
        expect(output).to_contain_text("Begun")
        page.wait_for_timeout(3000)
        page.locator("[data-command='notebook:interrupt-kernel']:visible").click()
        expect(output).to_contain_text("KeyboardInterrupt", timeout=20_000)
        expect(output_of("kept * 7")).to_contain_text("42")


def follow_a_link(page: Page, url: str) -> None:
    """It has a `best-card`, which is marked with no trial, and so with no NumPy."""
    quiz = assign("title = 'Linked'\n[best]\ncourse = 'planning/first-trick'", site=url)
    fetched: list[str] = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(str(quiz.link))
    for is_reloaded in (False, True):
        expect(page.get_by_role("heading", name="Linked")).to_be_visible()
        page.get_by_label("Who are you?").fill("Owl")
        page.keyboard.press("Enter")
        if not is_reloaded:
            ui.card(ui.table(page), "KC").click()
        expect(ui.table(page)).to_contain_text("Right first time")
        page.reload()
    if needless := [address for address in fetched if "/numpy-" in address]:
        sys.exit(f"Homework fetched {needless[0]}.")


def visit(url: str) -> None:
    expect.set_options(timeout=120_000)
    with ui.chromium(ONLY_LOOPBACK) as browser:
        page, started = browser.new_page(viewport=ui.LAPTOP), time.monotonic()
        fetched: list[str] = []
        page.context.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{url}start.html")
        expect(page.locator(".hl-site-starting")).to_contain_text("Starting Python")
        expect(page.locator(".hl-table").first).to_be_visible()
        print(f"The first table took {time.monotonic() - started:.0f} s.", flush=True)
        expect(page.locator(".hl-site-starting")).to_have_count(0)
        play_a_first_trick(page)
        if too_soon := [address for address in fetched if "/numpy-" in address]:
            sys.exit(f"The first page fetched {too_soon[0]}.")
        keep_a_copy(page)
        game = reload_as_moves_are_shown(page, url)
        ui.button(game, "Hint").click()
        expect(game.locator(".hl-lit").first).to_be_visible()
        print("An exercise, the map, a game with reloads, and a hint all work.", flush=True)
        type_in_a_new_notebook(page)
        print("So do a pasted hand-out, a strong bot, a review, Tab, and stopping a cell.")
        open_the_lessons(page, url)
        print("The classroom's lessons open with no error.")
        follow_a_link(browser.new_page(viewport=ui.LAPTOP), url)
        print("A link to homework works, after a reload too.")


def main() -> None:
    with tempfile.TemporaryDirectory() as extras, tempfile.TemporaryDirectory() as site:
        local_pyodide(Path(extras))
        build_site(Path(site), Path(extras))
        with process(STATIC_FILES, site) as (url, _):
            visit(url)


if __name__ == "__main__":
    main()
