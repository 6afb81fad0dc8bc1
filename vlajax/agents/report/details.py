"""The folded end of the report: each variant's tables, sample replies, and the prompts and settings."""

from collections.abc import Iterator

import pyarrow.compute as pc

from vlajax.agents.conditions import Variant
from vlajax.agents.report import effects, languages
from vlajax.agents.report.results import CUT, EMPTY, PARTLY_READ, BenchmarkResults
from vlajax.languages.bundled import ENGLISH
from vlajax.report.blocks import Block, Folded, Heading, Line, Listing, Span, Text
from vlajax.report.tables import PARSE_FAILURES, Table, listed, percent
from vlajax.retention import report as retention_report

_SAMPLES, _SAMPLE_CHARACTERS = 3, 1500
_MOST_TRANSLATIONS = 200
_PLAN = (
    "translator",
    "replicates",
    "seed",
    "shared_seed",
    "max_tokens",
    "native_tools",
    "max_turns",
    "omit",
    "extra_body",
)


def section(results: BenchmarkResults) -> Iterator[Block]:
    """A folded group for each variant, for each kind of sample, and for the settings."""
    yield Heading("Details")
    for variant in results.variants:
        yield Folded(
            f"More figures{results.under(variant)}", list(_tables(results, variant)), results.has_only_cross(variant)
        )
    yield Folded("The tasks as they were translated", list(_translations(results)))
    if results.is_own:
        yield Folded("Some of what the agent returned", list(_samples(results, pc.field("text").is_valid())))
    else:
        yield Folded("Some replies that could not be parsed", list(_samples(results, pc.field("parse_failure"))))
        yield Folded("Some other replies", list(_samples(results, ~pc.field("parse_failure"))))
    yield Folded("Settings" if results.is_own else "Prompts and settings", list(_settings(results)))


def _tables(results: BenchmarkResults, variant: Variant) -> Iterator[Table]:
    if variant != results.baseline:
        yield languages.outcomes_table(results, variant)
        yield languages.tools_table(results, variant)
    yield languages.cost_table(results, variant)
    yield from effects.language_table(results, variant)
    rows = []
    for cell in results.by_language(variant):
        counts = cell["episodes"], cell["truncated"], cell["empty"], cell["errors"], cell["missing"]
        rates = cell["no_answer_rate"], cell["partly_read_rate"], cell["parse_failure_rate"]
        rows.append([cell["language"], *(f"{count:,}" for count in counts), *map(percent, rates)])
    header = ["Language", "Replies", CUT, EMPTY, "Failed requests", "Not sent", "No answer, %", PARTLY_READ]
    if results.is_own:
        header[1], header[4], header[5] = "Rollouts", "Lost", "Not run"
    yield results.fitted(Table(f"{header[1]}{results.under(variant)}", [*header, PARSE_FAILURES], rows), [6])
    if group := results.retention.get(variant):
        yield retention_report.overview([group], links=[results.link(variant)])
        yield from retention_report.details(group, results.reference, results.task_names, results.link(variant))


def _translations(results: BenchmarkResults) -> Iterator[Block]:
    """Each task beside the English that the agent was given in its place."""
    columns = ["task", "language", "instruction", "translation"]
    rows = results.rollouts.select(["model", "benchmark", *columns])
    rows = rows.filter(results.belongs & pc.field("translation").is_valid())
    distinct = rows.group_by(columns, use_threads=False).aggregate([])
    lines: list[list[Line]] = []
    for row in distinct.slice(0, _MOST_TRANSLATIONS).to_pylist():
        texts = (row["instruction"], row["language"]), (row["translation"], ENGLISH)
        spans = ([Span(text[:_SAMPLE_CHARACTERS], language=language)] for text, language in texts)
        lines.append([[Span(row["task"])], row["language"], *spans])
    if lines:
        yield Listing(lines)
    if len(distinct) > len(lines):
        yield Text(
            f"These are {len(lines)} of {len(distinct):,}. The column translation of episodes.parquet has all.", "note"
        )


def _samples(results: BenchmarkResults, wanted: pc.Expression) -> Iterator[Text]:
    """A few of the wanted replies, evenly spread over the table of rollouts."""
    columns = ["model", "benchmark", "condition", "task", "language", "text", "actions", "parse_failure"]
    rows = results.rollouts.select(columns).filter(results.belongs & wanted)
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
        "Names that the server gave the model": results.info["served_as"],
        "Calls to unknown tools": results.info["unread_actions"],
        "Lost rollouts" if results.is_own else "Failed requests": results.info["request_errors"],
    }
    yield Listing([(title, _counts(counts)) for title, counts in commonest.items() if counts])
    for run in results.runs:
        settings = run["settings"]
        rows: list[tuple[str, Line]] = [
            ("Plan", listed({key: value for key, value in settings.items() if key in _PLAN}))
        ]
        rows += [("Ran with", listed(environment)) for environment in run["environments"]]
        for condition, prompt in settings["prompts"].items():
            examples = [f"{example['task']}\n\n{example['reply']}" for example in settings["examples"][condition]]
            rows.append((condition, [Span(text, "verbatim") for text in (prompt, *examples)]))
        yield Listing(rows)
