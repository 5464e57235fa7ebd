"""`puzzle` and `practise`: one puzzle after another."""

from typing import Any

from hearts_lab.coach.coach import Coach
from hearts_lab.coach.reviews import review_deals
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.game import Game
from hearts_lab.puzzles.counting_table import CountingTable
from hearts_lab.puzzles.from_mistakes import puzzles_from_mistakes
from hearts_lab.puzzles.practice import puzzles_for, read_theme
from hearts_lab.puzzles.puzzle_table import PuzzleTable
from hearts_lab.puzzles.todays_practice import TodaysPractice
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback


class PracticeWidget(TableWidget):
    """Its page asks it to catch up whenever the learner comes back to it."""

    table: TodaysPractice | CountingTable

    def __init__(self, table: TodaysPractice | CountingTable) -> None:
        super().__init__(table)
        self.change_state(catches_up=True)

    def _receive(self, message: Any) -> None:
        if "catch_up" in message and self.table.catch_up():
            self.show_as_it_is()
            self.send_bookmark()
        super()._receive(message)


@without_traceback
def puzzle(theme: str | None = None, seed: int | None = None) -> TableWidget:
    """A puzzle from real play, and then as many more as you like.

    Args:
        theme: "pass", "lead", "follow" or "discard", or one of the coach's ideas, such as
            "duck-high". These have a difficulty, and are chosen to suit your rating. Or
            "several-tricks", "no-points", "shoot-the-moon", "stop-the-moon", "give-the-queen" or
            "read-the-table". With none, they take turns. "counting" is a drill in remembering the
            cards.
        seed: the same seed gives the same puzzle or, at the same level, the same drill.
    """
    theme = None if theme is None else read_theme(theme, "counting")
    if theme == "counting":
        return PracticeWidget(CountingTable(seed))
    name = f"Puzzles: {theme or 'any theme'}"
    return TableWidget(PuzzleTable(Coach.thorough(), puzzles_for(theme, seed), name, theme))


@without_traceback
def practise(
    played: Deal | Game | str | None = None, seat: int = 0, *, drill: bool = False
) -> TableWidget:
    """Puzzles made from your own mistakes.

    Args:
        played: a deal, a game, or the record of either. With none, you get whatever has come
            back from earlier days, and then a drill on your costliest habit.
        seat: whose mistakes to look for.
        drill: go straight to the drill, and leave whatever has come back.
    """
    if played is None:
        return PracticeWidget(TodaysPractice(Coach.thorough(), only_the_drill=drill))
    if drill:
        raise ValueError("The drill comes from all of your games, so give it no deal or game.")
    coach = Coach()  # as for a review, so that the two agree
    puzzles = puzzles_from_mistakes(coach, review_deals(coach, played, seat))
    return TableWidget(PuzzleTable(coach, puzzles, "Your mistakes"))
