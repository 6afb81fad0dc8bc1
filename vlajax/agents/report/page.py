"""The page of agent runs. To add a section, write a function that yields its blocks and list it in `SECTIONS`."""

from collections.abc import Iterator

import pyarrow as pa

from vlajax.agents.analysis.summary import AgentSummary
from vlajax.agents.report import details, effects, languages, overview, temperature
from vlajax.agents.report.results import BenchmarkResults, by_benchmark
from vlajax.report.blocks import Block, Heading, Section, Text
from vlajax.retention import report as retention_report

SECTIONS: list[Section[BenchmarkResults]] = [
    overview.section,
    languages.section,
    effects.section,
    temperature.section,
    details.section,
]
_TERMS = (
    "A trace is the list of tools that a reply calls. Retention is the similarity of traces across languages over that "
    "of two replicates in one language, so 1 means that language changes nothing. A parse failure is a reply in which "
    "no step could be read."
)


def page_blocks(summary: AgentSummary, rollouts: pa.Table) -> Iterator[Block]:
    """A comparison of the models and benchmarks if there are several, and then every section for each of them."""
    yield Heading("Does the agent act the same in every language?", level=1)
    yield Text(_TERMS, "note")
    if len(summary["studies"]) > 1 and summary["retention"]:
        yield retention_report.overview(summary["retention"])
        yield from retention_report.across_groups(summary["across_groups"])
    for results in by_benchmark(summary, rollouts):
        yield Heading(results.title, level=2)
        for section in SECTIONS:
            yield from section(results)
