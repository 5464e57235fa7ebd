"""Every public name helps when somebody presses Shift+Tab on it, and its examples are true."""

import doctest
import inspect

import pytest

import hearts_lab


def public_things():
    for name in hearts_lab.__all__:
        thing = getattr(hearts_lab, name)
        yield pytest.param(thing, id=name)
        if isinstance(thing, type):
            for member in vars(thing):
                attribute = getattr(thing, member)
                is_code = inspect.isroutine(attribute) or isinstance(attribute, property)
                if is_code and not member.startswith("_"):
                    yield pytest.param(attribute, id=f"{name}.{member}")


@pytest.mark.parametrize("thing", list(public_things()))
def test_it_has_a_docstring_whose_examples_run(thing):
    docstring = inspect.getdoc(thing)
    assert docstring.splitlines()[0].endswith(".")
    names = {name: getattr(hearts_lab, name) for name in hearts_lab.__all__}
    examples = doctest.DocTestParser().get_doctest(docstring, names, "docstring", None, None)
    assert doctest.DocTestRunner().run(examples).failed == 0
