"""What `demo` puts on the screen: a demonstration, or the editor while it is being changed."""

import random
from collections.abc import Callable, Iterator
from copy import copy
from typing import Literal

from hearts_lab.coach.decisions import played_deals
from hearts_lab.draw.pictures import data_url
from hearts_lab.engine.deal import Deal
from hearts_lab.engine.facts import due_seats
from hearts_lab.engine.game import game_of_one_deal
from hearts_lab.engine.plain_tricks import is_plain
from hearts_lab.engine.view import View
from hearts_lab.formats.notes import read_players_names
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button, dialog
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.demo.editor import PositionEditor
from hearts_lab.table.demo.scene_picture import scenes_svg
from hearts_lab.table.demo.slides import slides_html
from hearts_lab.table.demo.timeline import Timeline
from hearts_lab.table.protocol import (
    AskForReview,
    Click,
    Download,
    Press,
    Refused,
    Scene,
    TypeText,
)
from hearts_lab.table.review.advising_board import AdvisingBoard

_HOW_TO_SHARE_NOTES = "To share your notes, use More, and copy the record or save it as slides."


class Board(AdvisingBoard):
    def __init__(self, demonstration: DemoTable, seed: int, *, starts_empty: bool = False) -> None:
        """With the same `seed`, the same clicks fill the editor's hands with the same cards."""
        super().__init__(demonstration.adviser)
        self.demonstration = demonstration
        self._shuffler = random.Random(seed)
        self._editor: PositionEditor | None = None
        if starts_empty:
            self._editor = PositionEditor(demonstration.deal.rules, self._shuffler)
        self._being_typed: Literal["note", "names"] | None = None
        # The cell around the board provides these.
        self.compare: Callable[[], None] = lambda: None  # opens or closes a second board
        self.make_exercise: Callable[[], None] = lambda: None
        self.boards_on_show: Callable[[], list[Board]] = lambda: [self]

    @property
    def deal(self) -> Deal:
        return self._editor.build() if self._editor else self.demonstration.deal

    @property
    def timeline(self) -> Timeline:
        return self.demonstration.timeline

    @property
    def is_being_edited(self) -> bool:
        return self._editor is not None

    @property
    def view_to_advise(self) -> View | None:
        return None if self._editor else self.demonstration.view_to_advise

    def _turns(self) -> list[View]:
        games = self.timeline.through_this_deal
        return [game.view(min(seats)) for game in games if (seats := due_seats(game.deal))]

    def __repr__(self) -> str:
        return "A position to build" if self._editor else repr(self.demonstration)

    def _respond(self, click: Click) -> Iterator[Scene]:
        if self._being_typed and not (isinstance(click, TypeText) or click == Press("cancel")):
            raise Refused("First press Enter to keep what is in the box, or Close.")
        being_typed, self._being_typed = self._being_typed, None
        match click:
            case Press("picture"):
                # The table's own remark is still there, as this click never reaches it.
                self._remark = _picture_dialog(self.picture())
            case Press("slides"):
                self._remark = _slides_dialog(self.slides())
            case Press("write-note" | "write-names" | "remove-note" | "to-notes") | TypeText():
                self._work_on_notes(click, being_typed)
            case Press("edit"):
                self._editor = PositionEditor(self.deal.rules, self._shuffler, self.deal)
            case Press("done"):
                self._finish_editing()
            case Press("cancel"):
                self._editor = None
            case Press("compare"):
                self.compare()
            case Press("exercise") if not self._editor:
                self.make_exercise()
            case Press("show-me") if not self._editor:
                yield from self._show_me()
            case AskForReview(seat) if 0 <= seat < self.deal.rules.players:
                yield from self._review(seat)
            case _:
                yield from (self._editor or self.demonstration).handle(click)

    def picture(self) -> str:
        return scenes_svg([board.scene() for board in self.boards_on_show()])

    def slides(self) -> str:
        return slides_html([board.demonstration for board in self.boards_on_show()])

    def fork(self) -> "Board":
        twin = Board(self.demonstration.fork(), seed=0)
        twin._shuffler = copy(self._shuffler)
        return twin

    def has_notes_that_are_not_on(self, other: "Board") -> bool:
        ours, theirs = self.timeline.record.notes, other.timeline.record.notes
        return not ours.items() <= theirs.items()

    def _work_on_notes(self, click: Click, being_typed: str | None) -> None:
        table, timeline = self.demonstration, self.timeline
        if click == Press("to-notes"):
            timeline.go_back_to_the_notes()
            self._show_afresh()
        elif click == Press("write-names"):
            self._being_typed = "names"
        elif isinstance(click, TypeText) and being_typed == "names":
            self._name_the_players(click.text)
        elif timeline.has_left_its_notes:
            raise Refused("The notes are about another line. First press Back to the notes.")
        elif click == Press("write-note"):
            table.display = table.display.changed("panel", "notes", len(table.names))
            self._being_typed = "note"
        elif click == Press("remove-note"):
            # What was removed is in the box, so that a slip of the hand can be put right.
            self._being_typed = "note"
            self._remark = remark("The note is removed. To have it back, press Enter.")
            self._remark["entry_words"] = self._note_on_one_line()
            timeline.write_note("")
        elif isinstance(click, TypeText) and being_typed == "note":
            timeline.write_note(" ".join(click.text.split()))
            self._remark = remark(_HOW_TO_SHARE_NOTES)
        else:
            raise Refused

    def _note_on_one_line(self) -> str:
        return " ".join(self.timeline.notes.get(self.timeline.place, "").split())

    def _name_the_players(self, typed: str) -> None:
        try:
            self.timeline.name_the_players(read_players_names(typed, self.deal.rules.players))
        except ValueError as error:
            self._being_typed = "names"
            self._remark = remark(str(error), "refused") | {"not_entered": typed}

    def _show_me(self) -> Iterator[Scene]:
        view = self.view_to_advise
        if view is None:
            raise Refused
        yield from self.adviser.show_me(self, view, self.demonstration.names, self.scene())

    def _review(self, seat: int) -> Iterator[Scene]:
        names = self.demonstration.names.seen_by(seat)
        yield from self._open_review(played_deals(self.timeline.whole_line, seat), names)

    def _prepare_advice(self) -> Iterator[None]:
        return self.demonstration.think_ahead()

    def _finish_editing(self) -> None:
        try:
            deal = self.deal
        except ValueError as error:
            raise Refused(str(error)) from None
        self.timeline.start_again_from(game_of_one_deal(deal))
        self._show_afresh()
        self._editor = None

    def _show_afresh(self) -> None:
        """With no rule switched, as the line on show has its own."""
        display, players = self.demonstration.display, self.timeline.game.rules.players
        if display.seat is not None and display.seat >= players:
            display = display.changed("seat", None, players)
        self.demonstration = DemoTable(self.timeline, display, self.adviser)

    def _resting_scene(self) -> Scene:
        if self._editor:
            return self._editor.scene()
        scene = self.demonstration.scene()
        scene["menu"] += [
            button("Write a note", "write-note"),
            button("Name the players", "write-names"),
            button("Save as a picture", "picture"),
            button("Save as slides", "slides"),
            button("Edit the position", "edit"),
            button("One line or two", "compare"),
            button("Make this an exercise", "exercise"),
        ]
        if self._being_typed == "note":
            scene |= {"entry": "Your note on this move", "entry_words": self._note_on_one_line()}
        elif self._being_typed == "names":
            names = ", ".join(self.demonstration.names)
            scene |= {"entry": "The players' names, clockwise", "entry_words": names}
        if self._being_typed:
            scene["buttons"] = [button("Close", "cancel")]
        if self.timeline.has_left_its_notes:
            scene["record_note"] = "This is the position on show. Its notes are on another line."
        display = self.demonstration.display
        if display.panel == "advice" and not is_plain(self.deal.rules):
            seat = display.seat or 0
            review = button(f"Review {scene['names'][seat]}'s play", "review", (seat, 1))
            scene["tools"] = [review]
            scene["menu"].append(review)
        return scene


def _picture_dialog(svg: str) -> Scene:
    address = data_url(svg)
    file = Download(label="Download the SVG", name="hearts-position.svg", address=address)
    return dialog("Picture", picture=(address, "The table as a picture"), download=file)


def _slides_dialog(html: str) -> Scene:
    address = data_url(html, "text/html")
    file = Download(label="Download the slides", name="hearts-slides.html", address=address)
    words = "One file, with a slide for each move and your notes. It opens in any browser."
    return dialog("Slides", words=words, download=file)
