"""Every page of HTML, as a Jinja2 template.

HTML is a `Markup`. Any other string is text, and is escaped wherever it is put: in a template, or
by `Markup("<b>{}</b>").format(text)`, which is enough for a single line.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from hearts_lab.words.english import counted

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))


@cache
def _environment() -> "Environment":
    import jinja2  # A first table has no template, and shouldn't wait for this.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(counted=counted)
    return environment
