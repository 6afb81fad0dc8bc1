"""Writes the files that follow from robots' runs: the summary, the Parquet tables, the page and the exported files."""

import contextlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow.parquet as pq

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.analysis import parquet, shortfall
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import Summary, by_suite
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import counts
from vlajax.evaluation.report import page, paper
from vlajax.evaluation.report.problems import problems
from vlajax.evaluation.report.sections import SECTIONS
from vlajax.evaluation.report.suite import SuiteReport
from vlajax.io import manifest, writing
from vlajax.progress import progress
from vlajax.report import export as exports
from vlajax.report import html, plugin
from vlajax.report.blocks import Block, Heading
from vlajax.report.shortfall import Shortfall
from vlajax.store.finished import Run

_VERSION = 1
# A folder that was exported without an `exported.json` can hold these after a suite's name, and each method's gate.
_UNLISTED_NAMES = (
    *("success", "between-methods", "controls", "tests", "tests-by-language", "routes", "methods", "claims"),
    *("ratio", "hotspots", "phases", "tuning-ceilings", "tuning-finalists", "tuning-settings"),
)
_Part = tuple[list[Block], str, Shortfall | None]
"""Some blocks, the prefix of their exported files, and the missing episodes that those files must mention."""


def write_outputs(
    suites: Sequence[SuiteResults], out: Path, *, export: bool = False, sections: plugin.Sections = ()
) -> Run:
    """Writes the report of some suites into a folder.

    Args:
        suites: The episodes, as `join` gives them.
        out: The folder.
        export: Whether to also write the tables and plots as files. If the folder holds such files already, they are
            written again either way, so that none is ever stale.
        sections: The user's own sections, which follow each suite's bundled ones.
    """
    summary = summarise(suites, progress)
    parquet.write_tables(out, [record for results in suites for record in results.records.values() if record])
    summaries, parts = by_suite(summary), list[_Part]()
    for results in suites:
        parts += _suite_parts(SuiteReport(results, summaries[results.suite], summary), out, sections)
    if published := paper.published_table(summary):
        parts.append(([Heading("Beside the published figures", 2), published], "", Shortfall.of(summary["cells"])))

    blocks = [Heading("Does the policy act the same in every language?", 1), *(b for part, *_ in parts for b in part)]
    writing.write_bytes(out / "report.html", html.render(f"vlajax report: {', '.join(summaries)}", blocks).encode())
    earlier = _exported_files(out) | _unlisted_files(out, summary)
    _export(out, parts if export or earlier else [], earlier)
    writing.write_json(out / "summary.json", summary)
    for results in suites:
        for problem in problems(results):
            log.warning("%s: %s", results.suite, problem)
    _list_missing(out, [key for results in suites for key, record in results.records.items() if not counts(record)])
    return Run(out)


def remove_outputs(out: Path) -> None:
    """Removes the files that only a robot's report has: those that were exported, and `missing.json`."""
    _export(out, [], _exported_files(out))
    _list_missing(out, [])


def _suite_parts(report: SuiteReport, out: Path, own_sections: plugin.Sections) -> list[_Part]:
    suite, lacking = report.results.suite, shortfall.of_results(report.results)
    # A tuning's figures do not rest on the run's episodes.
    parts: list[_Part] = [
        (list(section(report)), f"{suite}-", None if section is page.tuning_section else lacking)
        for section in SECTIONS
    ]
    if own_sections:
        episodes = pq.read_table(out / "episodes.parquet", filters=[("suite", "=", suite)])
        given = plugin.SectionInput(suite, json.loads(json.dumps(report.summary)), episodes)
        bundled = [block for blocks, *_ in parts for block in blocks]
        parts.append((plugin.blocks_of(own_sections, given, bundled), f"{suite}-", lacking))
    return parts


def _export(out: Path, parts: Iterable[_Part], earlier: set[Path]) -> None:
    """Writes the parts' files, removes the earlier files that they do not replace, and lists what is there now."""
    written = {path for part in parts for path in exports.write_blocks(out, *part)}
    exports.remove(earlier - written)
    if written:
        manifest.write(
            out, "exported", _VERSION, {"files": sorted(path.relative_to(out).as_posix() for path in written)}
        )
    elif (out / "exported.json").exists():
        writing.remove(out / "exported.json")


def _exported_files(out: Path) -> set[Path]:
    """Returns the files that the folder's last report exported. A damaged list or summary is about to be replaced."""
    files = set()
    with contextlib.suppress(VlajaxError, TypeError):
        listed = {out / name for name in manifest.read(out, "exported", _VERSION, ("files",), "")["files"]}
        files = listed & exports.present(out)
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        files |= _unlisted_files(out, json.loads((out / "summary.json").read_bytes()))
    return files


def _unlisted_files(out: Path, summary: Summary) -> set[Path]:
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
        log.warning("%s names every episode without a result. The first is %s.", path, missing[0])
    elif path.exists():
        writing.remove(path)
