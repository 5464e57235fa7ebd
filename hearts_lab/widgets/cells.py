"""What every cell shares: a picture for when it isn't running, short errors, and small controls."""

import base64
import os
from collections.abc import Callable
from functools import wraps
from html import escape
from typing import Any, ParamSpec, TypeVar

import ipywidgets as ui

HOW_TO_USE = "<p><b>To use this, click the code above and press Shift+Enter.</b></p>"

MimeBundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class HasFallback:
    """For a widget whose output also has text and HTML, for wherever the widget can't be shown."""

    def _fallback_html(self) -> str:
        return f"{HOW_TO_USE}<pre>{escape(repr(self))}</pre>"

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or {}  # type: ignore[misc]  # the widget's own
        data, metadata = live if isinstance(live, tuple) else (live, {})
        return (
            data | {"text/plain": repr(self), "text/html": self._fallback_html()},
            # The kernel's id lets launch.reopening tell whether the widget is still alive.
            metadata | {"hearts_lab": {"kernel_pid": os.getpid()}},
        )


class ControlsCell(HasFallback, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    """A cell that is made of ordinary ipywidgets."""

    def __init__(self, *children: ui.Widget) -> None:
        super().__init__(children, layout={"width": "100%"})
        self.add_class("hl-classroom")


def without_traceback(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """In a notebook, a ValueError from this function shows as its message alone."""

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return function(*args, **kwargs)
        except ValueError as error:
            # IPython shows whatever this method of an exception returns.
            vars(error)["_render_traceback_"] = str(error).splitlines
            raise

    return call


def html_widget(html: str = "") -> ui.HTML:
    widget = ui.HTML(html)
    widget.add_class("mathjax_ignore")  # or two dollar signs in a name would make a formula
    return widget


def button_widget(label: str, clicked: Callable[[], None]) -> ui.Button:
    widget = ui.Button(description=label, style={"font_weight": "bold"}, layout={"width": "13em"})
    widget.on_click(lambda _: clicked())
    return widget


def error_html(error: Exception) -> str:
    return f'<b role="alert">{escape(str(error))}</b>'


def download_link(name: str, content: bytes) -> str:
    address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
    return f'<a download="{name}" href="{address}">download {name}</a>'
