import subprocess
import sys

EXERCISES = """
import sys
from hearts_lab import exercise
for name in ("start/first-trick", "exits/void", "ducking/find-duck"):
    exercise(name)._repr_mimebundle_()
    print("hearts_lab.coach.verdicts" in sys.modules)
"""


def test_only_an_exercise_that_asks_the_coach_waits_for_its_wording():
    loaded = subprocess.check_output([sys.executable, "-c", EXERCISES], text=True)
    assert loaded.split() == ["False", "False", "True"]
