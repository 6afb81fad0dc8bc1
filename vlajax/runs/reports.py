"""What `vlajax report` does, and the finished run that it gives."""

import os
from collections.abc import Sequence
from pathlib import Path

from vlajax.agents import records as agent_records
from vlajax.agents.report.outputs import write_agent_outputs
from vlajax.errors import VlajaxError
from vlajax.evaluation.analysis.results import join
from vlajax.evaluation.report.outputs import remove_outputs, write_outputs
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore, StoredRun
from vlajax.training.probe_report import KIND as PROBE_KIND


def _write(runs: Sequence[StoredRun], out: Path, *, export: bool) -> Run:
    if probe := next((run for run in runs if run.kind == PROBE_KIND), None):
        raise VlajaxError(f"{probe.path} is a probe, which has no report. See its probe.csv and probe.png.")
    if runs[0].kind != agent_records.KIND:
        return write_outputs(join(runs), out, export=export)
    if export:
        raise VlajaxError("--export is for robots' runs. An agent's figures are in its summary.json. Leave it out.")
    remove_outputs(out)  # The folder of a joined report may have held a robot's report before.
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
