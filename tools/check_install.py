"""Install the last commit into clean environments, open the course from each, and play.

python -m tools.check_install wheel sdist git oldest newest lowest

Each environment has a space and an accent in its path, and a locale that isn't UTF-8. `oldest` and
`newest` are Pythons, and `lowest` is the dependencies: those three run the tests too.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect

from tools import lab as ui

ROOT = Path(__file__).parents[1]
PYTHONS = {"oldest": "3.11", "newest": "3.14"}
TESTED_WAYS = (*PYTHONS, "lowest")
WAYS = ("wheel", "sdist", "git", *TESTED_WAYS)
UV = (sys.executable, "-m", "uv", "--quiet", "--system-certs")


def run(*command: object, cwd: Path | None = None) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=cwd)


def python_for(way: str, folder: Path) -> str:
    """One from the path or, failing that, from conda-forge."""
    wanted = PYTHONS.get(way)
    if wanted is None or sys.version.startswith(f"{wanted}."):
        return sys.executable
    if found := shutil.which(f"python{wanted}"):
        return found
    run("micromamba", "create", "-qy", "-c", "conda-forge", "-p", folder, f"python={wanted}")
    return str(folder / "bin" / "python")


def install(way: str, source: Path, prefix: Path) -> None:
    run(*UV, "venv", "--python", python_for(way, source.with_name(way)), prefix)
    package = next(source.glob("dist/*.tar.gz" if way == "sdist" else "dist/*.whl")).as_uri()
    if way == "git":
        package = f"git+{source.as_uri()}"
    pip = [*UV, "pip", "install", "--python", prefix]
    if way == "lowest":
        run(*pip, "--resolution=lowest-direct", "--extra=test", "-r", source / "pyproject.toml")
    name = "hearts-lab[test]" if way in TESTED_WAYS else "hearts-lab"
    run(*pip, f"{name} @ {package}")


def play(prefix: Path, home: Path, browser: Browser) -> None:
    plain = ["env", "-u", "PYTHONPATH", "LC_ALL=C", f"PATH={prefix / 'bin'}:{os.defpath}"]
    with ui.Lab(home, browser, [*plain, "hearts-lab", *ui.LAUNCHER[3:]]) as lab:
        page = lab.open()
        ui.run_all(page)
        ui.card(ui.table(page, 0), "KD").click()
        expect(ui.table(page, 0)).to_contain_text("Right!")
        lab.tidy()
        game = ui.table(lab.scratch("play(Rules(target=1), opponents='skilled')", speed="instant"))
        while not game.locator(".hl-winner").count():
            ui.next_move(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="+", choices=WAYS)
    parser.add_argument("--tests", nargs="+", default=[], help="what to test, if not everything")
    options = parser.parse_args()
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as temporary, ui.chromium() as browser:
        source = Path(temporary, "source")
        run("git", "clone", "--quiet", ROOT, source)
        run(*UV, "build", source)
        for way in options.ways:
            prefix = Path(temporary, f"Zoë's {way}")
            install(way, source, prefix)
            play(prefix, prefix / "home", browser)
            if way in TESTED_WAYS:
                run(prefix / "bin" / "python", "-m", "pytest", "-q", *options.tests, cwd=source)
            print(f"{way}: the course opens, and a game was played to its end.", flush=True)


if __name__ == "__main__":
    main()
