"""What `vlajax retention` prints in the terminal."""

from vlajax.report.blocks import Heading, Text
from vlajax.report.terminal import print_blocks
from vlajax.retention.report import details, main_tables
from vlajax.retention.results import RetentionResult, group_name

_MOST_GROUPS_IN_FULL = 4


def print_retention(result: RetentionResult) -> None:
    """Prints every group's main figures. Of many groups, only the one with the least retention is printed in full."""
    groups = result["groups"]
    print_blocks(main_tables(groups, result["across_groups"]))
    if len(groups) > _MOST_GROUPS_IN_FULL:
        notice = "\nThe group with the least retention follows. --html and --json have every group in full."
        print_blocks([Text(notice, "verbatim")])
        groups = [min(groups, key=lambda group: (group["retention"] is None, group["retention"] or 0))]
    for group in groups:
        if (tables := details(group, result["settings"]["reference"])) and group["keys"]:
            print_blocks([Text(""), Heading(group_name(group["keys"]))])
        print_blocks(tables)
    for line in result["incomplete"]:
        print_blocks([Text(""), Text(line, "warning")])
