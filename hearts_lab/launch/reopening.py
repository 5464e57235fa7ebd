"""A Jupyter server extension, so that a reopened notebook shows cards and not a widget error.

A saved notebook names the widgets that its cells showed. Once their kernel has gone, JupyterLab
prints "model not found" in their place. Without the name, it shows the output's picture instead.
"""

from typing import Any

import psutil

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def forget_dead_tables(notebook: dict[str, Any]) -> None:
    """Touches only Hearts Lab's outputs, and leaves those whose kernel is still running."""
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    tables = [output for output in outputs if "hearts_lab" in output.get("metadata", {})]
    if not tables:
        return
    running_kernels = [child.pid for child in psutil.Process().children(recursive=True)]
    for output in tables:
        if output["metadata"]["hearts_lab"].get("kernel_pid") not in running_kernels:
            del output["metadata"]["hearts_lab"]
            output["data"].pop(WIDGET_VIEW, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    # Jupyter has hooks for saving but none for opening. It calls this on each notebook it opens.
    mark_trusted_cells = server.contents_manager.mark_trusted_cells

    def opened(notebook: dict[str, Any], path: str = "") -> None:
        mark_trusted_cells(notebook, path)
        forget_dead_tables(notebook)

    server.contents_manager.mark_trusted_cells = opened
