"""A learner's puzzle rating, on the scale of the puzzles' difficulties."""

from hearts_lab.storage.progress_lines import Progress

_AT_THE_START = 1000
# The most that one puzzle can move it. It starts large, so that a learner's level is soon found.
_FIRST_STEP, _SMALLEST_STEP = 160, 32


def puzzle_rating(progress: Progress) -> int:
    """Elo's method: somebody 400 above a puzzle is expected to solve it ten times in eleven."""
    rating = float(_AT_THE_START)
    in_order = sorted(progress.rated.values(), key=lambda puzzle: puzzle.day)
    for count, puzzle in enumerate(in_order):
        expected = 1 / (1 + 10 ** ((puzzle.difficulty - rating) / 400))
        step = max(_FIRST_STEP / (1 + count / 5), _SMALLEST_STEP)
        rating += step * (puzzle.was_right - expected)
    return round(rating)
