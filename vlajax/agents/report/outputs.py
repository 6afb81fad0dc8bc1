"""Writes the summary, the tables and the page of agent runs."""

from collections.abc import Sequence
from pathlib import Path

from vlajax.agents.analysis.parquet import write_tables
from vlajax.agents.analysis.summary import summarise
from vlajax.agents.records import AgentRun
from vlajax.agents.report.overview import problems
from vlajax.agents.report.page import page_blocks
from vlajax.agents.report.results import by_benchmark
from vlajax.agents.table import rollout_table
from vlajax.errors import log
from vlajax.io import writing
from vlajax.report import html
from vlajax.store.finished import Run


def write_agent_outputs(runs: Sequence[AgentRun], out: Path) -> Run:
    """Parses and scores the runs' raw replies, writes their report into `out`, and logs its warnings."""
    table = rollout_table(runs)
    summary = summarise(runs, table)
    write_tables(out, table)
    writing.write_bytes(out / "report.html", html.render("vlajax agent report", page_blocks(summary, table)).encode())
    writing.write_json(out / "summary.json", summary)
    for results in by_benchmark(summary):
        for problem in problems(results):
            log.warning("%s: %s", results.title, problem)
    return Run(out)
