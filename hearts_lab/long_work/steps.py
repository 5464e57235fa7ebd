"""Long thinking, done a step at a time so that a table can answer clicks in between.

Such work is a generator. It yields after each short step, and returns its result. One piece of work
uses another with `result = yield from other()`.
"""

import threading
from collections.abc import Callable, Generator
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Steps = Generator[None, None, Result]

# Some versions of Jupyter handle clicks on other threads while a cell is running.
_ONE_STEP_AT_A_TIME = threading.RLock()
_MOST_REMEMBERED = 512


def finish(steps: Steps[Result]) -> Result:
    """Do it all now."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result


def if_finished(steps: Steps[Result]) -> Result | None:
    """The result of work that is done, or None after one more step of it."""
    try:
        next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result
    return None


class RememberedWork:
    """Work that has been begun, which is kept for as long as this object is."""

    def __init__(self) -> None:
        self._job_for = lru_cache(_MOST_REMEMBERED)(_Job)

    def go_on_with(
        self, work: Callable[[*Arguments], Steps[Result]], *arguments: *Arguments
    ) -> Steps[Result]:
        """Asked for again with equal arguments, the work goes on from wherever it had got to."""
        job: _Job[Result] = self._job_for(work, *arguments)
        while not job.step():
            yield
        return job.result


class _Job(Generic[Result]):
    result: Result

    def __init__(self, work: Callable[..., Steps[Result]], *arguments: Any) -> None:
        self._start = partial(work, *arguments)
        self._steps: Steps[Result] | None = self._start()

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
