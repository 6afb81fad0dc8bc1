"""The rows of a table in any format, as mappings by column name."""

import collections
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from vlajax.errors import VlajaxError, cause_of
from vlajax.io import documents, rows
from vlajax.io.documents import spelt
from vlajax.io.invisible import visible
from vlajax.io.nodes import Node
from vlajax.io.skipping import CommentRule, hash_and_space

MOST_BYTES = 2**28
_DOCUMENT_ENDINGS = (".xlsx", ".xlsm", ".yaml", ".yml")
_Cells = Iterator[tuple[str, Sequence[str], Sequence[Any]]]


class Row(NamedTuple):
    """Where a row stands, such as `tasks.csv, line 3`, and its values under their columns' names as `spelt`."""

    place: str
    values: dict[str, Any]

    def text(self, *names: str) -> str:
        """The value of the first of these columns that the row has, which it must."""
        name = next((each for each in names if each in self.values), None)
        if name is None:
            held = ", ".join(each[:40] for each in list(self.values)[:20])
            raise VlajaxError(f"{self.place} has no {names[0]}. Its columns are: {held}. Add or rename one.")
        return as_text(self.values[name], f"{self.place}: its {name}")


def as_text(value: Any, what: str) -> str:
    """One value as text; a missing one is blank."""
    if isinstance(value, list | dict | bytes):
        raise VlajaxError(f"{what} is not one piece of text. Give it one value.")
    text = "" if value is None or value != value else str(value).strip()
    if re.search("[\ud800-\udfff]", text):
        raise VlajaxError(f"{what} is not valid Unicode. Mend it.")
    return text


def require_readable(path: Path) -> None:
    """Refuses a file that is absent, is past the size limit, or is only Git LFS's pointer to it."""
    documents.refuse_lfs_pointer(path)
    if path.stat().st_size > MOST_BYTES:
        raise VlajaxError(f"{path} is over the limit of {MOST_BYTES >> 20} MiB. Keep only the rows that you need.")


def read_text(path: Path) -> str:
    """A text file in any Unicode encoding, with plain line ends."""
    require_readable(path)
    try:
        return documents.decode(path.read_bytes())
    except VlajaxError as error:
        raise VlajaxError(f"{path}: {error}") from None


def plain(node: Node) -> Any:
    """A document's lists, mappings and texts as Python's own."""
    if len(dict(node.pairs)) < len(node.pairs):
        raise VlajaxError(f"{node.place} has a name twice. Keep one.")
    if node.text is not None:
        return node.text
    return {key: plain(each) for key, each in node.pairs} or [plain(each) for each in node.items]


def _is_row(node: Node, recognise: rows.Recognise) -> bool:
    return any(each.text is not None for _, each in node.pairs) and bool(recognise([key for key, _ in node.pairs]))


def _document_rows(node: Node, recognise: rows.Recognise) -> _Cells:
    """Finds the rows under any wrappers. An item beside rows in a list is refused if it holds none."""
    if _is_row(node, recognise):
        yield node.place, [key for key, _ in node.pairs], [plain(each) for _, each in node.pairs]
        return
    among_rows = any(_is_row(item, recognise) for item in node.items)
    for each in (*node.items, *(each for _, each in node.pairs)):
        found = list(_document_rows(each, recognise))
        if among_rows and not found and plain(each):
            raise VlajaxError(f"{each.place} has none of the columns that the other rows have. Mend it or remove it.")
        yield from found


def _visible(value: Any) -> Any:
    if isinstance(value, list):
        return [_visible(each) for each in value]
    return visible(value) if isinstance(value, str) else value


def _rows(path: Path, recognise: rows.Recognise, comments: CommentRule) -> _Cells:
    ending = path.suffix.lower()
    if ending in (".parquet", ".pq"):
        with path.open("rb") as file:
            table = pq.read_table(file)
        for number, row in enumerate(table.to_pylist(), 1):
            yield f"row {number}", list(row), list(row.values())
        return
    if ending not in (*rows.JSON_ENDINGS, *rows.TABLE_ENDINGS):
        raise VlajaxError("cannot tell the format. Save it as .csv, .tsv, .xlsx, .json, .jsonl, .yaml or .parquet.")
    is_json = ending in rows.JSON_ENDINGS
    for line, names, values in (
        rows.json_rows(path, recognise) if is_json else rows.table_rows(path, recognise, comments)
    ):
        if isinstance(values, pa.Table):
            for number, row in enumerate(values.to_pylist(), line):
                yield f"line {number}", names, list(row.values())
        elif values:
            yield f"line {line}", names, values


def read_table(
    path: Path,
    recognise: rows.Recognise,
    hint: str,
    *,
    is_prose: Callable[[str], bool] = lambda name: False,
    verbatim: bool = False,
) -> list[Row]:
    """Reads CSV, TSV, xlsx, JSON, JSON Lines, YAML or Parquet.

    Args:
        path: The file.
        recognise: Counts the wanted columns among some names, which finds the header.
        hint: Tells the user what columns it should have.
        is_prose: Given a column's name as `spelt`, whether it holds sentences, which may start with `# `.
        verbatim: Whether to keep invisible marks in the values, as for a published data set.
    """

    def comments(heading: str, cell: str) -> bool:
        return hash_and_space(heading, cell) and not is_prose(spelt(heading))

    require_readable(path)
    if path.suffix.lower() in _DOCUMENT_ENDINGS:
        document = documents.read_document(path, lambda cells: recognise(cells) > 1, hint, comments)
        source = _document_rows(document, recognise)
    else:
        source = _rows(path, recognise, comments)
    found, spellings = [], {}
    try:
        for place, names, values in source:
            if (key := tuple(names)) not in spellings:
                spellings[key] = [spelt(name) for name in names]
                counts = collections.Counter(filter(None, spellings[key]))
                if doubled := [name for name, count in counts.items() if count > 1]:
                    raise VlajaxError(f"{place} has the column {doubled[0]!r} twice. Keep one.")
            cells = values if verbatim else map(_visible, values)
            named = {name: value for name, value in zip(spellings[key], cells, strict=True) if name}
            found.append(Row(f"{path}, {place}", named))
    except VlajaxError as error:
        raise VlajaxError(f"{path}: {error}") from None
    except (OSError, UnicodeError, RecursionError, pa.ArrowException) as error:
        raise VlajaxError(f"{path} cannot be read ({cause_of(error)}). It may be cut; save it again.") from None
    if not found:
        raise VlajaxError(f"{path} holds no rows. {hint}")
    return found
