"""A server that a notebook starts. It is a process of its own, which hears when the kernel ends."""

import json
import socket
import subprocess
import sys
import threading
from typing import Any, ClassVar, Literal
from urllib.parse import urlsplit

from hearts_lab.words.user_input import quoted, whole_number

_PROGRAM = "hearts_lab.online.server_program"


class ServerProcess:
    # One that was collected as garbage would have its pipe closed, and would end.
    _started: ClassVar[list["ServerProcess"]] = []

    def __init__(self, serves: Literal["games", "class"], host: str, port: int, *more: str) -> None:
        command = [sys.executable, "-m", _PROGRAM, serves, host, str(port), *more]
        # In a session of its own, interrupting a cell doesn't stop it.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        assert self._process.stdout
        # Its first line of output has its addresses, or why it couldn't start.
        first_line = self._process.stdout.readline()
        report: dict[str, Any]
        report = json.loads(first_line) if first_line else {"error": "The server failed to start."}
        if "error" in report:
            self.stop()
            raise ValueError(report["error"])
        self.urls: list[str] = report["urls"]
        self._started.append(self)
        # Until it is waited for, one that has been killed still seems to be running.
        threading.Thread(target=self._process.wait, daemon=True).start()

    def stop(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.close()
        self._process.wait()
        self._process.stdout.close()


def check_address(host: object, port: int | None, function: str, our_url: str | None) -> None:
    """`our_url` is that of a server which this one would replace."""
    if isinstance(host, int):
        raise ValueError(f"To choose the port, write {function}(port={host}).")
    if not isinstance(host, str) or not is_free(host, 0):
        raise ValueError(
            f'{quoted(host)} isn\'t an address of this computer. "0.0.0.0" stands for all of them.'
        )
    if port is not None:
        port = whole_number(port, "The port", 0, 65535)
        is_ours = our_url is not None and urlsplit(our_url).port == port
        if not is_ours and not is_free(host, port):
            raise ValueError(f"Port {port} is in use, or isn't allowed. Choose another.")


def is_free(host: str, port: int) -> bool:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError:
        return False
    return True
