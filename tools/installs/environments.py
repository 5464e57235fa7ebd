"""Install the last commit into clean environments, open the course from each, and play.

python -m tools.installs.environments readme wheel sdist git hub colab oldest newest lowest

`readme` runs the README's first command as it is written, with no settings. The other environments
have a space and an accent in their path, and a locale that isn't UTF-8. `hub` and `colab` start
with an older Jupyter, which installing must not change. `oldest` and `newest` are Pythons, and
`lowest` is the dependencies: those three run the tests too. uv finds or fetches the Pythons.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from pathlib import Path

import psutil
from platformdirs import user_cache_path
from playwright.sync_api import Browser, expect

from tools import ROOT
from tools import lab as ui
from tools.installs.steps import HUB, UV, install_as_a_guest, play_a_first_trick, run

PYTHONS = {"oldest": "3.11", "newest": "3.14"}
TESTED_WAYS = (*PYTHONS, "lowest")
# Colab draws ipywidgets 7 itself. JupyterLab can do that only with this.
FRONT_END_FOR_7 = "jupyterlab-widgets==1.1.11"
HOSTS = {
    "hub": HUB,
    "colab": "ipykernel==6.17.1 jupyter-server==2.14.0 tornado==6.5.1 ipywidgets==7.7.1"
    f" {FRONT_END_FOR_7}",
}
WAYS = ("readme", "wheel", "sdist", "git", *HOSTS, *TESTED_WAYS)


def install(way: str, source: Path, prefix: Path, python: str) -> None:
    run(*UV, "venv", "--python", PYTHONS.get(way, python), prefix)
    package = next(source.glob("dist/*.tar.gz" if way == "sdist" else "dist/*.whl")).as_uri()
    if way == "git":
        package = f"git+{source.as_uri()}"
    pip = [*UV, "pip", "install", "--python", prefix]
    if way == "lowest":
        run(*pip, "--resolution=lowest-direct", "--extra=test", "-r", source / "pyproject.toml")
        run(*pip, FRONT_END_FOR_7)
    if way in HOSTS:
        install_as_a_guest(package, prefix, HOSTS[way].split())
        return
    name = "hearts-lab[test]" if way in TESTED_WAYS else "hearts-lab"
    run(*pip, f"{name} @ {package}")


def play(prefix: Path, home: Path, browser: Browser) -> None:
    plain = ["env", "-u", "PYTHONPATH", "LC_ALL=C", f"PATH={prefix / 'bin'}:{os.defpath}"]
    with ui.Lab(home, browser, [*plain, "hearts-lab", *ui.LAUNCHER[3:]]) as lab:
        play_a_first_trick(lab.open())
        lab.tidy()
        cells = "demo(7)", "play(Rules(target=1), opponents='skilled', options=True)"
        page = lab.scratch(*cells, speed="instant")
        expect(page.locator(".hl-table")).to_have_count(2)
        ui.button(page.locator(".hl-options"), "Start the game").click()
        expect(page.locator(".hl-options")).to_have_count(0)
        game = ui.table(page)
        while not game.locator(".hl-winner").count():
            ui.next_move(game)


def follow_the_readme(source: Path, home: Path, browser: Browser) -> None:
    command = re.findall(r"```sh\n(.+)\n```", (source / "README.md").read_text("utf-8"))[0]
    home.mkdir()
    # A new user's home, so that this run leaves nothing in the real one.
    environment = os.environ | {"HOME": str(home), "PIP_CACHE_DIR": str(user_cache_path("pip"))}
    log = home / "terminal.txt"
    with log.open("w") as terminal:
        shell = psutil.Popen(
            command, shell=True, cwd=source, env=environment, stdout=terminal, stderr=terminal
        )
    try:
        deadline = time.monotonic() + 600
        while not (address := re.search(r"http://localhost:\d+/\S*token=\w+\s", log.read_text())):
            if shell.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The README's command printed no address:\n{log.read_text()[-3000:]}")
            time.sleep(0.5)
        page = browser.new_page(viewport=ui.LAPTOP)
        page.goto(address[0].strip())
        play_a_first_trick(page)
        page.close()
    finally:
        ui.kill_with_children(shell)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="+", choices=WAYS)
    parser.add_argument("--tests", nargs="+", default=[], help="what to test, if not everything")
    parser.add_argument("--python", default=sys.executable, help="for the ways that name none")
    options = parser.parse_args()
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as temporary, ui.chromium() as browser:
        source = Path(temporary, "source")
        run("git", "clone", "--quiet", ROOT, source)
        run(*UV, "build", source)
        for way in options.ways:
            if way == "readme":
                follow_the_readme(source, Path(temporary, "home"), browser)
                print("readme: its first command opens the course, alive.", flush=True)
                continue
            prefix = Path(temporary, f"Zoë's {way}")
            install(way, source, prefix, options.python)
            play(prefix, prefix / "home", browser)
            if way in TESTED_WAYS:
                run(prefix / "bin" / "python", "-m", "pytest", "-q", *options.tests, cwd=source)
            print(f"{way}: the course opens, and a game was played to its end.", flush=True)


if __name__ == "__main__":
    main()
