"""A flat table in a file that both vlajax and its user edit. Saving keeps all that the user has put there."""

import abc
import codecs
import contextlib
import csv
import dataclasses
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from vlajax.errors import VlajaxError
from vlajax.io.documents import YAML_ENDINGS
from vlajax.io.json_values import JSON_ENDINGS, keys_and_values, parse_json
from vlajax.io.tables import Recognise, Row, TableReader, column_key
from vlajax.io.text import MOST_BYTES_IN_MEMORY, reading, whole_text
from vlajax.io.writing import write_bytes
from vlajax.io.yaml_nodes import read_yaml

_FORMULA = re.compile(r"(?![-+][\d.,]+$)[-+=@]")
_NEEDS_EXCEL_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_MOST_CHARACTERS_IN_EXCEL = 32_767


def cell_text(value: Any) -> str:
    """Returns any value as the text of one cell. A list or a mapping is written as JSON."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None or value != value else str(value)


@dataclasses.dataclass(eq=False)
class EditableRow:
    """One row of an editable table.

    Attributes:
        cells: Its values by column key.
        place: Where it stood when the file was read, such as `line 3`.
        number: The number in that place, or None for a new row.
    """

    cells: dict[str, Any]
    place: str = ""
    number: int | None = None


class EditableTable(abc.ABC):
    """A table that is read whole, changed in memory and saved in the form that it had.

    Attributes:
        path: Its file, which need not exist yet.
        headings: Each column's name as the file spells it, by column key and in order.
        rows: Its rows, in order.
    """

    holds_lists = False

    def __init__(self, path: Path, recognise: Recognise) -> None:
        self.path = path
        self.headings: dict[str, str] = {}
        self.rows: list[EditableRow] = []
        with reading(path, most_bytes=MOST_BYTES_IN_MEMORY) if path.exists() else contextlib.nullcontext():
            self._content = self._on_disk()
            if self._content:
                for row in self._read(recognise):
                    self._add(row)
                if not self.headings:
                    raise VlajaxError("no header row was found.")
        self._saved = self._snapshot()

    @abc.abstractmethod
    def _read(self, recognise: Recognise) -> Iterator[Row]:
        """Yields the file's header and rows, and keeps whatever else `_encode` must write back."""

    @abc.abstractmethod
    def _encode(self) -> bytes:
        """Returns the file's new content."""

    def _add(self, row: Row) -> None:
        keys = [column_key(name) or f" {index}" for index, name in enumerate(row.names)]
        if len(set(keys)) < len(keys):
            raise VlajaxError(f"{row.place} has a column twice. Keep one.")
        self.headings |= dict(zip(keys, row.names, strict=True))
        if row.cells:
            self.rows.append(EditableRow(dict(zip(keys, row.cells, strict=True)), row.place, row.number))

    def _on_disk(self) -> bytes:
        return self.path.read_bytes() if self.path.is_file() else b""

    def _snapshot(self) -> list[dict[str, Any]]:
        return [dict(row.cells) for row in self.rows]

    def was_changed_elsewhere(self) -> bool:
        """Whether the file is no longer as it was read or last saved."""
        return self._on_disk() != self._content

    def save(self) -> None:
        """Writes the file atomically, unless no row has changed."""
        if (snapshot := self._snapshot()) != self._saved:
            content = self._encode()
            write_bytes(self.path.resolve(), content)
            self._content, self._saved = content, snapshot


class _Delimited(EditableTable):
    """CSV or TSV. The delimiter, the line ends, titles, comments and blank lines are kept."""

    def __init__(self, path: Path, recognise: Recognise) -> None:
        self._delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
        self._titles, self._footer = list[str](), list[str]()
        self._above: dict[int | None, list[str]] = {}
        super().__init__(path, recognise)

    def _read(self, recognise: Recognise) -> Iterator[Row]:
        text, reader = whole_text(self.path), TableReader(recognise, pads_short_rows=True)
        lines, end = text.removesuffix("\n").split("\n"), 0
        for row in reader.delimited_rows([text]):
            start = (row.number or 1) - 1
            if row.cells:
                self._above[row.number] = lines[end:start]
            else:
                self._titles, self._delimiter = lines[:start], reader.delimiter
            end = start + 1 + sum(cell.count("\n") for cell in row.cells or row.names)
            yield row
        self._footer = lines[end:]

    def _encode(self) -> bytes:
        # Without the byte-order mark, Excel would read the file in a legacy encoding.
        has_mark = not self._content or self._content.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16))
        text, end = io.StringIO(), "\r\n" if b"\r" in self._content.partition(b"\n")[0] else "\n"
        writer = csv.writer(text, delimiter=self._delimiter, lineterminator=end)
        text.writelines(line + end for line in self._titles)
        writer.writerow(map(_disarmed, self.headings.values()))
        for row in self.rows:
            text.writelines(line + end for line in self._above.get(row.number, ()))
            writer.writerow(_disarmed(cell_text(row.cells.get(key))) for key in self.headings)
        text.writelines(line + end for line in self._footer)
        return text.getvalue().encode("utf-8-sig" if has_mark else "utf-8")


def _disarmed(text: str) -> str:
    """A leading space keeps a spreadsheet from running a text as a formula, and every reader here strips it."""
    text = re.sub(r"\r\n?", "\n", text)
    return f" {text}" if _FORMULA.match(text) else text


class _Workbook(EditableTable):
    """An Excel workbook. Only the cells that change are set, so its formatting and its other sheets are kept."""

    def __init__(self, path: Path, recognise: Recognise) -> None:
        self._sheet, self._header_number = 0, 1
        super().__init__(path, recognise)
        self._as_read, self._cells_as_read = self._content, {row.number: dict(row.cells) for row in self.rows}

    def _read(self, recognise: Recognise) -> Iterator[Row]:
        import openpyxl

        from vlajax.io.workbooks import read_sheets

        reader = TableReader(recognise, pads_short_rows=True)
        sheets = read_sheets(self._content, reader.skipped)
        tables = {index: list(reader.sheet_rows(rows, "row")) for index, (_, rows) in enumerate(sheets)}
        if len(found := [index for index, rows in tables.items() if rows]) != 1:
            raise VlajaxError(f"{len(found)} of its sheets have the table's header, and exactly one must.")
        self._sheet, self._header_number = found[0], tables[found[0]][0].number or 1
        for cells in openpyxl.load_workbook(io.BytesIO(self._content)).worksheets[self._sheet].iter_rows():
            if formula := next((cell for cell in cells if cell.data_type == "f"), None):
                raise VlajaxError(f"{formula.coordinate} is a formula, whose value saving would lose. Paste the value.")
        yield from tables[self._sheet]

    def _encode(self) -> bytes:
        import openpyxl

        as_read = io.BytesIO(self._as_read)
        book = openpyxl.load_workbook(as_read, rich_text=True) if self._as_read else openpyxl.Workbook()
        sheet = book.worksheets[self._sheet]
        filled = (cell.row for cells in sheet.iter_rows() for cell in cells if cell.value is not None)
        last = max(filled, default=self._header_number)

        def put(number: int, column: int, text: str) -> None:
            if len(text) > _MOST_CHARACTERS_IN_EXCEL:
                raise VlajaxError(f"{self.path}: row {number} has a text that is too long for Excel. Use a .csv file.")
            cell = sheet.cell(number, column)
            cell.value = _NEEDS_EXCEL_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text) or None
            if text:
                cell.data_type = "s"  # Otherwise a text that starts with = would be a formula.

        for column, heading in enumerate(self.headings.values(), 1):
            put(self._header_number, column, heading)
        for row in self.rows:
            number = row.number or (last := last + 1)
            for column, key in enumerate(self.headings, 1):
                if row.cells.get(key) != self._cells_as_read.get(row.number, {}).get(key):
                    put(number, column, cell_text(row.cells.get(key)))
        book.save(content := io.BytesIO())
        return content.getvalue()


class _Records(EditableTable):
    """A list of mappings in JSON, JSON Lines or YAML. A comment cannot be written back, so it is refused."""

    holds_lists = True

    def _read(self, recognise: Recognise) -> Iterator[Row]:
        text, is_yaml = whole_text(self.path), self.path.suffix.lower() in YAML_ENDINGS
        if is_yaml:
            items = (item for document in read_yaml(text).items for item in document.items or [document])
            values = [(item.place, item.to_python()) for item in items]
        else:
            values = [(f"line {line}", value) for line, value in parse_json([text])]
        if _has_yaml_comment(text) if is_yaml else re.search("#|//", re.sub(r'"(?:[^"\\]|\\.)*"', "", text)):
            raise VlajaxError("it has a comment, which saving would lose. Move that into a key of a row, such as note.")
        for place, value in values:
            if not isinstance(value, dict):
                raise VlajaxError(f"{place} is not a row with named columns.")
            yield Row(*keys_and_values(value), place)

    def _encode(self) -> bytes:
        records = [
            {name: row.cells[key] for key, name in self.headings.items() if key in row.cells} for row in self.rows
        ]
        lines = [json.dumps(record, ensure_ascii=False, default=str) for record in records]
        if self.path.suffix.lower() in YAML_ENDINGS:
            return yaml.safe_dump(list(map(json.loads, lines)), allow_unicode=True, sort_keys=False, width=120).encode()
        if self.path.suffix.lower() == ".json":
            return ("[\n" + ",\n".join(lines) + "\n]\n").encode()
        return "".join(f"{line}\n" for line in lines).encode()


def _has_yaml_comment(text: str) -> bool:
    tokens: Iterator[Any] = yaml.scan(text, Loader=yaml.SafeLoader)  # The scanner gives every token both marks.
    end = 0
    for token in tokens:
        if "#" in text[end : token.start_mark.index]:
            return True
        end = max(end, token.end_mark.index)
    return False


_FORMATS: dict[str, type[EditableTable]] = {
    ".csv": _Delimited,
    ".tsv": _Delimited,
    ".xlsx": _Workbook,
    **dict.fromkeys((*JSON_ENDINGS, *YAML_ENDINGS), _Records),
}


def table_format(path: Path) -> type[EditableTable]:
    """Returns the kind of table that a file's ending names."""
    if path.suffix.lower() not in _FORMATS:
        raise VlajaxError(f"{path}: cannot tell the format. End its name in .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    return _FORMATS[path.suffix.lower()]
