"""Run every notebook, or those named, and save it with the outputs that it is committed with."""

import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from hearts_lab.launch.shipped import CELL_LIST, shipped_cell_list
from hearts_lab.widgets.cells import OUR_MARK, WIDGET_VIEW
from tools import ROOT

NOTEBOOKS = ROOT / "notebooks"


def refresh(path: Path) -> None:
    notebook: Any = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    for cell in notebook.cells:
        if "outputs" in cell:  # A progress bar leaves a blank behind.
            cell.outputs = [out for out in cell.outputs if out.get("data") != {"text/plain": ""}]
        for output in cell.get("outputs", []):
            # The widget dies with the kernel, and its picture is what stays.
            if OUR_MARK in output.get("metadata", {}):
                del output.metadata[OUR_MARK], output.data[WIDGET_VIEW]
    # The exact version of Python would change with every machine.
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.rglob("*.ipynb"))
    with tempfile.TemporaryDirectory() as no_saved_games:
        os.environ["HEARTS_LAB_DATA"] = no_saved_games
        for path in paths:
            if ".ipynb_checkpoints" not in path.parts:
                started = time.monotonic()
                refresh(path)
                print(f"refreshed {path.name} in {time.monotonic() - started:.0f} s")
    CELL_LIST.write_text(shipped_cell_list(), encoding="utf-8")


if __name__ == "__main__":
    main()
