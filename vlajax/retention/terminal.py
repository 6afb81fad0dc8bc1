"""Retention's tables, for the terminal."""

from vlajax.evaluation.report import wording
from vlajax.report.terminal import _print_table, _printable, _wide_console
from vlajax.retention import report as retention_tables
from vlajax.retention.results import group_name


def print_retention(result: wording.Figures) -> None:
    """Prints every group's main figures. Of many groups, only the one with the least retention is printed in full."""
    console, groups = _wide_console(), result["groups"]
    for table in (retention_tables.overview(groups), *retention_tables.across_groups(result["across_groups"])):
        _print_table(console, table)
    if len(groups) > _MOST_GROUPS_IN_FULL:
        console.print("\nThe group with the least retention follows. --html and --json have every group in full.")
        groups = [min(groups, key=lambda group: (group["retention"] is None, group["retention"] or 0))]
    for group in groups:
        details = retention_tables.details(group, result["settings"]["reference"])
        if details and group["keys"]:
            console.print()
            console.print(_printable(f"== {group_name(group['keys'])} =="), style="bold")
        for table in details:
            _print_table(console, table)
    for line in result["incomplete"]:
        console.print()
        console.print(_printable(line), style="bold", soft_wrap=not console.is_terminal)


_MOST_GROUPS_IN_FULL = 4
