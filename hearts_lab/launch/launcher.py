"""Opening the course, or just the game, in a browser."""

import logging
import os
import secrets
import shutil
import signal
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hearts_lab.launch.shipped import FIRST_NOTEBOOK, GAME_NOTEBOOK, JUPYTER_FILES

_GAME_PORT = 8866

Ready = Callable[[str], object]  # called with the address, once the server is listening


def open_course(folder: Path, port: int | None, ready: Ready, *, browser: bool) -> None:
    """Run JupyterLab until the user stops it."""
    options = _options(folder.resolve(), FIRST_NOTEBOOK, port, browser)
    # Windows has no root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    page = {"heartsLabCourse": ".", "heartsLabReadingView": True}
    server = _jupyter_lab(options, page, keep_private=is_root)
    _run(server, ready)


def open_game(port: int | None, ready: Ready, *, browser: bool) -> None:
    """Run JupyterLab on a notebook of one cell, whose output is all that the page shows."""
    with tempfile.TemporaryDirectory(prefix="hearts-lab-") as temporary:
        folder = Path(temporary)
        shutil.copyfile(GAME_NOTEBOOK, folder / GAME_NOTEBOOK.name)
        options = _options(
            folder, GAME_NOTEBOOK.name, _GAME_PORT if port is None else port, browser
        )
        options += [
            f"--LabApp.workspaces_dir={folder / 'workspaces'}",
            "--ServerApp.terminals_enabled=False",
            "--LabApp.extension_manager=readonly",
        ]
        page = {"heartsLabCourse": ".", "heartsLabGame": True, "appName": "Hearts Lab"}
        server = _jupyter_lab(options, page, keep_private=True)
        # The game is saved after every move, so one Ctrl+C is enough.
        signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
        _run(server, ready)


def _options(folder: Path, notebook: str, port: int | None, browser: bool) -> list[str]:
    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{notebook}",
        f"--LabApp.app_settings_dir={JUPYTER_FILES}",
        "--LabApp.log_level=CRITICAL",
    ]
    if port is not None:
        options.append(f"--port={port}")
    if not browser:
        options.append("--no-browser")
    return options


def _jupyter_lab(options: list[str], page_settings: dict[str, Any], *, keep_private: bool) -> Any:
    """`keep_private` means loopback and a token, whatever the user's Jupyter settings say."""
    # Merely importing JupyterLab tries yarn, which nothing here needs, and logs how it failed.
    logging.getLogger("jupyterlab").setLevel(logging.CRITICAL)
    # These are slow to import, and most commands don't need them.
    import zmq
    from jupyterlab.labapp import LabApp

    if keep_private:
        token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
        options = [*options, "--allow-root", "--ip=localhost", f"--IdentityProvider.token={token}"]
    server = LabApp.initialize_server(options, log_level=logging.ERROR)
    if server.kernel_manager.has_trait("transport_encryption") and zmq.has("curve"):
        # Without it, each kernel warns in the terminal that others on this computer can listen in.
        server.kernel_manager.transport_encryption = "auto"
    page = server.web_app.settings["page_config_data"]
    # Asking whether JupyterLab needs rebuilding would run Node, and print its errors.
    page.update(page_settings, buildCheck=False)
    return server


def _run(server: Any, ready: Ready) -> None:
    from hearts_lab.launch.front_door import address_with_token, open_in_browser  # loads Tornado

    def welcome() -> None:
        ready(address_with_token(server))
        if wants_a_browser:
            open_in_browser(server)

    # Jupyter would otherwise open the browser and print the address itself, in its own ways.
    wants_a_browser, server.open_browser = server.open_browser, False
    server.identity_provider.token_generated = False
    server.io_loop.add_callback(welcome)
    server.start()
