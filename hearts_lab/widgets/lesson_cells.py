"""`exercise`, `puzzle` and `practise`: the tables of the course."""

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.puzzle_table import PuzzleTable
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback


@without_traceback
def exercise(name: str) -> TableWidget:
    """One of the course's exercises, such as `exercise("first-trick/void")`."""
    table = table_for(course_exercise(name))
    table.join_the_course()
    return TableWidget(table)


@without_traceback
def puzzle(theme: str | None = None, seed: int | None = None) -> TableWidget:
    """A fresh puzzle from real play, and then as many more as you like.

    Args:
        theme: "no-points", "shoot-the-moon", "stop-the-moon", "give-the-queen" or
            "read-the-table". With none, they take turns.
        seed: the same seed gives the same puzzle.
    """
    from hearts_lab.lessons.puzzles import fresh_puzzles  # loads NumPy

    puzzles = fresh_puzzles(theme, seed_or_new(seed))
    return TableWidget(PuzzleTable(puzzles, f"Puzzles: {theme or 'any theme'}"))


@without_traceback
def practise(played: Deal | Game | str, seat: int = 0) -> TableWidget:
    """Puzzles made from your own mistakes.

    Args:
        played: a deal, a game, or the record of either.
        seat: whose mistakes to look for.
    """
    from hearts_lab.lessons.puzzles import puzzles_from_mistakes  # loads NumPy
    from hearts_lab.widgets.coach_cells import review_deals

    puzzles = puzzles_from_mistakes(review_deals(played, seat))
    return TableWidget(PuzzleTable(puzzles, "Your mistakes"))
