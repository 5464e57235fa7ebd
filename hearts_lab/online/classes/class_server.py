"""Running the server for a live class."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress

from hearts_lab.classroom.assignments import Assignment
from hearts_lab.classroom.live.class_file import ClassFile
from hearts_lab.online.addresses import (
    addresses_of,
    is_loopback,
    network_addresses,
    url_on_this_computer,
)
from hearts_lab.online.classes.class_service import ClassService
from hearts_lab.online.server import listen, running
from hearts_lab.online.settings import LONGEST_FROM_A_TEACHER, Limits
from hearts_lab.storage.files import allow_open_files, data_folder
from hearts_lab.storage.running_class import forget_running_class, note_running_class
from hearts_lab.table.protocol import Refused

_SECONDS_WITH_NO_SCREEN = 10  # A cell that is run again takes its screen away for a moment.


@asynccontextmanager
async def serving_a_class(
    assignment: Assignment | None, host: str, port: int, limits: Limits
) -> AsyncIterator[tuple[ClassService, str]]:
    """Gives the class, and its address on this computer."""
    with closing(ClassService(ClassFile(data_folder() / "class.sqlite"), limits)) as service:
        if assignment:
            service.live.use(assignment)
        sockets = listen(host, port)
        port = sockets[0].getsockname()[1]
        service.urls = addresses_of(host, port)
        service.is_on_the_network = not is_loopback(host)
        async with running(
            service,
            sockets,
            "class",
            seconds_between_ticks=0.1,
            largest_frame=LONGEST_FROM_A_TEACHER,
        ) as server:

            def let_the_network_in() -> list[str]:
                urls = []
                for address in network_addresses():
                    with suppress(ValueError):  # Another adapter may still do.
                        server.add_sockets(listen(address, port))
                        urls += addresses_of(address, port)
                if not urls:
                    raise Refused(
                        "This computer is on no network that phones could reach. Join the "
                        "students' Wi-Fi and try again, or ask for hands up."
                    )
                return urls

            service.let_the_network_in = let_the_network_in
            url = url_on_this_computer(host, port)
            note_running_class(url, service.secret)
            try:
                yield service, url
            finally:
                forget_running_class()


def serve_a_class(
    assignment: Assignment | None,
    host: str,
    port: int,
    ready: Callable[[str, str], object],
    its_kernel_has_ended: Callable[[], bool] = lambda: False,
) -> None:
    """Until it is stopped, or outlives both its kernel and every teacher's screen.

    `ready` is given the students' address, and the teacher's link.
    """
    limits = Limits()
    allow_open_files(limits.connections + 500)

    def is_abandoned(service: ClassService) -> bool:
        unwatched_for = time.monotonic() - service.teacher_last_seen
        return its_kernel_has_ended() and unwatched_for > _SECONDS_WITH_NO_SCREEN

    async def run() -> None:
        async with serving_a_class(assignment, host, port, limits) as (service, url):
            ready(service.urls[0], f"{url}teacher#{service.ticket}")
            while not service.stopped and not is_abandoned(service):
                await asyncio.sleep(0.1)

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
