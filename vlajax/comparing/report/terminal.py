"""Prints a comparison's main table, its three sentences, and what a reader must know beside them."""

import itertools

from vlajax.comparing.report import findings, tables
from vlajax.comparing.report.rows import language_name, under
from vlajax.comparing.schema import Comparison, Difference
from vlajax.report.blocks import Findings, Text
from vlajax.report.tables import Table, bounds, p_text, percent
from vlajax.report.terminal import print_blocks


def _table(rows: list[Difference]) -> Table:
    """Returns one later run's rows, with fewer columns and digits than the page has, so that they fit 80 characters."""
    cells = [
        [
            language_name(row["language"]) if row["method"] == rows[0]["method"] else f"With {row['method']}",
            *(percent(row["first"]), percent(row["later"]), percent(row["difference"], "+.1f")),
            *(bounds(interval, "+.0f", 100) for interval in (row["interval"], row["interval_these_tasks"])),
            p_text(row["p_holm"]),
        ]
        for row in rows
    ]
    top, notes = rows[0], []
    if rows[-1]["method"] != top["method"]:
        notes.append("A row that names a method covers all languages together.")
    if any(row["interval"] is None and row["tasks"] > 1 for row in rows):
        notes.append("A difference that is the same on every task has no interval over tasks.")
    pairing = "paired" if top["paired"] else "unpaired"
    title = f"Success{under(top['method'])}, %: {top['against']} (first) and {top['run']} (later), {pairing}"
    return Table(title, ["", "First", "Later", "Change", "95% over tasks", "These tasks", "Holm's p"], cells, notes)


def print_summary(comparison: Comparison) -> None:
    """Prints the comparison."""
    print_blocks(_table(list(rows)) for _, rows in itertools.groupby(tables.main_rows(comparison), lambda r: r["run"]))
    print_blocks([Text(""), Findings(findings.headline(comparison)), Text("")])
    print_blocks(Text(warning, "warning") for warning in findings.warnings(comparison))
    print_blocks(map(Text, findings.caveats(comparison)))
