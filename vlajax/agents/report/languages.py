"""The section that compares the languages under the baseline."""

import dataclasses
import functools
from collections.abc import Iterator, Sequence

from vlajax.agents.analysis.groups import ALL
from vlajax.agents.conditions import Variant
from vlajax.agents.report.results import NO_TRACE, TOKENS_IN, TOKENS_OUT, BenchmarkResults
from vlajax.languages.codes import english_name
from vlajax.report.blocks import Block, Heading, Plot
from vlajax.report.charts import Estimate, Row, forest
from vlajax.report.disagreements import of_language
from vlajax.report.tables import PARSE_FAILURES, Table, decimal, p_text, percent, span, table_of
from vlajax.retention.links import COUNTED, EMPTY, FINISHED, PARSE_FAILURE
from vlajax.retention.report import retention_text
from vlajax.retention.wording import above_one

_MOST_PLOTTED, _MOST_TOOL_COLUMNS = 60, 12
_INTERVAL = "95% interval over tasks"


def section(results: BenchmarkResults) -> Iterator[Block]:
    """The main table and a plot of the retention, each with a row for each language."""
    yield Heading("By language")
    yield outcomes_table(results, results.baseline)
    yield from _retention_plot(results)


def tools_section(results: BenchmarkResults) -> Iterator[Block]:
    """A plot of each language's score and behaviour, and a table of its use of the tools."""
    yield Heading("Score and use of tools, by language")
    yield from _shares_plot(results)
    yield tools_table(results, results.baseline)


def outcomes_table(results: BenchmarkResults, variant: Variant) -> Table:
    """Each language's retention and score."""
    rows, remarks, intervals = [], [], []
    for cell in results.by_language(variant):
        retention = results.language_retention(variant, cell["language"])
        link = functools.partial(results.link(variant), language=cell["language"])
        second_score = {
            "F1": {"Exact match": percent(cell["success_rate"])},
            "chrF++": {"Mean over sentences": percent(cell.get("sentence_score"))},
        }
        is_measured = retention and retention["retention"] is not None
        alike = {
            f"Retention against {results.reference}": link(
                retention_text(retention, ".2f"), is_measured, retention=COUNTED
            ),
            "Holm's p": p_text(retention["p_holm"] if retention else None),
        }
        if results.has_only_cross(variant):
            alike = {f"Similarity to {results.reference}": decimal(retention["cross"] if retention else None)}
        score = f"{percent(cell['score'])} {span(cell['interval'])}".strip()
        rows.append(
            {
                "Language": link(cell["language"]),
                **alike,
                results.score_heading: link(score, cell["score"] is not None, outcome=FINISHED),
                **second_score.get(results.info["measure"], {}),
                NO_TRACE: link(percent(cell["no_trace_rate"]), cell["no_trace_rate"], remarks=EMPTY),
                PARSE_FAILURES: link(
                    percent(cell["parse_failure_rate"]), cell["parse_failure_rate"], remarks=PARSE_FAILURE
                ),
            }
        )
        remarks.append(of_language(retention) if retention else "")
        intervals.append(retention["interval"] if retention else None)
    table = table_of(f"Each language's results{results.under(variant)}", rows, above_one(intervals), remarks)
    table = dataclasses.replace(table, name=results.file_name("languages", variant))
    return with_brackets_explained(results.fitted(table, score_columns=[table.header.index(results.score_heading)]))


def with_brackets_explained(table: Table) -> Table:
    """Returns a copy of the table whose first note says what its brackets hold, if it has any."""
    if not any(cell.endswith("]") for row in table.rows for cell in row[1:]):
        return table
    return dataclasses.replace(table, notes=["Brackets hold 95% intervals over tasks.", *table.notes])


def cost_table(results: BenchmarkResults, variant: Variant) -> Table:
    """Each language's tokens and time for one rollout."""
    rows = [
        {
            "Language": cell["language"],
            TOKENS_IN: decimal(cell["prompt_tokens"], ".0f"),
            TOKENS_OUT: decimal(cell["completion_tokens"], ".0f"),
            "Seconds, median": decimal(cell["median_seconds"], ".2f"),
            "Seconds, 95th percentile": decimal(cell["p95_seconds"], ".2f"),
            PARSE_FAILURES: percent(cell["parse_failure_rate"]),
        }
        for cell in results.by_language(variant)
    ]
    return results.fitted(table_of(f"What one rollout costs{results.under(variant)}", rows))


def tools_table(results: BenchmarkResults, variant: Variant) -> Table:
    """Each language's use of the tools, and the script of its reasoning."""
    use = results.cells[variant, ALL]["tool_use"]
    commonest = sorted(use, key=lambda name: -(use[name] or 0))[:_MOST_TOOL_COLUMNS]
    tools = [name for name in use if name in commonest]
    rows = []
    for cell in results.by_language(variant):
        shares = [cell["tool_use"][name] for name in tools]
        if not results.is_own:
            shares += cell["ascii_share"], cell["script_share"], cell["parse_failure_rate"]
        rows.append([cell["language"], decimal(cell["mean_actions"], ".1f"), *map(percent, shares)])
    title, header = "Use of tools", ["Language", "Mean calls", *tools]
    note = "The figure under a tool's name is the percentage of rollouts that call it."
    if not results.is_own:
        title += " and script of the reasoning"
        header += ["Reasoning in ASCII, %", "Reasoning in the task's script, %", PARSE_FAILURES]
        note = (
            "The figures for reasoning are percentages of the letters in the model's thoughts. The figure under a "
            "tool's name is the percentage of readable replies that call it."
        )
    note += " The mean includes those that call no tool."
    if len(tools) < len(use):
        note += " The rarer tools are in summary.json."
    return Table(title + results.under(variant), header, rows, [note], name=results.file_name("tools", variant))


def _retention_plot(results: BenchmarkResults) -> Iterator[Plot]:
    group, name = results.retention.get(results.baseline), english_name(results.reference)
    has_only_cross = results.has_only_cross(results.baseline)
    rows = [
        Row(english_name(row["language"]), [Estimate(value, row["interval"])])
        for row in (group["languages"] if group else ())
        if (value := row["cross"] if has_only_cross else row["retention"]) is not None
    ]
    if 0 < len(rows) <= _MOST_PLOTTED:
        label = f"Similarity to {name}" if has_only_cross else f"Retention against {name}"
        figure = forest(rows, label, zero=1, thin="" if has_only_cross else _INTERVAL)
        yield Plot(figure, f"{label}, for each language. The table above has the figures.", "retention")


def _in_percent(share: float | None, interval: Sequence[float] | None = None) -> Estimate | None:
    return None if share is None else Estimate(100 * share, interval and [100 * end for end in interval])


def _shares_plot(results: BenchmarkResults) -> Iterator[Plot]:
    cells = results.by_language(results.baseline)
    series = {results.score_heading: [_in_percent(cell["score"], cell["interval"]) for cell in cells]}
    if results.is_own:
        series["Calls no tool"] = [_in_percent(cell["no_trace_rate"]) for cell in cells]
    else:
        series["Calls Translate"] = [_in_percent(cell["translate_rate"]) for cell in cells]
        series["Parse failures"] = [_in_percent(cell["parse_failure_rate"]) for cell in cells]
    series = {name: values for name, values in series.items() if any(values)}
    if len(cells) <= _MOST_PLOTTED and any(each and each.value for values in series.values() for each in values):
        rows = [Row(english_name(cell["language"]), each) for cell, *each in zip(cells, *series.values(), strict=True)]
        thin = _INTERVAL if any(cell["interval"] for cell in cells) else ""
        figure = forest(rows, "Percent", series=list(series), thin=thin, bars=True, limits=(0, 100))
        yield Plot(figure, f"Bars for each language: {', '.join(series)}", "shares")
