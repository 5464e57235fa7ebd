"""Long thinking, done a step at a time so that a table can answer clicks in between.

Such work is a generator. It yields after each short step, and returns its result. One piece of work
uses another with `result = yield from other()`.
"""

import threading
from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Steps = Generator[None, None, Result]

# Some versions of Jupyter handle clicks on other threads while a cell is running.
_ONE_STEP_AT_A_TIME = threading.RLock()
_WAYS_TO_FORGET: list[Callable[[], None]] = []


def finish(steps: Steps[Result]) -> Result:
    """Do it all now."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result


def if_finished(steps: Steps[Result]) -> Result | None:
    """The result of `remembered` work that is done, or None after one more step of it."""
    try:
        next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result
    return None


def remembered(work: Callable[Arguments, Steps[Result]]) -> Callable[Arguments, Steps[Result]]:
    """Asked again with the same arguments, the work goes on from wherever it had got to."""

    @lru_cache(maxsize=256)
    def job_for(*args: Any, **kwargs: Any) -> _Job[Result]:
        return _Job(lambda: work(*args, **kwargs))

    _WAYS_TO_FORGET.append(job_for.cache_clear)

    @wraps(work)
    def go_on(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Steps[Result]:
        job = job_for(*args, **kwargs)  # type: ignore[arg-type]  # They have to be hashable.
        while not job.step():
            yield
        return job.result

    return go_on


def forget_all_work() -> None:
    """For when the same arguments would now give another result."""
    for forget in _WAYS_TO_FORGET:
        forget()


class _Job(Generic[Result]):
    result: Result

    def __init__(self, start: Callable[[], Steps[Result]]) -> None:
        self._start = start
        self._steps: Steps[Result] | None = start()

    def step(self) -> bool:
        """Says whether the work is done."""
        with _ONE_STEP_AT_A_TIME:
            if self._steps is None:
                return True
            try:
                next(self._steps)
            except StopIteration as end:
                self.result, self._steps = end.value, None
            except BaseException:
                self._steps = self._start()  # A generator that was interrupted can't go on.
                raise
            return self._steps is None
