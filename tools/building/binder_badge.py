"""Put a Binder badge in the README, for the GitHub repository that `origin` points to."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

FIRST_NOTEBOOK = quote("lab/tree/notebooks/00_start_here.ipynb", safe="")
SLOT = re.compile(r"(?<=<!-- binder -->\n).*?(?=\n<!-- /binder -->)", re.DOTALL)


def badge(remote: str) -> str:
    found = re.search(r"[@/]github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", remote.strip())
    if not found:
        raise ValueError("The remote 'origin' is missing, or isn't on GitHub.")
    link = f"https://mybinder.org/v2/gh/{found[1]}/HEAD?urlpath={FIRST_NOTEBOOK}"
    return f"[![Open in Binder](https://mybinder.org/badge_logo.svg)]({link})"


def write_badge(repository: Path) -> None:
    ask = ["git", "config", "remote.origin.url"]
    remote = subprocess.run(ask, cwd=repository, capture_output=True, text=True).stdout
    readme = repository / "README.md"
    text, slots = SLOT.subn(badge(remote), readme.read_text(encoding="utf-8"))
    if not slots:
        raise ValueError("The README has lost its <!-- binder --> markers.")
    readme.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    try:
        write_badge(Path(__file__).parents[2])
    except ValueError as error:
        sys.exit(str(error))
