"""What every cell shares: a picture for when it isn't running, and small controls."""

import base64
from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ui
from anywidget import AnyWidget

# The Lab extension knows our outputs by this key of their metadata.
OUR_MARK = "hearts_lab"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

MimeBundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata


def how_to_run(opening: str = "To use this") -> str:
    """The Lab extension hides this caption wherever it runs the cell itself."""
    words = f"{opening}, click the code above and press Shift+Enter."
    return f'<p class="hl-how-to-run"><b>{words}</b></p>'


def widget_view(widget: ui.Widget) -> dict[str, Any]:
    """The output that shows a widget. In ipywidgets 7, a widget has no method that gives it."""
    return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}}


class HasFallback:
    """For a widget whose output also has text and HTML, for wherever the widget can't be shown."""

    # ipywidgets 7 displays widgets by this method, which would leave the text and the HTML out.
    _ipython_display_ = None

    def _fallback_html(self) -> str:
        return f"{how_to_run()}<pre>{escape(repr(self))}</pre>"

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        data = widget_view(self) | {"text/plain": repr(self), "text/html": self._fallback_html()}
        metadata: dict[str, Any] = {OUR_MARK: {}}
        if anywidgets := [part for part in parts_of(self) if isinstance(part, AnyWidget)]:
            # Colab shows an anywidget only if the output has the metadata that anywidget gives it.
            _, for_colab = AnyWidget._repr_mimebundle_(anywidgets[0]) or ({}, {})
            metadata |= for_colab
        return data, metadata


def parts_of(widget: ui.Widget) -> list[ui.Widget]:
    """The widget, and every widget inside it."""
    inside = [part for child in getattr(widget, "children", []) for part in parts_of(child)]
    return [widget, *inside]


class ControlsCell(HasFallback, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    """A cell that is made of ordinary ipywidgets."""

    def __init__(self, *children: ui.Widget) -> None:
        super().__init__(children, layout={"width": "100%"})
        self.add_class("hl-classroom")


def html_widget(html: str = "") -> ui.HTML:
    widget = ui.HTML(html)
    widget.add_class("mathjax_ignore")  # or two dollar signs in a name would make a formula
    return widget


def button_widget(label: str, clicked: Callable[[], None]) -> ui.Button:
    size = {"width": "max-content", "min_width": "13em"}
    widget = ui.Button(description=label, style={"font_weight": "bold"}, layout=size)
    widget.on_click(lambda _: clicked())
    return widget


def error_html(error: Exception) -> str:
    return f'<b role="alert">{escape(str(error))}</b>'


def download_link(name: str, content: bytes) -> str:
    address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
    return f'<a download="{name}" href="{address}">download {name}</a>'
