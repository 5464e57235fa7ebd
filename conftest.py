import os
import tempfile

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


def pytest_unconfigure():
    _data.cleanup()
