"""Sections that a user adds to a report, as functions or as `py:MODULE:FUNCTION`."""

import dataclasses
import json
import re
import typing
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vlajax import plugins
from vlajax.errors import VlajaxError
from vlajax.report.blocks import Block, Heading, Plot, Section, Text
from vlajax.report.export import file_name, named
from vlajax.report.tables import Table

if TYPE_CHECKING:
    import pyarrow as pa


@dataclasses.dataclass(frozen=True)
class SectionInput:
    """What a section of your own is given, once for each suite of a report. See `write_report` for an example.

    Attributes:
        suite: The suite's name. For an agent's run, it is the benchmark's name.
        summary: The content of `summary.json`, with only this suite's entries in each list.
        episodes: This suite's rows of `episodes.parquet`. `success` is null where an episode has no result.
    """

    suite: str
    summary: Mapping[str, Any]
    episodes: "pa.Table"


Sections = Sequence[Section[SectionInput]]


def load(section: Section[SectionInput] | str) -> Section[SectionInput]:
    """Returns the function that `py:MODULE:FUNCTION` names, or a function as it is."""
    function: Any = section
    if isinstance(section, str) and section.strip().startswith("py:"):
        function = plugins.import_named(section.strip().removeprefix("py:"))
    if not callable(function):
        raise VlajaxError(f"{section!r} is not a section. Give a function, or name one as py:MODULE:FUNCTION.")
    return function


def blocks_of(
    sections: Sections, suite: str, summary: Mapping[str, Any], folder: Path, bundled: Iterable[Block] = ()
) -> list[Block]:
    """Calls the sections with a copy of one suite's summary and its rows of the folder's `episodes.parquet`.

    Each of their tables and plots gets a file name that no earlier block has, the `bundled` ones included. Their
    headings start unfolded, and blocks before the first get one, so that a bundled section does not fold them away.
    """
    if not sections:
        return []
    import pyarrow.parquet as pq

    episodes = pq.read_table(folder / "episodes.parquet", filters=[("suite", "=", suite)])
    given = SectionInput(suite, json.loads(json.dumps(summary)), episodes)
    taken = {(type(block), file_name(block.name)) for block in named(bundled)}
    blocks = []
    for section in sections:
        what = f"The section {getattr(section, '__name__', section)}"
        with plugins.explained(what):
            returned = section(given)
            many = isinstance(returned, Iterable) and not isinstance(returned, str)
            blocks += [_checked(block, what) for block in (returned if many else [returned])]
    if blocks and not isinstance(blocks[0], Heading):
        blocks.insert(0, Heading("Further results", opened=True))
    return [_with_free_name(block, taken) if isinstance(block, Table | Plot) else block for block in blocks]


def _checked(block: Any, what: str) -> Block:
    """Refuses what cannot be drawn. Numbers in a table or a paragraph become text."""
    from matplotlib.figure import Figure

    if not isinstance(block, typing.get_args(Block)):
        raise VlajaxError(f"{what} gave a {type(block).__name__}. Give vlajax's Heading, Text, Table or Plot.")
    if isinstance(block, Plot):
        if not isinstance(block.figure, Figure):
            raise VlajaxError(f"{what} gave a Plot of a {type(block.figure).__name__}. Give it a Matplotlib figure.")
        block.figure.draw_without_rendering()  # Its labels are now made under the user's settings, with any formulas.
    if isinstance(block, Heading):
        return dataclasses.replace(block, text=str(block.text), opened=True)
    if isinstance(block, Text):
        return dataclasses.replace(block, text=str(block.text))
    if isinstance(block, Table):
        header, *rows = (["–" if cell is None else str(cell) for cell in row] for row in (block.header, *block.rows))
        if any(len(row) != len(header) for row in rows):
            raise VlajaxError(f"{what} gave the table {block.title!r}, in which every row needs {len(header)} cells.")
        notes = [block.notes] if isinstance(block.notes, str) else block.notes
        return dataclasses.replace(block, header=header, rows=rows, notes=notes)
    return block


def _with_free_name(block: Table | Plot, taken: set[tuple[type[Table | Plot], str]]) -> Block:
    title = block.title if isinstance(block, Table) else block.description
    name = wanted = block.name or re.sub(r"\W+", "-", title.lower()).strip("-") or type(block).__name__.lower()
    number = 1
    while (type(block), file_name(name)) in taken:
        number += 1
        name = f"{wanted}-{number}"
    taken.add((type(block), file_name(name)))
    return dataclasses.replace(block, name=name)
