"""Reads a small file of any format, whose content may be nested, into one kind of tree."""

import collections
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.io.json_values import JSON_ENDINGS, keys_and_values, parse_json
from vlajax.io.nodes import Node, Size
from vlajax.io.tables import TABLE_ENDINGS, Recognise, Row, TableReader
from vlajax.io.text import reading, refuse_lfs_pointer, visible, whole_text

WORKBOOK_ENDINGS, YAML_ENDINGS = (".xlsx", ".xlsm"), (".yaml", ".yml")
MOST_BYTES = 5 * 2**20
_SLOW_BYTES = 2**20
_MOST_OBJECT_BYTES = 32 * 2**20


def read_document(
    path: Path, is_header: Recognise, hint: str, is_comment: Callable[[str, str], bool] = lambda heading, cell: True
) -> Node:
    """Reads a file by its ending. A table becomes a list of mappings, and a workbook a mapping of such lists.

    Invisible marks are removed from every key and text.

    Args:
        path: A CSV, TSV, xlsx, JSON, JSON Lines or YAML file.
        is_header: Recognises a table's header, which settles its delimiter and skips any title rows.
        hint: Tells the user what a header should look like.
        is_comment: Decides on a table's complete row that starts with `#`. By default, every such row is a comment.
    """
    ending, reader = path.suffix.lower(), TableReader(is_header, is_comment, pads_short_rows=True)
    if ending not in (*TABLE_ENDINGS, *WORKBOOK_ENDINGS, *JSON_ENDINGS, *YAML_ENDINGS):
        raise VlajaxError(f"{path}: cannot tell the format. Save it as .csv, .tsv, .xlsx, .json, .jsonl or .yaml.")
    with reading(path, most_bytes=MOST_BYTES):
        if (size := path.stat().st_size) > _SLOW_BYTES:
            log.info("Reading %s (%.1f MiB).", path, size / 2**20)
        if ending in WORKBOOK_ENDINGS:
            node = _workbook_node(path, reader)
        elif ending in TABLE_ENDINGS:
            node = _table_node(reader.delimited_rows([visible(whole_text(path))]), is_header)
        elif ending in YAML_ENDINGS:
            from vlajax.io.yaml_nodes import read_yaml

            node = read_yaml(visible(whole_text(path)))
        else:
            node = _json_node(visible(whole_text(path)))
        if node is None:
            raise VlajaxError(f"no header row was found. {hint}")
    reader.warn(path)
    return node


def _table_node(rows: Iterator[Row], is_header: Recognise) -> Node | None:
    items, size = [], Size()
    if (header := next(rows, None)) is None or not is_header(header.names):
        return None
    for row in rows:
        size.add(len(row.names) + 1)
        cells = [(name, Node(row.place, cell.strip())) for name, cell in zip(row.names, row.cells, strict=True) if name]
        items.append(Node(row.place, pairs=tuple(cells)))
    return Node("the table", items=tuple(items))


def _workbook_node(path: Path, reader: TableReader) -> Node | None:
    from vlajax.io.workbooks import read_sheets

    tables = []
    for title, rows in read_sheets(path.read_bytes(), reader.skipped):
        if table := _table_node(reader.sheet_rows(rows, f"sheet {title!r}, row"), reader.recognise):
            tables.append((title, table))
        elif rows:
            reader.skipped.append(f"sheet {title!r} has no header row")
    return Node("the workbook", pairs=tuple(tables)) if tables else None


def _json_node(text: str) -> Node:
    size = Size()

    def convert(value: Any, place: str) -> Node:
        size.add(1)
        if isinstance(value, dict):
            pairs = zip(*keys_and_values(value), strict=True)
            return Node(place, pairs=tuple((visible(key), convert(item, f"{place}, {key!r}")) for key, item in pairs))
        if isinstance(value, list):
            return Node(place, items=tuple(convert(item, f"{place}, item {n}") for n, item in enumerate(value, 1)))
        return Node(place, "" if value is None else visible(str(value)))

    values = parse_json([text], as_document=True)
    return Node("the file", items=tuple(convert(value, f"line {line}") for line, value in values))


def read_object(path: Path, cure: str) -> dict[str, Any]:
    """Reads a strict JSON file that a program wrote, such as a model's config. `cure` ends any error."""

    def refuse_doubled_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(mapping := dict(pairs)) < len(pairs):
            [(doubled, _)] = collections.Counter(key for key, _ in pairs).most_common(1)
            raise ValueError(f"it has the key {doubled!r} twice.")
        return mapping

    refuse_lfs_pointer(path)
    try:
        if path.stat().st_size > _MOST_OBJECT_BYTES:
            raise ValueError(f"it is larger than the limit of {_MOST_OBJECT_BYTES >> 20} MiB.")
        content = json.loads(whole_text(path), object_pairs_hook=refuse_doubled_keys)
        if not isinstance(content, dict):
            raise ValueError("it holds no JSON object.")
    except (OSError, ValueError, RecursionError) as error:
        raise VlajaxError(f"{path} cannot be read: {error}\n{cure}") from None
    return content
