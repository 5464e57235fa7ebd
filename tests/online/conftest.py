import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts_lab.online.limits import Limits
from hearts_lab.online.server import serving


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run an async test on a thread of its own, as Playwright may have a loop in this one."""
    if inspect.iscoroutinefunction(pyfuncitem.obj):
        names = inspect.signature(pyfuncitem.obj).parameters
        test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test, 120)).result()
        return True
    return None


@pytest.fixture
def database(tmp_path):
    return tmp_path / "hearts é.sqlite"


@pytest.fixture
def server(database):
    """Starts a server in the test's own loop. Scripted players are quicker than people."""
    quick = {"messages_a_second": 10_000, "matching_seconds": 0.05}
    return lambda **limits: serving("127.0.0.1", 0, database, Limits(**(quick | limits)))
