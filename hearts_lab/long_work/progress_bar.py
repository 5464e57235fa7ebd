"""A progress bar that leaves nothing behind, in a terminal or in a saved notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount of work that is done."""
    from tqdm.auto import tqdm  # slow to import, and a first table doesn't need it

    tqdm.monitor_interval = 0  # Its monitor is a thread, and JupyterLite has none.
    in_a_notebook = any(kind.__module__ == "tqdm.notebook" for kind in tqdm.__mro__)
    if not in_a_notebook:
        with tqdm(total=total, unit=unit, leave=False, delay=0.3) as bar:
            yield bar.update
        return
    from IPython import display

    # Left to itself, tqdm would leave a dead widget and a line of timings in the cell's output.
    notebook_tqdm: Any = tqdm
    with notebook_tqdm(total=total, unit=unit, leave=False, display=False) as bar:
        model = {"version_major": 2, "version_minor": 0, "model_id": bar.container.model_id}
        widget_only = {"application/vnd.jupyter.widget-view+json": model}
        output = display.display(widget_only, raw=True, display_id=True)
        try:
            yield bar.update
        finally:
            output.update({"text/plain": ""}, raw=True)
