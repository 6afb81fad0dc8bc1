"""The main table and plot: success by language and method."""

from collections.abc import Iterator, Sequence

from matplotlib.figure import Figure

from vlajax.evaluation.analysis.schema import Success, Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.report import harm
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.report.blocks import Block, Heading, Plot
from vlajax.report.plots import Bar, grouped_bars, plain_text
from vlajax.report.tables import Table, percent, span

_Rows = list[tuple[str, Sequence[Success | None]]]


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows the success rates as bars and as a table."""
    description = "Bars of success by language and method. The table below has the figures."
    yield Heading("Success")
    yield Plot(bars(*_methods_and_rows(report.summary)), description, "success")
    yield table(report.summary)


def _methods_and_rows(summary: Summary) -> tuple[list[str], _Rows]:
    """There is a row for each language, one that pools all but English, and one for each control."""
    cells = {(cell["language"], cell["method"]): cell for cell in summary["cells"]}
    methods = [pooled["method"] for pooled in summary["other_languages"]]
    languages = list(dict.fromkeys(language for language, _ in cells))
    rows: _Rows = [(english_name(code), [cells.get((code, method)) for method in methods]) for code in languages]
    if len(set(languages) - {ENGLISH, *CONTROLS}) > 1:
        rows.insert(len(set(languages) - set(CONTROLS)), ("All but English", summary["other_languages"]))
    return methods, rows


def rate_text(cell: Success | None) -> str:
    """Writes a success rate with its interval over tasks. A single task has only its own interval, which is starred."""
    if cell is None:
        return "–"
    star = "*" if cell["episodes"] and not cell["interval"] else ""
    return f"{percent(cell['success_rate'])} {span(cell['interval'] or cell['interval_these_tasks'])}{star}"


def table(summary: Summary) -> Table:
    """Returns the main table of one suite: success, and under it the wrong tasks and the prompts not understood."""
    methods, rows = _methods_and_rows(summary)
    note = (
        "Success in %, as the mean of the tasks' rates, with a 95% interval that takes the task as the unit. "
        "Where there is only one task, * marks an interval for that task only."
    )
    title, texts = f"Success on {summary['cells'][0]['suite']}", [[name, *map(rate_text, row)] for name, row in rows]
    return Table(
        title, ["Language", *methods], [*texts, *harm.rows(summary)], [note, harm.NOTE], name="success", layout="main"
    )


def _bar(cell: Success | None) -> Bar:
    if cell is None or cell["success_rate"] is None:
        return None, None
    return 100 * cell["success_rate"], [100 * end for end in cell["interval"] or cell["interval_these_tasks"] or ()]


@plain_text()
def bars(methods: Sequence[str], rows: _Rows) -> Figure:
    """Draws a group of bars for each row, with a bar and an interval for each method."""
    figure = grouped_bars(methods, [(name, list(map(_bar, cells))) for name, cells in rows])
    figure.axes[0].set(ylim=(0, 102), ylabel="Success, %")
    return figure
