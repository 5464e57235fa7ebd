"""The widgets that cells show: a live table, and a still picture."""

import os
from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from hearts_lab.draw.pictures import as_html, scene_html
from hearts_lab.draw.scene import Scene
from hearts_lab.table.base import Table
from hearts_lab.table.feed import Feed, Message
from hearts_lab.widgets import assets as bundle

HOW_TO_RUN = "This is a picture. To play, click the code above and press Shift+Enter."

MimeBundle = tuple[dict[str, Any], dict[str, Any]]


def with_picture(live: MimeBundle, text: str, scene: Scene) -> MimeBundle:
    """A widget's output, with a picture for wherever the widget can't be shown."""
    return with_fallback(live, text, scene_html(scene, HOW_TO_RUN))


def with_fallback(live: MimeBundle, text: str, html: str) -> MimeBundle:
    data, metadata = live
    # The kernel's id lets hearts_lab.launch.reopening tell whether the widget is still alive.
    return (
        data | {"text/plain": text, "text/html": html},
        metadata | {"hearts_lab": {"kernel_pid": os.getpid()}},
    )


class TableWidget(anywidget.AnyWidget):
    """Shows a game, a demonstration or an exercise."""

    _esm = bundle.script("widget.js")
    _css = bundle.styles()
    _snapshot = traitlets.Dict().tag(sync=True)

    def __init__(self, table: Table, after_click: Callable[[], None] = lambda: None) -> None:
        self.table, self._after_click = table, after_click
        self.feed = Feed(table, self._send_frames)
        super().__init__(_snapshot=self.feed.snapshot())
        self.on_msg(lambda _widget, click, _buffers: self.feed.receive(click))

    def focus(self) -> None:
        self.send({"focus": True})

    def _send_frames(self, message: Message) -> None:
        # Changed in place, the trait isn't sent with every move, but a reloaded page gets it.
        self._snapshot.update(self.feed.snapshot())
        if not message.get("more"):
            self._after_click()
        self.send(message)

    def __repr__(self) -> str:
        return repr(self.table)

    def _repr_mimebundle_(self, **kwargs: Any) -> MimeBundle:
        live = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return with_picture(live, repr(self), self.table.scene())


class Picture(ipywidgets.HTML):  # type: ignore[misc]  # ipywidgets has no types
    """A still picture that can go in a box with other widgets. Alone, it needs no kernel."""

    def __init__(self, thing: object) -> None:
        self._text = repr(thing)
        super().__init__(as_html(thing))

    def __repr__(self) -> str:
        return self._text

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": self._text, "text/html": self.value}
