"""The kinds of exercise. Each is one class, which holds its keys, prompt, proof and paper form.

To add a kind, put its class in a file in this folder. Nothing else has to be told about it.
"""

import pkgutil
from functools import cache
from importlib import import_module

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.lessons.kinds.set_aside import SetAside


def all_kinds() -> dict[str, type[Kind]]:
    """By the names that an exercise's `kind` key uses."""
    _import_every_kind()
    return dict(sorted(Kind.by_name.items()))


@cache
def _import_every_kind() -> None:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")


def table_for(exercise: Exercise) -> Kind:
    """A fresh table on which to do an exercise."""
    if exercise.fault:
        return SetAside(exercise)
    return all_kinds()[exercise.kind](exercise)
