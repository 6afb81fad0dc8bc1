"""Writes the files that follow from robots' runs: the summary, the Parquet tables, the page and the exported files."""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

from vlajax.errors import log
from vlajax.evaluation.analysis import parquet
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import Summary
from vlajax.evaluation.analysis.summary import SuiteReport, summarise
from vlajax.evaluation.episodes import Episode, describe
from vlajax.evaluation.records import counts
from vlajax.evaluation.report import (
    changes,
    clips,
    details,
    findings,
    hotspots,
    marks,
    methods,
    paper,
    routes,
    steps,
    success,
    task_map,
    tuning,
)
from vlajax.evaluation.report.problems import problems
from vlajax.io import manifest, writing
from vlajax.progress import progress, waiting
from vlajax.report import export as exports
from vlajax.report import html, plugin
from vlajax.report.blocks import Block, Folded, Heading, Section
from vlajax.report.shortfall import Shortfall
from vlajax.store.finished import Run, by_suite

SECTIONS: list[Section[SuiteReport]] = [
    findings.section,
    changes.section,
    task_map.section,
    clips.section,
    success.section,
    methods.section,
    paper.section,
    methods.tests_section,
    routes.section,
    steps.ratio_section,
    hotspots.section,
    tuning.section,
    steps.gate_section,
    details.prompt_section,
    details.section,
]
"""Each suite has these, in this order. To add one, write a function that yields its blocks, and list it here."""
EXPORT_SECTIONS: list[Section[SuiteReport]] = [success.export_section]
"""These are exported, and are not on the page. They are called only where files are exported."""

_VERSION = 1
# A folder that was exported without an `exported.json` can hold these after a suite's name, and each method's gate.
_UNLISTED_NAMES = (
    *("success", "between-methods", "controls", "tests", "tests-by-language", "routes", "methods", "claims"),
    *("ratio", "hotspots", "phases", "tuning-ceilings", "tuning-finalists", "tuning-settings"),
)
_Part = tuple[list[Block], str, Shortfall | None]
"""Some blocks, the prefix of their exported files, and the missing episodes that those files must mention."""


@waiting("Writing the report")
def write_outputs(
    suites: Sequence[SuiteResults], out: Path, *, export: bool = False, sections: plugin.Sections = ()
) -> Run:
    """Writes the report of some suites into a folder, with the user's own `sections` after each suite's bundled ones.

    If the folder holds exported files already, they are written again even without `export`, so that none is stale.
    """
    summary = summarise(suites, progress)
    parquet.write_tables(out, [record for results in suites for record in results.records.values() if record])
    earlier = _exported_files(out) | _unlisted_files(out, summary)
    exporting = export or bool(earlier)
    summaries, parts, files_only = by_suite(summary), list[_Part](), list[_Part]()
    for results in suites:
        report = SuiteReport(results, summaries[results.suite], summary)
        unshown = [block for section in EXPORT_SECTIONS if exporting for block in section(report)]
        files_only.append((unshown, f"{results.suite}-", results.shortfall()))
        parts += _suite_parts(report, out, sections, unshown)
    if published := paper.published_table(summary):
        folded = Folded("The paper's success rates and ours, and how the setups differ", [published])
        parts.append(([Heading("Beside the published figures", 2), folded], "", Shortfall.of(summary["cells"])))

    blocks = [Heading("Does the policy act the same in every language?", 1), *(b for part, *_ in parts for b in part)]
    html.write(out / "report.html", f"vlajax report: {', '.join(summaries)}", blocks)
    marks.note_own_sections(out, bool(sections))
    written = {path for part in [*parts, *files_only] if exporting for path in exports.write(out, *part)}
    exports.supersede(out, earlier, written)
    writing.write_json(out / "summary.json", summary)
    for results in suites:
        for problem in problems(results):
            log.warning("%s: %s", results.suite, problem)
    _list_missing(out, [key for results in suites for key, record in results.records.items() if not counts(record)])
    return Run(out)


def remove_outputs(out: Path) -> None:
    """Removes the files that only a robot's report has: those that were exported, and `missing.json`."""
    exports.supersede(out, _exported_files(out), set())
    _list_missing(out, [])


def _suite_parts(
    report: SuiteReport, out: Path, own_sections: plugin.Sections, unshown: Sequence[Block]
) -> list[_Part]:
    suite, lacking = report.results.suite, report.results.shortfall()
    prefix = f"{suite}-"
    # A tuning's figures do not rest on the run's episodes.
    parts = [(list(section(report)), prefix, None if section is tuning.section else lacking) for section in SECTIONS]
    bundled = [*unshown, *(block for blocks, *_ in parts for block in blocks)]
    return [*parts, (plugin.blocks_of(own_sections, suite, report.summary, out, bundled), prefix, lacking)]


def _exported_files(out: Path) -> set[str]:
    """Returns the files that the folder's last report exported. A damaged summary is about to be replaced."""
    files = exports.listed(out)
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        files |= _unlisted_files(out, json.loads((out / "summary.json").read_bytes()))
    return files


def _unlisted_files(out: Path, summary: Summary) -> set[str]:
    names = {
        f"{cell['suite']}-{name}" for cell in summary["cells"] for name in (*_UNLISTED_NAMES, f"gate-{cell['method']}")
    }
    files = exports.existing(out, names)
    # The table of all suites never comes alone, so a lone file of that name is the user's.
    return files | exports.existing(out, ["published"]) if files else files


def _list_missing(out: Path, missing: Sequence[Episode]) -> None:
    """Lists the planned episodes that have no result. A complete run has no such file."""
    path = out / "missing.json"
    if missing:
        manifest.write(out, path.stem, _VERSION, {"episodes": [episode._asdict() for episode in missing]})
        first = f"{missing[0].suite}'s {describe(missing[0])}"
        log.warning("%s names every episode without a result. The first is %s.", path, first)
    elif path.exists():
        writing.remove(path)
