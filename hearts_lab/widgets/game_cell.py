"""`play`: a table, and the panel that sets up another game at it."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as ui

from hearts_lab.bots.levels import BotLike
from hearts_lab.engine.endless import check_game_can_end
from hearts_lab.engine.game import Game
from hearts_lab.engine.rules import Rules, RulesLike
from hearts_lab.table.first_deal.first_game_table import FirstGameTable
from hearts_lab.table.game.game_table import GameTable
from hearts_lab.table.match.seating import seat_players
from hearts_lab.widgets.cells import parts_of
from hearts_lab.widgets.puzzles_below import TableWithPuzzles
from hearts_lab.widgets.setup_panel import SetupPanel
from hearts_lab.words.short_errors import without_traceback


class GameCell(TableWithPuzzles):
    def __init__(self, table: GameTable, *, setup_open: bool) -> None:
        table.open_setup = lambda: self._open_setup().focus()
        self._table = table
        # The panel's many controls are made only when it is opened.
        self._setup_holder = ui.VBox()
        super().__init__(table)
        self.add_class("hl-game")
        if setup_open:
            self._open_setup()

    @property
    def game(self) -> Game:
        """The game as it stands now."""
        return self._table.game

    def _above_the_table(self) -> Sequence[ui.Widget]:
        return [self._setup_holder]

    def bookmark(self) -> dict[str, Any]:
        return super().bookmark() | {"setting_up": bool(self._setup_holder.children)}

    def go_back_to(self, bookmark: dict[str, Any]) -> None:
        super().go_back_to(bookmark)
        self._close_setup()  # It was made for the game that the cell began with.
        if bookmark["setting_up"]:
            self._open_setup()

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
        self.send_bookmark()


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
    first: bool = False,
) -> GameCell:
    """Play a whole game of Hearts. It is saved after every move.

    Args:
        rules: a `Rules`, or a preset such as "omnibus". The default is the standard game.
        opponents: "random", "beginner", "casual", "skilled", "expert", a bot of your own, or
            "human" for another person at this screen. Give a list to mix them.
        seed: the same seed deals the same cards.
        names: the players' names, yours first.
        options: start with the new-game panel open.
        first: begin with one guided deal, for somebody who has never played.
    """
    game = Game.new(rules, seed=seed)
    check_game_can_end(game.rules)
    seating = seat_players(game.rules.players, opponents, names)
    if first and (game.rules != Rules() or opponents != "beginner" or options):
        raise ValueError(
            "The first deal has its own rules and opponents. Give it only a seed, or names."
        )
    table = FirstGameTable(game, seating, seed) if first else GameTable(game, seating)
    return GameCell(table, setup_open=options)
