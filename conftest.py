import os
import tempfile

import pytest

# These play thousands of deals a card at a time, in plain Python.
SLOW_NOTEBOOKS = ("code_5_imagining.ipynb", "your_own_tip.ipynb")

# Set before any kernel starts, so that no notebook under test sees the user's saved games.
_data = tempfile.TemporaryDirectory(prefix="hearts-lab-tests-")
os.environ["HEARTS_LAB_DATA"] = _data.name
# With these, the networks run about a quarter faster in the workers and kernels that tests start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", "200000000")
os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", "200000000")


def pytest_collectstart(collector):
    # nbval compares the text, which states the position. Were it to compare the pictures too,
    # new card art would force a refresh of every notebook, and that would approve any bug.
    if collector.path.suffix == ".ipynb" and hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


def pytest_itemcollected(item):
    if item.path.parent.name == "browser" or item.path.name in SLOW_NOTEBOOKS:
        item.add_marker(pytest.mark.slow)


def pytest_unconfigure():
    _data.cleanup()
