"""Showing a mistake in a notebook's cell as one line, with no traceback."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import Parameter, signature
from traceback import walk_tb
from typing import ParamSpec, TypeVar

from hearts_lab.words.user_input import unknown_name

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def without_traceback(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """In a notebook, a refusal of this function's arguments shows as its message alone."""
    parameters = signature(function).parameters
    takes_any_keyword = any(each.kind == Parameter.VAR_KEYWORD for each in parameters.values())

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            if not takes_any_keyword:
                _check_keywords(kwargs, list(parameters))
            return function(*args, **kwargs)
        except (TypeError, ValueError) as error:
            if not _came_through_users_code(error):
                # IPython shows whatever this method of an exception returns.
                vars(error)["_render_traceback_"] = str(error).splitlines
            raise

    return call


def _check_keywords(typed: Iterable[str], known: list[str]) -> None:
    for keyword in typed:
        if keyword not in known:
            raise TypeError(str(unknown_name(known, keyword, "keyword")))


def _came_through_users_code(error: Exception) -> bool:
    """Somebody whose own function has failed needs to see the line."""
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    return any(frame.f_globals.get("__name__") == "__main__" for frame in frames)
