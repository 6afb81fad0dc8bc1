"""Reads CSV, TSV, xlsx, JSON, JSON Lines and YAML into one kind of tree, which keeps doubled keys and places."""

import codecs
import collections
import csv
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.io.invisible import visible
from vlajax.io.nodes import Node, Size, TooLargeError
from vlajax.io.skipping import CommentRule, Skipped, any_hash
from vlajax.io.yaml_nodes import read_yaml

MOST_BYTES = 5 * 2**20
MOST_TITLE_ROWS = 50
_SLOW_BYTES = 2**20
_MOST_OBJECT_BYTES = 32 * 2**20

Row = tuple[str, list[str]]
IsHeader = Callable[[list[str]], bool]


def spelt(name: str) -> str:
    """A column's name, whatever its case and spacing."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", visible(name)).strip().casefold())


def read_document(path: Path, is_header: IsHeader, header_hint: str, comments: CommentRule = any_hash) -> Node:
    """Reads a file by its ending. A table becomes a list of mappings, and a workbook a mapping of such lists.

    Invisible marks are removed from every key and text.

    Args:
        path: The file.
        is_header: Recognises a table's header, which settles its delimiter and skips any title rows.
        header_hint: Tells the user what a header should look like.
        comments: Says which of a table's complete rows are comments.
    """
    ending = path.suffix.lower()
    if ending not in (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".json", ".jsonl", ".ndjson", ".yaml", ".yml"):
        raise VlajaxError(f"{path}: cannot tell the format. Save it as .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    skipped = Skipped(path, comments)
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise TooLargeError.past(f"{MOST_BYTES >> 20} MiB")
        if len(content) > _SLOW_BYTES:
            log.info("Reading %s (%.1f MiB).", path, len(content) / 2**20)
        if ending.startswith(".xls"):
            node = _read_workbook(content, is_header, skipped)
        elif ending in (".yaml", ".yml"):
            node = read_yaml(visible(decode(content)))
        elif "json" in ending:
            node = _read_json(visible(decode(content)))
        else:
            node = _read_delimited(visible(decode(content)), is_header, skipped)
        if node is None:
            raise VlajaxError(f"no header row was found. {header_hint}")
        skipped.warn()
        return node
    except OSError as error:
        raise VlajaxError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except RecursionError:
        raise VlajaxError(f"{path}: it is nested too deeply. Save it as a plain list of rows.") from None
    except VlajaxError as error:
        raise type(error)(f"{path}: {error}") from None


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


def _read_delimited(text: str, is_header: IsHeader, skipped: Skipped) -> Node | None:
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
            return _table(rows(delimiter, strict=True), is_header, skipped)
    return None


def _read_workbook(content: bytes, is_header: IsHeader, skipped: Skipped) -> Node | None:
    from vlajax.io.workbooks import read_sheets

    tables = []
    for title, rows in read_sheets(content, skipped):
        if table := _table(rows, is_header, skipped):
            tables.append((title, table))
        elif rows:
            skipped.add(f"sheet {title!r}", "has no header row")
    return Node("the workbook", pairs=tuple(tables)) if tables else None


def _table(rows: Iterable[Row], is_header: IsHeader, skipped: Skipped) -> Node | None:
    header: list[str] = []
    titles: list[Row] = []
    records, size = [], Size()
    for place, raw in rows:
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if not cells or cells == header:
            continue
        size.add(max(len(cells), len(header)) + 1)
        fits = len(cells) <= len(header)
        if not header and is_header(cells):
            header = cells
            skipped.above_header(titles, header)
        elif not header:
            titles.append((place, cells))
        elif not skipped.is_comment(place, header, cells, fits=fits):
            if not fits:
                raise VlajaxError(
                    f"{place} has more cells than the header. Put quotes round text that has the delimiter."
                )
            named = [(name, cell) for name, cell in itertools.zip_longest(header, cells, fillvalue="") if name]
            records.append(Node(place, pairs=tuple((name, Node(place, cell)) for name, cell in named)))
    return Node("the table", items=tuple(records)) if header else None


def _read_json(text: str) -> Node:
    """Reads one value or several in a row, so that JSON and JSON Lines work under either ending."""
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
    size = Size()

    def convert(value: Any, place: str) -> Node:
        size.add(1)
        if isinstance(value, tuple):
            return Node(place, pairs=tuple((visible(key), convert(each, f"{place}, {key!r}")) for key, each in value))
        if isinstance(value, list):
            return Node(place, items=tuple(convert(each, f"{place}, item {n}") for n, each in enumerate(value, 1)))
        return Node(place, "" if value is None else visible(str(value)))

    nodes, line, start, end = [], 1, 0, 0
    while (following := json.decoder.WHITESPACE.match(text, end).end()) < len(text):  # type: ignore[attr-defined]
        line, start = line + text.count("\n", start, following), following
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise VlajaxError(f"line {error.lineno}, column {error.colno} is not JSON: {error.msg}. Mend it.") from None
        nodes.append(convert(value, f"line {line}"))
    return Node("the file", items=tuple(nodes))
