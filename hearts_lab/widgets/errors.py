"""Errors in what was typed, shown without the traceback that would bury them."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def briefly(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """In a notebook, a ValueError from this function shows as its message alone."""

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return function(*args, **kwargs)
        except ValueError as error:
            lines = str(error).splitlines()
            vars(error)["_render_traceback_"] = lambda: lines
            raise

    return call
