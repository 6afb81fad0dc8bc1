"""Reads CSV, TSV, xlsx, JSON, JSON Lines and YAML into one kind of tree, which keeps doubled keys and places."""

import codecs
import collections
import csv
import dataclasses
import io
import itertools
import json
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from vlajax.files.errors import VlajaxError

MOST_BYTES = 5 * 2**20
MOST_VALUES = 500_000
MOST_TITLE_ROWS = 50
_MOST_OBJECT_BYTES = 32 * 2**20
# A row that starts with a spreadsheet's error, such as #N/A, or with a number, such as #3, is still a row.
COMMENT = re.compile(r"#(?!(?:N/A|[A-Z/0]+[!?]|\d+)$)|```")


@dataclasses.dataclass(frozen=True)
class Node:
    """Text, a list or a mapping, with a phrase such as `line 3` that says where it stands."""

    place: str
    text: str | None = None
    items: tuple["Node", ...] = ()
    pairs: tuple[tuple[str, "Node"], ...] = ()


Row = tuple[str, list[str]]
IsHeader = Callable[[list[str]], bool]


def spelt(name: str) -> str:
    """A column's name, whatever its case and spacing."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def read_document(path: Path, is_header: IsHeader, header_hint: str) -> Node:
    """Reads a file by its ending. A table becomes a list of mappings, and a workbook a mapping of such lists.

    Args:
        path: The file.
        is_header: Recognises a table's header, which settles its delimiter and skips any title rows.
        header_hint: Tells the user what a header should look like.
    """
    ending = path.suffix.lower()
    if ending not in (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".json", ".jsonl", ".ndjson", ".yaml", ".yml"):
        raise VlajaxError(f"{path}: cannot tell the format. Save it as .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise VlajaxError(
                f"it is larger than the limit of {MOST_BYTES >> 20} MiB. Keep only the rows that you need."
            )
        if ending.startswith(".xls"):
            node = _read_workbook(content, is_header)
        elif ending in (".yaml", ".yml"):
            node = _read_yaml(decode(content))
        elif "json" in ending:
            node = _read_json(decode(content))
        else:
            node = _read_delimited(decode(content), is_header)
        if node is None:
            raise VlajaxError(f"no header row was found. {header_hint}")
        return node
    except OSError as error:
        raise VlajaxError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except RecursionError:
        raise VlajaxError(f"{path}: it is nested too deeply. Save it as a plain list of rows.") from None
    except VlajaxError as error:
        raise VlajaxError(f"{path}: {error}") from None


def refuse_lfs_pointer(path: Path) -> None:
    """Refuses the few lines of text that a clone without Git LFS has in place of a large file."""
    try:
        with path.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise VlajaxError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if start.removeprefix(codecs.BOM_UTF8).startswith(b"version https://git-lfs"):
        raise VlajaxError(f"{path} is a Git LFS pointer, not the file itself. In that repository, run: git lfs pull")


def read_object(path: Path, cure: str) -> dict[str, Any]:
    """Reads a JSON file that a program wrote, such as a model's config, as plain values."""

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(held := dict(pairs)) < len(pairs):
            [(doubled, _)] = collections.Counter(key for key, _ in pairs).most_common(1)
            raise ValueError(f"it has the key {doubled!r} twice.")
        return held

    refuse_lfs_pointer(path)
    try:
        if path.stat().st_size > _MOST_OBJECT_BYTES:
            raise ValueError(f"it is larger than the limit of {_MOST_OBJECT_BYTES >> 20} MiB.")
        content = json.loads(decode(path.read_bytes()), object_pairs_hook=once_each)
        if not isinstance(content, dict):
            raise ValueError("it holds no JSON object.")
    except (OSError, ValueError, RecursionError) as error:
        raise VlajaxError(f"{path} cannot be read: {error}\n{cure}") from None
    return content


def decode(content: bytes) -> str:
    """Text in any Unicode encoding, without a byte-order mark and with plain line ends."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise VlajaxError(f"line {line} is not UTF-8. Save the file as UTF-8 (in Excel: CSV UTF-8).") from None
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\x00")
    if not text.strip():
        raise VlajaxError("the file is empty.")
    return text


def _read_delimited(text: str, is_header: IsHeader) -> Node | None:
    def rows(delimiter: str, *, strict: bool) -> Iterator[Row]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                yield f"line {line}", cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise VlajaxError(f"line {line}: {error}. Close its quotes, and double any quote inside them.") from None

    for delimiter in "\t,;|":
        if any(is_header(cells) for _, cells in itertools.islice(rows(delimiter, strict=False), MOST_TITLE_ROWS)):
            return _table(rows(delimiter, strict=True), is_header)
    return None


def _read_workbook(content: bytes, is_header: IsHeader) -> Node | None:
    import openpyxl

    def rows(sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # Some writers state a wrong size, and rows past it would be dropped.
        for number, cells in enumerate(sheet.iter_rows(values_only=True), start=1):
            yield f"sheet {sheet.title!r}, row {number}", ["" if cell is None else str(cell) for cell in cells]

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist()) > 4 * MOST_BYTES:
            raise VlajaxError(f"it unpacks to more than {MOST_BYTES >> 18} MiB. Keep only the rows that you need.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            tables = [(sheet.title, _table(rows(sheet), is_header)) for sheet in book.worksheets]
    except VlajaxError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML readers raise.
        raise VlajaxError(f"it is not a readable workbook ({error}). Save it again as .xlsx or CSV UTF-8.") from None
    sheets = tuple((title, table) for title, table in tables if table)
    return Node("the workbook", pairs=sheets) if sheets else None


def _table(rows: Iterable[Row], is_header: IsHeader) -> Node | None:
    header: list[str] = []
    records, values = [], 0
    for place, raw in rows:
        values += len(raw) + 1
        _check_size(values)
        cells = [cell.strip() for cell in raw]
        if not header:
            header = cells if is_header(cells) else []
        elif any(cells) and cells != header and not COMMENT.match(cells[0]):
            if any(cells[max(index for index, name in enumerate(header) if name) + 1 :]):
                raise VlajaxError(
                    f"{place} has more cells than the header. Put quotes round text that has the delimiter."
                )
            named = [(name, cell) for name, cell in itertools.zip_longest(header, cells, fillvalue="") if name]
            records.append(Node(place, pairs=tuple((name, Node(place, cell)) for name, cell in named)))
    return Node("the table", items=tuple(records)) if header else None


def _check_size(values: int) -> None:
    if values > MOST_VALUES:
        raise VlajaxError(f"it holds more than the limit of {MOST_VALUES:,} values. Keep only the rows that you need.")


def _read_json(text: str) -> Node:
    """Reads one value or several in a row, so that JSON and JSON Lines work under either ending."""
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
    count = itertools.count()

    def convert(value: Any, place: str) -> Node:
        _check_size(next(count))
        if isinstance(value, tuple):
            return Node(place, pairs=tuple((key, convert(each, f"{place}, {key!r}")) for key, each in value))
        if isinstance(value, list):
            return Node(place, items=tuple(convert(each, f"{place}, item {n}") for n, each in enumerate(value, 1)))
        return Node(place, "" if value is None else str(value))

    nodes, line, start, end = [], 1, 0, 0
    while (following := json.decoder.WHITESPACE.match(text, end).end()) < len(text):  # type: ignore[attr-defined]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise VlajaxError(f"line {error.lineno}, column {error.colno} is not JSON: {error.msg}. Mend it.") from None
        nodes.append(convert(value, f"line {line}"))
    return Node("the file", items=tuple(nodes))


def _read_yaml(text: str) -> Node:
    """Reads the syntax alone, so that no tag is run and `no` stays Norwegian."""
    count = itertools.count()

    def convert(node: yaml.Node) -> Node:
        _check_size(next(count))
        place = f"line {node.start_mark.line + 1}"
        if isinstance(node, yaml.MappingNode):
            return Node(place, pairs=tuple((convert(key).text or "", convert(each)) for key, each in node.value))
        if isinstance(node, yaml.SequenceNode):
            return Node(place, items=tuple(map(convert, node.value)))
        return Node(place, "" if node.tag.endswith(":null") else node.value)

    try:
        return Node("the file", items=tuple(map(convert, yaml.compose_all(text, Loader=yaml.SafeLoader))))
    except yaml.YAMLError as error:
        raise VlajaxError(f"it is not valid YAML: {' '.join(str(error).split())}") from None
