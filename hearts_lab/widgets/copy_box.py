"""A text to copy, which stays in the page when Python has gone."""

from hearts_lab.widgets.page_widget import PageWidget


class CopyBox(PageWidget):
    def __init__(
        self,
        label: str,
        text: str = "",
        *,
        note: str = "",
        rows: int = 6,
        can_change: bool = False,
        file_name: str = "",
    ) -> None:
        """Where the text can change, Copy makes sure that Python is there to have changed it.

        With a `file_name`, it can be saved as a file too.
        """
        super().__init__(
            "copybox",
            label=label,
            text=text,
            note=note,
            rows=rows,
            can_change=can_change,
            file_name=file_name,
        )
        self.on_msg(lambda _widget, _request, _buffers: self.send({}))
