"""The templates and the rulebook's own texts."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from markupsafe import Markup

from unospec._files.document import read_document
from unospec._wording import label

if TYPE_CHECKING:
    from jinja2 import Environment

_HERE = Path(__file__).parent


def render(template: str, path: str, /, **values: object) -> Markup:
    """The body of the page at `path`. Every value is escaped, and `root` leads to the site's."""
    found = _environment().get_template(f"{template}.html")
    return Markup(found.render(values, root="../" * path.count("/")))


@cache
def content(name: str) -> Any:
    return read_document(_HERE / "content" / f"{name}.yaml").data


def picker_link(expression: str) -> str:
    return f"picker.html#rules={quote(expression, safe=':,')}"


@cache
def _environment() -> Environment:
    # The playground reads `content` in the browser, which has no Jinja.
    from unospec._files.templates import templates_in

    environment = templates_in(_HERE / "templates")
    environment.filters.update(label=label, picker_link=picker_link)
    return environment
