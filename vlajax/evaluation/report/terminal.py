"""A robot run's main tables, for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from vlajax.evaluation.analysis import hotspots
from vlajax.evaluation.report import exhibits, method_tables, paper, tuning, wording
from vlajax.report.terminal import _printable, print_table


def print_summary(summary: wording.Figures) -> None:
    """Prints each suite's table and findings to standard output."""
    console = Console(markup=False, highlight=False, emoji=False)
    for suite in wording.suites(summary):
        main = wording.main_table(summary, suite)
        for first in range(0, len(main.methods), _METHODS_ACROSS):
            own = slice(first, first + _METHODS_ACROSS)
            tight = len(main.methods[own]) == _METHODS_ACROSS and console.width < _ROOMY_WIDTH
            table = Table(box=box.SIMPLE_HEAD, show_edge=not tight, padding=(0, 0 if tight else 1))
            table.add_column(_printable(suite), overflow="fold")
            for method in main.methods[own]:
                table.add_column(_printable(method), justify="right", overflow="fold")
            for name, cells in main.rows:
                table.add_row(name, *(_cell(cell) for cell in cells[own]))
            console.print(table, *[""] * tight)
        for line in (wording.INTERVAL_NOTE, *wording.findings(summary, suite), *wording.caveats(summary, suite)):
            console.print(_printable(line), soft_wrap=not console.is_terminal)
        # A summary that an earlier release wrote has neither key.
        if "controls" in summary and wording.of_suite(summary, "controls", suite):
            print_table(method_tables.controls(summary, suite))
        for found in wording.of_suite(summary, "hotspots", suite) if "hotspots" in summary else ():
            print_table(hotspots.tables(found)["hotspots"])


def print_study(summary: wording.Figures) -> None:
    """Prints each suite's headline, methods, controls and claims, and then the published figures beside ours."""
    for suite in wording.suites(summary):
        print(f"\n== {suite} ==", *wording.headline(summary, suite), sep="\n")
        for table in (method_tables.methods, method_tables.controls, paper.claims_table):
            print_table(table(summary, suite))
    for published in exhibits.across_suites(summary).values():
        print_table(published)


def print_tuning(results: wording.Figures) -> None:
    """Prints each site's ceiling, the closed loop and the choice."""
    for table in tuning.tables(results).values():
        print_table(table)
    print(f"\n{tuning.choice(results)}")


def _cell(cell: wording.Figures | None) -> Text:
    if cell is None:
        return Text("–")
    return Text.assemble(wording.percent(cell["success_rate"]), (f" {wording.main_span(cell):>9}", "dim"))


_METHODS_ACROSS, _ROOMY_WIDTH = 4, 95
