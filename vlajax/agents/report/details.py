"""The folded end of the report: each variant's tables, sample replies, and the prompts and settings."""

from collections.abc import Iterator

import pyarrow.compute as pc

from vlajax.agents.conditions import Variant
from vlajax.agents.report import effects, languages
from vlajax.agents.report.results import BenchmarkResults
from vlajax.report.blocks import Block, Folded, Heading, Line, Listing, Span, Text
from vlajax.report.tables import PARSE_FAILURES, Table, listed, percent
from vlajax.retention import report as retention_report

_SAMPLES, _SAMPLE_CHARACTERS = 3, 1500
_PLAN = ("replicates", "seed", "shared_seed", "max_tokens", "native_tools", "extra_body")


def section(results: BenchmarkResults) -> Iterator[Block]:
    """A folded group for each variant, for each kind of sample, and for the settings."""
    yield Heading("Details")
    for variant in results.variants:
        yield Folded(results.name(variant), list(_tables(results, variant)))
    yield Folded("Some replies that could not be parsed", list(_samples(results, parse_failure=True)))
    yield Folded("Some other replies", list(_samples(results, parse_failure=False)))
    yield Folded("Prompts and settings", list(_settings(results)))


def _tables(results: BenchmarkResults, variant: Variant) -> Iterator[Table]:
    if variant != results.baseline:
        yield languages.outcomes_table(results, variant)
        yield languages.tools_table(results, variant)
    yield from effects.language_table(results, variant)
    rows = []
    for cell in results.by_language(variant):
        counts = cell["episodes"], cell["truncated"], cell["empty"], cell["errors"], cell["missing"]
        rates = cell["no_answer_rate"], cell["partly_read_rate"], cell["parse_failure_rate"]
        rows.append([cell["language"], *(f"{count:,}" for count in counts), *map(percent, rates)])
    header = ["Language", "Replies", "Cut", "Empty", "Failed requests", "Not sent", "No answer, %", "Partly read, %"]
    yield Table(f"Replies under {results.name(variant)}", [*header, PARSE_FAILURES], rows)
    if group := results.retention.get(variant):
        yield retention_report.overview([group])
        yield from retention_report.details(group, results.reference)


def _samples(results: BenchmarkResults, *, parse_failure: bool) -> Iterator[Text]:
    """A few replies, evenly spread over the table of rollouts."""
    wanted = (pc.field("model") == results.info["model"]) & (pc.field("benchmark") == results.info["benchmark"])
    columns = ["model", "benchmark", "condition", "task", "language", "text", "actions", "parse_failure"]
    rows = results.rollouts.select(columns).filter(wanted & (pc.field("parse_failure") == parse_failure))
    for place in sorted({len(rows) * (2 * number + 1) // (2 * _SAMPLES) for number in range(_SAMPLES)}):
        for row in rows.slice(place, 1).to_pylist():
            where = f" in {row['language']} under {row['condition']}. Its trace: "
            yield Text(["Task ", Span(row["task"]), where, Span(" ".join(row["actions"]) or "none")], "note")
            yield Text(row["text"][:_SAMPLE_CHARACTERS], "verbatim")


def _counts(counts: dict[str, int]) -> Line:
    parts = [part for name, count in counts.items() for part in ("; ", Span(name), f" ({count})")]
    return parts[1:]


def _settings(results: BenchmarkResults) -> Iterator[Listing]:
    commonest = {
        "Served as": results.info["served_as"],
        "Unknown actions": results.info["unread_actions"],
        "Failed requests": results.info["request_errors"],
    }
    yield Listing([(title, _counts(counts)) for title, counts in commonest.items() if counts])
    for run in results.runs:
        settings = run["settings"]
        rows: list[tuple[str, Line]] = [("Plan", listed({key: settings.get(key) for key in _PLAN}))]
        rows += [("Ran with", listed(environment)) for environment in run["environments"]]
        for condition, prompt in settings["prompts"].items():
            examples = [f"{example['task']}\n\n{example['reply']}" for example in settings["examples"][condition]]
            rows.append((condition, [Span(text, "verbatim") for text in (prompt, *examples)]))
        yield Listing(rows)
