"""`join`: from the address that somebody has typed to a seat."""

import sys
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from hearts_lab.online.host_cell import HostCell
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import quoted

if TYPE_CHECKING:
    from hearts_lab.online.join_cell import JoinCell


@without_traceback
def join(url: str | None = None) -> "JoinCell":
    """Take a seat at a server, to play with other people.

    Args:
        url: the server's address. With none, it is the one that `host` started in this notebook.
    """
    if url is not None:
        typed = str(url).strip()
    elif HostCell.running:
        typed = HostCell.running.url
    else:
        raise ValueError('Give the server\'s address, as in join("http://192.168.1.20:8642").')
    parts = urlsplit(typed if "://" in typed else f"http://{typed}")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(
            f"{quoted(url)} isn't a server's address, which starts http:// or https://."
        )
    address = f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
    if sys.platform == "emscripten":
        raise ValueError(f"Python in a browser can't join a server. Open {address} in a new tab.")
    # A browser's Python lacks what that module imports, and still has to be able to import this.
    from hearts_lab.online.join_cell import JoinCell

    return JoinCell(address)
