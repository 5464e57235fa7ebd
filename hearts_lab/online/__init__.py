"""Playing together: a small server, its page, and its notebook client."""

from pathlib import Path

from hearts_lab.formats.files import data_folder

LOOPBACK, PORT = "127.0.0.1", 8642


def default_database() -> Path:
    return data_folder() / "server.sqlite"
