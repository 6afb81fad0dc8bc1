"""Draws blocks in the terminal. Plots and animations are left out."""

from collections.abc import Iterable, Sequence

import rich.box
import rich.table
import rich.text
from rich.console import Console

from vlajax.report.blocks import Block, Findings, Heading, Line, Listing, Text, unfolded
from vlajax.report.tables import Table, printable

_MOST_MATRIX_COLUMNS = 14
_WIDTH_IN_A_FILE = 160
_WIDEST_HEADER, _WIDEST_INTERVAL, _ROOMY_GAP = 26, 9, 3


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
        console.print("This table is too wide to print. Use --html or --json to see it.")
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
    """Prints as many columns at a time as fit the terminal, with the intervals dimmed.

    A cell's second interval stands beside its first if the whole table then fits, and otherwise under it.
    """
    console = Console()
    for separator in (" ", "\n"):
        rows = [[_printable(row[0]), *(_main_cell(cell, separator) for cell in row[1:])] for row in table.rows]
        header = [_printable(name) for name in table.header]
        widths = [
            max(min(name.cell_len, _WIDEST_HEADER), *(console.measure(row[index]).maximum for row in rows))
            for index, name in enumerate(header)
        ]
        if len(groups := _column_groups(widths, console.width)) == 1:
            break
    for group in groups:
        columns = [0, *group]
        is_roomy = sum(widths[index] + _ROOMY_GAP for index in columns) <= console.width
        padding = (0, 0, 0, _ROOMY_GAP - 1 if is_roomy else 0)
        grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=padding)
        for index in columns:
            grid.add_column(header[index], justify="right" if index else "left", overflow="fold", width=widths[index])
        for row in rows:
            grid.add_row(*(row[index] for index in columns))
        console.print(grid)
        console.print()


def _column_groups(widths: Sequence[int], room: int) -> list[list[int]]:
    """Splits the columns after the first into groups that each fit beside the first."""
    groups: list[list[int]] = [[]]
    for index in range(1, len(widths)):
        if groups[-1] and widths[0] + sum(1 + widths[each] for each in (*groups[-1], index)) > room:
            groups.append([])
        groups[-1].append(index)
    return groups


def _main_cell(cell: str, separator: str) -> rich.text.Text:
    figure, bracket, rest = cell.partition(" [")
    intervals = [f"{printable(interval):>{_WIDEST_INTERVAL}}" for interval in f"[{rest}".split("\n")]
    return rich.text.Text.assemble(printable(figure), (f" {separator.join(intervals)}" if bracket else "", "dim"))
