"""The course map, with the buttons that carry progress from one computer to another."""

from collections.abc import Callable

import ipywidgets as ui

from hearts_lab.formats import progress
from hearts_lab.formats.files import decode
from hearts_lab.lessons.course_map import course_map, summary
from hearts_lab.widgets.controls import Cell, alert, button, link, words
from hearts_lab.words.english import counted


class ProgressWidget(Cell):
    def __init__(self) -> None:
        # Unlike an HTML widget, an Output has JupyterLab open links to other notebooks itself.
        self._map, self._said, self._progress = ui.Output(), words(), progress.Progress()
        self._upload = ui.FileUpload(description="Load progress", layout={"width": "13em"})
        self._upload.observe(lambda _: self._uploaded(), "value")
        buttons = [
            button("Update the map", self._refresh),
            button("Save my progress", lambda: self._refresh(self._download)),
            self._upload,
        ]
        super().__init__(self._map, ui.Box(buttons, layout={"flex_flow": "row wrap"}), self._said)
        self._refresh()

    def _refresh(self, first: Callable[[], str] = str) -> None:
        try:
            self._said.value = first()
            self._progress = progress.load_progress()
        except (OSError, ValueError) as error:
            self._said.value = alert(error)
        page = {"text/html": course_map(self._progress)}
        self._map.outputs = [{"output_type": "display_data", "data": page, "metadata": {}}]

    def _uploaded(self) -> None:
        if self._upload.value:
            self._refresh(self._load)

    def _download(self) -> str:
        return f"Now {link('hearts-progress.txt', progress.load_progress().to_text().encode())}."

    def _load(self) -> str:
        content, self._upload.value = bytes(self._upload.value[0].content), ()
        return f"Loaded {counted(progress.merge_progress(decode(content)), 'new result')}."

    def _fallback(self) -> str:
        return course_map(self._progress)

    def __repr__(self) -> str:
        return summary(self._progress)
