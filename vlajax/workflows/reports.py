"""What `vlajax report` does, and the finished run that it gives."""

import contextlib
import dataclasses
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.agents import records as agent_records
from vlajax.agents.table import rollout_table
from vlajax.evaluation.records import counts
from vlajax.files import manifest, writing
from vlajax.files.errors import VlajaxError, log
from vlajax.report import export as exports
from vlajax.report import page, parquet
from vlajax.report.agents import page as agent_page
from vlajax.report.agents import parquet as agent_parquet
from vlajax.report.agents import summary as agent_summary
from vlajax.report.agents import wording as agent_wording
from vlajax.report.exhibits import Exhibits, across_suites, exported_files
from vlajax.report.probe import KIND as PROBE_KIND
from vlajax.report.problems import problems
from vlajax.report.results import SuiteResults, join
from vlajax.report.shortfall import Shortfall
from vlajax.report.summary import summarise
from vlajax.runs.store import RunStore, StoredRun
from vlajax.workflows.progress import progress

_MISSING_VERSION = 1


@dataclasses.dataclass(frozen=True)
class Run:
    """A folder that holds a report. `Run(path)` opens one that exists."""

    path: Path

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(self.path))
        if not (self.path / "summary.json").is_file():
            raise VlajaxError(f"{self.path} has no summary.json. For a run that was stopped, vlajax report writes one.")

    @property
    def report(self) -> Path:
        """The HTML file."""
        return self.path / "report.html"

    @property
    def summary(self) -> dict[str, Any]:
        """The content of `summary.json`."""
        return json.loads((self.path / "summary.json").read_bytes())

    @property
    def episodes(self) -> pa.Table:
        """A row for each episode."""
        return pq.read_table(self.path / "episodes.parquet")

    @property
    def steps(self) -> pa.Table:
        """A row for each step."""
        return pq.read_table(self.path / "steps.parquet")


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
            written |= own.write(out, each.suite, Shortfall.of_suite(summary, each.suite))
        exports.remove(earlier - written)
    writing.write_json(out / "summary.json", summary)
    for each in results:
        for problem in problems(each, summary):
            log.warning("%s: %s", each.suite, problem)
    _name_missing(results, out / "missing.json")
    return Run(out)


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


def write_agent_outputs(runs: Sequence[StoredRun], out: Path) -> Run:
    """The same for agents, whose raw replies are parsed and scored anew."""
    table = rollout_table(runs)
    summary = agent_summary.summarise(runs, table, progress)
    agent_parquet.write_tables(out, table)
    writing.write_bytes(out / "report.html", agent_page.render(summary, table).encode())
    # The folder of a joined report may have held a robot's report before.
    exports.remove(exported_files(out, _earlier_groups(out)))
    _name_missing([], out / "missing.json")
    writing.write_json(out / "summary.json", summary)
    for study in agent_wording.studies(summary):
        for problem in agent_wording.problems(study):
            log.warning("%s: %s", study.title, problem)
    return Run(out)


def _write(runs: Sequence[StoredRun], out: Path, *, export: bool) -> Run:
    if probe := next((run for run in runs if run.kind == PROBE_KIND), None):
        raise VlajaxError(f"{probe.path} is a probe, which has no report. See its probe.csv and probe.png.")
    if runs[0].kind != agent_records.KIND:
        return write_outputs(join(runs), out, export=export)
    if export:
        raise VlajaxError("--export is for robots' runs. An agent's figures are in its summary.json. Leave it out.")
    return write_agent_outputs(runs, out)


def write_report(*runs: str | os.PathLike[str], out: str | os.PathLike[str] | None = None, export: bool = False) -> Run:
    """Reports on runs, finished or not, with no policy, simulator or server.

    Args:
        runs: Their folders. Several are joined, with a section for each suite, or for each model and benchmark.
        out: Where to write; by default, into a single run's own folder, or into `joined-report` for several.
        export: Whether to also write the tables as CSV, Markdown and LaTeX, and the figures as PDF and PNG.
            Files that were exported into the folder before are brought up to date either way.
    """
    if not runs:
        raise VlajaxError("No run is named. Name at least one folder that eval, agent or demo wrote.")
    stored = list({Path(each).resolve(): StoredRun.open(Path(each)) for each in runs}.values())
    target = Path(out) if out is not None else stored[0].path if len(stored) == 1 else Path("joined-report")
    store = RunStore(target)
    if not store.started:
        return _write(stored, target, export=export)
    if [each.path.resolve() for each in stored] != [target.resolve()]:
        raise VlajaxError(f"{target} holds a run, whose own report this would replace. Choose another --out.")
    with store:
        return _write(stored, target, export=export)
