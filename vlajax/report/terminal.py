"""The main tables of a run, and retention's, for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from vlajax.report import tables

_MOST_MATRIX_COLUMNS = 14
_WIDTH_IN_A_FILE = 160


def print_table(table: tables.Table) -> None:
    """Prints one table with its notes."""
    _print_table(_wide_console(), table)


def _printable(text: str) -> Text:
    return Text(tables.printable(text))


def _print_table(console: Console, table: tables.Table) -> None:
    table = table.footnoted()
    console.print()
    console.print(_printable(table.title), style="bold")
    if table.shades and len(table.header) > 1 + _MOST_MATRIX_COLUMNS:
        console.print("It is too wide to print. --html and --json have it.")
        return
    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0 if table.shades else 1, 0, 0))
    for index, name in enumerate(table.header):
        shown.add_column(_printable(name), justify="left" if index in (0, *table.words) else "right", overflow="fold")
    for row in table.rows:
        shown.add_row(*map(_printable, row))
    # A figure folded over two lines would be misread, so only tables of words shrink to a narrow terminal.
    (console if table.words else Console(width=max(console.width, _WIDTH_IN_A_FILE))).print(shown)
    for note in table.notes:
        console.print(_printable(note), soft_wrap=not console.is_terminal)


def _wide_console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_FILE
    return console
