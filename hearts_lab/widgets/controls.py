"""Pieces for cells that are made of ordinary ipywidgets."""

import base64
from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ui

from hearts_lab.widgets.live_table import MimeBundle, with_fallback

HOW_TO_USE = "<p><b>To use this, click the code above and press Shift+Enter.</b></p>"


class Cell(ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, *children: ui.Widget) -> None:
        super().__init__(children, layout={"width": "100%"})
        self.add_class("hl-classroom")

    def _fallback(self) -> str:
        """What a notebook shows when it isn't running."""
        return f"{HOW_TO_USE}<pre>{escape(repr(self))}</pre>"

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or {}
        return with_fallback((live, {}), repr(self), self._fallback())


def words(html: str = "") -> ui.HTML:
    widget = ui.HTML(html)
    widget.add_class("mathjax_ignore")
    return widget


def alert(error: Exception) -> str:
    return f'<b role="alert">{escape(str(error))}</b>'


def button(label: str, clicked: Callable[[], None]) -> ui.Button:
    widget = ui.Button(description=label, style={"font_weight": "bold"}, layout={"width": "13em"})
    widget.on_click(lambda _: clicked())
    return widget


def link(name: str, content: bytes) -> str:
    address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
    return f'<a download="{name}" href="{address}">download {name}</a>'
