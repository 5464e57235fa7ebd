"""`live_class`: the teacher's screen in a notebook. The kernel holds the teacher's secret."""

import os
import sys
import time
from urllib.parse import urlsplit

from hearts_lab.online.messages import Request
from hearts_lab.online.settings import LOOPBACK, PORT
from hearts_lab.storage.running_class import running_class
from hearts_lab.widgets.asking import offer_to_ask_everywhere
from hearts_lab.widgets.assignment_cells import AssignmentSource, read_source
from hearts_lab.widgets.cells import Cell, ControlsCell, how_to_run, html_widget
from hearts_lab.widgets.page_widget import PageWidget
from hearts_lab.words.short_errors import without_traceback

_SECONDS_TO_STOP = 5


class ClassCell(Cell, PageWidget):
    """`url` is the class's address on this computer. No name is ever in this widget's state."""

    def __init__(self, url: str) -> None:
        from hearts_lab.widgets.server_line import ServerLine  # loads Tornado

        self.url = url
        super().__init__("teacher")
        self._server = ServerLine(self.send)
        self.on_msg(lambda _widget, request, _buffers: self._pass_on(request))

    def _pass_on(self, request: Request) -> None:
        if request.get("do") == "goodbye":
            self._server.close()
        elif request.get("do") == "hello":
            self._server.open_as_the_teacher()
        elif "do" in request:  # Any other is from the Lab extension, which every cell answers.
            self._server.send(request)

    def stop(self) -> None:
        """Names and answers are kept, and are there when a class starts again."""
        _stop_the_running_class()

    def close(self) -> None:
        self._server.close()
        super().close()

    def __repr__(self) -> str:
        return "The teacher's screen of a live class"

    def _fallback_html(self) -> str:
        return how_to_run("To start the class")


class OutOfReach(ControlsCell):
    def __init__(self, where: str) -> None:
        self._words = (
            f"Phones can't reach {where}, so a live class can't run here. It needs Hearts Lab on "
            "a computer in the room. The lessons work without it: ask for hands up, and give out "
            "the work with assign()."
        )
        super().__init__(html_widget(self._words))

    def __repr__(self) -> str:
        return self._words


@without_traceback
def live_class(
    assignment: AssignmentSource | None = None, *, host: str = LOOPBACK, port: int = PORT
) -> ClassCell | OutOfReach:
    """Start a class that students join from their phones.

    Every `demo` and exercise then has a button, Ask the class. If a class is running already,
    this is another screen for that one. It ends once this kernel and all its screens have gone.

    Args:
        assignment: anything that `assign` takes, or its result, to set as work.
        host: "0.0.0.0" lets in your network at once. By default, a button does.
        port: if the usual one is taken, any that is free is used.
    """
    work = None if assignment is None else read_source(assignment, prove=True)
    if where := _out_of_reach():
        return OutOfReach(where)
    # These load Tornado and start processes, which a browser's Python can't.
    from hearts_lab.online.server_process import check_address
    from hearts_lab.widgets.server_line import tell_the_class

    our_url = _class_to_join()
    check_address(host, None if port == PORT else port, "live_class", our_url)
    if our_url and (host != LOOPBACK or port not in (PORT, 0, urlsplit(our_url).port)):
        _stop_the_running_class()
        our_url = None
    url = our_url or _start_a_class(host, port)
    if work:
        tell_the_class({"do": "assignment", "hand_out": work.hand_out()})
    offer_to_ask_everywhere()
    return ClassCell(url)


def _class_to_join() -> str | None:
    """The address of the running one. If its own kernel has ended, it is kept from stopping."""
    from hearts_lab.widgets.server_line import tell_the_class

    running = running_class()
    if running is None:
        return None
    try:
        tell_the_class({"do": "stay"})
    except ValueError:  # It has just stopped.
        return None
    return running.url


def _start_a_class(host: str, port: int) -> str:
    """Gives its address on this computer."""
    from hearts_lab.online.server_process import ServerProcess

    try:
        ServerProcess("class", host, port)
    except ValueError:
        if port != PORT:
            raise
        ServerProcess("class", host, 0)
    running = running_class()
    if running is None:
        raise ValueError("The class's server stopped as soon as it had started.")
    return running.url


def _out_of_reach() -> str:
    if sys.platform == "emscripten":
        return "a notebook that runs in the browser"
    if "BINDER_REPO_URL" in os.environ or "BINDER_LAUNCH_HOST" in os.environ:
        return "Binder"
    return "Colab" if "COLAB_RELEASE_TAG" in os.environ else ""


def _stop_the_running_class() -> None:
    from hearts_lab.widgets.server_line import tell_the_class

    if running_class():
        tell_the_class({"do": "stop"})
    give_up_at = time.monotonic() + _SECONDS_TO_STOP
    while running_class() and time.monotonic() < give_up_at:
        time.sleep(0.05)
    offer_to_ask_everywhere()
