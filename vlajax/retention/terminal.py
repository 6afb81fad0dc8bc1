"""What `vlajax retention` prints in the terminal."""

from collections.abc import Iterator

from vlajax.report.blocks import Block, Heading, Section, Text
from vlajax.report.terminal import print_blocks
from vlajax.retention.report import details, main_tables
from vlajax.retention.results import RetentionResult, group_name

_MOST_GROUPS_IN_FULL = 4


def _groups(result: RetentionResult) -> Iterator[Block]:
    if len(groups := result["groups"]) > _MOST_GROUPS_IN_FULL:
        yield Text(
            "\nThe group with the least retention follows. --html and --json have every group in full.", "verbatim"
        )
        groups = [min(groups, key=lambda group: (group["retention"] is None, group["retention"] or 0))]
    for group in groups:
        if (tables := details(group, result["settings"]["reference"])) and group["keys"]:
            yield from (Text(""), Heading(group_name(group["keys"])))
        yield from tables


def _incomplete(result: RetentionResult) -> Iterator[Block]:
    for line in result["incomplete"]:
        yield from (Text(""), Text(line, "warning"))


SECTIONS: list[Section[RetentionResult]] = [main_tables, _groups, _incomplete]


def print_retention(result: RetentionResult) -> None:
    """Prints every group's main figures. Of many groups, only the one with the least retention is printed in full."""
    print_blocks(block for section in SECTIONS for block in section(result))
