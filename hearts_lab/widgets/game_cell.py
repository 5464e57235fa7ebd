"""`play`: a table, and the panel that sets up another game at it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import ipywidgets as ui

from hearts_lab.bots.levels import BotLike
from hearts_lab.engine.endless import check_game_can_end
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import RulesLike
from hearts_lab.lessons.puzzle_table import PuzzleTable
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.game.seating import seat_players
from hearts_lab.widgets.cells import HasFallback, parts_of
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.widgets.setup_panel import SetupPanel
from hearts_lab.words.short_errors import without_traceback

if TYPE_CHECKING:
    from hearts_lab.coach.reviews import Review


class GameCell(HasFallback, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[ui.Widget, ...]

    def __init__(self, table: GameTable, *, setup_open: bool) -> None:
        table.open_setup = lambda: self._open_setup().focus()
        table.practise = self._show_puzzles
        self._table = table
        self._table_widget = TableWidget(table)
        # The panel's many controls are made only when it is opened.
        self._setup_holder = ui.VBox()
        super().__init__([self._setup_holder, self._table_widget], layout={"width": "100%"})
        self.add_class("hl-game")
        if setup_open:
            self._open_setup()

    @property
    def game(self) -> Game:
        """The game as it stands now."""
        return self._table.game

    def _show_puzzles(self, review: "Review") -> None:
        from hearts_lab.lessons.puzzles import puzzles_from_mistakes  # loads NumPy

        puzzles = TableWidget(PuzzleTable(puzzles_from_mistakes(review), "Your mistakes"))
        earlier_puzzles = self.children[2:]
        self.children = (self._setup_holder, self._table_widget, puzzles)
        for widget in earlier_puzzles:
            widget.close()

    def _open_setup(self) -> SetupPanel:
        if not self._setup_holder.children:
            feed = self._table_widget.feed
            self._setup_holder.children = [SetupPanel(self._table, feed, self._close_setup)]
        panel: SetupPanel = self._setup_holder.children[0]
        return panel

    def _close_setup(self) -> None:
        panels = self._setup_holder.children
        self._setup_holder.children = []
        self._table_widget.focus()
        for panel in panels:
            _close_with_its_parts(panel)

    def __repr__(self) -> str:
        return repr(self._table)

    def _fallback_html(self) -> str:
        return self._table_widget._fallback_html()


def _close_with_its_parts(widget: ui.Widget) -> None:
    """A widget's children, layout and style are widgets too, and would be kept for ever."""
    for part in parts_of(widget):
        part.close()
        part.layout.close()
        if hasattr(part, "style"):
            part.style.close()


@without_traceback
def play(
    rules: RulesLike = None,
    *,
    opponents: BotLike | Sequence[BotLike] = "beginner",
    seed: int | None = None,
    names: Sequence[str] | str = (),
    options: bool = False,
) -> GameCell:
    """Play a whole game of Hearts. It is saved after every move.

    Args:
        rules: a `Rules`, or a preset such as "omnibus". The default is the standard game.
        opponents: "random", "beginner", "casual", "skilled", "expert", a bot of your own, or
            "human" for another person at this screen. Give a list to mix them.
        seed: the same seed deals the same cards.
        names: the players' names, yours first.
        options: start with the new-game panel open.
    """
    game = Game.new(rules, seed=seed)
    check_game_can_end(game.rules)
    seating = seat_players(game.rules.players, opponents, names)
    return GameCell(GameTable(game, seating), setup_open=options)
