"""Writes the report of stored runs, be they robots', agents' or scans."""

import os
from collections.abc import Sequence
from pathlib import Path

from vlajax.comparing.stored import SUMMARY as COMPARISON
from vlajax.errors import VlajaxError
from vlajax.progress import waiting
from vlajax.report import plugin
from vlajax.report.blocks import Section
from vlajax.report.plugin import SectionInput
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore, StoredRun


@waiting("Writing the report")
def _write(runs: Sequence[StoredRun], out: Path, *, export: bool, sections: plugin.Sections) -> Run:
    """Each kind of run imports its report only here, so that a wrong folder is refused before JAX is loaded."""
    from vlajax.evaluation.analysis.results import join
    from vlajax.evaluation.records import KIND as ROBOT_KIND
    from vlajax.evaluation.report.outputs import remove_outputs, write_outputs

    if all(run.kind == ROBOT_KIND for run in runs):
        return write_outputs(join(runs), out, export=export, sections=sections)
    from vlajax.agents import records as agent_records
    from vlajax.agents.report.outputs import was_exported, write_agent_outputs
    from vlajax.scanning.records import KIND as SCAN_KIND
    from vlajax.scanning.report.outputs import write_scan_outputs
    from vlajax.training.probe_report import KIND as PROBE_KIND

    if probe := next((run for run in runs if run.kind == PROBE_KIND), None):
        raise VlajaxError(f"{probe.path} is a probe, which has no report. See its probe.csv and probe.png.")
    if scan := next((run for run in runs if run.kind == SCAN_KIND), None):
        if len(runs) > 1:
            raise VlajaxError(f"{scan.path} is a scan, which cannot be joined with other runs. Report on it alone.")
        return write_scan_outputs(scan, out, export=export, sections=sections)
    if runs[0].kind != agent_records.KIND:
        return write_outputs(join(runs), out, export=export, sections=sections)
    export = export or was_exported(out)
    remove_outputs(out)  # The folder of a joined report may have held a robot's report before.
    return write_agent_outputs(runs, out, sections, export=export)


def write_report(
    *runs: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    export: bool = False,
    sections: Sequence[Section[SectionInput] | str] = (),
) -> Run:
    """Reports on runs, finished or not, with no policy, simulator or server.

    Args:
        runs: Their folders. Several are joined, with a part for each suite, or for each model and benchmark.
        out: Where to write; by default, into a single run's own folder, or into `joined-report` for several.
        export: Whether to also write the tables as CSV, Markdown and LaTeX, and the figures as PDF and PNG.
            Files that were exported into the folder before are brought up to date either way.
        sections: Sections of your own, each a function or its name as `py:MODULE:FUNCTION`. For each suite, it is
            given a `SectionInput` and gives `Heading`, `Text`, `Table` and `Plot` blocks.

    Examples:
        >>> def steps(given):
        ...     rows = [[row["language"], row["steps"]] for row in given.episodes.to_pylist()]
        ...     yield vlajax.Table("Steps taken", ["Language", "Steps"], rows)
        >>> quick = {"tasks": [0], "episodes": 1, "sensitivity_episodes": 0, "animations": False}
        >>> run = vlajax.evaluate("mini", languages="en", **quick, out="first")
        >>> report = vlajax.write_report(run.path, sections=[steps]).report
        >>> "Steps taken" in report.read_text("utf-8")
        True
    """
    if not runs:
        raise VlajaxError("No run is named. Name at least one folder that eval, agent or demo wrote.")
    functions = list(map(plugin.load, [sections] if isinstance(sections, str) or callable(sections) else sections))
    stored: list[StoredRun] = list({Path(run).resolve(): StoredRun.open(Path(run)) for run in runs}.values())
    target = Path(out) if out is not None else stored[0].path if len(stored) == 1 else Path("joined-report")
    store = RunStore(target)
    if not store.started:
        if (target / COMPARISON).exists():
            raise VlajaxError(f"{target} holds a comparison, whose page this would replace. Choose another --out.")
        return _write(stored, target, export=export, sections=functions)
    if [run.path.resolve() for run in stored] != [target.resolve()]:
        raise VlajaxError(f"{target} holds a run, whose own report this would replace. Choose another --out.")
    with store:
        return _write(stored, target, export=export, sections=functions)
