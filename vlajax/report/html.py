"""Draws blocks as an HTML page: one file, with no script and nothing to fetch."""

import base64
from collections.abc import Iterable
from pathlib import Path

import jinja2

from vlajax.io import writing
from vlajax.report import plots
from vlajax.report.blocks import Block


def write(path: Path, title: str, blocks: Iterable[Block]) -> None:
    """Writes the page. Every value is escaped, so a user's text stays text."""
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
    page = environment.get_template("page.html").render(title=title, blocks=blocks)
    writing.write_bytes(path, page.encode(errors="replace"))
