"""The static site: from opening `start.html` until its first table has answered a click.

Each visit is a first one, in a browser that has nothing stored. Everything comes from loopback,
Python too, so the time that a network would take is left out.
"""

import os
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tools import lab as ui
from tools.benchmarks.figures import compare, in_turns, show
from tools.benchmarks.running import Checkout, Run
from tools.installs import steps
from tools.installs.local_pyodide import download, local_pyodide
from tools.installs.site import ONLY_LOOPBACK, STATIC_FILES
from tools.players import process

BUILD = """import pathlib, sys
from hearts_lab.launch.static_site import build_site
build_site(*map(pathlib.Path, sys.argv[1:]))"""


def build(checkout: Checkout, site: Path, extras: Path) -> None:
    steps.run(sys.executable, "-c", BUILD, site, extras, cwd=checkout.folder)
    # JupyterLite has taken the extension that is installed in this environment.
    extension = checkout.folder / "hearts_lab" / "launch" / "extension" / "built" / "extension.js"
    shutil.copy(extension, site / "extensions" / "hearts-lab")


def first_visit(url: str) -> float:
    with ui.chromium("--disable-gpu", ONLY_LOOPBACK) as browser:
        page = browser.new_page(viewport=ui.LAPTOP)
        page.set_default_timeout(120_000)
        started = time.monotonic()
        page.goto(f"{url}start.html")
        # Playwright's own waiting looks less and less often, which would add up to a second.
        page.wait_for_url("**/lab/**")
        page.wait_for_function("() => document.querySelector('.hl-table .hl-card')", polling=50)
        ui.card(ui.table(page, 0), "KD").click()
        has_answered = "() => document.querySelector('.hl-table').textContent.includes('Right!')"
        page.wait_for_function(has_answered, polling=50)
        return time.monotonic() - started


def measure(run: Run) -> None:
    with ExitStack() as stack:
        extras, timers = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        local_pyodide(extras)
        download(extras / "pypi", "charset-normalizer")  # 0.2.0 needs it.
        for each in run.checkouts:
            site = stack.enter_context(tempfile.TemporaryDirectory())
            build(each, Path(site), extras)
            url, _ = stack.enter_context(process(STATIC_FILES, site))
            timers[each.name] = partial(first_visit, url)
        compare("the first table's answer", in_turns(run.scaled(8), timers))
        show("the machine's load over the last five minutes", f"{os.getloadavg()[1]:.1f}")
