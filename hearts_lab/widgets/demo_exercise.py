"""Make this an exercise: the form that opens above a demonstration."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets as ui
from markupsafe import escape

from hearts_lab.classroom.position_exercises import MadeExercise, add_to_assignment, exercises_from
from hearts_lab.table.demo.demo_table import DemoTable
from hearts_lab.table.protocol import Refused
from hearts_lab.widgets.cells import bold, button_widget, error_html, html_widget
from hearts_lab.widgets.copy_box import CopyBox
from hearts_lab.words.player_names import Names


class ExerciseForm(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(
        self, offers: list[MadeExercise], names: Names, file_name: str, close: Callable[[], None]
    ) -> None:
        self._offers, self._names = offers, names
        self._question = ui.Dropdown(
            description="Ask",
            options=[(offer.question, place) for place, offer in enumerate(offers)],
            layout={"width": "min(34em, 100%)"},
        )
        self._question.observe(lambda _: self._show_the_choice(), "value")
        self._seat = html_widget()
        self._toml = CopyBox(label="The exercise, in TOML")
        self.file = ui.Text(file_name, description="Assignment")
        self._said = html_widget()
        buttons = [button_widget("Add it to that file", self._add), button_widget("Close", close)]
        rows = [
            ui.HBox([html_widget(bold("Make this an exercise")), self._question]),
            self._seat,
            self._toml,
            ui.HBox([self.file, *buttons]),
            self._said,
        ]
        super().__init__(rows)
        self.add_class("hl-classroom").add_class("hl-exercise-form")
        self._show_the_choice()

    @property
    def _chosen(self) -> MadeExercise:
        place: int = self._question.value
        return self._offers[place]

    def _show_the_choice(self) -> None:
        self._toml.change_state(text=self._chosen.toml())
        self._seat.value = escape(f"The student has {self._names[self._chosen.seat]}'s hand.")
        self._said.value = ""

    def _add(self) -> None:
        typed = self.file.value.strip()
        try:
            done = add_to_assignment(Path(typed).expanduser(), self._chosen)
        except OSError as error:
            self._said.value = error_html(ValueError(f"{typed} can't be saved: {error.strerror}."))
        except ValueError as error:
            self._said.value = error_html(error)
        else:
            self._said.value = bold(f"{done} To hand it out, run assign({typed!r}).")


def open_form(table: DemoTable, file_name: str, close: Callable[[], None]) -> ExerciseForm:
    offers = exercises_from(table.deal, table.display.seat, table.display.about)
    if not offers:
        raise Refused(
            "No question fits this position. Go to the end of a trick, "
            "or to a player who has a choice of cards."
        )
    return ExerciseForm(offers, table.names, file_name, close)
