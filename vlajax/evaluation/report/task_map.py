"""The map of success by task and language, from which the reader opens the episodes."""

import collections
from collections.abc import Iterator, Sequence

from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report import episodes
from vlajax.languages.codes import english_name
from vlajax.languages.controls import written_in
from vlajax.report.blocks import Block, Heading
from vlajax.report.explorer import Axis, Cell, Map


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows how many episodes of each task succeeded in each language, one method at a time."""
    results, outcomes = report.results, collections.defaultdict(list)
    for episode, record in results.records.items():
        outcomes[episode.task, episode.language, episode.method].append(record and record["success"])
    cells = {place: _cell(successes) for place, successes in outcomes.items()}
    notes = ["Each cell has the episodes that succeeded, out of those that have a result."]
    if any(cell.text.endswith("*") for cell in cells.values()):
        notes.append("A star marks a cell in which some planned episodes have no result. They are not failures.")
    yield Heading("Success by task and language")
    yield Map(
        results.suite,
        Axis("task", "Task", episodes.task_labels(results)),
        Axis("language", "Language", {code: english_name(code) for code in results.languages}),
        cells,
        Axis("method", "Method", {method: method for method in results.methods}),
        {(task, code): (text, written_in(code)) for (task, code), text in episodes.instructions(results).items()},
        legend={0: "All succeeded", -0.5: "Half failed", -1: "All failed"},
        notes=[" ".join(notes)],
    )
    yield episodes.explorer(results, is_joined=len(report.all_suites["runs"]) > 1)


def _cell(outcomes: Sequence[bool | None]) -> Cell:
    successes, lacking = outcomes.count(True), outcomes.count(None)
    if not (counted := len(outcomes) - lacking):
        return Cell("–*", detail="No episode has a result.")
    detail = f"{successes:,} of {counted:,} episodes succeeded."
    if lacking:
        return Cell(f"{successes}/{counted}*", successes / counted - 1, f"{detail} Without a result: {lacking:,}.")
    return Cell(f"{successes}/{counted}", successes / counted - 1, detail)
