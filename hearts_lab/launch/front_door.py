"""Letting the user's browser into their Jupyter server.

Jupyter opens a file that leads to the server, which a browser can't read if it is a snap, or
outside the container, as on Ubuntu, a Chromebook or WSL. The address with the token would work,
but every user of the computer can read a browser's command line. So the browser is given an
address that works once, and leads to the one with the token.
"""

import re
import secrets
import threading
import time
import webbrowser
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from tornado.httputil import url_concat
from tornado.web import RequestHandler

_SECONDS_FOR_A_BROWSER_TO_START = 300


def address_with_token(server: Any) -> str:
    token = server.identity_provider.token
    return url_concat(_first_page(server), {"token": token} if token else {})


def open_in_browser(server: Any) -> None:
    door = f"{server.base_url}hearts-lab/enter/"
    key = secrets.token_hex(24)
    unused_keys = {key: time.monotonic() + _SECONDS_FOR_A_BROWSER_TO_START}

    class Door(RequestHandler):
        def get(self, given: str) -> None:
            is_good = time.monotonic() < unused_keys.pop(given, 0)
            self.set_header("Cache-Control", "no-store")
            # A browser that has been in before is still known by its cookie.
            self.redirect(address_with_token(server) if is_good else _first_page(server))

    server.web_app.add_handlers(".*", [(rf"{re.escape(door)}(\w+)", Door)])
    with suppress(webbrowser.Error):  # There is no browser, and the address has been printed.
        browser = webbrowser.get(server.browser or None)
        address = urljoin(server.connection_url, door + key)
        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=browser.open, args=(address, 2), daemon=True).start()


def _first_page(server: Any) -> str:
    return str(urljoin(server.connection_url, server.default_url))
