"""What every cell shares: a picture for when it isn't running, a bookmark, and small controls."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ui
from anywidget import AnyWidget
from markupsafe import Markup, escape

from hearts_lab.draw.pictures import data_url
from hearts_lab.widgets.page_widget import PageWidget

# The Lab extension knows our outputs by this key of their metadata.
OUR_MARK = "hearts_lab"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

MimeBundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data, and its metadata


def how_to_run(opening: str = "To use this") -> Markup:
    """The Lab extension hides this caption wherever it runs the cell itself."""
    words = f"{opening}, click the code above and press Shift+Enter."
    return Markup('<p class="hl-how-to-run"><b>{}</b></p>').format(words)


def widget_view(widget: ui.Widget) -> dict[str, Any]:
    """The output that shows a widget. In ipywidgets 7, a widget has no method that gives it."""
    return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}}


class Cell:
    """For a widget that is a cell's output.

    The output also has text and HTML, for wherever the widget can't be shown. And the page is sent
    a bookmark, which the Lab extension hands to the same cell in a new kernel if this one ends.
    """

    # ipywidgets 7 displays widgets by this method, which would leave the text and the HTML out.
    _ipython_display_ = None
    _is_an_output = False

    def bookmark(self) -> Any:
        """What the cell's code alone wouldn't bring back, as JSON."""
        return None

    def go_back_to(self, bookmark: Any) -> None:
        """Called on a new cell, before anybody has clicked it."""

    def send_bookmark(self: ui.Widget) -> None:
        """To be called whenever it may have changed."""
        if self._is_an_output:
            views = [view.state["id"] for view in _views_in(self)]
            self._tell_the_extension(bookmark={"cell": self.bookmark(), "views": views})

    def _tell_the_extension(self: ui.Widget, **news: Any) -> None:
        self.send({"for_the_extension": {"id": self.model_id, **news}})

    def _answer_the_extension(self: ui.Widget, request: dict[str, Any]) -> None:
        if "go_back_to" in request:
            try:
                self.go_back_to(request["go_back_to"]["cell"])
            except Exception as error:  # Left alone, it would appear nowhere.
                problem = f"This couldn't be put back as it was. {type(error).__name__}: {error}"
                self._tell_the_extension(problem=problem)
            else:
                # By these, the page knows each widget for the one that it is showing already.
                ids = request["go_back_to"]["views"]
                for view, earlier_id in zip(_views_in(self), ids, strict=False):
                    view.change_state(id=earlier_id)
        if "go_back_to" in request or "send_bookmark" in request:
            self.send_bookmark()

    def _fallback_text(self) -> str:
        return repr(self)

    def _fallback_html(self) -> str:
        return how_to_run() + Markup("<pre>{}</pre>").format(repr(self))

    def _repr_mimebundle_(self: ui.Widget, **kwargs: Any) -> MimeBundle:
        if not self._is_an_output:
            self._is_an_output = True
            self.on_msg(lambda _widget, request, _buffers: self._answer_the_extension(request))
        self.send_bookmark()
        fallbacks = {"text/plain": self._fallback_text(), "text/html": self._fallback_html()}
        data = widget_view(self) | fallbacks
        metadata: dict[str, Any] = {OUR_MARK: {}}
        if views := _views_in(self):
            # Colab shows an anywidget only if the output has the metadata that anywidget gives it.
            _, for_colab = AnyWidget._repr_mimebundle_(views[0]) or ({}, {})
            metadata |= for_colab
        return data, metadata


def _views_in(cell: ui.Widget) -> list[PageWidget]:
    return [part for part in parts_of(cell) if isinstance(part, PageWidget)]


def parts_of(widget: ui.Widget) -> list[ui.Widget]:
    """The widget, and every widget inside it."""
    inside = [part for child in getattr(widget, "children", []) for part in parts_of(child)]
    return [widget, *inside]


class ControlsCell(Cell, ui.VBox):  # type: ignore[misc]  # ipywidgets has no types
    """A cell that is made of ordinary ipywidgets."""

    def __init__(self, *children: ui.Widget) -> None:
        super().__init__(children, layout={"width": "100%"})
        self.add_class("hl-classroom")


def html_widget(content: str = "") -> ui.HTML:
    """As in a template, only a `Markup` is taken for HTML."""
    widget = ui.HTML(escape(content))
    widget.add_class("mathjax_ignore")  # or two dollar signs in a name would make a formula
    return widget


def button_widget(label: str, clicked: Callable[[], None]) -> ui.Button:
    size = {"width": "max-content", "min_width": "13em"}
    widget = ui.Button(description=label, style={"font_weight": "bold"}, layout=size)
    widget.on_click(lambda _: clicked())
    return widget


def bold(words: str) -> Markup:
    return Markup("<b>{}</b>").format(words)


def error_html(error: Exception) -> Markup:
    return Markup('<b role="alert">{}</b>').format(str(error))


def download_link(name: str, content: str | bytes) -> Markup:
    address = data_url(content, "application/octet-stream")
    return Markup('<a download="{0}" href="{1}">download {0}</a>').format(name, address)
