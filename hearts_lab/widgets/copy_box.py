"""A text to copy, which stays in the page when Python has gone."""

from hearts_lab.widgets.page_widget import PageWidget


class CopyBox(PageWidget):
    def __init__(self, label: str, text: str = "", *, can_change: bool = False) -> None:
        """Where the text can change, Copy makes sure that Python is there to have changed it."""
        super().__init__("copybox", label=label, text=text, note="", can_change=can_change)
        self.on_msg(lambda _widget, _request, _buffers: self.send({}))
