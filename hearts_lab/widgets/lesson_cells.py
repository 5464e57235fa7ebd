"""`exercise`, `puzzle`, `practise` and `progress`: the cells of the course."""

import ipywidgets as ui

from hearts_lab.engine.deal import Deal
from hearts_lab.engine.dealing import seed_or_new
from hearts_lab.engine.game import Game
from hearts_lab.formats.files import decode
from hearts_lab.formats.progress import Progress, load_progress, merge_progress
from hearts_lab.formats.records import read_record
from hearts_lab.lessons.chapters import course_exercise
from hearts_lab.lessons.course_map import map_html, progress_summary
from hearts_lab.lessons.kinds import table_for
from hearts_lab.lessons.puzzle_table import PuzzleTable
from hearts_lab.widgets.cells import (
    ControlsCell,
    button_widget,
    download_link,
    error_html,
    html_widget,
    without_traceback,
)
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.english import counted


@without_traceback
def exercise(name: str) -> TableWidget:
    """One of the course's exercises, such as `exercise("first-trick/void")`."""
    table = table_for(course_exercise(name))
    table.keeps_progress = True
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
    from hearts_lab.coach.reviews import review  # loads NumPy
    from hearts_lab.lessons.puzzles import puzzles_from_mistakes

    if isinstance(played, str):
        played = read_record(played)
    return TableWidget(PuzzleTable(puzzles_from_mistakes(review(played, seat)), "Your mistakes"))


class ProgressCell(ControlsCell):
    """The course map, with the buttons that carry progress from one computer to another."""

    def __init__(self) -> None:
        self._progress = Progress()
        # Unlike an HTML widget, an Output has JupyterLab open links to other notebooks itself.
        self._map = ui.Output()
        self._message = html_widget()
        self._upload = ui.FileUpload(description="Load progress", layout={"width": "13em"})
        self._upload.observe(lambda _: self._load_upload(), "value")
        buttons = [
            button_widget("Update the map", self._update),
            button_widget("Save my progress", self._offer_download),
            self._upload,
        ]
        row = ui.Box(buttons, layout={"flex_flow": "row wrap"})
        super().__init__(self._map, row, self._message)
        self._update()

    def _update(self) -> None:
        self._message.value = ""
        try:
            self._progress = load_progress()
        except OSError as error:
            self._message.value = error_html(error)
        page = {"text/html": map_html(self._progress)}
        self._map.outputs = [{"output_type": "display_data", "data": page, "metadata": {}}]

    def _offer_download(self) -> None:
        self._update()
        if not self._message.value:
            link = download_link("hearts-progress.txt", self._progress.to_text().encode())
            self._message.value = f"Now {link}."

    def _load_upload(self) -> None:
        if not self._upload.value:
            return
        content = bytes(self._upload.value[0].content)
        self._upload.value = ()  # so that the same file can be chosen again
        try:
            message = f"Loaded {counted(merge_progress(decode(content)), 'new result')}."
        except (OSError, ValueError) as error:
            message = error_html(error)
        self._update()
        self._message.value = message

    def _fallback_html(self) -> str:
        return map_html(self._progress)

    def __repr__(self) -> str:
        return progress_summary(self._progress)


def progress() -> ProgressCell:
    """The course as a map, with what you have solved and how your games have gone."""
    return ProgressCell()
