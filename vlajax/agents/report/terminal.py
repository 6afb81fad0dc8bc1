"""The part of an agent run's report that is printed in the terminal."""

import itertools

from vlajax.agents.analysis.summary import AgentSummary
from vlajax.agents.report import effects, languages, overview
from vlajax.agents.report.results import BenchmarkResults, by_benchmark
from vlajax.report.blocks import Findings, Heading, Section, Text
from vlajax.report.terminal import print_blocks

SECTIONS: list[Section[BenchmarkResults]] = [
    lambda results: [Heading(results.title), languages.outcomes_table(results, results.baseline)],
    lambda results: [overview.conditions_table(results)],
    lambda results: itertools.islice(effects.pooled_tables(results), 1),
    lambda results: [Text(""), Findings([*overview.findings(results), *overview.caveats(results)])],
]


def print_summary(summary: AgentSummary) -> None:
    """Prints the main tables and the findings of each model on each benchmark."""
    print_blocks(block for results in by_benchmark(summary) for section in SECTIONS for block in section(results))
