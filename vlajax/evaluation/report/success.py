"""The main table: success by language and method, with both intervals. The same is exported as a bar chart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from matplotlib.figure import Figure

from vlajax.evaluation.analysis.schema import Success, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report import harm, precision
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import WRONG_TASK, is_foreign
from vlajax.report import charts
from vlajax.report.blocks import Block, Folded, Heading, Plot, Text
from vlajax.report.explorer import linked
from vlajax.report.tables import Table, percent, span

LEGEND = (
    "Success in %, with two 95% intervals. The interval [over tasks] estimates success on all tasks of this kind, and "
    "the interval (for these tasks only) estimates what the same tasks would give with unlimited episodes."
)
_MEAN = "Success in %, as the mean of the tasks' rates, with a 95% interval"


class _Row(NamedTuple):
    name: str
    languages: Sequence[str]
    cells: Sequence[Success | None]


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the success rates, and what would narrow their intervals."""
    yield Heading("Success by language and method", opened=True)
    yield replace(table(report.summary), title="")
    yield from precision.advice(report, of_change=False)
    if any(harm.rows(report.summary, with_unrecorded=False)):
        yield Folded("What the last rows count", [Text(harm.NOTE)])


def export_section(report: SuiteReport) -> Iterator[Block]:
    """Yields what is only exported: the bar chart, and a table for each interval, since a paper has room for one."""
    methods, rows = _methods_and_rows(report.summary)
    chart = bars(methods, [(row.name, row.cells) for row in rows])
    yield Plot(chart, "Bars of success by language and method, with 95% intervals over tasks.", "success")
    over_tasks = f"{_MEAN} over tasks. Where there is only one task, * marks an interval for that task only."
    these_tasks = f"{_MEAN} for these tasks only (Wilson's, with one trial for each initial state)."
    for name, note, write in (("success", over_tasks, rate_text), ("success-these-tasks", these_tasks, _these_tasks)):
        yield replace(_table(report.summary, write, is_exported=True), notes=[note, harm.NOTE], name=name)


def _methods_and_rows(summary: Summary) -> tuple[list[str], list[_Row]]:
    """There is a row for each language, one that pools all but English, and one for each control."""
    cells = {(cell["language"], cell["method"]): cell for cell in summary["cells"]}
    methods = [pooled["method"] for pooled in summary["other_languages"]]
    languages = list(dict.fromkeys(language for language, _ in cells))
    # The control's own name is also that of the row which counts the wrong tasks completed.
    names = {code: "Wrong-task prompt" if code == WRONG_TASK else english_name(code) for code in languages}
    rows = [_Row(names[code], [code], [cells.get((code, method)) for method in methods]) for code in languages]
    if len(others := list(filter(is_foreign, languages))) > 1:
        name = "All but English" if ENGLISH in languages else "All languages"
        rows.insert(len(others) + languages.count(ENGLISH), _Row(name, others, summary["other_languages"]))
    return methods, rows


def rate_text(cell: Success | None) -> str:
    """Writes a success rate with its interval over tasks. A single task has only its own interval, which is starred."""
    if cell is None:
        return "–"
    star = "*" if cell["episodes"] and not cell["interval"] else ""
    return f"{percent(cell['success_rate'])} {span(cell['interval'] or cell['interval_these_tasks'])}{star}"


def _these_tasks(cell: Success | None) -> str:
    return "–" if cell is None else f"{percent(cell['success_rate'])} {span(cell['interval_these_tasks'])}".rstrip()


def _both_intervals(cell: Success | None) -> str:
    if cell is None or not cell["episodes"]:
        return "–"
    these_tasks = span(cell["interval_these_tasks"])[1:-1]
    return f"{percent(cell['success_rate'])} {span(cell['interval']) or '[–]'}\n({these_tasks})"


def _table(summary: Summary, write: Callable[[Success | None], str], *, is_exported: bool = False) -> Table:
    (methods, rows), suite = _methods_and_rows(summary), summary["cells"][0]["suite"]

    def cells(row: _Row) -> Iterator[str]:
        for method, cell in zip(methods, row.cells, strict=True):
            yield linked(write(cell), suite, {"language": row.languages, "method": method}) if cell else write(cell)

    texts = [[row.name, *cells(row)] for row in rows]
    texts += harm.rows(summary, with_unrecorded=is_exported)
    return Table(f"Success on {suite}", ["Language", *methods], texts, layout="main")


def table(summary: Summary) -> Table:
    """Returns the main table of one suite: success, and under it the wrong tasks and the prompts not understood."""
    has_one_task = any(cell["tasks"] == 1 for cell in summary["cells"])
    note = f"{LEGEND} A single task has no interval over tasks." if has_one_task else LEGEND
    return replace(_table(summary, _both_intervals), notes=[note])


def _bar(cell: Success | None) -> charts.Estimate | None:
    if cell is None or cell["success_rate"] is None:
        return None
    interval = cell["interval"] or cell["interval_these_tasks"] or ()
    return charts.Estimate(100 * cell["success_rate"], [100 * end for end in interval])


def bars(methods: Sequence[str], rows: Sequence[tuple[str, Sequence[Success | None]]]) -> Figure:
    """Draws a group of bars for each row, with a bar and an interval for each method."""
    groups = [charts.Row(name, list(map(_bar, cells))) for name, cells in rows]
    return charts.forest(groups, "Success, %", series=methods, zero=None, limits=(0, 102), bars=True)
