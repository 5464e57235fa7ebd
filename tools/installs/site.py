"""Build the JupyterLite site with a local Pyodide, and play in it with no network.

Needs the `site` extra and npm: `python -m tools.installs.site`.
"""

import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from hearts_lab import assign
from hearts_lab.launch.shipped import course_notebooks
from hearts_lab.launch.static_site import build_site
from hearts_lab.storage.progress_lines import Progress
from tools import ROOT
from tools import lab as ui
from tools.installs.local_pyodide import local_pyodide
from tools.installs.steps import play_a_first_trick
from tools.players import process

HAND_OUT = ROOT / "tests" / "samples" / "hand-out-1.txt"
SHORT_REVIEW = """deal = Deal.shuffled(Rules(passing="hold"), seed=7)
while len(deal.tricks) < 2: deal = deal.play(deal.legal_cards()[0])
review(deal)"""
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
RESUME = "Resume saved game (deal 1)"
ERRORS_IN_THE_NOTEBOOK = """jupyterapp.shell.currentWidget.model.toJSON().cells
    .flatMap(cell => cell.outputs ?? []).flatMap(output => output.evalue ?? [])"""
# JupyterLite registers it again at a second visit, when a notebook opens at once.
SLOW_SERVICE_WORKER = """const register = ServiceWorkerContainer.prototype.register;
ServiceWorkerContainer.prototype.register = async function (...given) {
    await new Promise(done => setTimeout(done, 8000));
    return register.apply(this, given);
};"""
STATIC_FILES = """import functools, http.server, sys
class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_): pass
files = functools.partial(Quiet, directory=sys.argv[1])
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), files)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()"""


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
    page.add_init_script(SLOW_SERVICE_WORKER)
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


def new_notebook(page: Page) -> Callable[[str], Locator]:
    """Its kernel starts empty. What is returned types a cell, runs it, and gives its output."""
    ui.command(page, "notebook:create-new", kernelName="python")
    notebook = page.locator(".jp-Notebook:visible")

    def output_of(code: str) -> Locator:
        cell = notebook.locator(".jp-CodeCell").nth(notebook.locator(".jp-CodeCell").count() - 1)
        cell.locator(".cm-content").fill(code)
        page.keyboard.press("Shift+Enter")
        return cell.locator(".jp-OutputArea")

    ui.wait_for_kernel(page)
    return output_of


def type_in_a_new_notebook(page: Page) -> None:
    """None of these cells has a `%pip install` line."""
    output_of = new_notebook(page)
    expect(output_of(HAND_OUT.read_text("utf-8"))).to_contain_text("Tuesday's quiz")
    strong_bot = "bot('expert').choose_pass(Deal.shuffled(seed=1).view(0))"
    passed = output_of(f"from hearts_lab import Deal, bot\nprint(len({strong_bot}), 'cards')")
    expect(passed).to_contain_text("3 cards")
    expect(output_of("import numpy\nnumpy.arange(10).sum()")).to_contain_text("45")
    joining = output_of("from hearts_lab import *\njoin('127.0.0.1:8642')")
    expect(joining).to_contain_text("Open http://127.0.0.1:8642/ in a new tab")
    expect(output_of(SHORT_REVIEW).locator(".hl-table .hl-card").first).to_be_visible()
    expect(output_of("1 / 0")).to_contain_text("division by zero")
    page.locator(".jp-Notebook:visible .jp-CodeCell .cm-content").last.click()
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


def draw_plots(page: Page) -> None:
    """As a student would type one, and then as the course's own cells have it."""
    for first_line in ("", "%pip install -q hearts-lab matplotlib\n"):
        code = "from hearts_lab import experiment\nexperiment('ducking', deals=100)"
        output = new_notebook(page)(first_line + code)
        chart = output.locator(".hl-chart-image")
        expect(chart.or_(output.get_by_text("Error")).first).to_be_attached()
        expect(chart, output.inner_text()).to_have_js_property("naturalWidth", 1, timeout=5000)
        expect(output.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def reload_as_the_coach_holds_a_card(page: Page, url: str) -> None:
    """That card isn't part of the game yet, so the game comes back as Take it back leaves it."""
    game = new_notebook(page)("from hearts_lab import play\nplay(seed=7)").locator(".hl-table")
    ui.next_move(game)
    ui.button(game, "More").click()
    ui.button(game, "Coach me as I play").click()
    expect(game).to_contain_text("I am at your elbow")
    hand: list[str] = []
    while not ui.button(game, "Take it back").count():
        hand = game.locator(".hl-active").evaluate_all("all => all.map(it => it.dataset.card)")
        ui.next_move(game)
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")  # or it would ask for a kernel

    game = open_the_game(page, url)
    ui.button(game, RESUME).click()
    expect(ui.button(game, "Pass left")).to_have_count(0)
    expect(game.locator(".hl-active")).to_have_count(len(hand))
    for code in hand:
        expect(game.locator(f".hl-active[data-card='{code}']")).to_be_visible()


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
        reload_as_the_coach_holds_a_card(page, url)
        print("A reload while the coach holds a card loses no move.", flush=True)
        if too_soon := [address for address in fetched if re.search(r"/matplotlib-\d", address)]:
            sys.exit(f"With no plot, {too_soon[0]} was fetched.")
        type_in_a_new_notebook(page)
        print("So do a pasted hand-out, a strong bot, a review, Tab, and stopping a cell.")
        draw_plots(page)
        print("A plot fetches the stand-in for Matplotlib, and shows its picture.", flush=True)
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
