"""The page of `vlajax retention --html`. To add a section, list a function that yields its blocks in `SECTIONS`."""

from collections.abc import Iterator
from pathlib import Path

from vlajax.io import writing
from vlajax.report import html
from vlajax.report.blocks import Block, Folded, Heading, Section, Text
from vlajax.report.tables import listed
from vlajax.retention.report import details, main_tables
from vlajax.retention.results import RetentionResult, group_name


def _introduction(result: RetentionResult) -> Iterator[Block]:
    yield Heading("Does it take the same route in every language?", level=1)
    yield Text(
        "Within is the similarity of two replicates in one language, and cross that of two replicates in different "
        "languages. Retention is cross / within, so 1 means that language changes nothing. "
        f"Settings: {listed(result['settings'])}.",
        "note",
    )
    yield from (Text(line, "warning") for line in (*result["incomplete"], *(result["failures"] or [])))


def _groups(result: RetentionResult) -> Iterator[Block]:
    for group in result["groups"]:
        tables = details(group, result["settings"]["reference"])
        yield Folded(group_name(group["keys"]) or "Details", tables, opened=len(result["groups"]) == 1)


SECTIONS: list[Section[RetentionResult]] = [_introduction, main_tables, _groups]


def write_page(result: RetentionResult, path: Path) -> None:
    """Writes every figure as one HTML file."""
    page = html.render("vlajax retention", [block for section in SECTIONS for block in section(result)])
    writing.write_bytes(path, page.encode(errors="replace"))
