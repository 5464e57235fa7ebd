import http.client
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from urllib.parse import urlsplit

import psutil
import pytest

# A browser that only notes its command line, and a Node that fails as some versions do with yarn.
PROGRAMS = {
    "browser": 'echo "$1" > "$0.part" && mv "$0.part" "$0.txt"',
    "node": "echo Oops >&2; exit 1",
}


def ask(address):
    """The status of the answer, and where it leads."""
    parts = urlsplit(address)
    with closing(http.client.HTTPConnection(parts.netloc, timeout=60)) as connection:
        connection.request("GET", f"{parts.path}?{parts.query}")
        answer = connection.getresponse()
        return answer.status, answer.getheader("Location")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in programs are shell scripts")
@pytest.mark.parametrize(("command", "lines"), [([], 3), (["play"], 2)])
def test_it_says_little_and_gives_the_browser_an_address_that_works_once(tmp_path, command, lines):
    for name, script in PROGRAMS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    environment = {
        "HOME": str(tmp_path),
        "PATH": f"{tmp_path}{os.pathsep}{os.defpath}",
        "BROWSER": str(tmp_path / "browser"),
    }
    terminal, noted = tmp_path / "terminal.txt", tmp_path / "browser.txt"
    with terminal.open("wb") as output:
        launcher = psutil.Popen(
            [sys.executable, "-m", "hearts_lab", "--port=0", *command],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        while not noted.exists():
            assert launcher.poll() is None, terminal.read_text("utf-8")
            time.sleep(0.1)
        said, given = terminal.read_text("utf-8"), noted.read_text("utf-8").strip()
        address, token = re.search(r"(http://\S+\?token=(\w+))", said).groups()
        assert given.startswith("http://localhost:") and token not in given
        assert "token" not in ask(f"{given}0")[1]
        assert ask(given) == (302, address)
        assert ask(address)[0] == 200
        status, next_time = ask(given)
        assert (status, next_time) == (302, address.partition("?")[0])
        assert "/login" in ask(next_time)[1]
        launcher.send_signal(signal.SIGINT)
        assert launcher.wait(60) == 0
    finally:
        if launcher.poll() is None:
            launcher.kill()
    assert len(terminal.read_text("utf-8").splitlines()) == lines
    assert "Ctrl+C" in said and (command or str(tmp_path / "Hearts Lab") in said)
