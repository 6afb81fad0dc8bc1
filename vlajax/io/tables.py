"""The one table reader. It finds the header of a CSV file or a sheet, and gives the rows under it."""

import csv
import dataclasses
import functools
import io
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io.text import MOST_LINE_CHARACTERS, visible

TABLE_ENDINGS = (".csv", ".tsv", ".tab", ".txt")
MOST_TITLE_ROWS = 50
# A row that starts with a spreadsheet's error, such as #N/A, or with a number, such as #3, is never a comment.
_MAYBE_COMMENT = re.compile(r"#(?!(?:N/A|[A-Z/0]+[!?]|\d+)$)|```")
_PLAINLY_COMMENT = re.compile(r"#+(?:\s|$)|```")
_REQUOTED = re.compile(r'"[^"]*(?:""[^"]*)+"')

Recognise = Callable[[Sequence[str]], int]
"""Scores some names as a header: the count of wanted columns among them, or simply whether they are a header."""
_NumberedCells = Iterator[tuple[int, list[str]]]


def column_key(name: str) -> str:
    """Returns the form in which column names are compared, which ignores case and spacing: `Task ID` is `task_id`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", visible(name)).strip().casefold())


def count_of(*columns: str) -> Recognise:
    """Returns the function that counts how many of these column keys some names have."""
    return lambda names: len(set(columns).intersection(map(column_key, names)))


def as_text(value: Any, subject: str) -> str:
    """Returns one value as text, and a missing value as empty text. `subject` names the value in an error."""
    if isinstance(value, list | dict | bytes):
        raise VlajaxError(f"{subject} is not one piece of text. Give it one value.")
    text = "" if value is None or value != value else str(value).strip()
    if re.search("[\ud800-\udfff]", text):
        raise VlajaxError(f"{subject} is not valid Unicode. Mend it.")
    return text


@dataclasses.dataclass
class Row:
    """One row of a table in any format. A header is a row with no cells.

    Attributes:
        names: The columns' names.
        cells: A value for each name.
        where: What `number` counts, such as `line`; or the whole of the row's place if it has no number.
        number: The row's position in the file, from 1.
        headings: The columns' names as the file spells them, where `names` are their keys.
    """

    names: tuple[str, ...]
    cells: Sequence[Any]
    where: str
    number: int | None = None
    headings: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        """Where the row stands, such as `line 3`."""
        return self.where if self.number is None else f"{self.where} {self.number}"

    @functools.cached_property
    def values(self) -> dict[str, Any]:
        """The cells by name, without those of unnamed columns."""
        return {name: cell for name, cell in zip(self.names, self.cells, strict=True) if name}

    def first_column(self, names: Iterable[str]) -> str | None:
        """Returns the first of these column names that the row has."""
        return next((name for name in names if name in self.values), None)

    def text(self, *names: str) -> str:
        """Returns the text in the first of these columns that the row has, and refuses a row that has none."""
        if (name := self.first_column(names)) is None:
            columns = ", ".join(column[:40] for column in list(self.values)[:20])
            raise VlajaxError(f"{self.place} has no {names[0]}. Its columns are: {columns}. Add or rename one.")
        return as_text(self.values[name], f"{self.place}: its {name}")


def warn_of_unused(path: Path, columns: Iterable[str]) -> None:
    """Logs one warning that names a file's columns which are not read, if there are any."""
    if listed := ", ".join(map(repr, list(dict.fromkeys(columns))[:10])):
        log.warning("%s: ignoring %s, which name no language and no known column.", path, listed)


def is_plain_comment(heading: str, cell: str) -> bool:
    """The comment rule for tables that may have a label such as `#A1`: a comment has a space after its `#`."""
    return bool(_PLAINLY_COMMENT.match(cell))


@dataclasses.dataclass
class TableReader:
    """Reads the tables of one file, and notes what it skips that might have been data.

    Attributes:
        recognise: Finds the header.
        is_comment: Decides on a complete row that starts with `#`, from the first heading and the row's first cell.
        pads_short_rows: Whether missing cells at a row's end are blank. Otherwise the row is refused as cut.
        literal_quotes: Whether quotation marks in tab-separated text quote nothing, unless the header has some.
        skipped: What has been skipped so far, as phrases for `warn`.
        delimiter: The delimiter of the last header that was found in delimited text.
    """

    recognise: Recognise
    is_comment: Callable[[str, str], bool] = is_plain_comment
    pads_short_rows: bool = False
    literal_quotes: bool = False
    skipped: list[str] = dataclasses.field(default_factory=list)
    delimiter: str = ","

    def delimited_rows(self, blocks: Iterable[str]) -> Iterator[Row]:
        """Yields the header and then the rows of CSV or TSV text, which comes in blocks of whole lines."""
        usual_limit = csv.field_size_limit(MOST_LINE_CHARACTERS)
        try:
            lines = itertools.chain.from_iterable(map(io.StringIO, blocks))
            head = list(itertools.islice(lines, MOST_TITLE_ROWS))
            if any(visible(line).strip() for line in head):
                start, end, delimiter, header = self._find_header([visible(line) for line in head])
                self.delimiter = delimiter
                titles = enumerate((line.strip("\n").split(delimiter) for line in head[:start]), 1)
                lines = itertools.chain(head[end:], lines)
                is_literal = self.literal_quotes and delimiter == "\t" and '"' not in head[start]
                body = _tab_cells(lines, end + 1) if is_literal else _csv_cells(lines, delimiter, end + 1)
                yield from self._rows(titles, itertools.chain([(start + 1, header)], body), "line")
        finally:
            csv.field_size_limit(usual_limit)

    def _find_header(self, head: list[str]) -> tuple[int, int, str, list[str]]:
        """Returns the range of lines, the delimiter and the cells of the earliest row that scores best as a header."""
        candidates = []
        for start, delimiter in itertools.product(range(len(head)), "\t,;|"):
            reader = csv.reader(head[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                cells, end = next(reader), start + reader.line_num
            except csv.Error:  # A stray quotation mark must not swallow the lines after it.
                cells, end = next(csv.reader([head[start]], delimiter=delimiter, skipinitialspace=True)), start + 1
            score = self.recognise(cells)
            # Where columns are counted, a title that names them scores as the header does, but has fewer cells.
            width = len(cells) if score and not isinstance(score, bool) else 0
            candidates.append(((score, width, -start), (start, end, delimiter, cells)))
        return max(candidates, key=lambda candidate: candidate[0])[1]

    def sheet_rows(self, rows: Sequence[tuple[int, list[str]]], where: str) -> Iterator[Row]:
        """Yields the header and then the rows of a workbook's sheet, or nothing if it has no header."""
        start = next((index for index, (_, cells) in enumerate(rows) if self.recognise(cells)), None)
        if start is not None:
            yield from self._rows(iter(rows[:start]), iter(rows[start:]), where)

    def _rows(self, titles: _NumberedCells, table: _NumberedCells, where: str) -> Iterator[Row]:
        number, header = next(table)
        headings = tuple(_trimmed(header))
        # Padding inside a heading stays in the name, so that a damaged heading is not taken for a known column.
        names = tuple(visible(cell).strip() for cell in header[: len(headings)])
        yield Row(names, (), where, number)
        for number, cells in titles:
            if sum(map(bool, cells)) >= max(2, sum(map(bool, names)) - 1):
                self.skipped.append(f"{where} {number} is above the header, so it is taken for a title")
        width = len(names)
        for number, cells in table:
            # Nearly every row passes this quick test, which spares a large file the slow one.
            if len(cells) == width > 0 and cells[0][:1].isalnum() and cells[0].rstrip() != names[0]:
                yield Row(names, cells, where, number)
            elif self._is_data(headings, cells, f"{where} {number}"):
                yield Row(names, cells[:width] + [""] * (width - len(cells)), where, number)

    def _is_data(self, names: tuple[str, ...], cells: list[str], place: str) -> bool:
        """Whether a row is neither blank, a repeated header nor a comment. A row of the wrong width is refused."""
        texts = _trimmed(cells)
        if not texts or tuple(texts[: len(names)]) == names:
            return False
        is_long, is_short = len(texts) > len(names), len(cells) < len(names) and not self.pads_short_rows
        has_values = len(texts) > 1 or len(names) == 1
        is_complete = has_values and not (is_long or is_short)
        if _MAYBE_COMMENT.match(texts[0]) and (not is_complete or self.is_comment(names[0], texts[0])):
            if has_values or not _PLAINLY_COMMENT.match(texts[0]):
                self.skipped.append(f"{place} starts with {texts[0][:40]!r}, so it is taken for a comment")
            return False
        widths = f"{len(cells)} cells, and the header has {len(names)}"
        if is_long:
            widths = "more cells than the header" if self.pads_short_rows else widths
            raise VlajaxError(f"{place} has {widths}. Put quotes round text that has the delimiter.")
        if is_short:
            raise VlajaxError(
                f"{place} has {widths}. It may be cut. Complete it or remove it; an empty last cell still needs its "
                "delimiter."
            )
        return True

    def warn(self, path: Path) -> None:
        """Logs one warning that lists all that was skipped, if anything was."""
        if self.skipped:
            log.warning("%s: these are not read:\n%s", path, bullets(self.skipped))


def _trimmed(cells: list[str]) -> list[str]:
    """Returns the cells without white space, padding and invisible marks, up to the last one that is not blank."""
    texts = [visible(cell).strip().strip("\x1a\x00") for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _tab_cells(lines: Iterable[str], first_line: int) -> _NumberedCells:
    """Splits at every tab. A spreadsheet's quoting, which shows by its doubled quotation marks, is undone."""
    for number, line in enumerate(lines, first_line):
        cells = line.rstrip("\n\x1a\x00").split("\t")
        yield number, [cell[1:-1].replace('""', '"') if _REQUOTED.fullmatch(cell) else cell for cell in cells]


def _csv_cells(lines: Iterable[str], delimiter: str, first_line: int) -> _NumberedCells:
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), first_line
    try:
        for cells in reader:
            yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise VlajaxError(
            f"line {line}: {error}. It may be cut. Close its quotes, and double any quote inside them."
        ) from None
