"""What `vlajax retention` prints in the terminal."""

import dataclasses
from collections.abc import Iterator

from vlajax.options import AnyPath
from vlajax.report.blocks import Block, Findings, Text, unfolded
from vlajax.report.tables import Table, without_columns
from vlajax.report.terminal import print_blocks
from vlajax.retention.findings import cautions, disagreement, findings
from vlajax.retention.group_tables import comparison_tables
from vlajax.retention.report import language_table, overview
from vlajax.retention.results import RetentionResult, group_name
from vlajax.retention.safeguards import MOST_IN_A_TERMINAL, rule_tables
from vlajax.retention.wording import MEAN_ACTIONS, WITHIN, figure_notes, language_name

_MOST_GROUPS_IN_FULL = 4
_THE_REST = "Add --html PAGE.html for every table and the rollouts behind the figures, or --json for every figure."
_COMPARISONS = " Both also test each condition against the baseline; --compare A B prints such a test here."


def _rule_tables(result: RetentionResult, most_offenders: int) -> Iterator[Block]:
    """Of many groups, only the one with the most breaches is printed."""
    groups = [group for group in result["groups"] if group["rules"]]
    if len(groups) > _MOST_GROUPS_IN_FULL:
        groups = [max(groups, key=lambda group: sum(row["broken"] for row in group["rules"]))]
        yield Text("\nThe rules follow for the group with the most breaches only.", "verbatim")
    for group in groups:
        suffix = f" ({group_name(group['keys'])})" if len(result["groups"]) > 1 else ""
        for table in unfolded(rule_tables(group["rules"], result["settings"]["reference"], most_offenders)):
            yield dataclasses.replace(table, title=table.title + suffix) if isinstance(table, Table) else table


def print_retention(result: RetentionResult, *, page: AnyPath | None = None, compared: bool = False) -> None:
    """Prints the main table, three sentences and any warnings, and the rules and comparisons that were asked for.

    Args:
        result: The figures.
        page: The page that was written, if any. It lists the rollouts that break a rule, so the terminal does not.
        compared: Whether the user named two conditions to compare. Other comparisons are left to the page.
    """
    groups, reference = result["groups"], result["settings"]["reference"]
    # If all groups lack a retention for one reason, the first sentence gives it, and no note needs to repeat it.
    reasons = {group["reasons"].get("retention") for group in groups}
    is_explained = len(reasons) == 1 and None not in reasons
    if len(groups) > 1:
        main = overview(groups, brief=True)
    elif len(groups[0]["languages"]) > 1:
        main = without_columns(language_table(groups[0], reference), (WITHIN, MEAN_ACTIONS))
    else:
        main = overview(groups)
    if is_explained:
        main = dataclasses.replace(main, notes=())
    print_blocks([main, *_rule_tables(result, 0 if page else MOST_IN_A_TERMINAL)])
    if compared:
        print_blocks(comparison_tables(result["comparisons"], reference))
    print_blocks([Text(""), Findings([*findings(groups, reference, language_name), *disagreement(groups)])])
    notes = figure_notes(groups, shown=() if is_explained else ("retention", "interval"))
    lines = [Text(line, "warning") for line in (*notes, *result["incomplete"], *result["warnings"])]
    if warnings := [*cautions(groups, reference, language_name), *lines]:
        print_blocks([Text(""), *warnings])
    unprinted = _COMPARISONS if result["comparisons"] and not compared else ""
    print_blocks([Text(""), Text(f"Report: {page}" if page else _THE_REST + unprinted)])
