import os
import tempfile

# Set before any kernel starts, so that no notebook under test sees the user's saved games.
_data = tempfile.TemporaryDirectory(prefix="hearts-lab-tests-")
os.environ["HEARTS_LAB_DATA"] = _data.name


def pytest_collectstart(collector):
    # nbval compares the text, which states the position. Were it to compare the pictures too,
    # new card art would force a refresh of every notebook, and that would approve any bug.
    if collector.path.suffix == ".ipynb" and hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


def pytest_unconfigure():
    _data.cleanup()
