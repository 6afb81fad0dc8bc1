"""The top of the report: caveats, warnings, the main findings, and a table of the conditions."""

import dataclasses
from collections.abc import Callable, Iterator

from vlajax.agents.analysis.cells import Cell
from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.analysis.recorded import CALLS_TRANSLATE
from vlajax.agents.conditions import TRANSLATE_INPUT
from vlajax.agents.records import AGENT_FILE
from vlajax.agents.report import safeguards, serving
from vlajax.agents.report.findings import findings
from vlajax.agents.report.languages import with_brackets_explained
from vlajax.agents.report.results import NO_TRACE, OBEYS, TRANSLATE_RATE, BenchmarkResults
from vlajax.languages.codes import english_name
from vlajax.report.blocks import Block, Findings, Text
from vlajax.report.tables import PARSE_FAILURES, Table, percent, printable, table_of
from vlajax.retention.links import COUNTED, EMPTY, FINISHED, PARSE_FAILURE
from vlajax.retention.report import retention_text
from vlajax.retention.wording import TERMS, above_one

HIGH_RATE = 0.1
_MOST_NAMED = 6
_PARSE_FAILURE = " A parse failure is a reply from which no step could be read."
_UNPARSED = "The parse-failure rate is high: {}. Such replies have no trace, so retention covers only the others."
_CUT = (
    "Many replies were cut at the token limit: {}. A reply that was cut before its answer has no trace and scores 0. "
    "Raise --max-tokens."
)
_EMPTY = "Many replies are empty: {}. They have no trace and score 0. Check the server's chat template."
_PARTLY_READ = "Many traces had a call to an unknown tool left out: {}. The report's settings list the commonest."
_UNANSWERED = "Many replies have steps but no answer, and score 0: at least {}."


def section(results: BenchmarkResults) -> Iterator[Block]:
    """The blocks under the heading of a model and benchmark."""
    yield Findings([*safeguards.main_failures(results, english_name), *findings(results), *safeguards.kept(results)])
    yield from safeguards.cautions(results)
    yield from (Text(problem, "warning") for problem in problems(results))
    yield Text(" ".join([f"The run has {results.info['tasks']:,} tasks.", *caveats(results)]), "note")
    yield Text(TERMS if results.is_own else TERMS + _PARSE_FAILURE, "note")
    if len(results.variants) > 1:
        yield conditions_table(results)


def conditions_table(results: BenchmarkResults) -> Table:
    """The main figures, with a row for each variant."""
    reference, rows = results.reference, []
    others_codes = [code for code in results.languages if code != reference]
    for variant in results.variants:
        group, in_reference = results.retention.get(variant), results.cells.get((variant, reference))
        everything, others, link = results.cells[variant, ALL], results.cells[variant, OTHERS], results.link(variant)
        kept, score = group["against_reference"] if group else None, in_reference["score"] if in_reference else None
        no_trace, unread = everything["no_trace_rate"], everything["parse_failure_rate"]
        rows.append(
            {
                "Condition": link(results.name(variant)),
                f"Retention against {reference}": link(
                    retention_text(kept, ".2f"), kept and kept["retention"] is not None, retention=COUNTED
                ),
                f"{results.score_heading} in {reference}": link(
                    percent(score), score is not None, language=reference, outcome=FINISHED
                ),
                "In the others": link(
                    percent(others["score"]), others["score"] is not None, language=others_codes, outcome=FINISHED
                ),
                TRANSLATE_RATE: link(
                    percent(others["translate_rate"]),
                    others["translate_rate"],
                    language=others_codes,
                    remarks=CALLS_TRANSLATE,
                ),
                OBEYS: percent(everything["compliance"]),
                NO_TRACE: link(percent(no_trace), no_trace, remarks=EMPTY),
                PARSE_FAILURES: link(percent(unread), unread, remarks=PARSE_FAILURE),
            }
        )
    intervals = (group["against_reference"]["interval"] for group in results.retention.values())
    notes = above_one(intervals)
    table = dataclasses.replace(table_of("The main figures under each condition", rows, notes), name="conditions")
    return with_brackets_explained(results.fitted(table, score_columns=[2, 3]))


def _where_high(results: BenchmarkResults, rate_of: Callable[[Cell], float | None]) -> str:
    """Names the languages in which a rate is high, each with its worst variant. It is empty if there are none."""
    rates = [
        (rate_of(cell) or 0, cell["language"], variant)
        for variant in results.variants
        for cell in results.by_language(variant)
        if cell["episodes"]
    ]
    high = sorted((entry for entry in rates if entry[0] > HIGH_RATE), key=lambda entry: -entry[0])
    worst: dict[str, str] = {}
    for rate, language, variant in high:
        suffix = f" ({results.name(variant)})" if len(results.variants) > 1 else ""
        worst.setdefault(language, f"{rate:.0%} in {language}{suffix}")
    named = list(worst.values())[:_MOST_NAMED]
    more = len(high) - len(named)
    rest = f" and over {HIGH_RATE:.0%} in {more} more of the {len(rates)} pairs of a language and a condition"
    return ", ".join(named) + (rest if more else "")


def _own_problems(results: BenchmarkResults) -> list[str]:
    pooled, lines = [results.cells[variant, ALL] for variant in results.variants], []
    if missing := sum(cell["missing"] for cell in pooled):
        lines.append(f"Rollouts not run yet: {missing:,}. The same command resumes the run.")
    if lost := sum(cell["errors"] for cell in pooled):
        lines.append(
            f"Rollouts that are lost: {lost:,}. They are in no figure and no rule is checked on them. The same command "
            f"runs them again. The commonest cause: {printable(next(iter(results.info['request_errors'])))}"
        )
    if len({environment.get(AGENT_FILE) for run in results.runs for environment in run["environments"]}) > 1:
        lines.append(
            "The agent's file was changed after the run began, and finished rollouts are never run again. If the "
            "change alters what the agent does, measure it with a new --out."
        )
    return lines


def problems(results: BenchmarkResults) -> list[str]:
    """Warnings of whatever puts the figures in doubt, each with what to do about it."""
    if results.is_own:
        return _own_problems(results)
    unanswered = f"{_UNANSWERED} {serving.answer_cure(results)}"
    rates: dict[str, Callable[[Cell], float | None]] = {
        f"{_UNPARSED} {serving.format_cure(results)}": lambda cell: cell["parse_failure_rate"],
        _CUT: lambda cell: (cell["truncated"] - cell["out_of_turns"]) / cell["episodes"],
        _EMPTY: lambda cell: cell["empty"] / cell["episodes"],
        _PARTLY_READ: lambda cell: cell["partly_read_rate"],
        unanswered: lambda cell: (cell["no_answer_rate"] or 0) - (cell["no_trace_rate"] or 0),
    }
    lines = [warning.format(where) for warning, rate_of in rates.items() if (where := _where_high(results, rate_of))]
    lines += serving.problems(results)
    pooled = [results.cells[variant, ALL] for variant in results.variants]
    if missing := sum(cell["missing"] for cell in pooled):
        lines.append(f"Requests not sent yet: {missing:,}. The same command resumes the run.")
    if errors := sum(cell["errors"] for cell in pooled):
        lines.append(
            f"Requests that failed: {errors:,}. They are in no figure, and the same command retries them. "
            f"The commonest cause: {next(iter(results.info['request_errors']))}"
        )
    if len(names := results.info["served_as"]) > 1:
        listed = ", ".join(map(repr, names))
        lines.append(f"The server answered under several names, which may be several models: {listed}.")
    return lines


def caveats(results: BenchmarkResults) -> list[str]:
    """What a reader must know about the tasks and the seeds."""
    info = results.info
    lines = [
        *info["notes"],
        *(
            f"Rows of the benchmark that were dropped ({reason}): {count:,}."
            for reason, count in info["dropped"].items()
        ),
    ]
    if results.is_own and not results.is_scored:
        lines.append(
            "There is no accuracy. To get one, have the agent return a score, or have it return an answer and give the "
            "tasks a column called answer."
        )
    if translator := next(filter(None, (run["settings"].get("translator") for run in results.runs)), None):
        lines.append(
            f"Under {TRANSLATE_INPUT}, {translator} translates each task into English before the agent sees it, and "
            "the agent's answer is scored against the English answers."
        )
    return lines + serving.caveats(results)
