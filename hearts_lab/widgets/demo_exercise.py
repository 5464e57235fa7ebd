"""Make this an exercise: the form that opens above a demonstration."""

from collections.abc import Callable
from os.path import expanduser
from pathlib import Path

import ipywidgets as ui
from markupsafe import escape

from hearts_lab.classroom.position_exercises import (
    MadeExercise,
    add_to_assignment,
    best_card_exercise,
    can_ask_for_the_best_card,
    exercises_from,
    toml_for_assignment,
)
from hearts_lab.table.demo.board import Board
from hearts_lab.table.protocol import Refused
from hearts_lab.widgets.cells import bold, button_widget, error_html, html_widget
from hearts_lab.widgets.copy_box import CopyBox

_BEST_CARD = "Find the best card."


class ExerciseForm(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, board: Board, file_name: str, close: Callable[[], None]) -> None:
        self._board, table = board, board.demonstration
        self._deal, self._names, self._display = table.deal, table.names, table.display
        offers = exercises_from(self._deal, self._display.seat, self._display.about)
        self._chosen: MadeExercise | None = None  # None if the question can't be asked after all
        self._made = {offer.question: offer for offer in offers}
        questions = list(self._made)
        if can_ask_for_the_best_card(self._deal, self._display.seat):
            questions.append(_BEST_CARD)  # It is slow to make, so it waits until it is chosen.
        if not questions:
            raise Refused(
                "No question fits this position. Go to the end of a trick, "
                "or to a player who has a choice of cards."
            )
        wide = {"width": "min(34em, 100%)"}
        self._question = ui.Dropdown(description="Ask", options=questions, layout=wide)
        self._question.observe(lambda _: self._choose(), "value")
        self._about_it = html_widget()
        self._toml = CopyBox(label="The exercise, in TOML")
        self.file = ui.Text(file_name, description="Assignment")
        self.file.observe(lambda _: self._show_the_toml(), "value")
        self._add_button = button_widget("Add it to that file", self._add)
        self._said = html_widget()
        rows = [
            ui.HBox([html_widget(bold("Make this an exercise")), self._question]),
            self._about_it,
            self._toml,
            ui.HBox([self.file, self._add_button, button_widget("Close", close)]),
            self._said,
        ]
        super().__init__(rows)
        self.add_class("hl-classroom").add_class("hl-exercise-form")
        self._choose()

    @property
    def is_out_of_date(self) -> bool:
        """Whether the board has gone on to show something else."""
        table = self._board.demonstration
        has_changed = (table.deal, table.display) != (self._deal, self._display)
        return has_changed or self._board.is_being_edited

    @property
    def _path(self) -> Path:
        # Path's own expanduser raises an error for a half-typed name, such as "~an".
        return Path(expanduser(self.file.value.strip()))  # noqa: PTH111

    def _choose(self) -> None:
        try:
            if self._question.value not in self._made:
                self._about_it.value = "The coach is trying each card…"
                self._made[_BEST_CARD] = best_card_exercise(self._deal)
        except ValueError as error:
            self._chosen, self._about_it.value = None, error_html(error)
        else:
            self._chosen = made = self._made[self._question.value]
            self._about_it.value = escape(f"The student has {self._names[made.seat]}'s hand.")
        self._show_the_toml()

    def _show_the_toml(self) -> None:
        self._said.value = ""
        toml = toml_for_assignment(self._path, self._chosen) if self._chosen else ""
        self._toml.change_state(text=toml)
        self._add_button.disabled = not toml

    def _add(self) -> None:
        if not self._chosen:  # The click was on its way before the button was turned off.
            return
        typed = self.file.value.strip()
        try:
            done = add_to_assignment(self._path, self._chosen)
        except OSError as error:
            self._said.value = error_html(ValueError(f"{typed} can't be saved: {error.strerror}."))
        except ValueError as error:
            self._said.value = error_html(error)
        else:
            self._said.value = bold(f"{done} To hand it out, run assign({typed!r}).")
