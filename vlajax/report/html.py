"""Draws blocks as an HTML page: one file, with no script and nothing to fetch."""

import base64
from collections.abc import Iterable

import jinja2

from vlajax.report import plots
from vlajax.report.blocks import Block


def render(title: str, blocks: Iterable[Block]) -> str:
    """Returns the page. Every value is escaped, so a user's text stays text."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("vlajax.report", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        base64=lambda content: base64.b64encode(content).decode(),
        kind=lambda block: type(block).__name__,
        png=plots.png,
    )
    return environment.get_template("page.html").render(title=title, blocks=blocks)
