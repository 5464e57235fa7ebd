"""Real JupyterLab in Chromium, with folders of its own, for tests, benchmarks and screenshots."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

LAPTOP: ViewportSize = {"width": 1366, "height": 700}
LAUNCHER = (
    sys.executable,
    "-m",
    "hearts_lab",
    "--folder={course}",
    "--port={port}",
    "--no-browser",
)
# Jupyter as it comes, where nothing runs until it is asked to.
PLAIN_JUPYTER = ("{course}", "--port={port}", "--no-browser", "--allow-root")
_NOTEBOOK = "jupyterapp.shell.currentWidget"
_MOVES = ".hl-main, .hl-active:not(.hl-dimmed), [data-action='moon']"


def chromium_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=flags)


class Lab:
    """A server on loopback whose Jupyter data folder starts empty, so that nothing is trusted."""

    def __init__(
        self,
        home: Path,
        browser: Browser,
        command: Sequence[str] = LAUNCHER,
        *,
        idle_seconds: int = 0,
    ) -> None:
        """With `idle_seconds`, a kernel that is left for that long is ended, as on Binder."""
        self.home, self.browser, self._command = home, browser, command
        self._idle_seconds = idle_seconds
        self.course, self.saves = home / "Hearts course é", home / "saves"
        self._token = secrets.token_hex(16)
        self._page: Page | None = None

    def __enter__(self) -> "Lab":
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        config = self.home / "config"
        config.mkdir(parents=True, exist_ok=True)
        # This lets a script run JupyterLab's commands.
        settings: dict[str, dict[str, Any]] = {
            app: {"expose_app_in_browser": True} for app in ("LabApp", "JupyterNotebookApp")
        }
        settings["MappingKernelManager"] = {
            "cull_idle_timeout": self._idle_seconds,
            "cull_interval": 1,
            "cull_connected": True,
        }
        (config / "jupyter_config.json").write_text(json.dumps(settings))
        environment = os.environ | {
            "JUPYTER_TOKEN": self._token,
            "JUPYTER_CONFIG_DIR": str(config),
            "JUPYTER_DATA_DIR": str(self.home / "jupyter"),
            "IPYTHONDIR": str(self.home / "ipython"),
            "HEARTS_LAB_DATA": str(self.saves),
        }
        command = [part.format(course=self.course, port=port) for part in self._command]
        with (self.home / "server.log").open("a") as log:
            self.server = psutil.Popen(
                command, env=environment, cwd=self.home, stdout=log, stderr=subprocess.STDOUT
            )
        if comes_to_listen(self.server, port):
            return self
        self.__exit__()
        raise RuntimeError(f"JupyterLab didn't start:\n{(self.home / 'server.log').read_text()}")

    def __exit__(self, *_: object) -> None:
        for context in self.browser.contexts:
            if any(page.url.startswith(self.url) for page in context.pages):
                context.close()
        kill_with_children(self.server)

    def api(self, path: str, method: str = "GET") -> Any:
        request = urllib.request.Request(
            f"{self.url}/api/{path}?token={self._token}", method=method
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=20) as response:
            return json.loads(response.read() or "null")

    def tidy(self) -> None:
        """Close every notebook, end every kernel, and forget every saved game."""
        for context in self.browser.contexts:
            if self._page and self._page in context.pages:
                self._page.evaluate("document.fullscreenElement && document.exitFullscreen()")
                self._page.evaluate("[...jupyterapp.shell.widgets('main')].map(w => w.dispose())")
            elif any(page.url.startswith(self.url) for page in context.pages):
                context.close()
        for session in self.api("sessions"):
            with suppress(OSError):  # closing its notebook may have ended it already
                self.api(f"sessions/{session['id']}", "DELETE")
        shutil.rmtree(self.saves, ignore_errors=True)

    def wait_until_asleep(self) -> None:
        """Until the server has ended every kernel for being idle."""
        for _ in range(600):
            if not self.api("kernels"):
                return
            time.sleep(0.2)
        raise TimeoutError("A kernel is still being kept awake.")

    def kill_kernels(self) -> None:
        kill_children(self.server)

    def address(self, path: str = "") -> str:
        return f"{self.url}/{path}?token={self._token}"

    def visit(self, path: str) -> Page:
        page = self.browser.new_page(viewport=LAPTOP)
        page.goto(self.address(path))
        return page

    def open(
        self, notebook: str = "", *, speed: str = "", dark: bool = False, **device: Any
    ) -> Page:
        """Show a notebook or, with none named, wherever the server lands.

        JupyterLab is slow to load, so one page is used again unless a kind of device is asked for.
        """
        if notebook and not device and self._page:
            page = self._page
            page.set_viewport_size(LAPTOP)
            command(page, "docmanager:open", path=notebook)
        else:
            page = self.browser.new_page(viewport=LAPTOP, **device)
            path = f"lab/workspaces/{secrets.token_hex(4)}/tree/{notebook}" if notebook else ""
            page.goto(self.address(path))
            if not device and not self._page:
                self._page = page
        wait_for_kernel(page)
        store = "text => { localStorage['hearts-lab/preferences/1'] = text; }"
        page.evaluate(store, json.dumps({"speed": speed or "normal"}))
        set_theme(page, dark=dark)
        return page

    def write_notebook(self, *cells: str) -> str:
        """A new notebook of these code cells. Gives its name."""
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = new_notebook(cells=list(map(new_code_cell, cells)), metadata=kernel)
        (self.course / name).write_text(json.dumps(notebook))
        return name

    def scratch(self, *cells: str, **options: Any) -> Page:
        """A new notebook, already run. Each of its cells has the package's names."""
        name = self.write_notebook(*(f"from hearts_lab import *\n{cell}" for cell in cells))
        page = self.open(name, **options)
        run_all(page)
        return page


@contextmanager
def temporary_lab() -> Iterator[Lab]:
    with TemporaryDirectory() as home, chromium() as browser, Lab(Path(home), browser) as lab:
        yield lab


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def comes_to_listen(server: psutil.Popen, port: int) -> bool:
    """Waits for up to a minute."""
    for _ in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        if server.poll() is not None:
            break
        time.sleep(0.1)
    return False


def kill_children(parent: psutil.Process) -> None:
    for child in parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()


def kill_with_children(parent: psutil.Popen) -> None:
    with suppress(psutil.NoSuchProcess):
        kill_children(parent)
        parent.kill()
    parent.wait()


def wait_for_kernel(page: Page) -> None:
    status = f"window.{_NOTEBOOK.replace('.', '?.')}?.sessionContext?.kernelDisplayStatus"
    page.wait_for_function(f"{status} === 'idle'", timeout=90_000)
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def command(page: Page, name: str, **arguments: Any) -> None:
    # Playwright would wait for ever on a command that has opened a dialog.
    script = """([name, args]) => new Promise((done, fail) => {
        const dialog = () => document.querySelector(".jp-Dialog")?.innerText ?? "no dialog";
        const timer = setTimeout(() => fail(Error(`${name} is stuck: ${dialog()}`)), 180_000);
        jupyterapp.commands.execute(name, args).then(() => done(clearTimeout(timer)), fail);
    })"""
    page.evaluate(script, [name, arguments])


def save(page: Page) -> None:
    command(page, "docmanager:save")


def in_kernel(page: Page, expression: str) -> str:
    """The value of some Python in the notebook's kernel, as text."""
    script = f"""async expression => {{
        const request = {{code: "", silent: true, user_expressions: {{it: expression}}}};
        const reply = await {_NOTEBOOK}.sessionContext.session.kernel.requestExecute(request).done;
        return reply.content.user_expressions.it.data["text/plain"];
    }}"""
    return str(page.evaluate(script, expression))


def wait_until_alive(page: Page) -> None:
    """Until every cell of a course notebook that runs by itself has run."""
    notebook = page.locator(".jp-Notebook:visible")
    notebook.locator("[data-hl-state='live']").first.wait_for(state="attached", timeout=90_000)
    expect(notebook.locator("[data-hl-state='waking']")).to_have_count(0, timeout=90_000)


def throttle(page: Page, times: int) -> None:
    """Make the page's processor that many times slower."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def run_all(page: Page) -> None:
    command(page, "notebook:run-all-cells")
    # Running the last cell selects it, which would fight the next scroll.
    page.wait_for_timeout(300)


def set_theme(page: Page, *, dark: bool) -> None:
    wanted = f"body[data-jp-theme-light='{str(not dark).lower()}']"
    if not page.locator(wanted).count():
        command(page, "apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
        page.locator(wanted).wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")


def table(page: Page, number: int = -1) -> Locator:
    found = page.locator(".hl-table").nth(number)
    found.scroll_into_view_if_needed()
    return found


def card(within: Locator, code: str) -> Locator:
    return within.locator(f"[data-card='{code}']")


def button(within: Locator, label: str) -> Locator:
    return within.get_by_role("button", name=label, exact=True).last


def hide_sidebar(page: Page) -> None:
    page.evaluate("jupyterapp.shell.collapseLeft()")


def next_move(game: Locator, *, touch: bool = False) -> None:
    """Wait for a turn, make any legal move by clicking, and wait for the next turn."""
    press = Locator.tap if touch else Locator.click
    moves = game.locator(_MOVES)
    moves.first.wait_for()
    if touch:
        game.page.wait_for_timeout(450)  # Sooner than this, two taps are a double tap.
    if game.locator("[data-action='pass']").count():
        while not game.locator(".hl-main").count():
            press(game.locator(".hl-active:not(.hl-picked)").last)
    if code := moves.last.get_attribute("data-card"):
        this_move = f".hl-active[data-card='{code}']"
    else:
        this_move = f"[data-action='{moves.last.get_attribute('data-action')}']"
    press(moves.last)
    # Only Python's answer offers moves without this one. A card slides before Python has heard of
    # it, and a table that is kept waiting asks its question again.
    anywhere = game.page.locator
    game.filter(has=anywhere(_MOVES), has_not=anywhere(this_move)).wait_for()
