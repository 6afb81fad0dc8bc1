"""Streams the rows of a large CSV, TSV, JSON or JSON Lines file, each with its line."""

import codecs
import contextlib
import csv
import itertools
import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.json

from vlajax.errors import VlajaxError
from vlajax.io.documents import MOST_TITLE_ROWS
from vlajax.io.invisible import visible
from vlajax.io.skipping import CommentRule, Skipped, hash_and_space

MOST_DOCUMENT_BYTES = 2**30
MOST_LINE_CHARACTERS = 2**28
TABLE_ENDINGS = (".csv", ".tsv", ".tab", ".txt")
JSON_ENDINGS = (".json", ".jsonl", ".ndjson")

Row = tuple[int, tuple[str, ...], Sequence[Any] | pa.Table]
"""A line's number, the columns' names and their values; or a table that holds that line and the next ones."""
Recognise = Callable[[Sequence[str]], int]
"""Counts how many of some names are columns that the caller wants."""

_BLOCK_CHARACTERS = 2**23
_FEWEST_LINES_FOR_ARROW = 1000
_SPACE = re.compile(r"(?:[\s\ufeff\x1a\x00]+|(?:#|//|```).*)*")


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    with path.open("rb") as raw:
        encoding = json.detect_encoding(raw.read(4))
    try:
        with path.open(encoding=encoding) as file:
            yield file
    except UnicodeDecodeError:
        with path.open(encoding=encoding, errors="replace") as file:
            line = next((number for number, text in enumerate(file, 1) if "\ufffd" in text), 1)
        name = codecs.lookup(encoding).name.upper().removesuffix("-SIG")
        raise VlajaxError(f"line {line} is not {name}. Save the file as UTF-8 (in Excel: CSV UTF-8).") from None


def _lines(file: TextIO) -> Iterator[str]:
    file.seek(0)
    while line := file.readline(MOST_LINE_CHARACTERS):
        if len(line) == MOST_LINE_CHARACTERS:
            raise VlajaxError(f"it has a line over the limit of {len(line):,} characters. Write a row to a line.")
        yield line


def ends_mid_line(path: Path) -> bool:
    """Whether the last line has no line end, as in a file that was cut."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 16))
        return not file.read().rstrip(b"\x00\x1a ").endswith((b"\n", b"\r", b'"'))


def table_rows(path: Path, recognise: Recognise, comments: CommentRule = hash_and_space) -> Iterator[Row]:
    """The rows under the header, which is the row near the top that has the most wanted names."""
    limit = csv.field_size_limit(MOST_LINE_CHARACTERS)
    try:
        with _opened(path) as file:
            head = [visible(line) for line in itertools.islice(_lines(file), MOST_TITLE_ROWS)]
            guesses = [
                (recognise(cells), len(cells), -number, delimiter, cells)
                for number, line in enumerate(head, 1)
                for delimiter in "\t,;|"
                for cells in csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            ]
            if any(line.strip() for line in head):
                *_, before, delimiter, header = max(
                    guesses, key=lambda guess: (guess[0], guess[0] and guess[1], guess[2])
                )
                skipped, titles = Skipped(path, comments), enumerate(head[: -before - 1], 1)
                skipped.above_header(
                    ((f"line {number}", line.strip("\n").split(delimiter)) for number, line in titles), header
                )
                yield from _body(file, -before, delimiter, [name.strip() for name in header], skipped)
                skipped.warn()
    finally:
        csv.field_size_limit(limit)


def _body(file: TextIO, header_line: int, delimiter: str, header: list[str], skipped: Skipped) -> Iterator[Row]:
    """The header comes first, with no values."""
    width = max((index + 1 for index, name in enumerate(header) if name), default=0)
    names = tuple(header[:width])
    yield header_line, names, ()
    lines = itertools.islice(_lines(file), header_line, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            if len(cells) == width and cells[0][:1].isalnum() and cells[0] != header[0]:
                yield line, names, cells
            elif any(bare := [visible(cell).strip().strip("\x1a\x00") for cell in cells]) and bare[:width] != list(
                names
            ):
                fits = len(cells) >= width and not any(bare[width:])
                if not skipped.is_comment(f"line {line}", names, bare, fits=fits):
                    if not fits:
                        raise _wrong_width(line, len(cells), width)
                    yield line, names, cells[:width]
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise VlajaxError(
            f"line {line}: {error}. It may be cut. Close its quotes, and double any quote inside them."
        ) from None


def _wrong_width(line: int, cells: int, width: int) -> VlajaxError:
    cure = (
        "It may be cut. Complete it or remove it; an empty last cell still needs its delimiter."
        if cells < width
        else "Put quotes round text that has the delimiter."
    )
    return VlajaxError(f"line {line} has {cells} cells, and the header has {width}. {cure}")


class _Object(dict[str, Any]):
    """A JSON object that has a key twice."""

    pairs: list[tuple[str, Any]]


def _to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(held := dict(pairs)) == len(pairs):
        return held
    doubled = _Object(held)
    doubled.pairs = pairs
    return doubled


_DECODER = json.JSONDecoder(object_pairs_hook=_to_object)


def _not_json(line: int, error: ValueError) -> VlajaxError:
    if not isinstance(error, json.JSONDecodeError):
        return VlajaxError(f"line {line} cannot be read: {error}.")
    cause = error.msg.removesuffix(" starting at").removesuffix(" at")
    return VlajaxError(
        f"line {line}, column {error.colno} is not JSON ({cause}). If it was cut, complete it or remove it."
    )


def _document_values(text: str) -> Iterator[tuple[int, Any]]:
    """The items of a list, or values that follow each other, decoded one at a time."""
    line, counted, at, in_list = 1, 0, 0, False

    def skip(start: int) -> int:
        return _SPACE.match(text, start).end()  # type: ignore[union-attr]

    while (at := skip(at)) < len(text) or in_list:
        line, counted = line + text.count("\n", counted, min(at, len(text) - 1)), at
        if text[at : at + 1] == ("]" if in_list else "["):
            at, in_list = at + 1, not in_list
            continue
        try:
            value, at = _DECODER.raw_decode(text, at)
        except ValueError as error:
            raise _not_json(min(getattr(error, "lineno", line), text.rstrip().count("\n") + 1), error) from None
        yield line, value
        at = skip(at) + text.startswith(",", skip(at))


def _decode_line(line: int, text: str) -> Iterator[tuple[int, Any]]:
    if (text := text.strip("\ufeff\x1a\x00 \t\n")) and not text.startswith(("#", "//", "```")):
        try:
            yield line, _DECODER.decode(text)
        except ValueError as error:
            raise _not_json(line, error) from None


def _as_columns(lines: list[str], like: Any) -> pa.Table | None:
    """Parses lines in Arrow, which is far faster, if it is sure to read them as Python would.

    That holds when each is an object with all the keys of `like`, and only text, exact numbers or lists of text.
    """
    if type(like) is not dict or len(lines) < _FEWEST_LINES_FOR_ARROW:
        return None
    # Left alone, Arrow would take some text for dates.
    stated = {key: pa.string() for key, value in like.items() if isinstance(value, str)}
    stated |= {key: pa.list_(pa.string()) for key, value in like.items() if isinstance(value, list)}
    try:
        options = pyarrow.json.ParseOptions(explicit_schema=pa.schema(stated))
        table = pyarrow.json.read_json(pa.BufferReader("".join(lines).encode()), parse_options=options)
    except (pa.ArrowException, UnicodeError):
        return None
    if (
        len(table) != len(lines)
        or set(table.column_names) != set(like)
        or any(each.null_count for each in table.columns)
    ):
        return None
    for name in like.keys() - stated.keys():
        is_float = table[name].type == pa.float64()
        if not (
            table[name].type in (pa.int64(), pa.bool_()) or (is_float and abs(table[name].to_numpy()).max() < 2**53)
        ):
            return None
    return table


def _line_values(file: TextIO) -> Iterator[tuple[int, Any]]:
    line = 1
    for text in _lines(file):
        like = None
        for _, like in _decode_line(line, text):
            yield line, like
        block = file.readlines(_BLOCK_CHARACTERS)
        if (table := _as_columns(block, like)) is not None:
            yield line + 1, table
        else:
            for number, each in enumerate(block, line + 1):
                yield from _decode_line(number, each)
        line += 1 + len(block)


def _json_values(path: Path) -> Iterator[tuple[int, Any]]:
    with _opened(path) as file:
        start = _SPACE.sub("", file.read(2**16), count=1)
        if start.startswith("{") and not re.match(r".*[\[{,:]\s*\n", start):
            yield from _line_values(file)
            return
        if path.stat().st_size > MOST_DOCUMENT_BYTES:
            raise VlajaxError(
                f"one JSON document is limited to {MOST_DOCUMENT_BYTES >> 30} GiB. Save it as JSON Lines or Parquet."
            )
        file.seek(0)
        yield from _document_values(file.read())


def json_rows(path: Path, recognise: Recognise) -> Iterator[Row]:
    """Objects in a list, one to a line or one after another, or the one list of them that a wrapping object holds."""
    for count, (line, value) in enumerate(_json_values(path)):
        rows = [value]
        if not count and isinstance(value, dict) and recognise(list(value)) < 2:
            lists = [each for each in value.values() if isinstance(each, list) and each and isinstance(each[0], dict)]
            lists = [each for each in lists if recognise(list(each[0])) > 1]
            rows = lists[0] if len(lists) == 1 else rows
        for row in rows:
            if type(row) is dict:
                yield line, tuple(row), list(row.values())
            elif isinstance(row, pa.Table):
                yield line, tuple(row.column_names), row
            elif isinstance(row, _Object):
                yield line, tuple(key for key, _ in row.pairs), [each for _, each in row.pairs]
            else:
                raise VlajaxError(
                    f"line {line} has {json.dumps(row)[:40]}, where an object with named columns belongs."
                )
