"""`progress`: the course map, and the buttons that carry progress to another computer."""

from typing import Any

import ipywidgets as ui

from hearts_lab.formats.files import decode
from hearts_lab.learner.course_map import contents_html, current_stage, map_html
from hearts_lab.storage.progress import (
    MAX_PROGRESS,
    TOO_LONG,
    load_progress,
    merge_progress,
)
from hearts_lab.storage.progress_lines import Progress
from hearts_lab.widgets.cells import ControlsCell, how_to_run
from hearts_lab.widgets.page_widget import PageWidget
from hearts_lab.words.english import counted


class ProgressCell(ControlsCell):
    def __init__(self) -> None:
        self._progress = Progress()
        # Unlike an HTML widget, an Output has JupyterLab open links to other notebooks itself.
        self._map = ui.Output()
        # Save and Load, which also ask for the map to be drawn again whenever that may be old.
        # A file past the limit is refused in the browser, as Jupyter would drop it without a word.
        self._buttons = PageWidget(
            "progress", most_bytes=MAX_PROGRESS, too_long=TOO_LONG, problem=""
        )
        self._buttons.on_msg(lambda _widget, request, buffers: self._answer(request, buffers))
        super().__init__(self._map, self._buttons)
        self._update()

    def _answer(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        try:
            if request["do"] == "save":
                self._buttons.send({"download": load_progress().to_text()})
            elif request["do"] == "load":
                new_results = merge_progress(decode(bytes(buffers[0])))
                self._buttons.send({"said": f"Loaded {counted(new_results, 'new result')}."})
        except Exception as error:  # Left alone, it would appear nowhere.
            self._buttons.send({"said": str(error)})
        self._update()

    def _update(self) -> None:
        try:
            self._progress = load_progress()
        except (OSError, ValueError) as error:
            self._buttons.change_state(problem=f"Your progress can't be read. {error}")
        else:
            self._buttons.change_state(problem="")
        page = {"text/html": map_html(self._progress)}
        self._map.outputs = ({"output_type": "display_data", "data": page, "metadata": {}},)

    def _fallback_html(self) -> str:
        return how_to_run("To see how far you have got") + contents_html()

    def __repr__(self) -> str:
        return str(current_stage(self._progress))


def progress() -> ProgressCell:
    """The course as a map, with what you have solved and how your games have gone."""
    return ProgressCell()
