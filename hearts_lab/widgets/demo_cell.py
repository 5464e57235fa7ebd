"""`demo` and `show`: a teacher's board, or two side by side, and still pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import Any, cast

import ipywidgets as ui

from hearts_lab.draw.pictures import as_html, table_html
from hearts_lab.engine.cards import Cards, CardsLike, as_listed
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.rules import FIELDS, Rules, RulesLike
from hearts_lab.engine.trick import Trick
from hearts_lab.formats.notes import Annotated, read_players_names
from hearts_lab.formats.record_writing import write_annotated
from hearts_lab.formats.records import looks_like_record, read_annotated, read_record
from hearts_lab.formats.typed_hands import read_typed_hands
from hearts_lab.table.demo.board import Board
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.editor import PositionEditor
from hearts_lab.table.demo.positions import (
    SETUP_KEYWORDS,
    Position,
    read_position,
)
from hearts_lab.table.demo.scene_picture import scenes_svg
from hearts_lab.table.demo.settings import Display
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import Refused
from hearts_lab.widgets.cells import HasFallback
from hearts_lab.widgets.live_table import TableWidget
from hearts_lab.words.short_errors import without_traceback
from hearts_lab.words.user_input import as_list, unknown_name, whole_number


class DemoCell(HasFallback, ui.Box):  # type: ignore[misc]  # ipywidgets has no types
    children: tuple[TableWidget, ...]

    def __init__(self, boards: Sequence[Board]) -> None:
        self.table = boards[0]
        self._has_warned = False  # that closing the other line would lose its notes
        super().__init__([self._widget_for(board) for board in boards], layout={"width": "100%"})
        self.add_class("hl-lines")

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
                text = scenes_svg([widget.table.scene() for widget in self.children])
            case ".html" | ".htm":
                text = self._board_with_the_notes().slides()
            case ".txt":
                text = write_annotated(self._board_with_the_notes().with_the_notes.record)
            case other:
                raise ValueError(f"It can be saved as .svg, .html or .txt, and not as {other}.")
        path.write_text(text, encoding="utf-8")

    def _board_with_the_notes(self) -> Board:
        first, last = (cast(Board, self.children[place].table) for place in (0, -1))
        if not last.has_notes_that_are_not_on(first):
            return first
        if first.has_notes_that_are_not_on(last):
            raise ValueError("Each line has notes of its own. Save each from its More button.")
        return last

    def _widget_for(self, board: Board) -> TableWidget:
        board.compare = lambda: self._compare(board)
        return TableWidget(board)

    def _compare(self, board: Board) -> None:
        """Fork this board's line or, if there are two already, keep only this one."""
        if len(self.children) == 1:
            self.children += (self._widget_for(board.fork()),)
            return
        kept, other = self.children
        if other.table is board:
            kept, other = other, kept
        if cast(Board, other.table).has_notes_that_are_not_on(board) and not self._has_warned:
            self._has_warned = True
            raise Refused("The other line has notes of its own. To lose them, press this again.")
        self._has_warned = False
        self.table = board
        self.children = (kept,)
        other.close()

    def __repr__(self) -> str:
        return "\n".join(repr(widget) for widget in self.children)

    def _fallback_html(self) -> str:
        first, *others = self.children
        return first._fallback_html() + "".join(table_html(other.table.scene()) for other in others)


@without_traceback
def demo(
    position: Position | None = None,
    rules: RulesLike = None,
    *,
    played: CardsLike = (),
    compare: Sequence[CardsLike] = (),
    seat: int | None = None,
    ask: str | None = None,
    panel: str | None = None,
    large: bool = False,
    board: int | None = None,
    about: str = "QS",
    names: Sequence[str] | str = (),
    **setup: Any,
) -> DemoCell:
    """Put a position on the table, to play from any seat and step back and forward.

    Args:
        position: hands such as "2C 5D / 9C KH", a PBN deal, a record, a seed, a `Deal` or a
            `Game`. With none, you build one by clicking.
        rules: a `Rules`, or the name of a preset.
        played: cards to play first.
        compare: two lines of cards, such as ["KD", "9D"], to go on with side by side.
        seat: show only what this seat can see.
        ask: hide an answer from the class: "winner", "legal", "known" or "chances".
        panel: show reasoning beside the table: "why", "rules", "known", "chances", "advice"
            or "notes".
        large: larger cards and words, for a projector.
        board: which deal of a PBN file, counting from 1.
        about: the card or the suit whose chances are shown.
        names: the players' names, clockwise.
        **setup: any keyword of `Deal.from_hands` or `Deal.shuffled`, such as leader=0.
    """
    _check_setup_keywords(setup)
    if isinstance(position, str) and looks_like_record(position):
        record = read_annotated(position)
        found = read_position(record.played, rules, setup, board)  # which may refuse those
    else:
        found = read_position(1 if position is None else position, rules, setup, board)
        record = Annotated(found)
    if names:
        record = replace(record, names=read_players_names(names, found.rules.players))
    display = Display(seat, ask, panel or ("notes" if record.notes else None), large, about)
    if compare and len(as_list(compare, "lines to compare")) != 2:
        raise ValueError("Compare two lines of cards, as in compare=['KD', '9D'].")
    boards = []
    for line in compare or [()]:
        cards = as_listed(played) + as_listed(line)
        line_played = found
        for card in cards:
            line_played = line_played.play(card)
        # A record is opened in order to step through it, so it starts at the beginning.
        rewound = isinstance(position, str) and not cards
        timeline = Timeline(replace(record, played=line_played), rewound=rewound)
        editor = PositionEditor(found.rules) if position is None else None
        boards.append(Board(DemoTable(timeline, display), editor))
    return DemoCell(boards)


def _check_setup_keywords(keywords: Iterable[str]) -> None:
    for keyword in keywords:
        if keyword in FIELDS:
            raise ValueError(f"{keyword} is a rule. Give it as rules=Rules({keyword}=...).")
        if keyword not in SETUP_KEYWORDS:
            known = [name for name in signature(demo).parameters if name != "setup"]
            raise unknown_name([*SETUP_KEYWORDS, *known], keyword, "keyword")


class Picture(ui.HTML):  # type: ignore[misc]  # ipywidgets has no types
    """A still picture that can go in a box with other widgets. Alone, it needs no kernel."""

    _ipython_display_ = None  # by which ipywidgets 7 would display it as a widget

    def __init__(self, thing: object) -> None:
        self._text = repr(thing)
        super().__init__(as_html(thing))

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": self._text, "text/html": self.value}


@without_traceback
def show(anything: Any, *, trick: bool = False) -> Picture:
    """Draw a still picture, such as `show("QS 10H")`.

    Args:
        anything: cards, hands, a record, a `Trick`, a `Deal`, a `View` or a `Game`.
        trick: show the cards in the order given, as a trick that you led.
    """
    if trick:
        cards = as_listed(anything)
        players = whole_number(len(Cards(cards)), "The number of cards in a trick", 2, 6)
        return Picture(Trick(Rules(players=players), 0, cards))
    if isinstance(anything, str) and looks_like_record(anything):
        return Picture(read_record(anything))
    if isinstance(anything, str):
        return Picture(_cards_or_hands(read_typed_hands(anything)))
    if isinstance(anything, list | tuple | set | frozenset):
        return Picture(_cards_or_hands(list(anything)))
    return Picture(anything)


def _cards_or_hands(piles: Sequence[CardsLike]) -> Cards | tuple[Cards, ...]:
    """Several single cards are one handful. Several handfuls are hands."""
    are_hands = any(isinstance(pile, Cards) or len(Cards(pile)) > 1 for pile in piles)
    if len(piles) > 1 and are_hands:
        return tuple(Cards(pile) for pile in piles)
    return Cards(card for pile in piles for card in Cards(pile))
