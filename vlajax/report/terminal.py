"""The main table, for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from vlajax.report import wording


def print_summary(summary: wording.Figures) -> None:
    """Prints each suite's table and findings to standard output."""
    console = Console(markup=False, highlight=False, emoji=False)
    for suite in wording.suites(summary):
        main = wording.main_table(summary, suite)
        table = Table(box=box.SIMPLE_HEAD)
        table.add_column(suite, overflow="fold")
        for method in main.methods:
            table.add_column(Text(method), justify="right", overflow="fold")
        for name, cells in main.rows:
            table.add_row(name, *(_cell(cell) for cell in cells))
        console.print(table)
        for line in (wording.INTERVAL_NOTE, *wording.findings(summary, suite), *wording.caveats(summary, suite)):
            console.print(line, soft_wrap=not console.is_terminal)


def _cell(cell: wording.Figures | None) -> Text:
    if cell is None:
        return Text("–")
    return Text.assemble(wording.percent(cell["success_rate"]), (f" {wording.main_span(cell):>9}", "dim"))
