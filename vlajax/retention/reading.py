"""Reads traces from a file, a table or a list of rows."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.io.json_values import JSON_ENDINGS
from vlajax.io.rows import PARQUET_ENDINGS, stream_rows
from vlajax.io.tables import TABLE_ENDINGS, Row, TableReader
from vlajax.io.text import reading, with_arrow_errors
from vlajax.progress import waiting
from vlajax.retention.collector import ARROW_ROWS_AT_ONCE, Collector
from vlajax.retention.columns import Columns
from vlajax.retention.traces import Traces


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 16))
        return not file.read().rstrip(b"\x00\x1a ").endswith((b"\n", b"\r", b'"'))


def read_file(path: Path, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads the groups of traces in a file, whose format is told by its ending."""
    traces, ending = Collector(columns, match_args=match_args), path.suffix.lower()
    with reading(path), waiting(f"Reading {path}"):
        if ending in PARQUET_ENDINGS:
            traces.add_parquet(path)
        elif ending in (*JSON_ENDINGS, *TABLE_ENDINGS):
            traces.add_rows(stream_rows(path, TableReader(columns.recognise), with_arrow=True))
        else:
            raise VlajaxError("cannot tell the format. Save it as .jsonl, .json, .csv, .tsv or .parquet.")
        # Unlike JSON, a table that is cut in its last cell still parses.
        if ending in TABLE_ENDINGS and traces and _ends_mid_line(path):
            last = traces.place(len(traces) - 1)
            log.warning("%s: %s has no line end. If the file was cut there, that trace is too short.", path, last)
        return traces.groups(str(path))


def read_memory(source: Any, columns: Columns, *, match_args: bool) -> list[Traces]:
    """Reads the groups of traces in a list of mappings, or in a table that Arrow takes, such as a data frame."""
    traces = Collector(columns, match_args=match_args)

    def to_row(number: int, mapping: Any) -> Row:
        if not isinstance(mapping, Mapping):
            raise VlajaxError(f"row {number} is a {type(mapping).__name__}. Give a path, a table or a list of dicts.")
        return Row(tuple(map(str, mapping)), list(mapping.values()), f"row {number}")

    try:
        if hasattr(source, "__arrow_c_stream__"):
            import pyarrow as pa

            for batch in pa.table(source).to_batches(ARROW_ROWS_AT_ONCE):
                traces.add_arrow(batch)
        else:
            mappings = source if isinstance(source, Iterable) else [source]
            traces.add_rows(to_row(number, mapping) for number, mapping in enumerate(mappings, 1))
        return traces.groups("The traces")
    except with_arrow_errors(VlajaxError) as error:
        raise VlajaxError(f"The traces: {error}") from None
