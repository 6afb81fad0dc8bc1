"""Writes the summary, the tables and the page of agent runs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from vlajax.agents.analysis.groups import ALL
from vlajax.agents.analysis.parquet import write_tables
from vlajax.agents.analysis.summary import AgentSummary, summarise
from vlajax.agents.records import AgentRun
from vlajax.agents.report import details, effects, languages, losses, overview, rollouts, safeguards
from vlajax.agents.report.results import BenchmarkResults, by_benchmark
from vlajax.agents.table import rollout_table
from vlajax.errors import log
from vlajax.io import writing
from vlajax.languages.codes import english_name
from vlajax.progress import waiting
from vlajax.report import export as exports
from vlajax.report import html, plugin
from vlajax.report.blocks import Block, Findings, Heading, Section
from vlajax.report.shortfall import Shortfall
from vlajax.retention.findings import findings as retention_findings
from vlajax.retention.group_tables import across_tables
from vlajax.retention.report import overview as retention_overview
from vlajax.retention.rules import parse_rules
from vlajax.store.finished import Run, by_suite

SECTIONS: list[Section[BenchmarkResults]] = [
    overview.section,
    languages.section,
    rollouts.section,
    safeguards.section,
    losses.section,
    effects.section,
    effects.temperature_section,
    languages.tools_section,
    details.section,
]
"""Each model and benchmark has these. To add one, write a function that yields its blocks, and list it here."""

_PREFIX = "agent-"


def was_exported(out: Path) -> bool:
    """Whether the folder holds files that were exported from an agent's report."""
    return any(Path(path).name.startswith(_PREFIX) for path in exports.listed(out))


@waiting("Writing the report")
def write_agent_outputs(
    runs: Sequence[AgentRun], out: Path, sections: plugin.Sections = (), *, export: bool = False
) -> Run:
    """Parses and scores the runs' raw replies, and writes their report, which the user's own `sections` end.

    If the folder holds exported files already, they are written again even without `export`, so that none is stale.
    """
    table = rollout_table(runs)
    summary = summarise(runs, table, parse_rules([rule for run in runs for rule in run.about.get("rules", ())]))
    write_tables(out, table)
    parts = report_parts(summary, table)
    for benchmark, figures in by_suite(summary, "benchmark").items():
        blocks = plugin.blocks_of(sections, benchmark, figures, out)
        parts.append(_Part(blocks, f"{_PREFIX}{benchmark}-own-", Shortfall.of(figures["cells"], "rollouts")))
    html.write(out / "report.html", "vlajax agent report", [block for part in parts for block in part.blocks])
    if export or was_exported(out):
        earlier = exports.listed(out)
        exports.supersede(out, earlier, {path for part in parts for path in exports.write(out, *part)})
    writing.write_json(out / "summary.json", summary)
    for results in by_benchmark(summary):
        for problem in overview.problems(results):
            log.warning("%s: %s", results.title, problem)
    return Run(out)


class _Part(NamedTuple):
    """Some blocks, the prefix of their exported files, and the missing rollouts that those files must mention."""

    blocks: list[Block]
    prefix: str = _PREFIX
    lacking: Shortfall | None = None


def report_parts(summary: AgentSummary, table: pa.Table) -> list[_Part]:
    """A comparison of the models and benchmarks if there are several, and then every section for each of them."""
    every, groups = by_benchmark(summary, table), summary["retention"]
    opening: list[Block] = [Heading("Does the agent act the same in every language?", level=1)]
    if len(every) > 1 and groups:
        references = {results.reference for results in every}
        if len(references) == 1:
            opening.append(Findings(retention_findings(groups, references.pop(), english_name)))
        opening += [replace(retention_overview(groups), name="retention"), *across_tables(summary["across_groups"])]
    parts = [_Part(opening, lacking=Shortfall.of(summary["cells"], "rollouts"))]
    for results in every:
        blocks = [Heading(results.title, level=2), *(block for section in SECTIONS for block in section(results))]
        prefix = f"{_PREFIX}{results.info['model']}-{results.info['benchmark']}-" if len(every) > 1 else _PREFIX
        lacking = Shortfall.of([results.cells[each, ALL] for each in results.variants], "rollouts")
        parts.append(_Part(blocks, prefix, lacking))
    return parts
