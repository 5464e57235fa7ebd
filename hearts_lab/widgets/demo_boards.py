"""The cell of a demonstration: one board, or two side by side."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import ipywidgets as ui
from markupsafe import Markup

from hearts_lab.coach.coach import Coach
from hearts_lab.draw.pictures import table_html
from hearts_lab.engine.deal import Deal
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.storage.files import write_atomically
from hearts_lab.table.bookmarks import KeptClick
from hearts_lab.table.coaching.adviser import Adviser
from hearts_lab.table.coaching.chosen_voice import voice_on_a_board
from hearts_lab.table.demo.board import Board
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Refused
from hearts_lab.widgets.cells import Cell, parts_of
from hearts_lab.widgets.kept_boards import KeptBoards
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback

if TYPE_CHECKING:  # A first table shouldn't wait for these to load.
    from hearts_lab.classroom.live.position_questions import Offer
    from hearts_lab.widgets.demo_exercise import ExerciseForm


@dataclass
class _Shown:
    board: Board
    widget: TableWidget
    line: int  # which of the cell's lines it began as
    entered: int = 0  # how many of its clicks lead up to the last that entered something


class DemoCell(Cell, ui.Box):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[ui.Widget, ...]

    def __init__(
        self, lines: Sequence[Timeline], display: Display, *, starts_empty: bool = False
    ) -> None:
        super().__init__(layout={"width": "100%"})
        self.add_class("hl-lines")
        self._lines, self._display, self._starts_empty = lines, display, starts_empty
        self._coach = Coach()
        self._seed = secrets.randbits(32)
        self._has_warned = False  # that closing the other line would lose its notes
        self._form: ExerciseForm | None = None
        self._assignment_file = "assignment.toml"
        self._shown = [self._new_board(line) for line in range(len(lines))]
        # Without its first line, which has its version, a record names a position for ever.
        records = [write_annotated(line.record).partition("\n")[2] for line in lines]
        self._kept = KeptBoards(self, f"{''.join(records)}{lines[0].place} {starts_empty}")
        self.lay_out()
        self._kept.bring_back_entries()

    @property
    def table(self) -> Board:
        return self._shown[0].board

    @property
    def deal(self) -> Deal:
        """The position on the table now."""
        return self.table.deal

    @without_traceback
    def save(self, path: str | Path) -> None:
        """Write a file, whose name says what it is to hold.

        ".svg" is a picture of what is on the screen, ".html" is a slide for every move, with the
        notes, and ".txt" is the record.
        """
        path = Path(path).expanduser()
        match path.suffix.lower():
            case ".svg" | "":
                text = self.table.picture()
            case ".html" | ".htm":
                text = self.table.slides()
            case ".txt":
                text = write_annotated(self._board_with_the_notes().timeline.record)
            case other:
                raise ValueError(f"It can be saved as .svg, .html or .txt, and not as {other}.")
        try:
            write_atomically(path, text)
        except OSError as error:
            raise ValueError(f"{path} can't be saved: {error.strerror}.") from None

    def _board_with_the_notes(self) -> Board:
        first, last = self._shown[0].board, self._shown[-1].board
        if not last.has_notes_that_are_not_on(first):
            return first
        if first.has_notes_that_are_not_on(last):
            raise ValueError("Each line has notes of its own. Save each from its More button.")
        return last

    # The boards

    def _new_board(self, line: int) -> _Shown:
        adviser = Adviser(self._coach, voice_on_a_board())
        demonstration = DemoTable(self._lines[line].copy(), self._display, adviser)
        return self._show(Board(demonstration, self._seed, starts_empty=self._starts_empty), line)

    def _show(self, board: Board, line: int, clicks: Sequence[KeptClick] = ()) -> _Shown:
        widget = TableWidget(
            board, lambda: self._after_click(shown), clicks, partial(_offers, board)
        )
        shown = _Shown(board, widget, line)
        board.compare = lambda: self._compare(shown)
        board.make_exercise = lambda: self._open_form(board)
        board.boards_on_show = lambda: [each.board for each in self._shown]
        return shown

    def lay_out(self) -> None:
        form = [self._form] if self._form else []
        self.children = (*self._kept.banner, *form, *(shown.widget for shown in self._shown))

    def _compare(self, clicked: _Shown) -> None:
        """Fork this board's line or, if there are two already, keep only this one."""
        if len(self._shown) == 1:
            clicks = clicked.widget.bookmark()["clicks"]
            twin = self._show(clicked.board.fork(), clicked.line, clicks)
            twin.entered = clicked.entered
            self._replace_boards([clicked, twin])
            return
        (other,) = [shown for shown in self._shown if shown is not clicked]
        if other.board.has_notes_that_are_not_on(clicked.board) and not self._has_warned:
            self._has_warned = True
            raise Refused("The other line has notes of its own. To lose them, press this again.")
        self._has_warned = False
        self._replace_boards([clicked])

    def _replace_boards(self, boards: list[_Shown]) -> None:
        gone = [shown for shown in self._shown if shown not in boards]
        self._close_form()
        self._shown = boards
        self.lay_out()
        for shown in gone:
            shown.widget.close()

    # Making an exercise

    def _open_form(self, board: Board) -> None:
        from hearts_lab.widgets.demo_exercise import ExerciseForm

        self._close_form()
        self._form = ExerciseForm(board, self._assignment_file, self._close_form)
        self.lay_out()

    def _close_form(self) -> None:
        if form := self._form:
            self._assignment_file = form.file.value
            self._form = None
            self.lay_out()
            for part in parts_of(form):
                part.close()

    # Coming back

    def _after_click(self, shown: _Shown) -> None:
        if self._form and self._form.is_out_of_date:
            self._close_form()
        clicks = shown.widget.bookmark()["clicks"]
        action = clicks[-1][0] if clicks else ""
        is_building = shown.board.is_being_edited and action != "edit"
        takes_back = action == "cancel" and shown.entered > 0
        if is_building or takes_back or action in ("type", "remove-note", "done"):
            shown.entered = len(clicks)
        self._kept.keep_entries(shown.board)

    def bookmark(self) -> dict[str, Any]:
        boards = [
            {"line": shown.line, "entered": shown.entered, **shown.widget.bookmark()}
            for shown in self._shown
        ]
        return {"seed": self._seed, "boards": boards} | self._kept.about_the_banner()

    def entries(self) -> dict[str, Any] | None:
        """Each board as it was at its last entry. What a class did afterwards isn't wanted back."""
        boards = self.bookmark()["boards"]
        for board in boards:
            board["clicks"] = board["clicks"][: board["entered"]]
            board["clicks_on_top"] = []
            del board["advice"]
        if not any(board["clicks"] for board in boards):
            return None
        return {"seed": self._seed, "boards": boards[:1] if boards[0] == boards[-1] else boards}

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        self._kept.keep_the_banner_of(bookmark)
        self._seed = bookmark["seed"]
        boards = []
        for kept in bookmark["boards"]:
            shown = self._new_board(kept["line"])
            shown.widget.go_back_to(kept)
            shown.entered = kept["entered"]
            boards.append(shown)
        self._replace_boards(boards)

    def __repr__(self) -> str:
        return "\n".join(repr(shown.board) for shown in self._shown)

    def _fallback_html(self) -> str:
        first, *others = self._shown
        pictures = [table_html(other.board.scene()) for other in others]
        return first.widget._fallback_html() + Markup().join(pictures)


def _offers(board: Board) -> "list[Offer]":
    from hearts_lab.classroom.live.position_questions import offers_on

    return [] if board.is_being_edited else list(offers_on(board.demonstration))
