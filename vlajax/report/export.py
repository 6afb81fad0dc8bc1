"""Tables as CSV, Markdown and LaTeX, and figures as PDF and PNG, for a paper."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from vlajax.files import writing
from vlajax.report.figures import pdf, png
from vlajax.report.tables import Table

_LATEX = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    **{mark: f"{{{mark}}}" for mark in "[]*"},  # After a line break, a bare one would be read as its argument.
    **{
        mark: f"${name}$"
        for mark, name in {"<": "<", ">": ">", "|": "|", "−": "-", "×": r"\times", "π": r"\pi"}.items()
    },
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "–": "--",
}


def _lines(table: Table) -> list[list[str]]:
    return [[" ".join(cell.split()) for cell in row] for row in (table.header, *table.rows)]


def as_csv(table: Table) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    file = io.StringIO()
    rows = ([f"'{c}" if re.match(r"[=@]|[+-](?![\d.\s,\[\]%+-]*$)", c) else c for c in row] for row in _lines(table))
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue()


def as_markdown(table: Table) -> str:
    """The title, a pipe table and the notes."""

    def escaped(text: str) -> str:
        return re.sub(r"[\\|`*<&]|(?<![^\W_])_|_(?![^\W_])|\](?=\()", r"\\\g<0>", text)

    header, *rows = (f"| {' | '.join(map(escaped, row))} |" for row in _lines(table))
    grid = "\n".join([header, "|" + "---|" * len(table.header), *rows])
    return "\n\n".join([f"**{escaped(table.title)}**", grid, *map(escaped, table.notes)]) + "\n"


def as_latex(table: Table) -> str:
    """A `table` that needs the packages booktabs and graphicx."""

    def escaped(text: str) -> str:
        return "".join(_LATEX.get(mark, mark) for mark in text)

    def line(cells: Sequence[str]) -> str:
        return " & ".join(map(escaped, cells)) + r" \\"

    header, *rows = map(line, _lines(table))
    columns = "".join("l" if index in (0, *table.words) else "r" for index in range(len(table.header)))
    caption = escaped(" ".join([f"{table.title.rstrip('.')}.", *table.notes]))
    grid = [
        rf"\begin{{tabular}}{{{columns}}}",
        r"\toprule",
        header,
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
    ]
    fitted = [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%", *grid, "}"]
    return "\n".join([r"\begin{table}", r"\centering", rf"\caption{{{caption}}}", *fitted, r"\end{table}", ""])


def _file_name(name: str) -> str:
    return re.sub(r"[^\w=+-]+", "-", name.replace(".", "_"), flags=re.ASCII).strip("-")


def write(folder: Path, tables: Mapping[str, Table], figures: Mapping[str, Figure], prefix: str = "") -> None:
    """Writes each under its name, in `tables/` and `figures/`."""
    for name, table in tables.items():
        for ending, render in (("csv", as_csv), ("md", as_markdown), ("tex", as_latex)):
            writing.write_bytes(folder / "tables" / f"{_file_name(prefix + name)}.{ending}", render(table).encode())
    for name, figure in figures.items():
        for ending, draw in (("png", png), ("pdf", pdf)):
            writing.write_bytes(folder / "figures" / f"{_file_name(prefix + name)}.{ending}", draw(figure))
