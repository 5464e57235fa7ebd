"""The program that a `ServerProcess` runs."""

import json
import os
import sys
import threading
from pathlib import Path

from hearts_lab.online.settings import Limits


def _main(serves: str, host: str, port: str, database: str = "") -> None:
    # On Windows, a thread that waits on standard input can hang the start of a child process.
    from_the_kernel = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    kernel_has_ended = threading.Event()

    def watch_the_kernel() -> None:
        os.read(from_the_kernel, 1)  # This returns when the kernel closes it, or ends.
        kernel_has_ended.set()
        if serves == "games":  # A class goes on while another notebook has its screen.
            os._exit(0)  # Every move is stored already.

    def report(**news: object) -> None:
        print(json.dumps(news), flush=True)

    threading.Thread(target=watch_the_kernel, daemon=True).start()
    try:
        if serves == "class":
            from hearts_lab.online.classes.class_server import serve_a_class

            serve_a_class(
                None,
                host,
                int(port),
                lambda url, _link: report(urls=[url]),
                kernel_has_ended.is_set,
            )
        else:
            from hearts_lab.online.server import serve

            serve(host, int(port), Path(database), lambda urls: report(urls=urls), Limits())
    except (OSError, ValueError) as error:
        report(error=str(error))


if __name__ == "__main__":
    _main(*sys.argv[1:])
