"""The table block, and how figures are written in its cells."""

import dataclasses
import re
from collections.abc import Container, Mapping, Sequence
from typing import Any, Literal, Self

PARSE_FAILURES = "Parse failures, %"
WHICH_INTERVAL = (
    "The interval over tasks estimates the average over all tasks of this kind, and the interval for these tasks only "
    "estimates the average that the tasks which were run would reach with unlimited episodes."
)


@dataclasses.dataclass(frozen=True)
class Table:
    """A table of text. Only the title, the header and the rows are needed.

    Attributes:
        title: Its heading.
        header: The columns' names.
        rows: The cells of each row, as many as the header has.
        notes: Sentences that are shown under it.
        words: The indices of the columns that hold words and so are aligned left. The first column always is.
        shades: For each cell after the first of a row, a value from 0 to 1 to colour it by, or None.
        remarks: For each row, what its reader must be told, or an empty string.
        name: What its exported files are called, after the suite's name.
        layout: `figures` is compact and `wide` fills the page. In a `main` table, an interval in square brackets after
            a figure is drawn fainter.
    """

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    words: Sequence[int] = ()
    shades: Sequence[Sequence[float | None]] = ()
    remarks: Sequence[str] = ()
    name: str = ""
    layout: Literal["figures", "wide", "main"] = "figures"

    def with_column(self, name: str, cells: Sequence[str]) -> Self:
        """Returns a copy with one more column at the end."""
        rows = [[*row, cell] for row, cell in zip(self.rows, cells, strict=True)]
        return dataclasses.replace(self, header=[*self.header, name], rows=rows)

    def footnoted(self) -> Self:
        """Returns a copy in which the remarks are numbered notes, and a last column gives each row its numbers."""
        if not any(self.remarks):
            return self
        by_row = [text.splitlines() for text in self.remarks]
        distinct = dict.fromkeys(line for lines in by_row for line in lines)
        marks = {line: f"({number})" for number, line in enumerate(distinct, 1)}
        marked = self.with_column("Note", [" ".join(marks[line] for line in lines) for lines in by_row])
        notes = [*(f"{mark} {line}" for line, mark in marks.items()), *self.notes]
        return dataclasses.replace(marked, notes=notes, remarks=())


def without_columns(table: Table, names: Container[str]) -> Table:
    """Returns a copy of a table of figures without the columns that have these names."""
    kept = [index for index, name in enumerate(table.header) if name not in names]
    header, *rows = ([row[index] for index in kept] for row in (table.header, *table.rows))
    return dataclasses.replace(table, header=header, rows=rows)


def table_of(
    title: str, rows: Sequence[Mapping[str, str]], notes: Sequence[str] = (), remarks: Sequence[str] = ()
) -> Table:
    """Makes a table from rows that each map the columns' names to their cells."""
    return Table(title, list(rows[0]), [list(row.values()) for row in rows], notes, remarks=remarks)


def remark(*reasons: str) -> str:
    """Joins several reasons into one row's remark, in which each becomes a note of its own."""
    return "\n".join(dict.fromkeys(filter(None, reasons)))


def spelled_out(text: str) -> str:
    r"""Writes characters as Python's escapes, such as `\u4e2d`, for a medium that cannot show them."""
    return text.encode("unicode_escape").decode()


def printable(text: str) -> str:
    """Spells out control characters, with which a user's text could take over a terminal or break a file."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: spelled_out(match[0]), text)


def decimal(value: float | None, form: str = ".3f") -> str:
    """Writes a figure, or a dash for one that is undefined."""
    return "–" if value is None else format(value, form.replace(".", "z."))


def bounds(interval: Sequence[float] | None, form: str = ".3f", scale: float = 1) -> str:
    """Writes an interval in square brackets."""
    return "–" if interval is None else f"[{decimal(scale * interval[0], form)}, {decimal(scale * interval[1], form)}]"


def change_text(change: Mapping[str, Any] | None, scale: float = 100, form: str = "+.1f") -> str:
    """Writes a paired difference, and its interval if it has one."""
    if change is None:
        return "–"
    difference = decimal(scale * change["difference"], form)
    return f"{difference} {bounds(change['interval'], form, scale)}" if change["interval"] else difference


def p_text(p: float | None) -> str:
    """Writes a p-value, with enough digits that it is never rounded to 0 or across 0.05."""
    if p is None:
        return "–"
    return f"{p:.1g}" if p < 0.001 else f"{p:.5f}" if 0 < abs(p - 0.05) < 0.0005 else f"{p:.3f}"


def percent(share: float | None, form: str = ".1f") -> str:
    """Writes a share as a percentage with no sign, or a dash if it is undefined."""
    return decimal(None if share is None else 100 * share, form)


def span(interval: Sequence[float] | None) -> str:
    """Writes an interval of shares in whole percentages, or nothing if it is undefined."""
    return "" if interval is None else f"[{100 * interval[0]:.0f}, {100 * interval[1]:.0f}]"


def listed(settings: Mapping[str, object], separator: str = ", ") -> str:
    """Writes settings on one line, as in `k 5, alpha 0.8`. A list is written as on the command line, as in `en,zh`."""

    def text(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, list | tuple) and value else str(value)

    return separator.join(f"{name} {text(value)}" for name, value in settings.items())
