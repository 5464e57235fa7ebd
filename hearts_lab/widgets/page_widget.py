"""A widget that our own JavaScript draws, and that answers however slowly its page loads."""

import hashlib
import secrets
import sys
from functools import cache
from typing import Any, Literal

import anywidget
import ipywidgets as ui
import traitlets

from hearts_lab.widgets import assets
from hearts_lab.widgets.browser_comms import carry_none_as_null

if "pyodide_kernel" in sys.modules:  # JupyterLite
    from pyodide.ffi import jsnull
    from pyodide_kernel.comm import Comm

    carry_none_as_null(Comm, jsnull)

# As js/widgets.js names them
Kind = Literal["table", "askbox", "copybox", "inbox", "names", "progress", "seat", "teacher"]


class _Holder(ui.Widget):  # type: ignore[misc]  # ipywidgets has no types
    """A model that has no view, and so has no module to wait for."""

    state = traitlets.Dict().tag(sync=True)


class PageWidget(anywidget.AnyWidget):
    """anywidget's own model never hears again if the page takes two seconds to load its module.

    So all that goes to the page goes by a plain model, the line. Clicks come back as usual.
    """

    _esm = assets.script("loader.js")
    _parts = traitlets.Dict().tag(sync=True)

    def __init__(self, kind: Kind, **state: Any) -> None:
        self._line = _Holder(state={"id": secrets.token_hex(8), **state})
        shared = _script_and_styles()
        parts = {"kind": kind, "line": self._line.model_id, "assets": shared.model_id}
        super().__init__(_parts=parts | {"version": shared.state["version"]})

    @property
    def state(self) -> dict[str, Any]:
        """What the page draws from. Its "id" stays the same when a kernel is woken."""
        return self._line.state

    def change_state(self, **changes: Any) -> None:
        """Send the page the whole state, with these changes."""
        self.state.update(changes)
        self._line.send_state()

    def send(self, content: Any, buffers: Any = None) -> None:
        self._line.send(content, buffers)

    def close(self) -> None:
        self._line.close()
        super().close()


def _script_and_styles() -> _Holder:
    """One copy serves every widget of a kernel."""
    if _new_holder().comm is None:  # Somebody has closed every widget.
        _new_holder.cache_clear()
    return _new_holder()


@cache
def _new_holder() -> _Holder:
    script, styles = assets.script_with_cards("widgets.js"), assets.styles()
    version = hashlib.sha256((script + styles).encode()).hexdigest()[:12]
    holder = _Holder(state={"script": script, "styles": styles, "version": version})
    # A page that is still loading closes any widget that comes before it is ready for widgets.
    holder.comm.on_close(lambda _message: _new_holder.cache_clear())
    return holder
