"""Sets a table in LaTeX, so that it is legible in a two-column paper as it is.

A table takes one column if it fits, and otherwise both. Long cells wrap, and a table that is still too wide or too
long continues in further floats. All lengths are in points, for text of 8 points.
"""

import math
import re
from collections.abc import Iterator, Sequence

from vlajax.report.tables import Table, printable, spelled_out

_MATH = {"<": "<", ">": ">", "|": "|", "−": "-", "×": r"\times", "π": r"\pi", "±": r"\pm", "≤": r"\le", "≥": r"\ge"}
_ESCAPES = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    **{mark: f"{{{mark}}}" for mark in "[]*"},  # After a line break, a bare one would be read as its argument.
    **{mark: f"${name}$" for mark, name in _MATH.items()},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "–": "--",
    "…": r"\ldots{}",
    "’": "'",
    "‘": "`{}",
    "“": "``",
    "”": "''",
    "—": "---",
    "`": r"\textasciigrave{}",
}
# pdfLaTeX stops at a character that it has no glyph for. With its default fonts, it has these.
_BEYOND_PDFLATEX = re.compile(f"([^ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ{re.escape(''.join(_ESCAPES))}]+)")
_UNICODE_TEXT = r"\providecommand{\unicodetext}[2]{\ifdefined\Umathcode#1\else#2\fi}"
# Upper bounds on the widths of Computer Modern, which is wider than Times. Other letters count as capitals.
_WIDTHS = {
    mark: width
    for marks, width in {
        "il.,:;'![]|": 2.4,
        " -fj": 2.9,
        "rst()I": 3.4,
        "0123456789aceogz\\/*_–": 4.3,
        "bdhknpquvxy": 4.8,
        "m%#@": 7.1,
        "MW…—Æ": 8.8,
    }.items()
    for mark in marks
}
_CAPITAL, _LINE, _GAP, _AFTER_WRAPPED_ROW = 6.7, 9.5, 8, 2
_COLUMN, _PAGE_WIDTH, _PAGE_HEIGHT, _NOTES_HEIGHT = 216, 455, 490, 155
_CAPTION_SCALE = 1.6  # A caption's text is wider and higher than a cell's.
_NARROW, _WIDEST_FIGURE, _WIDEST_WORDS, _MOST_LINES = 64, 84, 170, 16
_FLOATS_IN_A_ROW = 6  # LaTeX stops with an error once a few dozen floats wait for a page.
_CUT = "A cell with […] is too long to print. The CSV file has all of it."


def _printed(text: str) -> str:
    return _BEYOND_PDFLATEX.sub(lambda match: spelled_out(match[0]), text)


def _width(text: str) -> float:
    return sum(_WIDTHS.get(mark, _CAPITAL) for mark in _printed(text))


def _line_count(text: str, width: float) -> int:
    """Wraps as TeX does for a ragged margin. A word that is wider than a line may break anywhere."""
    lines, used = 1, 0.0
    for word in text.split():
        for piece in map(_width, [*_printed(word)] if _width(word) > width else [word]):
            lines, used = (lines + 1, piece) if used and used + piece > width else (lines, used + piece)
        used += _WIDTHS[" "]
    return lines


def _escaped(text: str, width: float = math.inf) -> str:
    r"""Returns text as LaTeX, in which a word that is wider than `width` may break anywhere.

    Other scripts go in `\unicodetext`, which XeLaTeX and LuaLaTeX set as they are, and pdfLaTeX spells out.
    """

    def word_of(word: str) -> str:
        joint = r"\allowbreak{}" if _width(word) > width else ""

        def plain(part: str) -> str:
            unjoined = re.split("(?<=-)(?=-)", part)  # TeX would set two hyphens as a dash.
            return "{}".join(joint.join(_ESCAPES.get(mark, mark) for mark in piece) for piece in unjoined)

        parts = enumerate(_BEYOND_PDFLATEX.split(word))
        return joint.join(
            rf"\unicodetext{{{part}}}{{{plain(spelled_out(part))}}}" if index % 2 else plain(part)
            for index, part in parts
            if part
        )

    return " ".join(map(word_of, text.split(" ")))


def _with_minus(figures: str) -> str:
    return re.sub(r"(?<![^ \[(])-(?=\d)", "−", figures)


def _least_width(cells: Sequence[str], *, words: bool) -> float:
    """Returns the width at which a column is still easy to read: words on about three lines, and figures on one."""
    header, body = _width(cells[0]), max(map(_width, cells[1:]), default=0)
    longest = max((_width(word) for cell in cells for word in cell.split()), default=0)
    rows = min(body, max(_NARROW, min(body / 2.5, _WIDEST_WORDS)) if words else _WIDEST_FIGURE)
    return math.ceil(max(rows, min(longest, 1.5 * _NARROW), min(header / 2.5, _NARROW)))


def _column_groups(least: Sequence[float], shared: Sequence[int]) -> Iterator[list[int]]:
    """Yields sets of columns that fit across a page. Each has the `shared` columns, such as the rows' names."""
    group = list(shared)
    for column in sorted(set(range(len(least))) - set(shared)):
        if len(group) > len(shared) and sum(least[each] + _GAP for each in group) + least[column] > _PAGE_WIDTH:
            yield sorted(group)
            group = list(shared)
        group.append(column)
    yield sorted(group)


def _shortened(text: str, width: float) -> str:
    shown, kept = text, min(len(text), 2000) // 2
    while _line_count(shown, width) > _MOST_LINES:
        kept = int(0.9 * kept)
        shown = f"{text[:kept]} […] {text[len(text) - kept :]}"
    return shown


def _tabulars(
    grid: Sequence[Sequence[str]], left: Sequence[bool], widths: Sequence[float], room: float
) -> Iterator[list[str]]:
    """Yields a `tabular` for each run of rows that is at most `room` high, with the header repeated."""

    def line(cells: Sequence[str], anchor: str) -> tuple[str, float]:
        set_cells = []
        for cell, on_left, width in zip(cells, left, widths, strict=True):
            text, ragged = _escaped(cell, width), r"\raggedright" if on_left else r"\raggedleft"
            wraps = _width(cell) > width
            set_cells.append(rf"\parbox[{anchor}]{{{width}pt}}{{{ragged}\strut {text}\strut}}" if wraps else text)
        lines = max(map(_line_count, cells, widths), default=1)
        after = _AFTER_WRAPPED_ROW if lines > 1 and anchor == "t" else 0
        return " & ".join(set_cells) + r" \\" + (rf" \addlinespace[{after}pt]" if after else ""), _LINE * lines + after

    (header, header_height), runs, used = line(grid[0], "b"), list[list[str]]([[]]), 0.0
    for text, height in (line(cells, "t") for cells in grid[1:]):
        if runs[-1] and header_height + used + height > room:
            runs.append([])
            used = 0
        runs[-1].append(text)
        used += height
    opening = rf"\begin{{tabular}}{{@{{}}{''.join('l' if on_left else 'r' for on_left in left)}@{{}}}}"
    for rows in runs:
        yield [opening, r"\toprule", header, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}%"]


def _widened(widths: Sequence[float], wanted: Sequence[float], room: float) -> list[float]:
    """Shares the spare room among the columns that are narrower than they want to be."""
    spare = max(room - sum(widths) - _GAP * (len(widths) - 1), 0)
    lacking = [max(math.ceil(want) - width, 0) for width, want in zip(widths, wanted, strict=True)]
    share = min(spare / max(sum(lacking), 1e-9), 1)
    return [width + math.floor(share * more) for width, more in zip(widths, lacking, strict=True)]


def _float(kind: str, caption: str, label: str, tabular: Sequence[str], notes: Sequence[str]) -> str:
    room = _COLUMN if kind == "table" else _PAGE_WIDTH
    body = [r"\centering", rf"\caption{{{_escaped(caption, room / 3)}}}", *([rf"\label{{{label}}}"] if label else [])]
    body.append(rf"\fontsize{{8}}{{{_LINE}}}\selectfont\setlength{{\tabcolsep}}{{{_GAP // 2}pt}}\smallskip")
    if tabular:  # It is scaled only in a paper that is narrower than the widths here.
        body += [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%", *tabular, "}"]
    if notes:
        body += [r"\par\smallskip\raggedright", *(rf"{_escaped(note, room / 2)}\par" for note in notes)]
    macros = [_UNICODE_TEXT] if any(r"\unicodetext" in line for line in body) else []
    return "\n".join([rf"\begin{{{kind}}}", *macros, *body, rf"\end{{{kind}}}", ""])


def one_line(text: str) -> str:
    """Returns text with no line breaks or control characters, as a cell of an exported table has it."""
    return printable(" ".join(text.split()))


def _height(paragraphs: Sequence[str], width: float) -> float:
    return _LINE * sum(_line_count(paragraph, width) for paragraph in paragraphs)


def _note_groups(notes: Sequence[str], width: float) -> list[list[str]]:
    """Returns the notes that stand under the rows, and then those of each further float that they need."""
    groups: list[list[str]] = [[]]
    for note in notes:
        if _height([*groups[-1], note], width) > (_NOTES_HEIGHT if len(groups) == 1 else _PAGE_HEIGHT):
            groups.append([])
        groups[-1].append(note)
    return groups


def as_latex(table: Table, label: str = "") -> str:
    """Returns one or more `table` or `table*` environments, which need the packages booktabs and graphicx."""
    shared = [0, 1][: 2 if 1 in table.words else len(table.header[:1])]
    if any(table.remarks):
        shared.append(len(table.header))
    table = table.footnoted()
    columns = [list(map(one_line, cells)) for cells in zip(table.header, *table.rows, strict=True)]
    left = [index in (0, *table.words) for index in range(len(columns))]
    columns = [cells if words else list(map(_with_minus, cells)) for cells, words in zip(columns, left, strict=True)]
    least = [_least_width(cells, words=words) for cells, words in zip(columns, left, strict=True)]
    notes = [_shortened(one_line(note), _PAGE_WIDTH) for note in table.notes]
    narrow = sum(least) + _GAP * (len(least) - 1) <= _COLUMN and _height(notes, _COLUMN) <= _NOTES_HEIGHT
    kind, room = ("table", _COLUMN) if narrow else ("table*", _PAGE_WIDTH)
    title = _shortened(one_line(table.title).rstrip("."), room / 4)
    under, *further = _note_groups(notes, room)
    rows_height = _PAGE_HEIGHT - _height([*under, _CUT], room) - _CAPTION_SCALE * _height([title], room)
    parts = list[tuple[list[str], list[str]]]()
    for group in _column_groups(least, shared):
        widths = [least[index] for index in group]
        for first_row in (1, 0):  # The rows get the spare room before the header does.
            wanted = [max(map(_width, columns[index][first_row:]), default=0) for index in group]
            widths = _widened(widths, wanted, room)
        shown = [[_shortened(cell, width) for cell in columns[each]] for each, width in zip(group, widths, strict=True)]
        remarks = under if shown == [columns[index] for index in group] else [*under, _CUT]
        grid = list(zip(*shown, strict=True)) or [()]
        parts += [(rows, remarks) for rows in _tabulars(grid, [left[index] for index in group], widths, rows_height)]
    parts += [([], group) for group in further]
    if len(parts) == 1:
        return _float(kind, re.sub(r"(?<=[^?!])$", ".", title), label, *parts[0])
    floats = []
    for number, part in enumerate(parts, 1):
        if number % _FLOATS_IN_A_ROW == 0:
            floats.append("\\clearpage\n")
        floats.append(_float(kind, f"{title} (part {number} of {len(parts)}).", label if number == 1 else "", *part))
    return "\n".join(floats)
