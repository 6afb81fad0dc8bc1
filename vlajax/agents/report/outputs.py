"""Writes the summary, the tables and the page of agent runs."""

from collections.abc import Sequence
from pathlib import Path

from vlajax.agents.analysis import parquet as agent_parquet
from vlajax.agents.analysis import summary as agent_summary
from vlajax.agents.report import page as agent_page
from vlajax.agents.report import wording as agent_wording
from vlajax.agents.table import rollout_table
from vlajax.errors import log
from vlajax.evaluation.report.exhibits import exported_files
from vlajax.evaluation.report.outputs import _earlier_groups, _name_missing
from vlajax.io import writing
from vlajax.progress import progress
from vlajax.report import export as exports
from vlajax.store.finished import Run
from vlajax.store.runs import StoredRun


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
