"""The chart of paired changes: each language against English, and each method against no method."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vlajax.evaluation.analysis.schema import OTHERS, Comparison, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report import precision
from vlajax.evaluation.report.evidence import Evidence
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.report.blocks import Block, Folded, Heading, Plot, Text
from vlajax.report.charts import Estimate, Row, forest
from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import WHICH_INTERVAL, Table, bounds, decimal, p_text, remark

_ALIKE = "There is no interval over tasks, since every task changes by the same amount."
_FEW_CHANGES = (
    "The interval for these tasks only is the wider one, as happens when few episodes change or each task has few. "
    "It allows for changes too rare to have appeared in this run, and the interval over tasks does not."
)


class Change(NamedTuple):
    """A row of the chart."""

    group: str
    label: str
    test: Comparison


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the paired changes in success, each with both intervals. A run with nothing to pair has no chart."""
    if not (shown := changes(report.summary)):
        return
    rows = [Row(change.label, [_estimate(change.test)], change.group) for change in shown]
    thin = "95% interval over tasks" if any(change.test["interval"] for change in shown) else ""
    figure = forest(rows, "Change in success, percentage points", thin=thin, thick="95% interval for these tasks only")
    yield Heading("Changes in success", opened=True)
    yield Plot(figure, "Each change in success with its two intervals. The table below has the figures.", "changes")
    start = "seed" if report.results.about.get("unpaired") else "initial state"
    yield Text(f"Each point compares episodes that have the same task and {start}. {WHICH_INTERVAL}", "note")
    advice = precision.advice(report, of_change=True)
    yield Folded("The chart's figures, and what would narrow its intervals", [*advice, table(shown)])


def changes(summary: Summary) -> list[Change]:
    """Returns the languages from the worst up and then all of them together, and the methods from the best down."""
    found = Evidence(summary)
    under = "" if found.baseline == NONE else f", under {found.baseline}"
    languages = filter(None, (found.test(code, found.baseline, ENGLISH) for code in found.languages))
    gaps = [(found.name(test["language"]), test) for test in sorted(languages, key=lambda test: test["difference"])]
    if len(gaps) > 1 and (pooled := found.test(OTHERS, found.baseline, ENGLISH)):
        gaps.append(("All but English", pooled))
    rows = [Change(f"Against English{under}", label, test) for label, test in gaps]
    return rows + [
        Change(f"Against no method, in {found.name(test['language'])}", test["method"], test)
        for test in found.changes()
    ]


def _estimate(test: Comparison) -> Estimate:
    thin, thick = (ends and [100 * end for end in ends] for ends in (test["interval"], test["interval_these_tasks"]))
    return Estimate(100 * test["difference"], thin, thick)


def _on_widths(test: Comparison) -> str:
    over_tasks, these_tasks = test["interval"], test["interval_these_tasks"]
    if over_tasks is None or these_tasks is None:
        return _ALIKE if test["tasks"] > 1 else ""
    return _FEW_CHANGES if these_tasks[1] - these_tasks[0] > over_tasks[1] - over_tasks[0] else ""


def table(shown: Sequence[Change]) -> Table:
    """Returns the figures that the chart draws, with Holm's p."""
    header = ["Language or method", "Comparison", "Change", "Over tasks", "These tasks only", "Holm's p"]
    rows, remarks = [], []
    for group, label, test in shown:
        intervals = [bounds(test[key], "+.1f", 100) for key in ("interval", "interval_these_tasks")]
        rows.append([label, group, decimal(100 * test["difference"], "+.1f"), *intervals, p_text(test["p_holm"])])
        remarks.append(remark(of_difference(test, CORRECTED), _on_widths(test)))
    note = (
        "Changes and their 95% intervals are in percentage points. The p-value is from the sign-flip test over tasks. "
        "It is corrected over the languages in a language's row, and over the methods in a method's row."
    )
    return Table("Paired changes in success", header, rows, [note], words=[1], remarks=remarks, name="changes")
