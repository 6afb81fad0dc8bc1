"""Prints a comparison's main table, its three sentences, and what a reader must know beside them."""

import itertools

from vlajax.comparing.report import findings, tables
from vlajax.comparing.report.rows import language_name, under, where
from vlajax.comparing.schema import ALL_LANGUAGES, Comparison, Difference
from vlajax.report.blocks import Findings, Text
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import Table, bounds, p_text, percent
from vlajax.report.terminal import print_blocks


def _cells(name: str, row: Difference) -> list[str]:
    """Has fewer columns and digits than the page, so that a row fits 80 characters."""
    values = percent(row["first"]), percent(row["later"]), percent(row["difference"], "+.1f")
    intervals = (bounds(interval, "+.0f", 100) for interval in (row["interval"], row["interval_these_tasks"]))
    return [name, *values, *intervals, p_text(row["p_holm"])]


def _table(comparison: Comparison, rows: list[Difference]) -> Table:
    """Returns one later run's rows. Under each method's success is its share of wrong tasks, if there are any."""
    top, cells, notes = rows[0], [], []
    for method, group in itertools.groupby(rows, lambda row: row["method"]):
        cells += [_cells(language_name(r["language"]) if method == top["method"] else method, r) for r in group]
        wrong = where(comparison["wrong_tasks"], run=top["run"], method=method, language=ALL_LANGUAGES)
        cells += [_cells("  wrong task", row) for row in wrong if row["first"] or row["later"]]
    if rows[-1]["method"] != top["method"]:
        notes.append("A row that names a method covers all languages together.")
    if any(row["interval"] is None and row["tasks"] > 1 for row in rows):
        notes.append("A difference that is the same on every task has no interval over tasks.")
    if any(of_difference(row, CORRECTED) for row in rows):
        notes.append("Where the interval over tasks and Holm's p disagree, trust Holm's p.")
    pairing = "paired" if top["paired"] else "unpaired"
    title = f"Success{under(top['method'])}, %: {top['against']} (first) and {top['run']} (later), {pairing}"
    return Table(title, ["", "First", "Later", "Change", "95% over tasks", "These tasks", "Holm's p"], cells, notes)


def print_summary(comparison: Comparison) -> None:
    """Prints the comparison."""
    print_blocks(
        _table(comparison, list(rows))
        for _, rows in itertools.groupby(tables.main_rows(comparison), lambda r: r["run"])
    )
    print_blocks([Text(""), Findings(findings.headline(comparison)), Text("")])
    print_blocks(Text(warning, "warning") for warning in findings.warnings(comparison))
    print_blocks(map(Text, findings.caveats(comparison)))
