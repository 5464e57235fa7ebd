"""The kinds of exercise. Each is one class, which holds its keys, prompt, proof and paper form.

To add a kind, put its class in a file in this folder. It is found by its `kind`.
"""

import pkgutil
from functools import cache
from importlib import import_module

from hearts_lab.lessons.exercise import Exercise
from hearts_lab.lessons.kinds.base import Kind
from hearts_lab.lessons.kinds.set_aside import SetAside
from hearts_lab.words.user_input import one_of

# These bring the coach's wording with them, which no other exercise should have to wait for.
_FILES_THAT_ASK_THE_COACH = ("best_move", "guided_deal")


def all_kinds() -> dict[str, type[Kind]]:
    """By the names that an exercise's `kind` key uses."""
    _import_kinds()
    return dict(sorted(Kind.by_name.items()))


def kind_named(name: str) -> type[Kind]:
    _import_kinds(but=_FILES_THAT_ASK_THE_COACH)
    if str(name) not in Kind.by_name:
        name = one_of(all_kinds(), name, "kind of exercise")
    return Kind.by_name[name]


@cache
def _import_kinds(but: tuple[str, ...] = ()) -> None:
    for module in pkgutil.iter_modules(__path__):
        if module.name not in but:
            import_module(f"{__name__}.{module.name}")


def table_for(exercise: Exercise) -> Kind:
    """A fresh table on which to do an exercise."""
    if exercise.fault:
        return SetAside(exercise)
    return kind_named(exercise.kind)(exercise)
