"""The steps that the checks share."""

import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, expect

from tools import lab as ui

UV = (sys.executable, "-m", "uv", "--quiet", "--system-certs")
HUB = "jupyterlab==4.2.5 notebook==7.2.2 ipykernel==6.29.5 ipywidgets==8.1.3 tornado==6.4.1"


def run(*command: object, cwd: Path | None = None) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=cwd)


def install_as_a_guest(package: str, prefix: Path, pins: list[str]) -> None:
    run(*UV, "pip", "install", "--python", prefix, "pip", *pins)
    # pip is what an administrator would use, and it chooses versions in its own way.
    pip = [str(prefix / "bin" / "python"), "-m", "pip"]
    run(*pip, "install", "--quiet", "--no-compile", f"hearts-lab @ {package}")
    installed = subprocess.check_output([*pip, "freeze"], text=True).replace("_", "-").split()
    if changed := [pin for pin in pins if pin not in installed]:
        sys.exit(f"Installing changed {', '.join(changed)}.")


def play_a_first_trick(page: Page) -> None:
    """On the first page, with nothing run by hand."""
    ui.wait_until_alive(page)
    ui.card(ui.table(page, 0), "KD").click()
    expect(ui.table(page, 0)).to_contain_text("Right!")
    # Some JupyterLabs put away the cells that are out of sight, and there the map waits to be seen.
    for _ in range(4):
        page.mouse.wheel(0, 500)
        page.wait_for_timeout(300)
    expect(page.locator(".hl-map")).to_contain_text("1 of ")
