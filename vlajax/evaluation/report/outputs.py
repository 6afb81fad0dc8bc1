"""Writes the summary, the tables and the page of robot runs."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from vlajax.errors import log
from vlajax.evaluation.analysis import parquet, shortfall
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.records import counts
from vlajax.evaluation.report import page
from vlajax.evaluation.report.exhibits import Exhibits, across_suites, exported_files
from vlajax.evaluation.report.problems import problems
from vlajax.io import manifest, writing
from vlajax.progress import progress
from vlajax.report import export as exports
from vlajax.report.shortfall import Shortfall
from vlajax.store.finished import Run

_MISSING_VERSION = 1


def write_outputs(results: Sequence[SuiteResults], out: Path, *, export: bool = False) -> Run:
    """Writes the tables, the page and the summary, all of which follow from the runs' records.

    Where the folder holds exported files, they are written again even without `export`, so that none is ever stale.
    """
    summary = summarise(results, progress)
    parquet.write_tables(out, [record for each in results for record in each.records.values() if record])
    exhibits = [Exhibits.of(each, summary) for each in results]
    writing.write_bytes(out / "report.html", page.render(results, exhibits, summary).encode())
    earlier = exported_files(out, _earlier_groups(out) | _groups(summary))
    if export or earlier:
        written = exports.write(out, across_suites(summary), {}, Shortfall.of(summary["cells"]))
        for each, own in zip(results, exhibits, strict=True):
            written |= own.write(out, each.suite, shortfall.of_summary(summary, each.suite))
        exports.remove(earlier - written)
    writing.write_json(out / "summary.json", summary)
    for each in results:
        for problem in problems(each, summary):
            log.warning("%s: %s", each.suite, problem)
    _name_missing(results, out / "missing.json")
    return Run(out)


def remove_outputs(out: Path) -> None:
    """Removes the files that only a robot's report has: those that were exported, and `missing.json`."""
    exports.remove(exported_files(out, _earlier_groups(out)))
    _name_missing([], out / "missing.json")


def _groups(summary: dict[str, Any]) -> set[tuple[str, str]]:
    return {(cell["suite"], cell["method"]) for cell in summary["cells"]}


def _earlier_groups(out: Path) -> set[tuple[str, str]]:
    """The suites and methods of the folder's last report, if any. A damaged summary is about to be replaced."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        return _groups(Run(out).summary)
    return set()


def _name_missing(results: Sequence[SuiteResults], path: Path) -> None:
    """Lists the planned episodes that have no result. A whole run has no such file."""
    missing = [episode for each in results for episode, record in each.records.items() if not counts(record)]
    if missing:
        manifest.write(path.parent, path.stem, _MISSING_VERSION, {"episodes": [each._asdict() for each in missing]})
        log.warning("%s names every episode without a result. The first is %s.", path, missing[0])
    elif path.exists():
        writing.remove(path)
