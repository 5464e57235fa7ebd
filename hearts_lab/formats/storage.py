"""Where a user's data lives, and how it is written."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    if named := os.environ.get("HEARTS_LAB_DATA"):
        return Path(named)
    # In JupyterLite, only the folder with the notebooks outlasts a kernel.
    in_a_browser = sys.platform == "emscripten" and Path("/drive").is_dir()
    return Path("/drive/saved") if in_a_browser else user_data_path("hearts-lab", False)


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.draft")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
