"""A table of text, which the terminal and the HTML pages both show."""

import dataclasses
from collections.abc import Sequence

PARSE_FAILURES = "Parse failures, %"


@dataclasses.dataclass(frozen=True)
class Table:
    """Cells that are ready to read.

    Attributes:
        title: Its heading.
        header: The columns' names.
        rows: The cells.
        notes: Sentences that go with it.
        words: The columns after the first that hold words, not figures.
        shades: For each cell after the first of a row, a value from 0 to 1 to colour it by, or None.
    """

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    words: Sequence[int] = ()
    shades: Sequence[Sequence[float | None]] = ()


def decimal(value: float | None, form: str = ".3f") -> str:
    """A figure, or a dash for one that is undefined."""
    return "–" if value is None else format(value, form.replace(".", "z."))


def bounds(interval: Sequence[float] | None, form: str = ".3f", scale: float = 1) -> str:
    """An interval in square brackets."""
    return "–" if interval is None else f"[{decimal(scale * interval[0], form)}, {decimal(scale * interval[1], form)}]"


def p_text(p: float | None) -> str:
    """A p-value, with enough digits that it is never rounded to 0 or across 0.05."""
    if p is None:
        return "–"
    return f"{p:.1g}" if p < 0.001 else f"{p:.5f}" if 0 < abs(p - 0.05) < 0.0005 else f"{p:.3f}"
