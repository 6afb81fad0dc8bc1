"""Draws blocks as an HTML page: one file, with nothing to fetch, that is complete without its script."""

import base64
import functools
import hashlib
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

import jinja2

from vlajax.io import writing
from vlajax.report import outline, packing, plots
from vlajax.report.blocks import Block, unfolded
from vlajax.report.explorer import Explorer, Linked, address

_SCRIPTS = ("elements", "data", "list", "events", "charts", "attribution", "item", "map", "navigation")


def write(path: Path, title: str, blocks: Iterable[Block]) -> None:
    """Writes the page. Every value is escaped, so a user's text stays text. Only a page with items has a script."""
    blocks = list(blocks)
    explorers = [block for block in unfolded(blocks) if isinstance(block, Explorer) and block.size]
    items = sum(explorer.size for explorer in explorers)
    packed = {explorer.name: packing.pack(explorer, path.parent, explorer.size / items) for explorer in explorers}
    if len(packed) < len(explorers):
        raise ValueError(f"Two explorers have the same name among {[explorer.name for explorer in explorers]}.")
    prefixes = tuple(map(address, packed))
    page = _template().render(
        title=title,
        blocks=outline.arranged(blocks),
        packed=packed,
        script=_script(),
        script_hash=hashlib.sha256(_script().encode()).digest(),
        address=address,
        leads_somewhere=lambda text: isinstance(text, Linked) and text.address.startswith(prefixes),
    )
    writing.write_bytes(path, page.encode(errors="replace"))


@functools.cache
def _template() -> jinja2.Template:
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
        thousands="{:,}".format,
    )
    return environment.get_template("page.html")


@functools.cache
def _script() -> str:
    """The files are parts of one program, and share its scope."""
    folder = resources.files("vlajax.report") / "templates"
    return '"use strict";\n' + "\n".join((folder / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
