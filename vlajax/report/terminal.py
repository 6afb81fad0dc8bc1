"""Draws blocks in the terminal. Plots and animations are left out."""

from collections.abc import Iterable

import rich.box
import rich.table
import rich.text
from rich.console import Console

from vlajax.report.blocks import Block, Findings, Heading, Line, Listing, Text, unfolded
from vlajax.report.tables import Table, printable

_MOST_MATRIX_COLUMNS = 14
_WIDTH_IN_A_FILE = 160
_MAIN_COLUMNS_ACROSS, _ROOMY_WIDTH = 4, 95


def print_blocks(blocks: Iterable[Block]) -> None:
    """Prints blocks to standard output. A table starts with an empty line, and `Text("")` gives one elsewhere."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_FILE
    for block in unfolded(blocks):
        match block:
            case Heading():
                _print_line(console, f"== {block.text} ==", "bold")
            case Text(style="verbatim"):
                for line in _plain(block.text).split("\n"):
                    console.print(_printable(line), soft_wrap=True)
            case Text():
                _print_line(console, block.text, "bold" if block.style == "warning" else None)
            case Findings():
                print_blocks(map(Text, block.sentences))
            case Listing():
                print_blocks(Text("  ".join(map(_plain, row))) for row in block.rows)
            case Table(layout="main"):
                _print_main_table(block)
                print_blocks(map(Text, block.notes))
            case Table():
                _print_table(console, block)


def _plain(line: Line) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in line)


def _printable(text: str) -> rich.text.Text:
    return rich.text.Text(printable(text))


def _print_line(console: Console, line: Line, style: str | None = None) -> None:
    console.print(_printable(_plain(line)), style=style, soft_wrap=not console.is_terminal)


def _print_table(console: Console, table: Table) -> None:
    table = table.footnoted()
    console.print()
    console.print(_printable(table.title), style="bold")
    if table.shades and len(table.header) > 1 + _MOST_MATRIX_COLUMNS:
        console.print("It is too wide to print. --html and --json have it.")
        return
    padding = (0, 0 if table.shades else 1, 0, 0)
    grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=padding)
    for index, name in enumerate(table.header):
        grid.add_column(_printable(name), justify="left" if index in (0, *table.words) else "right", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_printable, row))
    # A figure folded over two lines would be misread, so only tables of words shrink to a narrow terminal.
    (console if table.words else Console(width=max(console.width, _WIDTH_IN_A_FILE))).print(grid)
    for note in table.notes:
        _print_line(console, note)


def _print_main_table(table: Table) -> None:
    """Prints a few columns at a time, so that they fit 80 characters, with the intervals dimmed."""
    console = Console()
    for first in range(1, len(table.header), _MAIN_COLUMNS_ACROSS):
        columns = slice(first, first + _MAIN_COLUMNS_ACROSS)
        tight = len(table.header[columns]) == _MAIN_COLUMNS_ACROSS and console.width < _ROOMY_WIDTH
        grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=not tight, padding=(0, 0 if tight else 1))
        for index, name in enumerate([table.header[0], *table.header[columns]]):
            grid.add_column(_printable(name), justify="right" if index else "left", overflow="fold")
        for row in table.rows:
            grid.add_row(_printable(row[0]), *map(_dimmed_interval, row[columns]))
        console.print(grid)
        if tight:
            console.print()


def _dimmed_interval(cell: str) -> rich.text.Text:
    figure, bracket, rest = cell.partition(" [")
    return rich.text.Text.assemble(figure, (f" {'[' + rest:>9}" if bracket else "", "dim"))
