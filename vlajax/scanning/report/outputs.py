"""Writes the files that follow from a scan: the summary, the Parquet tables, the page and the exported files."""

from pathlib import Path

from vlajax.evaluation.report.outputs import remove_outputs
from vlajax.io import writing
from vlajax.progress import waiting
from vlajax.report import export as exports
from vlajax.report import html, plugin
from vlajax.report.blocks import Block, Heading, Section
from vlajax.report.terminal import print_blocks
from vlajax.scanning import parquet
from vlajax.scanning.gaps import ScanResults
from vlajax.scanning.records import StoredScan, check_version
from vlajax.scanning.report import details, findings, languages, steps, tasks
from vlajax.scanning.schema import Summary
from vlajax.scanning.summary import ScanReport, summarise
from vlajax.store.finished import Run

SECTIONS: list[Section[ScanReport]] = [
    findings.section,
    languages.section,
    languages.methods_section,
    tasks.section,
    steps.section,
    steps.sensitivity_section,
    details.section,
]


@waiting("Writing the report")
def write_scan_outputs(run: StoredScan, out: Path, *, export: bool = False, sections: plugin.Sections = ()) -> Run:
    """Writes a scan's report into a folder. Files that were exported there before are written again."""
    check_version(run)
    results = ScanResults.of(run)
    report, name = summarise(results), run.about["data_name"]
    parquet.write_tables(out, results)
    blocks: list[Block] = [Heading("How far does each language move the actions?", 1)]
    blocks += [block for section in SECTIONS for block in section(report)]
    blocks += plugin.blocks_of(sections, name, report.summary, out, blocks)
    html.write(out / "report.html", f"vlajax scan: {name}", blocks)
    export = export or bool(exports.listed(out))
    remove_outputs(out)
    if export:
        exports.supersede(out, set(), exports.write(out, blocks, "scan-", report.survey.shortfall()))
    writing.write_json(out / "summary.json", report.summary)
    return Run(out)


def print_summary(summary: Summary) -> None:
    """Prints the main table, three sentences, and any warnings. They are the page's own blocks."""
    print_blocks([languages.table(summary), *findings.in_terminal(summary)])
